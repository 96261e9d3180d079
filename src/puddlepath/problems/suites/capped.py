"""The cases of a problem that promises a small answer, in place of taking a remainder."""

from collections.abc import Iterator
from itertools import product

from puddlepath.problems import generators as make
from puddlepath.problems.case import Case
from puddlepath.problems.suites.table import TableSuite

MOST_ROUTES = Case(17, 18)  # the squarest grid whose count is under two billion
WALLED_SIDE = 33  # behind a wall, the counts still fit 64 bits
POCKET_SIDE = 22  # in the pocket, they outgrow 32


class CappedSuite(TableSuite):
    """A large grid is legal here only if it is thin, or walled."""

    def _largest(self) -> Iterator[Case]:
        side = self.limits.max_side
        yield MOST_ROUTES
        yield make.home_walled(WALLED_SIDE, WALLED_SIDE)
        yield make.school_walled(WALLED_SIDE, WALLED_SIDE)
        yield Case(side, 7)
        yield _corridor(side)

    def _big_numbers(self) -> Iterator[Case]:
        dry = list(filter(self.limits.allows, make.dry_grids(self.limits.max_side)))
        if self.limits.max_puddles == 0:
            yield from dry  # these are all the inputs that there are
            return
        longest = {case.n: case for case in dry}  # for each number of rows
        yield from make.both_ways(case for rows, case in longest.items() if rows <= MOST_ROUTES.n)
        yield from self._random_large(20, side=20)
        yield from make.both_ways([_pocket(POCKET_SIDE), _pocket(POCKET_SIDE).turned()])


def _pocket(side: int) -> Case:
    """Return a grid with one route, along its top and right edges, beside a large dead end."""
    return Case(side, side, tuple((side - 1, y) for y in range(2, side + 1)))


def _corridor(side: int) -> Case:
    """Return a grid that is flooded but for its top three rows and its last column."""
    return Case(side, side, tuple(product(range(1, side), range(4, side + 1))))
