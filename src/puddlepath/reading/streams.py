"""Count a large map as it is read, holding only a few bands of it.

Only plain rows go this way. Any other text is handed whole to the usual reader, so that there is
one set of rules for what a text means.
"""

import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from puddlepath.errors import InputError
from puddlepath.files import MEBIBYTE
from puddlepath.grid import masks
from puddlepath.messages import Text, quote
from puddlepath.messages import reading as words
from puddlepath.reading.source import MAX_BYTES

if TYPE_CHECKING:
    from puddlepath.counting.kernels.wavefront import Band

HEAD_BYTES = 4 * MEBIBYTE  # a shorter text does not repay loading the kernels
MOST_THREADS = 3  # one reads while the others count, and reading is the slower half

_START = re.compile(
    rb"""(?x) (?:\xef\xbb\xbf)?
    (?: (?P<height>[1-9]\d{0,17}) (?:\ (?P<width>[1-9]\d{0,17}))? \r?\n )?
    (?P<row>[.\#*]++) (?P<line_break>\r?\n) (?=[.\#*])"""
)
_CELLS = str.maketrans("01", ".#")


class Counted(NamedTuple):
    """The count of a map that was streamed, and its size."""

    routes: int
    width: int
    height: int


def count_or_hand_back(stream: BinaryIO, mod: int, threads: int) -> Counted | bytes:
    """Count a large plain map. For any other text, return the bytes to read before the stream's."""
    head = stream.read(HEAD_BYTES)
    start = _START.match(head) if len(head) == HEAD_BYTES else None
    if start is None or int(start["width"] or start["height"] or len(start["row"])) != len(
        start["row"]
    ):
        return head
    with ExitStack() as cleanup:
        return _Map(stream, head, start, cleanup).count(mod, min(threads, MOST_THREADS))


class _Map:
    """One map on its way through the kernels."""

    def __init__(
        self, stream: BinaryIO, head: bytes, start: re.Match[bytes], cleanup: ExitStack
    ) -> None:
        from puddlepath.counting.kernels.packing import PlainRows

        self.stream, self.first_row = stream, start["row"]
        self.header, self.unread = (
            head[: start.start("row")],
            memoryview(head)[start.start("row") :],
        )
        self.promised = int(start["height"]) if start["height"] else None
        self.rows = PlainRows(self._read_into, len(self.first_row), start["line_break"])
        self.is_school_wet = False
        # A file can be read again. Of a pipe we keep the bits on disk, an eighth of its size.
        self.origin = stream.tell() - len(head) if stream.seekable() else None
        self.kept: BinaryIO | None = None
        if self.origin is None:
            import tempfile

            with suppress(OSError):
                self.kept = cleanup.enter_context(tempfile.TemporaryFile(buffering=0))  # noqa: SIM115

    def count(self, mod: int, threads: int) -> Counted | bytes:
        from puddlepath.counting.kernels import wavefront

        rows = self.rows
        routes = wavefront.count_bands(
            self._bands(), rows.width, mod, threads, self._likely_height()
        )
        ahead = max(HEAD_BYTES, 3 * rows.width)
        rest = rows.rest + bytes(self.unread) + self.stream.read(ahead)
        if self.promised and rows.height > self.promised:
            extra = words.EXTRA_ROW(promised=quote(self.promised), header=1)
            raise InputError(words.AT(line=self.promised + 2, problem=extra))
        if rest.strip(b"\r\n") or len(rest) >= ahead:
            return self._hand_back(rest, self._fault_in(rest))
        if self.promised and rows.height < self.promised:
            problem = words.HEADER_HEIGHT(promised=quote(self.promised), found=rows.height)
            raise InputError(words.AT(line=1, problem=problem))
        if not self.promised and self.is_school_wet and not self.first_row.startswith(b"."):
            return self._hand_back(rest, words.MAP_ENDS(size=f"{rows.height} {rows.width}"))
        return Counted(routes, rows.width, rows.height)

    def _read_into(self, buffer: memoryview) -> int:
        early = min(len(buffer), len(self.unread))
        buffer[:early], self.unread = self.unread[:early], self.unread[early:]
        return early + int(self.stream.readinto(buffer[early:]))  # type: ignore[attr-defined]

    def _bands(self) -> "Iterator[Band]":
        for band in self.rows.bands():
            school = (band.rows - 1) * band.stride + self.rows.width - 1
            self.is_school_wet = masks.unpack(band.mask, school, 1) == "1"
            bits = band.mask[: band.rows * band.stride // 8]
            try:
                if self.kept and (
                    self._bytes_read() > MAX_BYTES or self.kept.write(bits) < len(bits)
                ):
                    self.kept = None
            except OSError:  # a plain map needs no second reading, so go on
                self.kept = None
            yield band

    def _likely_height(self) -> int:
        return self.promised or self._size() // (self.rows.width + len(self.rows.line_break))

    def _size(self) -> int:
        """Return the bytes of the whole text, or for a pipe a guess."""
        return (
            MAX_BYTES
            if self.origin is None
            else os.fstat(self.stream.fileno()).st_size - self.origin
        )

    def _bytes_read(self) -> int:
        return self.rows.height * (self.rows.width + len(self.rows.line_break))

    def _hand_back(self, rest: bytes, why_not_plain: Text) -> bytes:
        """Start the text again for the usual reader, unless it is too large for that one."""
        if self.origin is not None and self._size() <= MAX_BYTES:
            self.stream.seek(self.origin)
            return b""
        if self.kept is None:
            raise InputError(words.NOT_PLAIN(problem=why_not_plain))
        self.kept.seek(0)
        text, rows = bytearray(self.header), self.rows
        while bits := self.kept.read(rows.stride // 8):
            text += masks.unpack(bits, 0, rows.width).translate(_CELLS).encode() + rows.line_break
        return bytes(text + rest)

    def _fault_in(self, rest: bytes) -> Text:
        """Say what is wrong with the first line that is no plain row."""
        width, row = self.rows.width, self.rows.height + 1
        text = rest.partition(b"\n")[0].decode("utf-8", "replace").removesuffix("\r")
        cells = len(text) - len(text.lstrip(".#*"))
        if cells < len(text):
            problem = words.NO_PLAIN_CELL(column=cells + 1, text=quote(text[cells]))
        elif cells == width:
            problem = words.OTHER_LINE_BREAK()
        else:
            problem = words.RAGGED(row=row, found=cells, width=width)
        return words.AT(line=row + bool(self.promised), problem=problem)
