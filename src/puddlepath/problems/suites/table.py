"""The cases of a problem that a table of remainders solves."""

import random
from collections.abc import Iterator
from itertools import islice, product

from puddlepath.grid import MOD
from puddlepath.problems import generators as make
from puddlepath.problems.case import Case
from puddlepath.problems.limits import Limits
from puddlepath.problems.suites.suite import SEED, SUM_ON_THE_MODULUS, Suite

SAMPLE = Case(4, 3, ((2, 2),))
CORE_AREA = 6  # the core holds every grid of up to this many cells whose ends are dry
WET_ENDS_AREA = 4  # and up to this many, those whose ends are not

# Where a count outgrows a mistyped modulus, the true one, an integer type or a double.
EDGES = (10**4, 10**6, 10**8, MOD, 2**31, 2**32, 2**53, 2**63, 2**64)
PAST_EACH_EDGE = 4  # dry grids

# Routes reach a cell in mid-table, yet its remainder is 0, which code may take for "not reached".
ZERO_IN_MID_TABLE = Case(
    59,
    59,
    (
        *((2, 57), (9, 50), (10, 49), (18, 41), (24, 35)),
        *((30, 29), (34, 25), (35, 24), (41, 18), (43, 16)),
    ),
)


class TableSuite(Suite):
    """About 2,000 cases, since a solution takes microseconds on a small one."""

    def __init__(self, limits: Limits) -> None:
        super().__init__(limits)
        # Flooded ends make four times the grids, but there is no square between 9 and 16 cells.
        self.exhaustive_area = 8 if limits.wet_ends and not limits.square else 10

    def _small(self) -> Iterator[Case]:
        yield SAMPLE
        yield from (c for c in make.every_grid(CORE_AREA, self.limits) if not c.has_wet_end)
        yield from make.every_grid(WET_ENDS_AREA, self.limits)
        yield from (Case(m, n) for m, n in product(range(2, 8), repeat=2))
        yield from self._random_small(80)
        yield from (Case(3, 3, ((x, y),)) for x, y in product((1, 2, 3), repeat=2))
        detours = (5, 2), (6, 2), (5, 3), (7, 3), (6, 4), (5, 5), (6, 6)
        yield from make.both_ways(make.detour(long, short) for long, short in detours)
        side = self.limits.max_side
        for long, short in product((side - 1, side), (1, 2)):
            corner, beside_it = (long, 1), (long - 1, 1)
            for puddles in [], [corner], [corner, beside_it], [(long - 1, short)], [(1, short)]:
                yield from make.both_ways([make.fitted(long, short, puddles)])

    def _largest(self) -> Iterator[Case]:
        side = self.limits.max_side
        yield Case(side, side)
        yield make.home_walled(side, side)
        yield make.school_walled(side, side)
        if self.limits.max_puddles is None:
            yield make.scattered(random.Random(SEED), side, side, puddles=side * side // 10)
        else:
            on_the_edges = ((side, 1), (1, side), (side, side // 2), (side // 2, side))
            inside = ((side - 1, side - 1), (2, 2), (37, 61), (61, 36), (12, 88), (88, 13))
            yield Case(side, side, on_the_edges + inside)

    def _big_numbers(self) -> Iterator[Case]:
        yield from (Case(side, side) for side in range(8, 42, 3))
        yield from make.both_ways([Case(100, 9)])
        dry = list(filter(self.limits.allows, make.dry_grids(side=45)))
        for edge in EDGES:
            yield from islice((case for case in dry if case.exact >= edge), PAST_EACH_EDGE)
        yield from self._random_large(10, side=20)
        yield from self._random_large(5, side=45)
        yield from make.both_ways([ZERO_IN_MID_TABLE, ZERO_IN_MID_TABLE.turned()])
        yield SUM_ON_THE_MODULUS

    def _extra(self) -> Iterator[Case]:
        yield from self._random_small(40, seed=SEED + 1)
        yield from self._random_large(50, side=20)
        yield from self._random_large(20, side=45)
        yield from self._random_large(8, side=100)
