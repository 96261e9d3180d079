"""Failures on legal inputs that a judge has been seen to let pass."""

import re

from puddlepath.checking.outcome import Cause, Outcome
from puddlepath.messages import Text
from puddlepath.messages import judges as words
from puddlepath.problems import Case, Problem
from puddlepath.syntax.traits import Traits

LARGEST_INT = 2**31 - 1

_FRACTION = re.compile(r"-?\d+\.\d+")


def excuse(problem: Problem, traits: Traits, case: Case, outcome: Outcome) -> Text | None:
    """Say what is fragile about an outcome, if the judge would not hold it against a solution."""
    judge = problem.judge
    if outcome.cause is Cause.OVERFLOW and is_spared(problem, case):
        return words.OVERFLOW_SPARED(judge=judge.name, size=f"{case.n}×{case.m}")
    if judge.rounds_javascript and traits.only_floats and outcome.returned:
        expected = problem.answer(case)
        if _rounded(outcome.text) == expected:
            return words.ROUNDED(judge=judge.name, got=outcome.text, expected=expected)
    return None


def is_spared(problem: Problem, case: Case) -> bool:
    """Tell whether the judge's tests are known to hold no grid like this one."""
    return problem.judge.spares_forward_table and max(map(max, case.table())) > LARGEST_INT


def _rounded(result: str) -> int | None:
    if result == "null":
        return 0
    return round(float(result)) if _FRACTION.fullmatch(result) else None
