"""A grid's puddles, kept in either of two ways: one by one, or as one bit a cell."""

from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Set
from itertools import islice
from operator import index
from typing import Any

from puddlepath.grid import masks

Cell = tuple[int, int]

SHOWN = 20  # puddles in a repr


class Puddles(Set[Cell]):
    """A read-only set of (x, y). Inside, a cell is its position: (y - 1) * width + (x - 1)."""

    __slots__ = ("_height", "_width")
    _width: int
    _height: int

    @property
    def width(self) -> int:
        """The grid's columns."""
        return self._width

    @property
    def height(self) -> int:
        """The grid's rows."""
        return self._height

    @abstractmethod
    def positions(self) -> Iterable[int]:
        """Return the puddles' positions, in order."""

    @abstractmethod
    def span(self, start: int, length: int) -> str:
        """Return `length` cells from position `start`: "0" for a dry one and "1" for a puddle."""

    @abstractmethod
    def _holds(self, position: int) -> bool: ...

    def row(self, y: int) -> str:
        """Return row `y` as "0" for a dry cell and "1" for a puddle."""
        return self.span((y - 1) * self.width, self.width)

    def __iter__(self) -> Iterator[Cell]:
        width = self.width
        return ((at % width + 1, at // width + 1) for at in self.positions())

    def __contains__(self, cell: Any) -> bool:
        try:
            x, y = map(index, cell)
        except (TypeError, ValueError):
            return False
        inside = 0 < x <= self.width and 0 < y <= self.height
        return inside and self._holds((y - 1) * self.width + x - 1)

    def __repr__(self) -> str:
        shown = [str(cell) for cell in islice(self, SHOWN + 1)]
        if len(shown) > SHOWN:
            shown[-1] = "..."
        return f"[{', '.join(shown)}]"

    @classmethod
    def _from_iterable(cls, cells: Iterable[Any]) -> frozenset[Any]:
        return frozenset(cells)  # the result of &, | and -


class PuddleList(Puddles):
    """Puddles kept one by one, so that the grid's size costs nothing."""

    __slots__ = ("_sorted",)

    def __init__(self, width: int, height: int, positions: tuple[int, ...]) -> None:
        self._width, self._height, self._sorted = width, height, positions

    def positions(self) -> tuple[int, ...]:
        return self._sorted

    def span(self, start: int, length: int) -> str:
        first, last = bisect_left(self._sorted, start), bisect_left(self._sorted, start + length)
        cells = bytearray(b"0" * length)
        for at in self._sorted[first:last]:
            cells[at - start] = ord("1")
        return cells.decode()

    def _holds(self, position: int) -> bool:
        at = bisect_left(self._sorted, position)
        return at < len(self._sorted) and self._sorted[at] == position

    def __len__(self) -> int:
        return len(self._sorted)


class PuddleMask(Puddles):
    """Puddles kept as one bit a cell, so that their number costs nothing."""

    __slots__ = ("_count", "bits")

    def __init__(self, width: int, height: int, bits: masks.Bits) -> None:
        self._width, self._height, self.bits = width, height, bits
        self._count: int | None = None

    def __reduce__(self) -> tuple[type, tuple[int, int, bytes]]:
        return PuddleMask, (self.width, self.height, bytes(self.bits))  # a view cannot be pickled

    def positions(self) -> Iterator[int]:
        return masks.positions(self.bits)

    def span(self, start: int, length: int) -> str:
        return masks.unpack(self.bits, start, length)

    def _holds(self, position: int) -> bool:
        byte, bit = divmod(position, 8)
        return bool(self.bits[byte] >> bit & 1)

    def __len__(self) -> int:
        if self._count is None:
            self._count = masks.flooded(self.bits)
        return self._count
