"""Masks as callers hold them: nested lists and NumPy arrays. NumPy is loaded only for arrays."""

from typing import Any

from puddlepath import machine
from puddlepath.errors import InputError, TooLargeError
from puddlepath.grid import masks
from puddlepath.grid.puddles import PuddleMask, Puddles
from puddlepath.messages import grid as words
from puddlepath.messages import quote

PIECE = 1 << 22  # cells packed at once; a multiple of 8
PIECES_FOR_A_THREAD = 2

_DIGITS = b"0" + b"1" * 255  # translates the byte 0 to a dry cell, and any other to a puddle


def from_rows(rows: Any) -> PuddleMask:
    """Pack nested lists or a 2-D array."""
    has_gaps = hasattr(rows, "filled")  # a masked array, whose hidden cells `asarray` would show
    if hasattr(rows, "__array__") and not has_gaps:
        import numpy as np

        rows = np.asarray(rows)
        if rows.ndim == 2 and rows.size and _is_numeric(rows):
            height, width = rows.shape
            cells = rows if rows.itemsize == 1 else rows != 0
            return PuddleMask(width, height, _pack_array(cells.ravel()))
    return _from_lists(rows)


def to_array(puddles: Puddles) -> Any:
    """Return a new array of bools, a row for each of the grid's."""
    import numpy as np

    width, height = puddles.width, puddles.height
    if width * height > PIECE and width * height > machine.free_memory():
        raise TooLargeError(words.ARRAY_TOO_BIG(width=width, height=height))
    if isinstance(puddles, PuddleMask):
        packed = np.frombuffer(puddles.bits, np.uint8)
        cells = np.unpackbits(packed, count=width * height, bitorder="little").view(bool)
    else:
        cells = np.zeros(width * height, bool)
        cells[list(puddles.positions())] = True
    return cells.reshape(height, width)


def _is_numeric(array: Any) -> bool:
    """Tell whether every cell is plainly true or false. NaN is neither, and unequal to itself."""
    kind = array.dtype.kind
    return kind in "biu" or (kind == "f" and bool((array == array).all()))


def _pack_array(cells: Any) -> masks.Bits:
    """Pack a flat array, on every core if it is large: reading it takes as long as counting."""
    import numpy as np

    if len(cells) <= PIECE:
        return np.packbits(cells, bitorder="little").tobytes()
    from concurrent.futures import ThreadPoolExecutor

    bits = np.empty((len(cells) + 7) // 8, np.uint8)
    pieces = range(0, len(cells), PIECE)
    threads = min(machine.threads(None), 1 + len(pieces) // PIECES_FOR_A_THREAD)

    def pack_piece(start: int) -> None:
        packed = np.packbits(cells[start : start + PIECE], bitorder="little")
        bits[start // 8 : (start + PIECE) // 8] = packed

    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(pack_piece, pieces))
    return bits.data.toreadonly()  # a copy as bytes would triple the time


def _from_lists(rows: Any) -> PuddleMask:
    try:
        cells = [_row_bytes(row, number) for number, row in enumerate(rows, 1)]
    except TypeError:  # the mask, or a row of it, cannot be looped over
        cells = []
    if not any(cells):
        raise InputError(words.MASK_SHAPE())
    width = len(cells[0])
    for number, row in enumerate(cells, 1):
        if len(row) != width:
            raise InputError(words.MASK_RAGGED(row=number, found=len(row), width=width))
    return PuddleMask(width, len(cells), masks.pack([b"".join(cells).translate(_DIGITS)]))


def _row_bytes(row: Any, number: int) -> bytes:
    """Return a byte for each cell, which is 0 if it is dry."""
    if type(row) is not list:
        if isinstance(row, str | bytes):  # every character of "..#" is true
            raise InputError(words.MASK_VALUE(row=number, value=quote(row)))
        row = row.tolist() if hasattr(row, "tolist") else row
        row = list(row)
    try:
        return bytes(row)
    except (TypeError, ValueError):  # not all are bools and small ints
        for value in row:
            is_number = hasattr(value, "__float__") and not hasattr(value, "__len__")
            if not is_number or value != value:
                raise InputError(words.MASK_VALUE(row=number, value=quote(value))) from None
        return bytes(map(bool, row))
