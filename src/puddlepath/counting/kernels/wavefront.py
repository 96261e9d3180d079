"""The `wavefront` method: fill many tiles of the table at once, one to each lane of a vector.

A tile is `WORD` columns wide, so each of its rows has one word of puddle bits. It needs
only the tile on its left and the tile above, so the tiles of an anti-diagonal are independent.
A band of rows crosses the grid as such a front: at step s, lane k fills its tile number s - k.

    lane 0   . . . #        . filled
    lane 1   . . #          # step 3
    lane 2   . #

One carried row joins a band to the next, so bands can follow each other on different threads.

Tiles may overhang the grid, and their bits there may be anything: cells left of it hold 0, and
cells right of it feed nothing. No band knows of a later one, so each can be read when it is due.
"""

from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from puddlepath.counting.kernels import pipeline
from puddlepath.counting.kernels.loading import Kernel, address_of
from puddlepath.grid import Grid, PuddleMask

LANES = 16
WORD = 32  # columns of a tile
DEEPEST = 64  # rows of a tile, at most
LONGEST_STAGE = 1 << 12  # steps between two looks at Ctrl-C
CACHE_LINE = 64  # bytes

_advance = Kernel("wavefront", "advance")


class Band(NamedTuple):
    """Some rows, whose puddles lie from `start` to `end` in one of `mask` and `events`."""

    rows: int
    mask: Any  # a bit for each cell, with `stride` bits from one row to the next
    events: Any  # as `_listed_bands` makes them
    start: int
    end: int
    stride: int = 0


def count(grid: Grid, mod: int, threads: int) -> int:
    """Count the routes modulo `mod`, which is at most 2^63, or is 2^64."""
    width, height = grid.width, grid.height
    if isinstance(grid.puddles, PuddleMask):
        bands = _masked_bands(grid.puddles)
    else:
        bands = _listed_bands(grid)
        height, width = max(width, height), min(width, height)
    return count_bands(bands, width, mod, min(threads, _pieces(height, LANES * DEEPEST)), height)


def count_bands(bands: Iterable[Band], width: int, mod: int, threads: int, height: int) -> int:
    """Count the routes across bands as they come. `height` serves only to tell the progress."""
    word = array("I" if mod <= 1 << 31 or mod == 1 << 32 else "Q", [0])
    wrapped = array(word.typecode, [mod % (1 << 8 * word.itemsize)])  # 0 leaves it to the hardware
    tiles = _pieces(width, WORD)
    carry = word * (tiles * WORD)
    carry[0] = 1  # the one route into home
    steps, stage = tiles + LANES - 1, LONGEST_STAGE
    if threads > 1:  # several stages for each thread, so that all can be at work at once
        stage = min(stage, 1 + steps // (2 * threads))

    def cross(number: int, band: Band) -> Iterator[int]:
        rows, *puddles = band
        depth = _depth_of(band.rows)
        above = _vectors(word, WORD + 2 * depth)
        front = above, above[WORD * LANES :], above[(WORD + depth) * LANES :]
        # Stages are cut on the whole grid's anti-diagonals, so that they line up between bands.
        lag = number * LANES
        for turn in range(lag // stage, (lag + steps - 1) // stage + 1):
            yield turn
            first, past = max(0, turn * stage - lag), min(steps, (turn + 1) * stage - lag)
            _advance(*front, carry, wrapped, first, past, width, rows, depth, *puddles)

    stages = _pieces(height, LANES * DEEPEST) * (1 + steps // stage)
    pipeline.run((cross(*numbered) for numbered in enumerate(bands)), stages, threads)
    return carry[width - 1]


def _depth_of(rows: int) -> int:
    """It is a multiple of 8, so that a tile's bits lie whole bytes from the next lane's."""
    return 8 * _pieces(rows, 8 * LANES)


def _pieces(length: int, piece: int) -> int:
    return (length + piece - 1) // piece


def _vectors(zero: "array[int]", length: int) -> memoryview:
    """Return so many vectors of zeros, placed so that none straddles a cache line needlessly."""
    room = zero * (length * LANES + CACHE_LINE)
    return memoryview(room)[-address_of(room) % CACHE_LINE // room.itemsize :]


def _masked_bands(mask: PuddleMask) -> Iterator[Band]:
    bits, width, most_rows = mask.bits, mask.width, LANES * DEEPEST
    if len(bits) < 8:  # the kernel reads 64 bits at once
        bits = bytes(bits) + bytes(8)
    for top in range(0, mask.height, most_rows):
        yield Band(min(most_rows, mask.height - top), bits, None, top * width, 8 * len(bits), width)


def _listed_bands(grid: Grid) -> Iterator[Band]:
    """Cut across the longer side, and sort each band's puddles as its front meets them.

    Each is one number, whose digits are the step, the tile's row, the lane and the tile's column.
    """
    import numpy as np

    ys, xs = np.divmod(np.array(grid.puddles.positions(), np.int64), grid.width)
    if grid.width > grid.height:
        xs, ys = ys, xs
    height, most_rows = max(grid.width, grid.height), LANES * DEEPEST
    band, y = np.divmod(ys, most_rows)
    depth = np.where(band < height // most_rows, DEEPEST, _depth_of(height % most_rows))
    lane, row = np.divmod(y, depth)
    events = (((lane + xs // WORD) * depth + row) * LANES + lane) * WORD + xs % WORD
    order = np.lexsort((events, band))
    events, band, end = memoryview(events[order]), band[order].tolist(), 0
    for number, top in enumerate(range(0, height, most_rows)):
        start, end = end, bisect_right(band, number, end)
        yield Band(min(most_rows, height - top), None, events, start, end)
