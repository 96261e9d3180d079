"""A rectangle of a grid, as a grid of its own."""

from bisect import bisect_left

from puddlepath.grid.grid import Grid, listed_grid, masked_grid
from puddlepath.grid.masks import Bits
from puddlepath.grid.puddles import Cell, PuddleList, PuddleMask

ROWS_AT_ONCE = 8  # so many rows of any width fill whole bytes


def cropped(grid: Grid, top_left: Cell, bottom_right: Cell) -> Grid:
    """Return the cells from one corner to the other. Only the rows between them are read."""
    (left, top), (right, bottom) = top_left, bottom_right
    width, height, puddles = right - left + 1, bottom - top + 1, grid.puddles
    if (width, height) == (grid.width, grid.height):
        return grid
    row_starts = range((top - 1) * grid.width + left - 1, bottom * grid.width, grid.width)
    if isinstance(puddles, PuddleMask):
        return masked_grid(width, height, _cropped_bits(puddles.bits, row_starts, width))
    assert isinstance(puddles, PuddleList)
    positions = puddles.positions()
    first, last = bisect_left(positions, row_starts.start), bisect_left(positions, row_starts.stop)
    places = (divmod(position - row_starts.start, grid.width) for position in positions[first:last])
    return listed_grid(width, height, (y * width + x for y, x in places if x < width))


def _cropped_bits(bits: Bits, row_starts: range, width: int) -> bytes:
    """Move each row as one large integer, and never cell by cell."""
    one_row, pieces = (1 << width) - 1, []
    for first in range(0, len(row_starts), ROWS_AT_ONCE):
        starts, rows = row_starts[first : first + ROWS_AT_ONCE], 0
        for number, start in enumerate(starts):
            row = int.from_bytes(bits[start // 8 : (start + width + 7) // 8], "little")
            rows |= (row >> start % 8 & one_row) << number * width
        pieces.append(rows.to_bytes((len(starts) * width + 7) // 8, "little"))
    return b"".join(pieces)
