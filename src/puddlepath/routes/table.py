"""The exact table of a grid, in little memory."""

from collections.abc import Callable, Iterator
from math import isqrt

from puddlepath import progress
from puddlepath.grid import Grid, next_row

KEPT_WHOLE = 300_000  # cells; a larger table keeps every √height-th row and recomputes between


class Table:
    """Rows of routes from one corner. `flooded(i)` gives row i's "0"/"1" cells, from 0."""

    def __init__(self, width: int, height: int, flooded: Callable[[int], str]) -> None:
        self.height, self._flooded = height, flooded
        self._stride = 1 if width * height <= KEPT_WHOLE else isqrt(height)
        self._kept: list[list[int]] = []
        self._block: tuple[int, list[list[int]]] = -1, []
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
        held, rows = self._block
        if held != number:
            self._block, rows = (-1, []), [self._kept[number]]  # free the old block first
            for later in range(index - offset + 1, min(index - offset + self._stride, self.height)):
                rows.append(next_row(rows[-1], self._flooded(later)))
            self._block = number, rows
        return rows[offset]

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
