"""A set of tests for a problem setter."""

from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from puddlepath.checking.mistakes import MISTAKES
from puddlepath.errors import InputError
from puddlepath.messages import testsets as words
from puddlepath.problems import Case, Problem
from puddlepath.problems.generators import in_order
from puddlepath.problems.sampling import random_cases

MOST_RANDOM = 1000


class Purpose(Enum):
    """Why a test is in the set."""

    EXAMPLE = auto()
    LARGEST = auto()
    RANDOM = auto()


class Test(NamedTuple):
    """One input. `catches` are the ids of the mistakes that it was chosen to expose."""

    case: Case
    purpose: Purpose
    catches: list[str]


def make_tests(problem: Problem, random: int = 0, seed: int = 0) -> list[Test]:
    """Return each mistake's examples and the largest cases, smallest first, then random ones."""
    if not 0 <= random <= MOST_RANDOM:
        raise InputError(words.BAD_NUMBER(most=MOST_RANDOM))
    examples = {mistake.id: mistake.examples(problem) for mistake in MISTAKES}
    chosen = [case for cases in examples.values() for case in cases] + problem.suite.largest
    tests = []
    for case in in_order(chosen):
        catches = [mistake for mistake, cases in examples.items() if case in cases]
        tests.append(Test(case, Purpose.EXAMPLE if catches else Purpose.LARGEST, catches))
    drawn = list(islice(random_cases(problem.limits, seed, set(chosen)), random))
    if len(drawn) < random:
        raise InputError(words.TOO_FEW(id=problem.id, found=len(drawn)))
    return tests + [Test(case, Purpose.RANDOM, []) for case in drawn]
