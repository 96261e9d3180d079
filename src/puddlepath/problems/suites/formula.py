"""The cases of a problem whose grid is too large for a table, and has few puddles."""

import random
from collections.abc import Iterator

from puddlepath.problems import generators as make
from puddlepath.problems.case import Case
from puddlepath.problems.suites.suite import SEED, SUM_ON_THE_MODULUS, Suite

CORE_AREA = 4

# A solution must sort its puddles, and by both coordinates.
OUT_OF_ORDER = [
    Case(3, 3, ((2, 3), (2, 2))),
    Case(4, 4, ((3, 3), (2, 2))),
    Case(5, 5, ((4, 2), (2, 2), (3, 4))),
]


class FormulaSuite(Suite):
    """A core of about 50 cases, since a solution works out all its factorials for each one."""

    exhaustive_area = 8

    def _small(self) -> Iterator[Case]:
        yield from make.every_grid(CORE_AREA, self.limits)
        yield from (Case(3, 3, (cell,)) for cell in ((2, 1), (2, 2), (1, 3)))
        yield from make.both_ways(OUT_OF_ORDER)
        yield from self._random_small(12)

    def _largest(self) -> Iterator[Case]:
        side, most = self.limits.max_side, self.limits.max_puddles
        assert most is not None
        rng = random.Random(SEED)
        yield Case(side, side, ((side // 2, side // 3),))
        yield make.scattered(rng, side, side, most)
        # Every puddle lies on a route to each later one, which is the most work.
        columns, rows = (sorted(rng.sample(range(2, side), most)) for _ in range(2))
        chain = list(zip(columns, rows, strict=True))
        yield Case(side, side, tuple(rng.sample(chain, most)))

    def _big_numbers(self) -> Iterator[Case]:
        side = self.limits.max_side
        yield from (self.limits.nearest(Case(middle, middle)) for middle in (10, 14, 18, 24, 40))
        yield from self._random_large(4, side=100, puddles=30)
        yield from make.both_ways([Case(side, 2, ((side - 1, 1),))])
        yield SUM_ON_THE_MODULUS

    def _extra(self) -> Iterator[Case]:
        yield from self._random_small(80, seed=SEED + 1)
        yield from self._random_large(20, side=45)
        yield from self._random_large(8, side=300, puddles=100)
