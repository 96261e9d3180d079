"""A flooded grid as one bit a cell: row after row with no padding, lowest bit first."""

from collections.abc import Iterable, Iterator
from typing import Any

from puddlepath import machine
from puddlepath.errors import InputError
from puddlepath.messages import quote, say

Bits = bytes | memoryview

_BATCH = 1 << 20  # cells or bytes handled at once, so that temporaries stay small
_DIGITS = b"0" + b"1" * 255


def pack(rows: Iterable[bytes]) -> bytes:
    """Pack rows of b"0" (dry) and b"1" (flooded)."""
    packed, pending = bytearray(), bytearray()

    def flush(cells: int) -> None:
        packed.extend(int(pending[:cells][::-1] or b"0", 2).to_bytes((cells + 7) // 8, "little"))
        del pending[:cells]

    for row in rows:
        pending += row
        if len(pending) >= _BATCH:
            flush(len(pending) & ~7)
    flush(len(pending))
    return bytes(packed)


def unpack(bits: Bits, start: int, length: int) -> str:
    """Return `length` cells from position `start`, as "0" and "1"."""
    word = int.from_bytes(bits[start >> 3 : (start + length + 7) >> 3], "little") >> (start & 7)
    return f"{word:0{length}b}"[: -length - 1 : -1]


def positions(bits: Bits) -> Iterator[int]:
    """Yield the position of each flooded cell, in order."""
    for start in range(0, 8 * len(bits), 4096):
        if any(bits[start >> 3 : (start >> 3) + 512]):
            cells, at = unpack(bits, start, 4096), -1
            while (at := cells.find("1", at + 1)) >= 0:
                yield start + at


def from_rows(rows: Any) -> tuple[int, int, Bits]:
    """Return the width, height and bits of nested lists or a 2-D NumPy array."""
    if type(rows).__module__ == "numpy" and getattr(rows, "ndim", 0) == 2 and rows.size:
        import numpy as np

        if rows.dtype.kind == "f" and not np.isnan(rows).any():
            rows = rows != 0
        if rows.dtype.kind in "biu":
            cells = rows if rows.itemsize == 1 else rows != 0
            return rows.shape[1], rows.shape[0], _pack_array(cells.ravel())
    try:
        digits = [_digits(row, number) for number, row in enumerate(rows, 1)]
    except TypeError:
        digits = []
    if not any(digits):
        raise InputError(say("grid.mask-shape"))
    width = len(digits[0])
    for number, row in enumerate(digits, 1):
        if len(row) != width:
            raise InputError(say("grid.mask-ragged", row=number, found=len(row), width=width))
    return width, len(digits), pack(digits)


def _pack_array(cells: Any) -> Bits:
    """Pack a flat array, on every core if it is large: reading it takes as long as counting."""
    from concurrent.futures import ThreadPoolExecutor

    import numpy as np

    bits, piece = np.empty((len(cells) + 7) // 8, np.uint8), 4 * _BATCH
    threads = min(machine.threads(None), 1 + len(cells) // (2 * piece))

    def pack_share(first: int) -> None:
        for start in range(first * piece, len(cells), threads * piece):
            packed = np.packbits(cells[start : start + piece], bitorder="little")
            bits[start // 8 : (start + piece) // 8] = packed

    with ThreadPoolExecutor(threads) as pool:
        others = pool.map(pack_share, range(1, threads))
        pack_share(0)
        list(others)
    return bits.data.toreadonly()  # a copy as bytes would triple the time


def _digits(row: Any, number: int) -> bytes:
    if isinstance(row, str | bytes):  # every character of "..#" is true
        raise InputError(say("grid.mask-value", row=number, value=quote(row)))
    values = row.tolist() if hasattr(row, "tolist") else list(row)
    try:
        return bytes(values).translate(_DIGITS)
    except (TypeError, ValueError):
        for value in values:
            if hasattr(value, "__len__") or not hasattr(value, "__float__") or value != value:
                raise InputError(say("grid.mask-value", row=number, value=quote(value))) from None
        return bytes(map(bool, values)).translate(_DIGITS)
