"""The `wavefront` method: fill many tiles of the table at once, one to each lane of a vector.

A tile is `WORD` columns wide, so each of its rows has one word of puddle bits. It needs
only the tile on its left and the tile above, so the tiles of an anti-diagonal are independent.
A band of rows crosses the grid as such a front: at step s, lane k fills its tile number s - k.

    lane 0   . . . #        . filled
    lane 1   . . #          # step 3
    lane 2   . #

One carried row joins a band to the next, so bands can follow each other on different threads.

Tiles may overhang the grid, and their bits there may be anything: cells above it or left of it
hold 0, and cells right of it feed nothing. The first band takes all of the rows' overhang, so
that the last carried row is the grid's own.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numba import int64, uint64

from puddlepath.counting.kernels import pipeline, vectors
from puddlepath.counting.kernels.jit import helper, kernel
from puddlepath.counting.kernels.vectors import LANES, add_modulo, load, store, zero_where
from puddlepath.grid import Grid, PuddleMask, masks

WORD = 32  # columns of a tile
DEEPEST = 64  # rows of a tile, at most
LONGEST_STAGE = 1 << 12  # steps between two looks at Ctrl-C
LOOK_AHEAD = 80  # bytes of a row's bits: a cache line, and a few steps for it to arrive in


class Tiling(NamedTuple):
    """How a grid is cut up."""

    depth: int  # rows of a tile
    bands: int
    overhang: int  # rows of the first band that lie above the grid
    tiles: int  # in each lane
    steps: int  # of each band


def count(grid: Grid, mod: int, threads: int) -> int:
    """Count the routes modulo `mod`, which is at most 2^63, or is 2^64."""
    width, height = grid.width, grid.height
    mask = events = None
    if isinstance(grid.puddles, PuddleMask):
        tiling = _tiling(width, height)
        mask = _long_at_every_byte(grid.puddles.bits)
    else:
        ys, xs = np.divmod(np.array(grid.puddles.positions(), np.int64), width)
        if width > height:  # carry the shorter side
            width, height, xs, ys = height, width, ys, xs
        tiling = _tiling(width, height)
        events = _events(xs, ys, tiling)

    word = np.uint32 if mod <= 1 << 31 or mod == 1 << 32 else np.uint64
    wrapped = word(mod % (1 << np.iinfo(word).bits))  # 0 leaves the remainder to the hardware
    carry = np.zeros(tiling.tiles * WORD, word)
    stage = LONGEST_STAGE
    if threads > 1:  # several stages for each thread, so that all can be at work at once
        stage = min(stage, 1 + tiling.steps // (2 * threads))

    def cross(band: int) -> Iterator[int]:
        front = vectors.zeros(WORD + 2 * tiling.depth, word)
        top = band * LANES * tiling.depth - tiling.overhang
        # Stages are cut on the whole grid's anti-diagonals, so that they line up between bands.
        lag = band * LANES
        for number in range(lag // stage, (lag + tiling.steps - 1) // stage + 1):
            yield number
            steps = max(0, number * stage - lag), min(tiling.steps, (number + 1) * stage - lag)
            _advance(front, carry, steps, top, width, mask, events, band * tiling.steps, wrapped)

    pipeline.run(cross, tiling.bands, tiling.bands * (1 + tiling.steps // stage), threads)
    return int(carry[width - 1])


def _tiling(width: int, height: int) -> Tiling:
    """Cut the grid into the fewest bands, each about as deep as it must be.

    The depth is a multiple of 8, so that a tile's bits lie whole bytes from the next lane's.
    """
    fewest_bands = _pieces(height, LANES * DEEPEST)
    depth = 8 * _pieces(height, 8 * LANES * fewest_bands)
    bands = _pieces(height, LANES * depth)
    tiles = _pieces(width, WORD)
    overhang = bands * LANES * depth - height
    return Tiling(depth, bands, overhang, tiles, steps=tiles + LANES - 1)


def _pieces(length: int, piece: int) -> int:
    return (length + piece - 1) // piece


def _long_at_every_byte(bits: masks.Bits) -> Any:
    """View the bits as overlapping 64-bit numbers, so that a word anywhere is one read."""
    if len(bits) < 16:  # two or more, so that all views have one type and share a kernel
        bits = bytes(bits) + bytes(16)
    return np.ndarray(len(bits) - 7, "<u8", bits, strides=1)


def _events(xs: Any, ys: Any, tiling: Tiling) -> Any:
    """Return the puddles in the order that the fronts meet them.

    Each is one number, whose digits are the step (counted on from band to band), the tile's row,
    the lane and the tile's column.
    """
    lanes_above, row = np.divmod(ys + tiling.overhang, tiling.depth)
    band, lane = np.divmod(lanes_above, LANES)
    step = band * tiling.steps + lane + xs // WORD
    return np.sort(((step * tiling.depth + row) * LANES + lane) * WORD + xs % WORD)


@kernel
def _advance(
    front: Any, carry: Any, steps: tuple[int, int], top: int, width: int,
    mask: Any, events: Any, earlier_steps: int, mod: Any,
) -> None:  # fmt: skip
    """Run some steps of the band whose first row is `top`. One of `mask` and `events` is None."""
    depth = (len(front) - WORD) // 2
    # For each lane's tile: the row above it, the column left of it, and its rows' puddles.
    above, left, words = front[:WORD], front[WORD : WORD + depth], front[WORD + depth :]
    for step in range(*steps):
        if mask is not None:
            _read_mask(words, mask, top, width, step)
        if events is not None:
            _read_events(words, events, earlier_steps + step)
        if top <= 0 and step == -top // depth:  # home's lane enters the grid
            left[-top % depth, step] = 1
        # Each lane takes the row that the lane above has just filled, and lane 0 the carried one.
        entering = min(step * WORD, len(carry) - WORD)
        for column in range(WORD):
            store(above, column, vectors.shift_in(load(above, column), carry[entering + column]))
        _fill_tiles(above, left, words, mod)
        leaving = (step - (LANES - 1)) * WORD
        if leaving >= 0:
            for column in range(WORD):
                carry[leaving + column] = above[column, LANES - 1]


@helper
def _fill_tiles(above: Any, left: Any, words: Any, mod: Any) -> None:
    """Turn `above` into each tile's last row, and `left` into its last column.

    Four rows, a to d, cross together in registers, so that their additions overlap.
    """
    for row in range(0, len(left), 4):
        a, a_puddles = load(left, row), load(words, row)
        b, b_puddles = load(left, row + 1), load(words, row + 1)
        c, c_puddles = load(left, row + 2), load(words, row + 2)
        d, d_puddles = load(left, row + 3), load(words, row + 3)
        for column in range(WORD):
            bit = words.dtype.type(1 << column)
            a = zero_where(add_modulo(a, load(above, column), mod), a_puddles, bit)
            b = zero_where(add_modulo(b, a, mod), b_puddles, bit)
            c = zero_where(add_modulo(c, b, mod), c_puddles, bit)
            d = zero_where(add_modulo(d, c, mod), d_puddles, bit)
            store(above, column, d)
        store(left, row, a)
        store(left, row + 1, b)
        store(left, row + 2, c)
        store(left, row + 3, d)


@helper
def _read_mask(words: Any, mask: Any, top: int, width: int, step: int) -> None:
    """Fetch the step's puddles from a mask."""
    last = uint64(len(mask) - 1)
    apart = (len(words) * width - WORD) // 8  # bytes from a lane's tile to the next lane's
    for row in range(len(words)):
        first, shift = divmod((top + row) * width + step * WORD, 8)
        # No processor foresees a thousand rows. A cache line lasts 16 steps, so lanes take turns.
        vectors.prefetch(mask, first + step % LANES * apart + LOOK_AHEAD)
        for lane in range(LANES):
            byte = uint64(first + lane * apart)
            if byte <= last:
                words[row, lane] = mask[byte] >> uint64(shift)
            else:  # in the mask's last seven bytes, or off the grid
                words[row, lane] = mask[last] >> uint64((shift + 8 * int64(byte - last)) % 64)


@helper
def _read_events(words: Any, events: Any, step: int) -> None:
    """Fetch the step's puddles from the list that `_events` made."""
    words[:] = 0
    cells = words.size * WORD
    event = np.searchsorted(events, step * cells)
    while event < len(events) and events[event] < (step + 1) * cells:
        slot, column = divmod(events[event] - step * cells, WORD)
        row, lane = divmod(slot, LANES)
        words[row, lane] |= 1 << column
        event += 1
