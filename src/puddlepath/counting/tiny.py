"""A grid too small to repay planning: fill each anti-diagonal at once, inside one Python int.

The int has a lane of `width + height` bits for each row, which no count can overflow, since each
move at most doubles the routes. A cell's left neighbour is in its own lane of the diagonal
before, and its upper neighbour is one lane lower. So a shift and an addition fill a diagonal.
"""

from puddlepath.grid import Grid

MAX_SIDES = 64  # width + height; at this size it still takes about as long as planning would


def suits(grid: Grid) -> bool:
    """Tell whether the grid is tiny."""
    return grid.width + grid.height <= MAX_SIDES


def count_exactly(grid: Grid) -> int:
    """Return the exact count. Costs a few operations on a long int for each move."""
    width, height = grid.width, grid.height
    lane = width + height
    full_lane = (1 << lane) - 1
    lowest_bits = ((1 << lane * height) - 1) // full_lane  # 1 in every lane
    dry = _slanted_dry_cells(grid, lane)
    front = dry & 1  # home
    for diagonal in range(1, width + height - 1):
        dry_lanes = (dry >> diagonal & lowest_bits) * full_lane
        front = (front + (front << lane)) & dry_lanes
    return front >> lane * (height - 1)


def _slanted_dry_cells(grid: Grid, lane: int) -> int:
    """Return an int in whose lane y the bit x + y is set if (x, y), counted from 0, is dry.

    Each row starts one bit further into its lane, so the same bit of every lane is one diagonal.
    """
    width = grid.width
    cells = width * grid.height
    flooded = grid.puddles.span(0, cells)
    rows = [flooded[start : start + width] for start in range(0, cells, width)]
    slanted = ("1" * (lane + 1 - width)).join(rows)  # what lies off the grid is flooded too
    every_bit = (1 << len(slanted)) - 1
    return int(slanted[::-1], 2) ^ every_bit
