"""The waits that people feel, and the kernels at their limit. Each figure is a median of five."""

import json
from statistics import median

import numpy as np
from measure import (
    HERE,
    best,
    built,
    command,
    cpp,
    duration,
    map_file,
    mask,
    puddles,
    row,
    scratch,
    table,
)

from puddlepath import Grid, count
from puddlepath.hosts.native.host import NativeHost
from puddlepath.languages import BY_SUFFIX
from puddlepath.problems import PROGRAMMERS
from puddlepath.problems.lookup import problem_named
from puddlepath.running.runner import Runner

RUNS = 5
SOLUTIONS = HERE.parent / "tests" / "solutions"
CHECKS = [  # the file, its problem, and its verdict
    (HERE / "slow" / "endless_function.py", "programmers-42898", "slow"),
    (HERE / "slow" / "endless_program.py", "cses-1638", "slow"),
    (HERE / "slow" / "endless_program.cpp", "cses-1638", "slow"),
    (SOLUTIONS / "python" / "no_memo_recursion.py", "programmers-42898", "slow"),
    (SOLUTIONS / "python" / "zero_memo_from_home.py", "programmers-42898", "slow"),
    (SOLUTIONS / "java" / "no_memo_queue.java", "programmers-42898", "slow"),
    (SOLUTIONS / "cpp" / "no_memo_recursion.cpp", "programmers-42898", "slow"),
    (HERE / "slow" / "sum_on_the_modulus_slow_table.py", "programmers-42898", "wrong"),
]


def waits():
    table("Waits, as whole commands", "Work", "Against", "Its time", "Ours", "Ours ÷ it")
    for file, problem, verdict in CHECKS:
        runs = [
            command("check", file, "--problem", problem, "--json", times=1, status=1)
            for _ in range(RUNS)
        ]
        assert {json.loads(run.result)["verdict"] for run in runs} == {verdict}
        limit = problem_named(problem).time_limit
        seconds, work = median(run.seconds for run in runs), f"`{file.name}`"
        if file.stem.startswith("no_memo") and file.suffix != ".py":
            compiler = median(_build_seconds(file) for _ in range(RUNS))
            seconds, work = seconds - compiler, f"{work}, past {duration(compiler)} of compiling"
        _row(work, "its time limit", limit, seconds)

    def draw(suffix):
        return lambda: command(
            "explain", 12, 9, "3,2", "7,5", "-o", scratch(f"run{suffix}"), times=1
        )

    _row("A 12×9 GIF", "its PNG", *_medians(draw(".png"), draw(".gif")))


def _build_seconds(file):
    language, source = BY_SUFFIX[file.suffix], file.read_text("utf-8")
    with Runner(NativeHost(), language, source, PROGRAMMERS, time_limit=1) as runner:
        return best(runner.prepare, 1).seconds


def limits():
    table("The kernels", "Work", "Against", "Its time", "Ours", "Ours ÷ it")
    flooded, cells = mask(10_000, 0.1), puddles(10**6, 10**6, 20_000)
    packed, file = np.array(cells), map_file(10_000, 0.1)

    def timed(work):
        return lambda: best(work, 1)

    dense = timed(lambda: count(Grid.from_mask(flooded)))
    dense_row = timed(lambda: cpp().dense_row(flooded.ctypes.data, 10_000, 10_000))
    _row("A 10,000×10,000 mask", "`dense_row`", *_medians(dense_row, dense, agree=True))
    _row(
        "The same", "`np.count_nonzero`", *_medians(timed(lambda: np.count_nonzero(flooded)), dense)
    )
    sparse = timed(lambda: count(Grid(10**6, 10**6, cells)))
    pairs = timed(lambda: cpp().sparse_pairs(packed.ctypes.data, 20_000, 10**6, 10**6))
    _row("20,000 puddles on 10^6×10^6", "`sparse_pairs`", *_medians(pairs, sparse, agree=True))
    whole = _medians(
        lambda: command(program=built("whole_map.cpp"), stdin=file, times=1),
        lambda: command("count", file, times=1),
        agree=True,
    )
    _row("The whole command on that mask", "`whole_map`", *whole)


def _medians(theirs, ours, agree=False):
    """Take the two in turns, after one run of each that fills the caches."""
    _, *runs = [(theirs(), ours()) for _ in range(1 + RUNS)]
    assert not agree or all(a.result == b.result for a, b in runs), "a wrong answer"
    return [median(run.seconds for run in side) for side in zip(*runs, strict=True)]


def _row(work, against, theirs, ours):
    ratio = f"{ours / theirs:.1f}×" if ours > theirs else f"1 / {theirs / ours:.1f}"
    row(work, against, duration(theirs), duration(ours), ratio)
