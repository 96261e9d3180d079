"""`count` and `parse` against the baselines, at ten times the size, and on the largest jobs."""

import os
from unittest.mock import patch

import numpy as np
from baselines import split_and_int
from baselines import table as plain
from measure import (
    HERE,
    best,
    built,
    cells_file,
    cells_text,
    command,
    cpp,
    duration,
    in_turns,
    map_file,
    mask,
    puddles,
    python,
    row,
    scratch,
    speed_up,
    table,
    traced,
)

from puddlepath import Grid, count, parse, solution

GROWTH_HEADERS = "Work", "Time", "Grows by", "Peak memory", "Grows by"

READ_AND_CALL = """import sys
sys.path.insert(0, sys.argv[1])
from table import solution
rows = open(sys.argv[2]).read().split()[2:]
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
    table("Against the baselines", "Work", "Baseline", "Its time", "Ours", "Faster by")
    ratios = []
    for race in _judge_size, _small_masks, _large_mask, _many_puddles, _parsing, _mid_size_file:
        for work, baseline, (ours, theirs) in race():
            ratio = speed_up(ours, theirs)
            times = duration(theirs.seconds), duration(ours.seconds)
            row(work, f"`{baseline}`", *times, f"{ratio:.1f}×")
            ratios.append((work, baseline, ratio))
    return ratios


def _race(ours, theirs, turns=5, ours_each_turn=1):
    """Time two calls. A short call of ours is repeated, so that both are watched about as long."""
    return in_turns(lambda: best(ours, ours_each_turn), lambda: best(theirs, 1), turns)


def _on_one_thread_and_all(work, baseline, race):
    """Race twice. The baseline's work is the same in both, so both rows get its better time."""
    with patch.dict(os.environ, PUDDLEPATH_THREADS="1"):
        one_thread, first = race()
    all_threads, second = race()
    theirs = min(first, second, key=lambda timed: timed.seconds)
    yield f"{work}, one thread", baseline, (one_thread, theirs)
    yield work, baseline, (all_threads, theirs)


def _judge_size():
    lists = [puddles(100, 100, 10, seed) for seed in range(1000)]
    masks = [np.asarray(Grid(100, 100, cells)) for cells in lists]
    addresses, dense_table = [one.ctypes.data for one in masks], cpp().dense_table

    def ours():
        return [solution(100, 100, cells) for cells in lists]

    work = "1,000 grids of 100×100, 10 puddles each"
    yield work, "table.py", _race(ours, lambda: [plain.solution(100, 100, c) for c in lists], 3, 7)
    yield work, "dense_table", _race(ours, lambda: [dense_table(a, 100, 100) for a in addresses])


def _small_masks():
    masks = [mask(20, 0.1, seed) for seed in range(3000)]
    lists = [list(Grid.from_mask(one).puddles) for one in masks]
    timed = _race(lambda: _count_masks(masks), lambda: [plain.solution(20, 20, c) for c in lists])
    yield "3,000 masks of 20×20, 10% flooded", "table.py", timed


def _count_masks(masks):
    return [count(Grid.from_mask(one)) for one in masks]


def _large_mask():
    flooded, dense_row = mask(10_000, 0.1), cpp().dense_row
    calls = (
        lambda: count(Grid.from_mask(flooded)),
        lambda: dense_row(flooded.ctypes.data, 10_000, 10_000),
    )
    work = "10,000×10,000 mask, 10% flooded"
    return _on_one_thread_and_all(work, "dense_row", lambda: _race(*calls, 7, 5))


def _many_puddles():
    cells, sparse_pairs = puddles(10**6, 10**6, 20_000), cpp().sparse_pairs
    packed = np.array(cells)
    calls = (
        lambda: count(Grid(10**6, 10**6, cells)),
        lambda: sparse_pairs(packed.ctypes.data, 20_000, 10**6, 10**6),
    )
    work = "20,000 puddles on 10^6×10^6"
    return _on_one_thread_and_all(work, "sparse_pairs", lambda: _race(*calls, 3, 3))


def _parsing():
    text = cells_text(10**6, 10**6, 10**6)
    ours, theirs = _race(lambda: parse(text), lambda: split_and_int.parse(text))
    theirs = theirs._replace(result=Grid(*theirs.result))  # only to compare; it is not timed
    yield "parsing 10^6 puddles, one to a line", "split_and_int.py", (ours, theirs)


def _mid_size_file():
    file = map_file(1000, 0.1)
    timed = in_turns(
        lambda: command("count", file, times=1),
        lambda: python(READ_AND_CALL, HERE / "baselines", file, times=1),
        turns=5,
    )
    yield "whole command, 1000×1000 map", "table.py", timed


def whole():
    """The whole command against a whole C++ program, which has nothing to load."""
    table(
        "The whole command on a map file, 10% flooded",
        "Map",
        "`whole_map`",
        "Ours",
        "Ratio",
        "Our memory",
    )
    sides, ahead = (1000, 3000, 10_000, 20_000, 30_000), []
    for side in sides:
        ours, theirs = _whole_race(map_file(side, 0.1), turns=5 if side <= 10_000 else 3)
        ratio = speed_up(ours, theirs)
        said = f"{ratio:.1f}× faster" if ratio > 1 else f"{1 / ratio:.1f}× slower"
        row(
            f"{side:,}×{side:,}",
            duration(theirs.seconds),
            duration(ours.seconds),
            said,
            f"{ours.megabytes:.0f} MB",
        )
        if ratio > 1:
            ahead.append(side)
    if ahead:
        print(f"\nThe first of these sizes at which we pull ahead is {ahead[0]:,}×{ahead[0]:,}.")
    else:
        print(f"\nWe do not pull ahead at any size up to {sides[-1]:,}×{sides[-1]:,}.")
    ours, bare = in_turns(
        lambda: command("count", 4, 3, "2,2", times=1), lambda: python("pass", times=1), turns=15
    )
    times = duration(ours.seconds), duration(bare.seconds)
    print("On the sample the command takes {}, and `python -c pass` takes {}.".format(*times))


def _whole_race(file, turns):
    return in_turns(
        lambda: command("count", file, times=1),
        lambda: command(program=built("whole_map.cpp"), stdin=file, times=1),
        turns,
    )


def more_cells():
    """Time and memory at the sizes above, and with ten times the cells."""

    def large_mask(side):
        return _measured(_count_masks, [mask(side, 0.1)], times=5)

    def map_command(copies):
        """The same rows again and again, with no header."""
        rows = map_file(10_000, 0.1).read_bytes().partition(b"\n")[2]
        with open(file := scratch("tall.txt"), "wb") as stream:
            stream.writelines([rows] * copies)
        return command("count", file, times=3)

    def small_masks(number):
        return _measured(_count_masks, [mask(20, 0.1, seed) for seed in range(number)], times=3)

    table("Ten times the cells", *GROWTH_HEADERS)
    _growth("a mask of 10^8 to 10^9 cells", large_mask(10_000), large_mask(31_623))
    _growth("the whole command, 10,000 to 100,000 rows", map_command(1), map_command(10))
    _growth("3,000 to 30,000 masks of 20×20", small_masks(3000), small_masks(30_000))


def more_puddles():
    """The same for puddles. `sparse` works on pairs of them, so it gets ten times the pairs."""

    def parsing(number):
        return _measured(parse, cells_text(10**6, 10**6, number), times=2)

    def pairs(number, times):
        return _measured(count, Grid(10**6, 10**6, puddles(10**6, 10**6, number)), times)

    table("Ten times the puddles", *GROWTH_HEADERS)
    _growth("parsing 10^6 to 10^7 puddles", parsing(10**6), parsing(10**7))
    _growth("20,000 to 63,246 puddles, ten times the pairs", pairs(20_000, 3), pairs(63_246, 1))


def _measured(work, given, times):
    timed = best(lambda: work(given), times)._replace(result=None)
    # Tracing is slow, so it gets a call of its own; a later one, so that it sees no imports.
    return timed._replace(megabytes=traced(lambda: work(given)))


def _growth(work, one, ten):
    times = f"{duration(one.seconds)} to {duration(ten.seconds)}"
    memory = f"{one.megabytes:,.1f} to {ten.megabytes:,.1f} MB"
    slower, larger = ten.seconds / one.seconds, ten.megabytes / one.megabytes
    row(work, times, f"{slower:.1f}×", memory, f"{larger:.1f}×")


def reach():
    table("Large jobs, as whole commands", "Grid", "Modulus", "Time", "Peak memory")

    def show(work, run, modulus="default"):
        assert run.result != "0" or modulus in ("2", "10007", "10^9") or "10^18" in work, work
        row(work, modulus, duration(run.seconds), f"{run.megabytes:.0f} MB")

    def job(work, file, *moduli):
        for modulus in moduli or ["default"]:
            flags = {"default": [], "exact": ["--exact"]}.get(modulus, ["--mod", modulus])
            show(work, command("count", file, *flags, times=2), modulus)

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
