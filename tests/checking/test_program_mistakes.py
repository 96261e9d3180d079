"""Slips in two right programs get their names from the core alone, and `cases` catches them.

The programs are run in this process, so that many slips cost little.
"""

from functools import cache

import pytest

from puddlepath.checking.examine import examine
from puddlepath.checking.mistakes import BY_ID
from puddlepath.checking.outcome import Cause, Ending, Outcome
from puddlepath.checking.requests import Manner, Reply, drive
from puddlepath.checking.solution import Solution
from puddlepath.languages.python import LANGUAGE as PYTHON
from puddlepath.problems.lookup import problem_named

TABLE = """
size = input().split()
h, w = int(size[0]), int(size[-1])
grid = [input() for _ in range(h)]
dp = [[0] * (w + 1) for _ in range(h + 1)]
dp[0][1] = 1
for i in range(1, h + 1):
    for j in range(1, w + 1):
        if grid[i - 1][j - 1] == ".":
            dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000000007
print(dp[h][w])
"""
TABLE_SLIPS = [
    ("no-modulus", " % 1000000007", ""),
    ("wrong-modulus", "1000000007", "100000007"),
    ("overflow", "]) % 1000000007\nprint(dp[h][w]", "] + 2**63) % 2**64 - 2**63\nprint(dp[h][w] % 1000000007"),
    ("overflow", "]) % 1000000007\nprint(dp[h][w]", "] + 2**31) % 2**32 - 2**31\nprint(dp[h][w] % 1000000007"),
    ("float-precision", "]) % 1000000007\nprint(dp[h][w]", "]) * 1.0\nprint(int(dp[h][w]) % 1000000007"),
    ("puddles-ignored", '== "."', '!= "x"'),
    ("constant", "print(dp[h][w])", "print(7)"),
]  # fmt: skip

FORMULA = """
from math import comb
*size, k = map(int, input().split())
walls = sorted(tuple(map(int, input().split())) for _ in range(k))
walls.append((size[0], size[-1]))
dp = []
for r, c in walls:
    ways = comb(r + c - 2, r - 1)
    for (a, b), first in zip(walls, dp):
        if a <= r and b <= c:
            ways -= first * comb(r - a + c - b, r - a)
    dp.append(ways % 1000000007)
print(dp[-1])
"""
FORMULA_SLIPS = [
    ("unsorted-puddles", "sorted(", "list("),
    ("puddles-ignored", "a <= r and", "a > r and"),
    ("no-modulus", " % 1000000007", ""),
    ("wrong-modulus", "1000000007", "998244353"),
]

SLIPS = [(id, TABLE, *slip) for id in ("cses-1638", "atcoder-dp-h") for slip in TABLE_SLIPS]
SLIPS += [(id, FORMULA, *slip) for id in ("cses-1078", "atcoder-dp-y", "codeforces-559c") for slip in FORMULA_SLIPS]  # fmt: skip


def run(code, text):
    output = []
    try:
        exec(code, {"input": iter(text.splitlines()).__next__, "print": output.append})
    except Exception as error:
        said = f"{type(error).__name__}: {error}"
        return Outcome(Ending.ERROR, said, cause=PYTHON.cause_of(said))
    return Outcome(Ending.NUMBER, str(output[0]))


@pytest.mark.parametrize(
    ("id", "right", "mistake", "old", "new"), SLIPS, ids=[f"{s[0]} {s[2]}" for s in SLIPS]
)
def test_a_slip_is_named_and_its_printed_cases_catch_it(id, right, mistake, old, new):
    problem, source = problem_named(id), right.replace(old, new)
    code = compile(source, "program", "exec")

    @cache
    def outcome(case):
        if min(case.m, case.n) > 300:  # right, to save the time
            return Outcome(Ending.NUMBER, str(problem.answer(case)))
        return run(code, problem.write(case))

    def answer(request):
        if request.manner in (Manner.SAMPLED, Manner.RECORDED):
            return Reply({})
        return Reply({case: outcome(case) for case in request.cases})

    solution = Solution(file="program", source=source, language="python", traits=PYTHON.traits)
    assert drive(examine(solution, problem, 1), answer).mistake == mistake
    examples = BY_ID[mistake].examples(problem)
    assert any(outcome(case).number != problem.answer(case) for case in examples)


def report_on(id, outcome):
    """Check a program of which only the outcome of each case is known."""

    def answer(request):
        if request.manner in (Manner.SAMPLED, Manner.RECORDED):
            return Reply({})
        return Reply({case: outcome(case) for case in request.cases})

    solution = Solution(file="program", source="", language="python", traits=PYTHON.traits)
    return drive(examine(solution, problem_named(id), 1), answer)


def test_a_list_too_short_for_the_most_puddles_is_named():
    problem = problem_named("cses-1078")

    @cache
    def outcome(case):
        if len(case.puddles) == problem.limits.max_puddles:
            return Outcome(Ending.ERROR, "IndexError", cause=Cause.BAD_INDEX)
        return Outcome(Ending.NUMBER, str(problem.answer(case)))

    assert report_on(problem.id, outcome).mistake == "out-of-bounds"


@pytest.mark.parametrize(
    ("output", "is_float"), [("2.0", True), ("9.65602e+08", True), ("Answer: 2", False)]
)
def test_a_printed_float_is_called_one(output, is_float):
    report = report_on("atcoder-dp-h", lambda case: Outcome(Ending.OTHER, output))
    assert any("floating-point" in note for note in report.notes) == is_float
