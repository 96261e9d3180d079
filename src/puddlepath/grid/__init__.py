"""The grid: its size, its puddles, and the step from one row of its table to the next."""

from puddlepath.grid.grid import Grid, listed_grid, masked_grid, require_grid, transposed
from puddlepath.grid.puddles import Cell, PuddleMask
from puddlepath.grid.table import MOD, exact_rows, next_row

__all__ = [
    "MOD",
    "Cell",
    "Grid",
    "PuddleMask",
    "exact_rows",
    "listed_grid",
    "masked_grid",
    "next_row",
    "require_grid",
    "transposed",
]
