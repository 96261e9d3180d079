"""Random legal cases, for a test set."""

import random
from collections.abc import Iterator

from puddlepath.problems.case import Case
from puddlepath.problems.generators import scattered
from puddlepath.problems.limits import Limits

MOST_MISSES = 5000  # draws in a row with no new legal case, after which there are hardly any
DENSEST = 5  # at most one cell in this many is flooded; much denser, and no route is left


def random_cases(limits: Limits, seed: int, known: set[Case]) -> Iterator[Case]:
    """Yield distinct legal cases of every size, other than the known ones, while they last."""
    rng, seen, misses = random.Random(seed), set(known), 0
    while misses < MOST_MISSES:
        case = _draw(rng, limits)
        if case in seen or not limits.allows(case):
            misses += 1
            continue
        seen.add(case)
        misses = 0
        yield case


def _draw(rng: random.Random, limits: Limits) -> Case:
    m, n = _side(rng, limits), _side(rng, limits)
    if limits.square:
        n = m
    most = max(1, m * n // DENSEST)
    if limits.max_puddles is not None:
        most = min(most, limits.max_puddles)
    return scattered(rng, m, n, rng.randint(limits.min_puddles, most))


def _side(rng: random.Random, limits: Limits) -> int:
    """Draw a side, with each number of digits about as likely as any other."""
    return max(limits.min_side, round(limits.max_side ** rng.random()))
