"""Each cell's share of the routes."""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf, log10

from puddlepath import progress
from puddlepath.grid import Cell, Grid, exact_rows
from puddlepath.routes.table import Table

_HOME_DIAGONAL = 2  # x + y at (1, 1)


@dataclass(frozen=True)
class Heat:
    """`depths[y-1][x-1]` is -log10 of a cell's share, and infinite if no route passes it.

    Shares are too small for floats, so only their logarithms are kept. Which cells are unused,
    and which are bottlenecks, is decided from the exact integers.
    """

    grid: Grid
    total: int
    depths: "list[array[float]]"
    deepest: float
    bottlenecks: list[Cell]


def _both_ways(grid: Grid, to_school: Table) -> Iterator[Iterator[tuple[int, int]]]:
    """Yield, row by row, each cell's routes from home and routes to school."""
    rows = zip(exact_rows(grid), to_school.backwards(), strict=True)
    for done, (before, after) in enumerate(rows):
        progress.report(done, grid.height)
        yield zip(before, reversed(after), strict=True)


def measure(grid: Grid, to_school: Table) -> Heat:
    """Find every cell's share in one pass.

    A route meets each diagonal x + y once. So every route passes a cell exactly if no other cell
    of its diagonal is used.
    """
    log_total = log10(to_school.corner or 1)
    depths = []
    deepest = 0.0
    school_diagonal = grid.width + grid.height
    cells_used = [0] * (school_diagonal + 1)  # on each diagonal
    row_used = [0] * (school_diagonal + 1)  # the y of the last of them
    for y, pairs in enumerate(_both_ways(grid, to_school), 1):
        row = [log_total - log10(here) - log10(on) if here and on else inf for here, on in pairs]
        depths.append(array("f", row))
        for diagonal, depth in enumerate(row, y + 1):
            if depth != inf:
                cells_used[diagonal] += 1
                row_used[diagonal] = y
                if depth > deepest:
                    deepest = depth
    bottlenecks = [
        (diagonal - row_used[diagonal], row_used[diagonal])
        for diagonal in range(_HOME_DIAGONAL + 1, school_diagonal)
        if cells_used[diagonal] == 1
    ]
    return Heat(grid, to_school.corner, depths, deepest, bottlenecks)
