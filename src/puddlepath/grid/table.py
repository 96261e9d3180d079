"""A grid's table of routes, one row at a time."""

from collections.abc import Iterator
from itertools import accumulate

from puddlepath.grid.grid import Grid

MOD = 1_000_000_007  # what the judges take a count's remainder by

SHORTEST_RUN = 14  # dry cells; where runs average fewer, a call for each does not repay itself


def next_row(above: list[int], flooded: str) -> list[int]:
    """Return the routes to each cell of a row, given the row above and its "0"/"1" cells."""
    if flooded.count("1") * SHORTEST_RUN > len(flooded):
        left = 0
        return [
            left := left + up if cell == "0" else 0 for up, cell in zip(above, flooded, strict=True)
        ]
    row: list[int] = []
    for dry in flooded.split("1"):  # along a dry run, the counts are running sums of those above
        row += accumulate(above[len(row) : len(row) + len(dry)])
        row.append(0)
    row.pop()  # no puddle follows the last run
    return row


def exact_rows(grid: Grid) -> Iterator[list[int]]:
    """Yield the routes from home to each cell, with no modulus, a row at a time."""
    row = [1] + [0] * (grid.width - 1)  # above the grid: one route enters home
    for y in range(1, grid.height + 1):
        row = next_row(row, grid.puddles.row(y))
        yield row
