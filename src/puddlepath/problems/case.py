"""One input to a solution."""

from functools import cache
from math import comb
from typing import NamedTuple

from puddlepath.grid import Cell, Grid, next_row


class Case(NamedTuple):
    """A grid of `m` columns and `n` rows, with puddles at (x, y) in the order given."""

    m: int
    n: int
    puddles: tuple[Cell, ...] = ()

    @property
    def area(self) -> int:
        """The number of cells."""
        return self.m * self.n

    @property
    def exact(self) -> int:
        """The number of routes."""
        return _routes(self)

    @property
    def size(self) -> tuple[int, int, int, tuple[Cell, ...]]:
        """The one order that "smaller" means: by area, then puddles, then width."""
        return self.area, len(self.puddles), self.m, self.puddles

    @property
    def pairs(self) -> list[list[int]]:
        """The puddles as lists, as a judge passes them."""
        return [list(cell) for cell in self.puddles]

    def transposed(self) -> "Case":
        """Return the case mirrored on its diagonal, which has as many routes."""
        return Case(self.n, self.m, tuple((y, x) for x, y in self.puddles))

    def turned(self) -> "Case":
        """Return the case with home and school exchanged, which has as many routes."""
        puddles = tuple((self.m + 1 - x, self.n + 1 - y) for x, y in self.puddles)
        return Case(self.m, self.n, puddles)

    def table(self) -> list[list[int]]:
        """Return the exact routes from home to each cell, as `table[y - 1][x - 1]`."""
        puddles = Grid(self.m, self.n, self.puddles).puddles
        rows = [[1] + [0] * (self.m - 1)]  # above the grid: one route enters home
        for y in range(1, self.n + 1):
            rows.append(next_row(rows[-1], puddles.row(y)))
        return rows[1:]


@cache
def _routes(case: Case) -> int:
    if not case.puddles:
        return comb(case.m + case.n - 2, case.m - 1)
    return case.table()[-1][-1]
