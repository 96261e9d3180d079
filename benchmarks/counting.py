"""`count` against the baselines, and on the largest jobs."""

import os

import numba
import numpy as np
from baselines import table as plain
from measure import (
    HERE,
    best,
    cells_file,
    command,
    cpp,
    duration,
    map_file,
    mask,
    puddles,
    python,
    row,
    speed_up,
    table,
)

from puddlepath import MOD, Grid, count, solution
from puddlepath.counting.kernels.wavefront import BAND

READ_AND_CALL = """import sys
sys.path.insert(0, sys.argv[1])
from table import solution
rows = open(sys.argv[2]).read().split()
puddles = [[x, y] for y, row in enumerate(rows, 1) for x, cell in enumerate(row, 1) if cell == "#"]
print(solution(len(rows[0]), len(rows), puddles))"""

EULER = """from math import isqrt
from puddlepath import Grid, count
n = 10**7
squares = [i * i for i in range(1, isqrt(n) + 1)]
sums = {i * i for i in range(isqrt(2 * n) + 1)}
blocked = [(x + 1, y + 1) for x in squares for y in squares if x + y in sums]
print(count(Grid(n + 1, n + 1, blocked)))"""


def speed():
    """Print each ratio, and return them for the chart."""
    table("Against the baselines", "Work", "Baseline", "Its time", "Ours", "Faster by", "Target")
    ratios = []

    def compare(work, baseline, theirs, ours, target):
        ratios.append((work, baseline, ratio := speed_up(ours, theirs)))
        times = duration(theirs.seconds), duration(ours.seconds)
        row(work, f"`{baseline}`", *times, f"{ratio:.1f}×", f"{target}×")

    lists = [puddles(100, 100, 10, seed) for seed in range(1000)]
    masks = np.zeros((1000, 100, 100), np.uint8)
    for one, cells in zip(masks, lists, strict=True):
        one[tuple(np.array(cells).T[::-1] - 1)] = 1
    addresses, dense_table = [one.ctypes.data for one in masks], cpp().dense_table
    work = "1,000 grids of 100×100, 10 puddles each"
    ours = best(lambda: [solution(100, 100, cells) for cells in lists], 20)
    compare(
        work, "table.py", best(lambda: [plain.solution(100, 100, c) for c in lists], 3), ours, 100
    )
    compare(
        work, "dense_table", best(lambda: [dense_table(a, 100, 100) for a in addresses]), ours, 1
    )

    flooded, work = mask(10_000, 0.1), "10,000×10,000 mask, 10% flooded"
    theirs = best(lambda: cpp().dense_row(flooded.ctypes.data, 10_000, 10_000))
    for cap, label, target in ("1", ", one thread", 4), ("", "", 8):
        os.environ["PUDDLEPATH_THREADS"] = cap
        ours = best(lambda: count(Grid.from_mask(flooded)), 30)
        compare(work + label, "dense_row", theirs, ours, target)

    cells, work = puddles(10**6, 10**6, 20_000), "20,000 puddles on 10^6×10^6"
    packed = np.array(cells)
    theirs = best(lambda: cpp().sparse_pairs(packed.ctypes.data, 20_000, 10**6, 10**6), 5)
    for cap, label, target in ("1", ", one thread", 3), ("", "", 8):
        os.environ["PUDDLEPATH_THREADS"] = cap
        ours = best(lambda: count(Grid(10**6, 10**6, cells)), 10)
        compare(work + label, "sparse_pairs", theirs, ours, target)

    file = map_file(1000, 0.1)
    theirs = python(READ_AND_CALL, HERE / "baselines", file, times=7)
    compare("whole command, 1000×1000 map", "table.py", theirs, command("count", file, times=7), 2)

    table("Overheads", "Work", "Ours", "Compared with", "Ratio", "Target")
    bare, ours = python("pass", times=20), command("count", 4, 3, "2,2", times=20)
    against = f"`python -c pass`, {duration(bare.seconds)}"
    row(
        "whole command, the sample",
        duration(ours.seconds),
        against,
        f"{ours.seconds / bare.seconds:.1f}×",
        "at most 6×",
    )
    grid, lanes = Grid.from_mask(flooded), np.ones(BAND + 1, np.uint32)
    ours = best(lambda: count(grid, threads=1), 30)
    limit = best(lambda: _no_mask(lanes, 10**8 // BAND, np.uint32(MOD)), 30)
    against = f"the same loop with no mask, {duration(limit.seconds)}"
    row(
        "wavefront, 10^8 cells, one thread",
        duration(ours.seconds),
        against,
        f"{ours.seconds / limit.seconds:.1f}×",
        "",
    )
    return ratios


@numba.njit
def _no_mask(lanes, steps, mod):
    for step in range(steps):
        lanes[-1] = step
        for lane in range(numba.uint64(len(lanes) - 1)):
            routes = numba.uint32(lanes[lane] + lanes[lane + numba.uint64(1)])
            lanes[lane] = min(routes, numba.uint32(routes - mod))


def reach():
    table("Large jobs, as whole commands", "Grid", "Modulus", "Time", "Peak memory")

    def show(work, run, modulus="default"):
        assert run.result != "0" or modulus in ("2", "10007", "10^9") or "10^18" in work, work
        row(work, modulus, duration(run.seconds), f"{run.megabytes:.0f} MB")

    def job(work, file, *moduli):
        for modulus in moduli or ["default"]:
            flags = {"default": [], "exact": ["--exact"]}.get(modulus, ["--mod", modulus])
            show(work, command("count", file, *flags, times=2), modulus)

    for side in 5000, 7071:
        job(f"{side:,}×{side:,} map, 10% flooded", map_file(side, 0.1))
    job("10,000×10,000 map, 10% flooded", map_file(10_000, 0.1), "default", "2^61-1")
    job("10^5×10^5, 10^5 puddles", cells_file(10**5, 10**5, 10**5), "default", "2^61-1")
    job("10^7×3, 10^5 puddles", cells_file(10**7, 3, 10**5))
    job("3×10^7, 10^5 puddles", cells_file(3, 10**7, 10**5))
    job("4·10^8×5·10^8, 100 puddles", cells_file(4 * 10**8, 5 * 10**8, 100))
    job("10^18×10^6, dry", cells_file(10**18, 10**6, 0), "2^61-1")
    job("10^18×10^18, 100 puddles", cells_file(10**18, 10**18, 100), "10007", "2^31-1")
    moduli = "2", "10007", "10^9", "998244353", "2^61-1", "2^64", "10^30"
    job("10^6×10^6, 100 puddles", cells_file(10**6, 10**6, 100), *moduli)
    job("10^6×10^6, 10 puddles", cells_file(10**6, 10**6, 10), "exact")
    show("Project Euler 408, n = 10^7", python(EULER, times=2))
