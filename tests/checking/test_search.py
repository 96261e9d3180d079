"""The search, the shrinker and the diagnosis, driven by plain functions."""

import subprocess
import sys
from itertools import count
from math import comb
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from naive import exact
from plain import MOD, examined, table

from puddlepath import Grid
from puddlepath.checking.mistakes import MISTAKES
from puddlepath.problems import PROGRAMMERS, Case


def swapped(m, n, puddles):
    return table(m, n, [[y, x] for x, y in puddles])


def shape(report):
    example = report.counterexample
    return example.m, example.n, example.puddles


def test_a_right_function_passes():
    report = examined(table)
    assert (report.passed, report.notes, report.cases > 2000) == (True, (), True)


def test_a_mistake_is_named_without_psutil_numba_gmpy2_or_a_process():
    program = """if True:
        import sys
        sys.modules.update(dict.fromkeys(["psutil", "numba", "gmpy2", "subprocess", "rich"]))
        from plain import examined, table
        print(examined(lambda m, n, puddles: table(m, n, [p[::-1] for p in puddles])).mistake)
    """
    tests = Path(__file__).parents[1]
    run = subprocess.run([sys.executable, "-c", program], cwd=tests, capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("swapped-xy\n", "")


def test_the_smallest_input_is_found_and_said_to_be_so():
    report = examined(swapped)
    assert (shape(report), report.counterexample.smallest) == ((1, 3, [[1, 2]]), True)


def test_smallest_is_not_claimed_of_a_sample():
    def wrong_on_five_by_two(m, n, puddles):
        return table(m, n, puddles) + ((m, n) == (5, 2))

    assert examined(wrong_on_five_by_two).counterexample.smallest
    sampled = examined(wrong_on_five_by_two, sample=3)
    assert (shape(sampled), sampled.counterexample.smallest) == ((5, 2, []), False)


@settings(max_examples=8)
@given(st.integers(4, 14), st.integers(4, 14), st.integers(0, 3))
def test_shrinking_ends_where_no_puddle_can_go_and_no_side_can_shorten(m, n, puddles):
    report = examined(lambda *c: table(*c) + (c[0] >= m and c[1] >= n and len(c[2]) >= puddles))
    found = report.counterexample
    assert (found.m, found.n, len(found.puddles)) == (m, n, puddles)


@pytest.mark.parametrize(
    ("cost", "mistake"),
    [
        (lambda case: case.exact * 1e-7, "no-memo"),
        (lambda case: 0.15 + case.exact * 1e-7, "no-memo"),
        (lambda case: 0 if case.exact else Case(case.m, case.n).exact * 1e-7, "zero-memo"),
        (lambda case: case.exact * 2e-7 if case.exact < 40_000 else 9, "no-memo"),
        (lambda case: case.area**2 * 1e-6, None),
        (lambda case: case.area * 1e-3, None),
        (lambda case: 9 if min(case.m, case.n) > 12 else 0, None),
    ],
)
def test_only_a_time_that_multiplies_is_a_missing_memo(cost, mistake):
    report = examined(table, cost)
    assert (report.verdict, report.mistake, shape(report)[:2]) == ("slow", mistake, (100, 100))


def test_a_pause_on_one_rung_does_not_hide_a_missing_memo():
    def cost(case):
        return case.exact * 1e-7 + (0.13 if case == Case(8, 9) else 0)

    assert examined(table, cost).mistake == "no-memo"


def test_one_long_drag_on_a_small_grid_starts_the_study_of_its_growth():
    def cost(case):
        return 6.0 ** (case.m + case.n - 12) * 0.4 if min(case.m, case.n) > 2 else 0

    asked = []
    assert examined(table, cost, asked=asked).verdict == "slow"
    _, small_grids, ladder, *_ = asked
    assert (small_grids.cases, ladder.cases[-1]) == (PROGRAMMERS.suite.small, Case(24, 25))


def test_a_wrong_answer_is_reported_before_a_slow_one():
    def cost(case):
        return 0 if case.exact else Case(case.m, case.n).exact * 1e-7

    assert examined(lambda *case: table(*case, mod=10**99), cost).mistake == "no-modulus"


def stalling_once_on(stalled):
    """Return a cost that is over the limit on one case, the first time only."""
    stalls = {stalled: 9}
    return lambda case: stalls.pop(case, 0)


@pytest.mark.parametrize("stage", ["small", "big_numbers", "extra"])
def test_one_stall_does_not_fail_a_right_function(stage):
    cases = [c for c in getattr(PROGRAMMERS.suite, stage) if c not in PROGRAMMERS.suite.largest]
    assert examined(table, stalling_once_on(cases[len(cases) // 2])) == examined(table)


def test_a_mistake_is_still_found_after_a_stall():
    stall = stalling_once_on(PROGRAMMERS.suite.small[0])
    assert examined(swapped, stall) == examined(swapped)


def test_a_small_grid_that_is_slow_every_time_is_slow():
    endless = PROGRAMMERS.suite.small[5]
    report = examined(table, lambda case: 9 if case == endless else 0)
    assert (report.verdict, shape(report)) == ("slow", (endless.m, endless.n, endless.pairs))


def test_a_result_that_changes_is_unstable():
    calls = count()
    assert examined(lambda *case: next(calls)).verdict == "unstable"


def test_no_smaller_grid_is_tried_for_a_sum_that_is_just_the_modulus():
    def keeps_the_modulus(m, n, puddles):
        routes = exact(Grid(m, n, puddles))
        return routes and (routes % MOD or MOD)

    asked = []
    report = examined(keeps_the_modulus, asked=asked)
    assert (report.mistake, report.counterexample.got) == ("no-modulus", str(MOD))
    failed = Case(*shape(report)[:2], tuple(map(tuple, report.counterexample.puddles)))
    first = next(at for at, request in enumerate(asked) if failed in request.cases)
    later = {case.sorted() for request in asked[first + 1 :] for case in request.cases}
    assert later == {failed.sorted()}


def test_a_remainder_of_zero_in_mid_table_is_tried_and_pointed_out():
    def astray_after_a_zero(m, n, puddles):
        rows = Case(m, n, tuple(map(tuple, puddles))).table()[:-1]
        return table(m, n, puddles) + any(v and v % MOD == 0 for row in rows for v in row)

    report = examined(astray_after_a_zero, sample=1)
    assert (report.verdict, report.mistake) == ("wrong", None)
    assert "holds 0 although routes reach it" in report.notes[0]


@pytest.mark.parametrize(
    "function",
    [
        lambda m, n, p: (comb(m + n - 2, m - 1) - len(p) * (m + n) // 2) % MOD,  # no marker
        lambda m, n, p: table(m, n, p) or -(table(m, n, p, mod=10**99) > 0),  # no float
        lambda m, n, p: table(m, n, p[:1]),
        lambda m, n, p: table(m, n, p) + 1,
    ],
)
def test_a_near_miss_gets_no_name(function):
    report = examined(function)
    assert (report.verdict, report.mistake) == ("wrong", None)


def test_every_case_is_legal_and_has_its_true_count():
    suite, asked = PROGRAMMERS.suite, []
    examined(lambda m, n, p: table(m, n, p) + (len(p) > 5 and m > 50), asked=asked)
    examined(table, lambda case: 9 * (case.area > 9000 and not case.exact), asked=asked)
    cases = {*suite.small, *suite.largest, *suite.big_numbers, *suite.extra}
    cases |= {case for mistake in MISTAKES for case in mistake.examples(PROGRAMMERS)}
    cases |= {case for request in asked for case in request.cases}
    for case in cases:
        m, n, puddles = case
        assert 1 <= min(m, n) <= max(m, n) <= 100 and m * n > 1
        assert len(Grid(m, n, puddles).puddles) == len(puddles) <= 10
        assert not {(1, 1), (m, n)} & set(puddles)
        assert case.exact == exact(Grid(*case))
    assert len({Grid(*case) for case in cases if case.area <= 10}) == 1826
