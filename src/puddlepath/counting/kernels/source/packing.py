"""Turn the rows of a map into bits, 64 cells at a time, for kernels/packing.py."""

from typing import Any

from numba import uint64

from puddlepath.counting.kernels.source.vectors import places_of

DRY, HASH, STAR, RETURN, NEWLINE = b".#*\r\n"


def pack(text: Any, rows: int, width: int, length: int, bits: Any) -> int:
    """Pack rows that are `length` bytes apart, up to the first that is not plain. Count them."""
    longs = (width + 63) // 64
    all_cells = ~uint64(0)
    last_cells = all_cells >> uint64(64 * longs - width)
    for row in range(rows):
        start, strangers = row * length, uint64(0)
        for long in range(longs):
            at = start + 64 * long
            wet = places_of(text, at, HASH) | places_of(text, at, STAR)
            cells = all_cells if long < longs - 1 else last_cells
            strangers |= cells & ~(wet | places_of(text, at, DRY))
            bits[row * longs + long] = wet
        ends_well = text[start + length - 1] == NEWLINE
        if length == width + 2:
            ends_well &= text[start + width] == RETURN
        if strangers or not ends_well:
            return row
    return rows
