"""Move a band's front across the grid. kernels/wavefront.py explains the method."""

from typing import Any

from numba import int64, uint64

from puddlepath.counting.kernels.source import vectors
from puddlepath.counting.kernels.source.compiler import helper
from puddlepath.counting.kernels.source.vectors import add_modulo, load, long_at, store, zero_where
from puddlepath.counting.kernels.wavefront import LANES, WORD

LOOK_AHEAD = 80  # bytes of a row's bits: a cache line, and a few steps for it to arrive in


def advance(
    above: Any, left: Any, words: Any, carry: Any, mod_word: Any,
    first_step: int, past_steps: int, width: int, rows: int, depth: int,
    mask: Any, events: Any, start: int, end: int, stride: int,
) -> int:  # fmt: skip
    """Run some steps of a band, whose puddles lie from `start` to `end` in `mask` or `events`.

    For each lane's tile, `above` is the row above it, `left` the column left of it, and `words`
    its rows' puddles.
    """
    last_tile = (width - 1) // WORD
    columns = min(width, WORD)  # a thin grid is spared the rest of its one tile
    for step in range(first_step, past_steps):
        if mask is not None:
            _read_mask(words, depth, step, mask, start, end, stride)
        if events is not None:
            _read_events(words, depth, step, events, start, end)
        if rows < LANES * depth:
            _flood_below(words, depth, step, width, rows)
        # Each lane takes the row that the lane above has just filled, and lane 0 the carried one.
        entering = min(step, last_tile) * WORD
        for column in range(WORD):
            store(above, column, vectors.shift_in(load(above, column), carry[entering + column]))
        _fill_tiles(above, left, words, depth, columns, mod_word[0])
        leaving = (step - (LANES - 1)) * WORD
        if leaving >= 0:
            for column in range(WORD):
                carry[leaving + column] = above[column * LANES + LANES - 1]
    return 0


@helper
def _fill_tiles(above: Any, left: Any, words: Any, depth: int, columns: int, mod: Any) -> None:
    """Turn `above` into each tile's last row, and `left` into its last column.

    Four rows, a to d, cross together in registers, so that their additions overlap.
    """
    for row in range(0, depth, 4):
        a, a_puddles = load(left, row), load(words, row)
        b, b_puddles = load(left, row + 1), load(words, row + 1)
        c, c_puddles = load(left, row + 2), load(words, row + 2)
        d, d_puddles = load(left, row + 3), load(words, row + 3)
        for column in range(columns):
            bit = vectors.word_of(words, 1 << column)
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
def _read_mask(
    words: Any, depth: int, step: int, mask: Any, start: int, end: int, stride: int
) -> None:
    """Fetch the step's puddles from a mask. `start`, `end` and `stride` count bits."""
    last = uint64(end // 8 - 8)  # the last byte from which 64 bits can be read
    apart = (depth * stride - WORD) // 8  # bytes from a lane's tile to the next lane's
    for row in range(depth):
        first, shift = divmod(start + row * stride + step * WORD, 8)
        # No processor foresees a thousand rows. A cache line lasts 16 steps, so lanes take turns.
        vectors.prefetch(mask, first + step % LANES * apart + LOOK_AHEAD)
        for lane in range(LANES):
            byte = uint64(first + lane * apart)
            if byte <= last:
                words[row * LANES + lane] = long_at(mask, byte) >> uint64(shift)
            else:  # in the mask's last seven bytes, or off the grid
                further = (shift + 8 * int64(byte - last)) % 64
                words[row * LANES + lane] = long_at(mask, last) >> uint64(further)


@helper
def _read_events(words: Any, depth: int, step: int, events: Any, start: int, end: int) -> None:
    """Fetch the step's puddles from a band's sorted events."""
    for slot in range(depth * LANES):
        words[slot] = 0
    cells = depth * LANES * WORD
    low, high = start, end
    while low < high:  # a binary search for the step's first event
        middle = (low + high) // 2
        if int64(events[middle]) < step * cells:
            low = middle + 1
        else:
            high = middle
    while low < end and int64(events[low]) < (step + 1) * cells:
        slot, column = divmod(int64(events[low]) - step * cells, WORD)
        words[slot] |= vectors.word_of(words, 1 << column)
        low += 1


@helper
def _flood_below(words: Any, depth: int, step: int, width: int, rows: int) -> None:
    """Flood the rows below the grid but for school's column, down which its count then falls."""
    schools_tile, schools_column = divmod(width - 1, WORD)
    for lane in range(rows // depth, LANES):
        flooded = ~(1 << schools_column) if step - lane == schools_tile else -1
        for row in range(max(0, rows - lane * depth), depth):
            words[row * LANES + lane] = flooded
