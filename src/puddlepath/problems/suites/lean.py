"""The cases of a table problem whose solution is a program, and so starts anew for each."""

from collections.abc import Iterator
from itertools import chain, islice, product

from puddlepath.grid import MOD
from puddlepath.problems import generators as make
from puddlepath.problems.case import Case
from puddlepath.problems.suites.capped import CappedSuite
from puddlepath.problems.suites.suite import SUM_ON_THE_MODULUS
from puddlepath.problems.suites.table import (
    CORE_AREA,
    EDGES,
    SAMPLE,
    WET_ENDS_AREA,
    ZERO_IN_MID_TABLE,
    TableSuite,
)

# A rule for wrong arithmetic needs several answers just past its edge. For the rest, one will do.
STUDIED_EDGES = (MOD, 2**31, 2**57, 2**63)  # at 2**57, a double's sums are surely rounded
PAST_A_STUDIED_EDGE = 3
BIG_CASES = 20


class LeanTableSuite(TableSuite):
    """A core of about 100 cases. The rest of a table suite's core joins the sample."""

    def _small(self) -> Iterator[Case]:
        yield SAMPLE
        yield from (c for c in make.every_grid(CORE_AREA, self.limits) if len(c.puddles) < 2)
        yield from make.every_grid(WET_ENDS_AREA, self.limits)
        yield from (Case(m, n) for m, n in product(range(2, 8), repeat=2) if abs(m - n) < 2)
        yield from self._random_small(20)
        yield from (Case(3, 3, ((x, y),)) for x, y in product((1, 2, 3), repeat=2))
        yield from make.both_ways(make.detour(*sides) for sides in ((5, 2), (5, 3), (5, 5), (6, 6)))
        side = self.limits.max_side
        yield from make.both_ways(Case(long, 2) for long in (side - 1, side))
        yield from make.both_ways([Case(side, 2, ((side, 1),))])

    def _big_numbers(self) -> Iterator[Case]:
        rising = list(filter(self.limits.allows, make.dry_grids(side=45)))
        if self.limits.square:  # each square has four times the routes of the last, so add steps
            rising += [Case(m, n, ((1, y),)) for m, n, _ in rising[3:] for y in (2, 3)]
            rising.sort(key=lambda case: case.exact)
        for edge in {*EDGES, *STUDIED_EDGES}:
            number = PAST_A_STUDIED_EDGE if edge in STUDIED_EDGES else 1
            yield from islice((case for case in rising if case.exact >= edge), number)
        yield from self._random_large(3, side=20)
        yield from self._random_large(2, side=45)
        yield from (ZERO_IN_MID_TABLE, ZERO_IN_MID_TABLE.turned(), SUM_ON_THE_MODULUS)

    def _extra(self) -> Iterator[Case]:
        yield from super()._small()
        yield from super()._big_numbers()
        yield from super()._extra()


class LeanCappedSuite(CappedSuite):
    """The same for a problem that promises a small answer.

    We cannot see why an unknown language crashed. So it gets no grid on which a table of 32-bit
    counts would overflow, since the judge has none.
    """

    def _small(self) -> Iterator[Case]:
        return iter(LeanTableSuite(self.limits).small)

    def _largest(self) -> Iterator[Case]:
        return filter(_fits_32_bits, super()._largest())

    def _big_numbers(self) -> Iterator[Case]:
        cases = self._legal(filter(_fits_32_bits, super()._big_numbers()))
        return iter(cases[:: -(len(cases) // BIG_CASES)])

    def _extra(self) -> Iterator[Case]:
        return filter(_fits_32_bits, chain(super()._small(), super()._big_numbers()))


def _fits_32_bits(case: Case) -> bool:
    return max(map(max, case.table())) < 2**31
