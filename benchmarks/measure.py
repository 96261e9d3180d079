"""Timing, memory, test grids and baselines, shared by the benchmarks."""

import ctypes
import os
import subprocess
import sys
import tempfile
import time
import tracemalloc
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


def in_turns(ours, theirs, turns):
    """Return the best of each of two measurements, taken in turns so that both meet any noise."""
    runs = [(ours(), theirs()) for _ in range(turns)]
    return [min(side, key=lambda run: run.seconds) for side in zip(*runs, strict=True)]


def traced(work):
    """Return the most megabytes that a call holds at once."""
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def command(*words, times=3, program=PUDDLEPATH, status=0, stdin=os.devnull):
    """Return the fastest of several runs of a whole command, with its output and peak memory."""
    runs = []
    for _ in range(times):
        launch = [sys.executable, "-S", "-c", _LAUNCH, program, *map(str, words)]
        with open(stdin, "rb") as given:
            done = subprocess.run(launch, stdin=given, capture_output=True, text=True, check=True)
        seconds, peak, ended = done.stderr.splitlines()[-1].split()
        assert int(ended) == status, (words, done.stderr)
        megabytes = int(peak) / (1e6 if sys.platform == "darwin" else 1e3)
        runs.append(Timed(float(seconds), done.stdout.strip(), megabytes))
    return min(runs)


def python(code, *words, times=3):
    return command("-c", code, *words, times=times, program=sys.executable)


def speed_up(ours, theirs):
    """Return how many times faster we are. The answers must be equal, and not zero."""
    assert ours.result == theirs.result and ours.result not in (0, "0"), "a wrong answer"
    return theirs.seconds / ours.seconds


def duration(seconds):
    for unit, size in ("s", 1), ("ms", 1e-3):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e6:.3g} µs"


def table(title, *headers):
    print(f"\n### {title}\n\n| {' | '.join(headers)} |\n|{'---|' * len(headers)}")


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def scratch(name):
    return Path(SCRATCH.name) / name


@cache
def built(source, *flags):
    """Compile a C++ baseline, and return the file."""
    compiler, output = os.environ.get("CXX", "g++"), scratch(f"{source}.out")
    words = [compiler, "-O3", "-march=native", *flags, HERE / "baselines" / source, "-o", output]
    subprocess.run(words, check=True)
    return str(output)


@cache
def cpp():
    """Load the C++ functions."""
    library = ctypes.CDLL(built("baselines.cpp", "-shared", "-fPIC"))
    for name, sizes in ("dense_table", 2), ("dense_row", 2), ("sparse_pairs", 3):
        getattr(library, name).argtypes = [ctypes.c_void_p, *[ctypes.c_int64] * sizes]
    return library


def puddle_array(width, height, number, seed=0):
    """Return distinct random [x, y] pairs, none on the edge, so that routes are sure to exist."""
    rng = np.random.default_rng(seed)
    low = np.minimum(2, [width, height])
    cells = np.empty((0, 2), np.int64)
    while len(cells) < number:
        drawn = rng.integers(low, np.maximum([width, height], low + 1), (number, 2))
        cells = np.concatenate([cells, drawn])
        cells = cells[np.lexsort(cells.T)]
        cells = cells[np.append(True, (cells[1:] != cells[:-1]).any(axis=1))]
    return rng.permutation(cells)[:number]


def puddles(width, height, number, seed=0):
    return puddle_array(width, height, number, seed).tolist()


def mask(side, share, seed=0):
    """Return a random square mask, dry near home and school."""
    rng, flooded = np.random.default_rng([side, seed]), np.empty((side, side), bool)
    for cells in flooded:
        cells[:] = rng.random(side, np.float32) < share
    corner = min(4, side // 10)
    flooded[:corner, :corner] = flooded[-corner:, -corner:] = False
    return flooded


@cache
def map_file(side, share):
    """Write that mask as a judge would: its size, then rows of . and #."""
    symbols = np.frombuffer(b".#", np.uint8)
    path = scratch(f"map-{side}-{share}.txt")
    with path.open("wb") as file:
        file.write(f"{side} {side}\n".encode())
        for cells in mask(side, share).view(np.uint8):
            file.write(symbols[cells].tobytes() + b"\n")
    return path


def cells_text(width, height, number):
    xs, ys = puddle_array(width, height, number).T.tolist()
    return "\n".join([f"{height} {width} {number}", *map("{} {}".format, ys, xs)])


def cells_file(width, height, number):
    path = scratch(f"cells-{width}-{height}-{number}.txt")
    path.write_text(cells_text(width, height, number))
    return path
