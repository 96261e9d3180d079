"""Timing, memory, test grids and baselines, shared by the benchmarks."""

import ctypes
import os
import subprocess
import sys
import tempfile
import time
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

HERE = Path(__file__).parent
SCRATCH = tempfile.TemporaryDirectory(prefix="puddlepath-benchmark-")
PUDDLEPATH = str(Path(sys.executable).with_name("puddlepath"))

# A child's peak memory starts from its parent's, so a small process must stand between.
_LAUNCH = """import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
seconds = time.perf_counter() - start
print(seconds, usage.ru_maxrss, os.waitstatus_to_exitcode(status), file=sys.stderr)"""


class Timed(NamedTuple):
    seconds: float
    result: object
    megabytes: float = 0


def best(work, times=7):
    """Return the fastest of several calls."""
    runs = []
    for _ in range(times):
        start = time.perf_counter()
        result = work()
        runs.append(Timed(time.perf_counter() - start, result))
    return min(runs, key=lambda run: run.seconds)


def command(*words, times=3, program=PUDDLEPATH, status=0):
    """Return the fastest of several runs of a whole command, with its output and peak memory."""
    runs = []
    for _ in range(times):
        launch = [sys.executable, "-S", "-c", _LAUNCH, program, *map(str, words)]
        done = subprocess.run(launch, capture_output=True, text=True, check=True)
        seconds, peak, ended = done.stderr.splitlines()[-1].split()
        assert int(ended) == status, (words, done.stderr)
        megabytes = int(peak) / (1e6 if sys.platform == "darwin" else 1e3)
        runs.append(Timed(float(seconds), done.stdout.strip(), megabytes))
    return min(runs)


def python(code, *words, times=3):
    return command("-c", code, *words, times=times, program=sys.executable)


def speed_up(ours, theirs):
    """Return how many times faster we are. The answers must be equal, and not zero."""
    assert ours.result == theirs.result and ours.result not in (0, "0"), (ours, theirs)
    return theirs.seconds / ours.seconds


def duration(seconds):
    unit, size = ("s", 1) if seconds >= 1 else ("ms", 1e-3)
    return f"{seconds / size:.3g} {unit}"


def table(title, *headers):
    print(f"\n### {title}\n\n| {' | '.join(headers)} |\n|{'---|' * len(headers)}")


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def scratch(name):
    return Path(SCRATCH.name) / name


@cache
def cpp():
    """Build and load the C++ baselines."""
    source, built = HERE / "baselines" / "baselines.cpp", scratch("baselines.so")
    flags = ["-O3", "-march=native", "-shared", "-fPIC"]
    subprocess.run([os.environ.get("CXX", "g++"), *flags, source, "-o", built], check=True)
    library = ctypes.CDLL(str(built))
    for name, sizes in ("dense_table", 2), ("dense_row", 2), ("sparse_pairs", 3):
        getattr(library, name).argtypes = [ctypes.c_void_p, *[ctypes.c_int64] * sizes]
    return library


def puddles(width, height, number, seed=0):
    """Return distinct random [x, y] pairs, none on the edge, so that routes are sure to exist."""
    rng, cells = np.random.default_rng(seed), {}
    low = [min(2, width), min(2, height)]
    while len(cells) < number:
        drawn = rng.integers(low, np.maximum([width, height], np.add(low, 1)), (number, 2))
        cells |= dict.fromkeys(map(tuple, drawn.tolist()))
    return [list(cell) for cell in cells][:number]


def mask(side, share):
    """Return a random square mask, dry near home and school."""
    flooded = np.random.default_rng(side).random((side, side), np.float32) < share
    flooded[:4, :4] = flooded[-4:, -4:] = False
    return flooded


def map_file(side, share):
    lines = np.full((side, side + 1), ord("\n"), np.uint8)
    lines[:, :-1] = np.where(mask(side, share), np.uint8(ord("#")), np.uint8(ord(".")))
    lines.tofile(file := scratch(f"map-{side}-{share}.txt"))
    return file


def cells_file(width, height, number):
    lines = [f"{height} {width} {number}", *(f"{y} {x}" for x, y in puddles(width, height, number))]
    (file := scratch(f"cells-{width}-{height}-{number}.txt")).write_text("\n".join(lines))
    return file
