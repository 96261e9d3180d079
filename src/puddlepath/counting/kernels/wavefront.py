"""The `wavefront` method: the cells of an anti-diagonal are independent, so add them as a vector.

A band of rows crosses the grid as a slanted front, one vector lane to a row. At step t the band's
row r is at column t - r, and its new count is its old one plus that of the row above. One carried
row joins a band to the next, so bands can follow each other across on different threads.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numba import uint32, uint64

from puddlepath.counting.kernels import pipeline
from puddlepath.counting.kernels.jit import kernel
from puddlepath.grid import Grid, PuddleMask

BAND = 512  # rows; with more, a line of each row's bits no longer stays in the nearest cache
WORD = 32  # steps served by one word of puddle bits
LONGEST_STAGE = 1 << 16  # steps between two looks at Ctrl-C


def count(grid: Grid, mod: int, threads: int) -> int:
    """Count the routes modulo `mod`, which must pass `costs.fits_wavefront`."""
    width, height, bits, events = grid.width, grid.height, None, None
    if isinstance(grid.puddles, PuddleMask):
        packed = grid.puddles.bits if width * height > 64 else bytes(grid.puddles.bits) + bytes(16)
        bits = np.ndarray(len(packed) - 7, "<u8", packed, strides=1)  # a word at every byte
    else:
        ys, xs = np.divmod(np.array(grid.puddles.positions(), np.int64), width)
        if width > height:  # carry the shorter side
            width, height, xs, ys = height, width, ys, xs
        events = np.sort((ys // BAND * (width + BAND + WORD) + xs + ys % BAND) * BAND + ys % BAND)
    word = np.uint32 if mod <= 1 << 31 or mod == 1 << 32 else np.uint64
    wrapped = word(mod % (1 << np.iinfo(word).bits))  # 0 leaves the remainder to the hardware
    carry = np.zeros(width, word)
    carry[0] = 1 % mod
    stage = LONGEST_STAGE if threads == 1 else min(LONGEST_STAGE, width // threads // 2)
    stage = WORD * max(1, stage // WORD)

    def band(index: int) -> Iterator[int]:
        top, rows = index * BAND, min(BAND, height - index * BAND)
        lanes, words = _aligned(rows + 1, word), _aligned(rows, np.uint32)
        steps = width + rows - 1
        origin = top * width if events is None else index * (width + BAND + WORD)
        # Stages are cut on the grid's own anti-diagonals, so that they line up between bands.
        for number in range(top // stage, (top + steps - 1) // stage + 1):
            yield number
            start, stop = max(0, number * stage - top), min(steps, (number + 1) * stage - top)
            _advance(lanes, words, carry, bits, events, origin, start, stop, BAND, wrapped)

    bands = -(-height // BAND)
    pipeline.run(band, bands, bands * (1 + (width + BAND) // stage), threads)
    return int(carry[-1])


def _aligned(length: int, word: Any) -> Any:
    room = np.zeros(length + 16, word)
    return room[-room.ctypes.data % 64 // room.itemsize :][:length]


@kernel
def _advance(
    lanes: Any, words: Any, carry: Any, bits: Any, events: Any,
    origin: int, start: int, stop: int, band: int, mod: Any,
) -> None:  # fmt: skip
    """Run a band's steps. Lane 0 is its last row, so that each step can work in place.

    Lanes left of the grid hold 0, and those right of it feed nothing, so their bits may be any.
    """
    rows, width, word = len(words), len(carry), lanes.dtype.type
    if events is not None:  # (origin + step) * band + row, for each puddle, in order
        event = np.searchsorted(events, (origin + start) * band)
    for first in range(start, stop, WORD):
        last = min(first + WORD, stop)
        low, high = max(0, rows - last) & ~31, min(rows, (rows + width - first + 31) & ~31)
        if bits is not None:
            at = uint64(origin + first + (rows - 1 - low) * (width - 1))
            for lane in range(uint64(low), uint64(high)):
                byte = min(at >> uint64(3), uint64(len(bits) - 1))
                words[lane] = bits[byte] >> ((at - (byte << uint64(3))) & uint64(63))
                at -= uint64(width - 1)
        if events is not None:
            words[low:high] = 0
            while event < len(events) and events[event] < (origin + last) * band:
                step, row = divmod(events[event], band)
                words[rows - 1 - row] |= 1 << (step - origin - first)
                event += 1
        for step in range(first, last):
            lanes[rows] = carry[step] if step < width else word(0)
            bit = uint32(1 << (step - first))
            for lane in range(uint64(low), uint64(high)):
                routes = word(lanes[lane] + lanes[lane + uint64(1)])
                routes = min(routes, word(routes - mod))
                lanes[lane] = word(0) if uint32(words[lane] & bit) else routes
            if step >= rows - 1:
                carry[step - rows + 1] = lanes[0]
