"""What every suite has."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property

from puddlepath.problems import generators as make
from puddlepath.problems.case import Case
from puddlepath.problems.limits import Limits

SEED = 42898

# The last sum is exactly the modulus, which `if sum > MOD: sum -= MOD` leaves standing.
SUM_ON_THE_MODULUS = Case(
    100, 100, ((8, 93), (13, 88), (14, 87), (19, 82), (56, 45), (60, 41), (87, 14), (88, 13))
)


class Suite(ABC):
    """Four lists of legal cases, each built on first use.

    The first three are the core: they expose and name every mistake, and always run in full.
    """

    exhaustive_area: int  # `small` and `extra` hold every legal grid of up to this many cells

    def __init__(self, limits: Limits) -> None:
        self.limits = limits

    @cached_property
    def small(self) -> list[Case]:
        """Cases with so few routes that even walking them all is quick."""
        return self._legal(self._small())

    @cached_property
    def largest(self) -> list[Case]:
        """Cases at the judge's limits. The first has the most routes and the fewest puddles."""
        return list(filter(self.limits.allows, self._largest()))

    @cached_property
    def big_numbers(self) -> list[Case]:
        """Cases whose counts pass the modulus, and each size of word."""
        return self._legal(self._big_numbers())

    @cached_property
    def extra(self) -> list[Case]:
        """More of both kinds, of which a slow solution gets a sample."""
        tiny = make.every_grid(self.exhaustive_area, self.limits)
        return self._legal([*tiny, *self._extra()])

    @abstractmethod
    def _small(self) -> Iterable[Case]: ...

    @abstractmethod
    def _largest(self) -> Iterable[Case]: ...

    @abstractmethod
    def _big_numbers(self) -> Iterable[Case]: ...

    @abstractmethod
    def _extra(self) -> Iterable[Case]: ...

    def _legal(self, cases: Iterable[Case]) -> list[Case]:
        return make.in_order(filter(self.limits.allows, cases))

    def _sides(self, rng: random.Random, least: int, most: int) -> tuple[int, int]:
        m, n = rng.randint(least, most), rng.randint(least, most)
        return (m, m) if self.limits.square else (m, n)

    def _random_small(self, number: int, seed: int = SEED) -> list[Case]:
        """Return grids of 3 to 7 a side. In half of them, a misread puddle is still on the grid."""
        rng = random.Random(seed)
        cases = []
        for _ in range(number // 4):
            for first in 1, 2:
                cases.append(make.scattered(rng, *self._sides(rng, 3, 7), rng.randint(1, 5)))
                m, n = self._sides(rng, 3, 7)
                cases.append(make.scattered_inside(rng, m, n, rng.randint(1, 5), first))
        return cases

    def _random_large(self, number: int, side: int, puddles: int = 10) -> list[Case]:
        rng = random.Random(side * number)
        sizes = [self._sides(rng, side // 3, side) for _ in range(number)]
        return [make.scattered(rng, m, n, rng.randint(1, puddles)) for m, n in sizes]
