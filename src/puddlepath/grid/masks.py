"""A flooded grid as one bit a cell: row after row with no padding, lowest bit first."""

from collections.abc import Iterable, Iterator

Bits = bytes | memoryview

BATCH = 1 << 20  # cells or bytes handled at once, so that temporaries stay small
SEARCHED = 512  # bytes looked through at once for puddles


def pack(rows: Iterable[bytes]) -> bytes:
    """Pack rows of b"0" (dry) and b"1" (flooded)."""
    packed, pending = [], bytearray()
    for row in rows:
        pending += row
        if len(pending) >= BATCH:
            whole_bytes = len(pending) - len(pending) % 8
            packed.append(_packed(pending[:whole_bytes]))
            del pending[:whole_bytes]
    return b"".join([*packed, _packed(pending)])


def _packed(cells: bytearray) -> bytes:
    """Read backwards, the cells are a binary numeral whose lowest bit is the first cell."""
    return int(cells[::-1] or b"0", 2).to_bytes((len(cells) + 7) // 8, "little")


def unpack(bits: Bits, start: int, length: int) -> str:
    """Return `length` cells from position `start`, as "0" and "1"."""
    number = int.from_bytes(bits[start // 8 : (start + length + 7) // 8], "little") >> start % 8
    backwards = f"{number:b}".zfill(length)
    return backwards[::-1][:length]


def positions(bits: Bits) -> Iterator[int]:
    """Yield the position of each flooded cell, in order."""
    for byte in range(0, len(bits), SEARCHED):
        if any(bits[byte : byte + SEARCHED]):
            cells = unpack(bits, 8 * byte, 8 * SEARCHED)
            at = cells.find("1")
            while at >= 0:
                yield 8 * byte + at
                at = cells.find("1", at + 1)


def flooded(bits: Bits) -> int:
    """Count the flooded cells."""
    batches = (bits[start : start + BATCH] for start in range(0, len(bits), BATCH))
    return sum(int.from_bytes(batch).bit_count() for batch in batches)
