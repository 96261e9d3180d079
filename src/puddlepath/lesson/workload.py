"""How much work each method does on a grid."""

from collections.abc import Iterator

from puddlepath.grid import Grid, next_row
from puddlepath.lesson.methods import METHODS
from puddlepath.lesson.state import replay


def work(grid: Grid) -> dict[str, int]:
    """Return each method's calls or filled cells. Brute force's are computed, not run."""
    counted = {
        method.id: replay(method.run(grid)[0]).work
        for method in METHODS.values()
        if not method.revisits
    }
    # A method that remembers nothing enters a cell once for each route from home to it.
    visits = sum(sum(row) for row in exact_rows(grid))
    return {name: counted.get(name, visits) for name in METHODS}


def exact_rows(grid: Grid) -> Iterator[list[int]]:
    """Yield the routes from home to each cell, with no modulus, a row at a time."""
    row = [1] + [0] * (grid.width - 1)
    for y in range(1, grid.height + 1):
        row = next_row(row, grid.puddles.row(y))
        yield row
