"""Each judge's problem is tested by its own rules."""

import json
import re

import pytest
from naive import exact
from plain import MOD, examined, table

from puddlepath import Grid, count, parse
from puddlepath.checking.mistakes import MISTAKES
from puddlepath.checking.testset import make_tests
from puddlepath.problems import PROBLEMS as RECORDS

PROBLEMS = {problem.id: problem for problem in RECORDS}


# The validators read the text that a judge would be given, and share nothing with the generators.
def valid_programmers(text):
    m, n, puddles = json.loads(f"[{text}]")
    assert 1 <= m <= 100 and 1 <= n <= 100 and (m, n) != (1, 1) and len(puddles) <= 10
    assert all(1 <= x <= m and 1 <= y <= n and puddles.count([x, y]) == 1 for x, y in puddles)
    assert [1, 1] not in puddles and [m, n] not in puddles
    return Grid(m, n, puddles)


def valid_leetcode_62(text):
    rows, columns = map(int, re.fullmatch(r"m = (\d+), n = (\d+)", text).groups())
    assert 1 <= rows <= 100 and 1 <= columns <= 100
    assert exact(Grid(columns, rows)) <= 2 * 10**9
    return Grid(columns, rows)


def valid_leetcode_63(text):
    rows = json.loads(text.removeprefix("obstacleGrid = "))
    assert 1 <= len(rows) <= 100 and 1 <= len(rows[0]) <= 100
    assert all(len(row) == len(rows[0]) and set(row) <= {0, 1} for row in rows)
    grid = from_rows(rows, 1)
    assert exact(grid) <= 2 * 10**9
    return grid


def valid_cses_1638(text):
    size, *rows = text.splitlines()
    assert 1 <= int(size) == len(rows) <= 1000
    assert all(re.fullmatch(rf"[.*]{{{size}}}", row) for row in rows)
    return from_rows(rows, "*")


def valid_dp_h(text):
    size, *rows = text.splitlines()
    height, width = map(int, size.split(" "))
    assert 2 <= height == len(rows) <= 1000 and 2 <= width <= 1000
    assert all(re.fullmatch(rf"[.#]{{{width}}}", row) for row in rows)
    assert rows[0][0] == rows[-1][-1] == "."
    return from_rows(rows, "#")


def valid_list(least_side, most_side, most_cells, square=False):
    def valid(text):
        (*sides, number), *cells = [tuple(map(int, line.split(" "))) for line in text.splitlines()]
        height, width = sides * 2 if square else sides
        assert least_side <= height <= most_side and least_side <= width <= most_side
        assert 1 <= number == len(set(cells)) == len(cells) <= most_cells
        assert all(1 <= row <= height and 1 <= column <= width for row, column in cells)
        assert (1, 1) not in cells and (height, width) not in cells
        return Grid(width, height, [(column, row) for row, column in cells])

    return valid


def from_rows(rows, wet):
    cells = [(x, y) for y, row in enumerate(rows, 1) for x, c in enumerate(row, 1) if c == wet]
    return Grid(len(rows[0]), len(rows), cells)


VALIDATORS = {
    "programmers-42898": valid_programmers,
    "leetcode-62": valid_leetcode_62,
    "leetcode-63": valid_leetcode_63,
    "cses-1638": valid_cses_1638,
    "cses-1078": valid_list(1, 10**6, 1000, square=True),
    "atcoder-dp-h": valid_dp_h,
    "atcoder-dp-y": valid_list(2, 10**5, 3000),
    "codeforces-559c": valid_list(1, 10**5, 2000),
}


def right(problem):
    def solution(m, n, puddles):
        if m * n > 2500:
            return count(Grid(m, n, puddles), mod=problem.modulus)
        return table(m, n, puddles, problem.modulus or 10**99)

    return solution


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
@pytest.mark.sampled
def test_every_case_that_is_run_is_valid(problem):
    asked, solution = [], right(problem)
    assert examined(solution, problem=problem, asked=asked).passed
    shrunk = examined(
        lambda m, n, p: solution(m, n, p) + (min(m, n) > 12), problem=problem, asked=asked
    )
    assert (shrunk.counterexample.m, shrunk.counterexample.n) == (13, 13)
    examined(solution, lambda case: 9 * (case.area > 300), problem=problem, asked=asked)
    cases = {case for request in asked for case in request.cases}
    for case in cases:
        assert VALIDATORS[problem.id](problem.write(case)) == Grid(*case)
    assert max(max(case.m, case.n) for case in cases) == problem.limits.max_side


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
def test_each_mistake_has_an_example_that_count_reads(problem):
    for mistake in MISTAKES:
        examples = mistake.examples(problem)
        assert bool(examples) == mistake.occurs_in(problem), mistake.id
        for case in examples[:1]:
            grid = parse(problem.write(case), format=problem.notation.format)
            assert count(grid, mod=problem.modulus) == problem.answer(case)


def first_met(m, n, puddles, order=sorted, remainder=lambda value: value % MOD):
    """Count by the first puddle that a route meets."""
    firsts = []
    for x, y in [*order(puddles), [m, n]]:
        routes = count(Grid(x, y))
        for left, top, first in firsts:
            if left <= x and top <= y:
                routes = remainder(routes - first * count(Grid(x - left + 1, y - top + 1)) % MOD)
        firsts.append((x, y, routes))
    return routes


def as_in_c(value):
    return -(-value % MOD) if value < 0 else value % MOD


def less_each_puddles_routes(m, n, puddles):
    lost = [exactly(m, n, []) - exactly(m, n, [puddle]) for puddle in puddles]
    return exactly(m, n, []) - sum(lost)


def signed_remainders(m, n, puddles):
    if len(puddles) > 30 or m > 1000:  # right, to save the time
        return count(Grid(m, n, puddles))
    return first_met(m, n, puddles, remainder=as_in_c)


def by_ratios(m, n, puddles):
    value = 1.0
    for step in range(1, n):
        value *= (m - 1 + step) / step
    return int(value)


def exactly(m, n, puddles):
    return count(Grid(m, n, puddles), mod=None)


@pytest.mark.parametrize(
    ("problem", "solution", "mistake"),
    [
        ("leetcode-62", by_ratios, "float-precision"),
        ("leetcode-62", lambda *case: exactly(*case) % MOD, "wrong-modulus"),
        ("leetcode-63", lambda m, n, p: exactly(m, n, [c for c in p if c != [1, 1]]), "blocked-end-ignored"),
        ("cses-1638", lambda m, n, p: exactly(m, n, [c for c in p if c != [m, n]]) % MOD, "blocked-end-ignored"),
        ("cses-1638", lambda *case: count(Grid(*case), mod=998244353), "wrong-modulus"),
        ("atcoder-dp-h", lambda *case: min(exactly(*case), 10**300), "no-modulus"),
        ("atcoder-dp-y", lambda *case: first_met(*case, order=list), "unsorted-puddles"),
        ("cses-1078", lambda *case: first_met(*case, order=lambda p: sorted(p, key=lambda c: c[1])), "unsorted-puddles"),
        ("codeforces-559c", signed_remainders, "negative-remainder"),
        ("cses-1078", lambda *case: less_each_puddles_routes(*case) % MOD, "subtracted-twice"),
        ("leetcode-63", less_each_puddles_routes, "subtracted-twice"),
    ],
)  # fmt: skip
def test_a_mistake_is_named_in_its_own_judges_terms(problem, solution, mistake):
    report = examined(solution, problem=PROBLEMS[problem])
    assert (report.verdict, report.mistake, report.problem) == ("wrong", mistake, problem)
    VALIDATORS[problem](report.counterexample.input)
    assert not re.search(r"efficiency|\[x, y\]|100×100", "".join(report.notes))


def test_state_counts_only_where_the_judge_keeps_it():
    memo = {}

    def remembers_by_size(m, n, puddles):
        return memo.setdefault((m, n), exactly(m, n, puddles))

    assert examined(remembers_by_size, problem=PROBLEMS["leetcode-62"], state=memo).passed
    report = examined(remembers_by_size, problem=PROBLEMS["leetcode-63"], state=memo)
    assert (report.mistake, report.counterexample.input) == ("stale-state", "obstacleGrid = [[1]]")
    assert "obstacleGrid = [[0]]" in report.notes[1]


@pytest.mark.parametrize(
    ("cost", "mistake", "words"),
    [
        (lambda case: case.area * 1e-7, "table-too-large", "ten billion"),
        (lambda case: 0.3 + len(case.puddles) ** 2 * 3e-7, None, "gave the right answer here"),
    ],
)
def test_a_slow_program_is_told_apart_from_a_wrong_method(cost, mistake, words):
    problem = PROBLEMS["atcoder-dp-y"]
    report = examined(right(problem), cost, problem=problem)
    assert (report.verdict, report.mistake) == ("slow", mistake)
    assert words in "".join(report.notes)


@pytest.mark.parametrize(
    ("solution", "verdict", "words"),
    [
        (right(PROBLEMS["cses-1078"]), "slow", "gave the right answer here"),
        (signed_remainders, "wrong", "below zero"),
    ],
)
def test_a_program_that_is_slow_to_set_up_is_still_told_right_from_wrong(solution, verdict, words):
    report = examined(solution, lambda case: 1.5, problem=PROBLEMS["cses-1078"])
    assert report.verdict == verdict and words in "".join(report.notes)


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
def test_every_case_of_a_test_set_is_valid(problem):
    cases = [test.case for test in make_tests(problem, random=20, seed=3)]
    assert len(set(cases)) == len(cases) > 20
    for case in cases:
        assert VALIDATORS[problem.id](problem.write(case)) == Grid(*case)
