"""The exact table of a grid, in little memory."""

from collections.abc import Callable, Iterator
from math import isqrt

from puddlepath import progress
from puddlepath.grid import Grid, next_row

KEPT_WHOLE = 300_000  # cells; a larger table keeps every √height-th row and recomputes between


class Table:
    """Rows of routes from one corner. `flooded(i)` gives row i's "0"/"1" cells, from 0."""

    def __init__(self, width: int, height: int, flooded: Callable[[int], str]) -> None:
        self.height = height
        self._flooded = flooded
        self._stride = 1 if width * height <= KEPT_WHOLE else isqrt(height)
        self._kept: list[list[int]] = []
        self._block: dict[int, list[int]] = {}  # by index: the rows last recomputed
        row = [1] + [0] * (width - 1)
        for index in range(height):
            row = next_row(row, flooded(index))
            if index % self._stride == 0:
                self._kept.append(row)
                progress.report(index, height)
        self.corner = row[-1]

    def row(self, index: int) -> list[int]:
        """Return one row. Reading rows in either order recomputes each once."""
        number, offset = divmod(index, self._stride)
        if offset == 0:
            return self._kept[number]
        return self._block.get(index) or self._recompute(number)[index]

    def _recompute(self, number: int) -> dict[int, list[int]]:
        """Return the rows between kept row `number` and the next, and hold on to them."""
        self._block = block = {}  # the old block is freed first
        row = self._kept[number]
        start = number * self._stride
        for index in range(start + 1, min(start + self._stride, self.height)):
            row = block[index] = next_row(row, self._flooded(index))
        return block

    def backwards(self) -> Iterator[list[int]]:
        """Yield the rows, last first."""
        for done in range(self.height):
            if self._stride > 1:
                progress.report(done, self.height)
            yield self.row(self.height - 1 - done)


def from_home(grid: Grid) -> Table:
    """Return the table whose row(y - 1)[x - 1] counts routes from home to (x, y)."""
    return Table(grid.width, grid.height, lambda index: grid.puddles.row(index + 1))


def to_school(grid: Grid) -> Table:
    """Return the table, turned half round, whose row(height - y)[-x] counts routes to school."""
    return Table(grid.width, grid.height, lambda index: grid.puddles.row(grid.height - index)[::-1])
