"""One input to a solution."""

from collections import deque
from functools import lru_cache
from math import comb
from typing import NamedTuple

from puddlepath.counting import count
from puddlepath.grid import Cell, Grid, exact_rows

VAST_AREA = 2 * 10**6  # past this, a table is out of the question
REMEMBERED = 1 << 14  # counts; a check asks for each many times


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
        return _routes(self, None)

    @property
    def is_vast(self) -> bool:
        """Whether the grid is too large for `table`, and for `exact` unless its puddles are few."""
        return self.area > VAST_AREA

    @property
    def has_wet_end(self) -> bool:
        """Whether home or school is a puddle."""
        return (1, 1) in self.puddles or (self.m, self.n) in self.puddles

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
        return list(exact_rows(Grid(*self)))

    def matrix(self) -> list[list[int]]:
        """Return the rows, with 1 for a puddle and 0 for a dry cell."""
        rows = [[0] * self.m for _ in range(self.n)]
        for x, y in self.puddles:
            rows[y - 1][x - 1] = 1
        return rows

    def routes(self, modulus: int | None) -> int:
        """Return the number of routes, or its remainder."""
        if modulus is None:
            return self.exact
        return _routes(self, modulus) if self.is_vast else self.exact % modulus

    def sorted(self) -> "Case":
        """Return the case with its puddles in reading order."""
        return Case(self.m, self.n, tuple(sorted(self.puddles, key=lambda cell: cell[::-1])))


@lru_cache(maxsize=REMEMBERED)
def _routes(case: Case, modulus: int | None) -> int:
    if case.is_vast:
        return count(Grid(*case), mod=modulus)
    if not case.puddles:
        return comb(case.m + case.n - 2, case.m - 1)
    (last_row,) = deque(exact_rows(Grid(*case)), maxlen=1)
    return last_row[-1]
