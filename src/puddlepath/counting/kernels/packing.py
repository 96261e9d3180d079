"""Read the plain rows of a map from a stream, a band at a time."""

from array import array
from collections.abc import Callable, Iterator

from puddlepath.counting.kernels.loading import Kernel
from puddlepath.counting.kernels.wavefront import DEEPEST, LANES, Band

PIECE_BYTES = 1 << 18  # of text; so little is still in the processor's cache when it is packed
BAND_BYTES = 1 << 22  # of bits, unless the fewest rows take more
FEWEST_ROWS = 8 * LANES  # a band's rows are a multiple of this, but for the last one's
LONG = 64  # cells are read so many at a time, and each row's bits are padded to a multiple

_pack = Kernel("packing", "pack")


class PlainRows:
    """Rows of `width` cells, each a ".", "#" or "*", that all have the same line break.

    `read_into` fills a buffer, short only at the end of the text, and returns the number of bytes.
    """

    def __init__(
        self, read_into: Callable[[memoryview], int], width: int, line_break: bytes
    ) -> None:
        self.width, self.line_break, self._read_into = width, line_break, read_into
        self.stride = -(-width // LONG) * LONG
        self.height = 0  # so far
        self.rest = b""  # what has been read past the last plain row, once that is known
        self._length = width + len(line_break)
        self._text = memoryview(bytearray(max(PIECE_BYTES, self._length) + LONG))

    def bands(self) -> Iterator[Band]:
        """Yield bands until the text ends, or a line is no plain row."""
        fitting = 8 * BAND_BYTES // self.stride // FEWEST_ROWS * FEWEST_ROWS
        most_rows = min(max(fitting, FEWEST_ROWS), LANES * DEEPEST)
        rows = most_rows
        while rows == most_rows:
            bits = memoryview(array("Q", [0]) * (most_rows * self.stride // LONG))
            if rows := self._fill(bits, most_rows):
                self.height += rows
                yield Band(rows, bits.cast("B"), None, 0, 8 * bits.nbytes, self.stride)

    def _fill(self, bits: memoryview, most_rows: int) -> int:
        text, length, rows = self._text, self._length, 0
        while rows < most_rows:
            wanted = min(most_rows - rows, max(1, PIECE_BYTES // length))
            size = self._read_into(text[: wanted * length])
            whole, left_over = divmod(size, length)
            if left_over == self.width:  # the last row has no line break
                text[size : size + len(self.line_break)] = self.line_break
                whole += 1
            plain = _pack(text, whole, self.width, length, bits[rows * self.stride // LONG :])
            rows += plain
            if plain < wanted:
                self.rest = bytes(text[plain * length : size])
                break
        return rows
