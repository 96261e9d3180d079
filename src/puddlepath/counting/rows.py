"""The `rows` method: fill the table a row at a time, in plain Python."""

from puddlepath import progress
from puddlepath.grid import Grid, next_row, transposed

REDUCE_EVERY = 32  # rows; adding longer numbers is cheaper than dividing more often
PIECE = 1 << 14  # columns filled between two looks at the clock or at Ctrl-C


def is_tall(width: int, height: int) -> bool:
    """Tell whether to transpose first: a row costs as much as dozens of cells, so have few."""
    return height > 8 * width


def count(grid: Grid, mod: int | None) -> int:
    """Count the routes in one addition per cell, holding one row."""
    if is_tall(grid.width, grid.height):
        grid = transposed(grid)
    row = [1] + [0] * (grid.width - 1)
    for y in range(1, grid.height + 1):
        flooded, left = grid.puddles.row(y), 0
        for start in range(0, grid.width, PIECE):
            piece = row[start : start + PIECE]
            piece[0] += left
            piece = next_row(piece, flooded[start : start + PIECE])
            if mod and y % REDUCE_EVERY == 0:
                piece = [routes % mod for routes in piece]
            row[start : start + PIECE], left = piece, piece[-1]
            progress.report((y - 1) * grid.width + start, grid.width * grid.height)
    return row[-1] % mod if mod else row[-1]
