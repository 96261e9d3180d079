"""The grid: its size and its puddles."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Set
from itertools import chain, islice
from operator import eq, index
from typing import Any

from puddlepath.arguments import whole
from puddlepath.errors import InputError, TooLargeError
from puddlepath.grid import masks
from puddlepath.messages import quote, say

Cell = tuple[int, int]
MAX_SIDE = 10**18


class Grid:
    """A grid `width` columns wide and `height` rows high, with puddles at (x, y) from 1.

    Home is (1, 1) and school is (width, height). Immutable, hashable and equal by content.
    """

    __slots__ = ("_puddles",)

    def __init__(self, width: int, height: int, puddles: Iterable[Iterable[int]] = ()) -> None:
        width, height = _side(width, "grid.width"), _side(height, "grid.height")
        self._puddles: Puddles = PuddleList(width, height, _positions(width, height, puddles))

    @classmethod
    def from_mask(cls, rows: Iterable[Iterable[object]]) -> "Grid":
        """Build a grid from nested lists or a 2-D array: rows[y-1][x-1] is true if flooded."""
        return masked_grid(*masks.from_rows(rows))

    @property
    def width(self) -> int:
        """The number of columns: the judge's m."""
        return self._puddles.width

    @property
    def height(self) -> int:
        """The number of rows: the judge's n."""
        return self._puddles.height

    @property
    def puddles(self) -> "Puddles":
        """The flooded cells, as a lazy read-only set of (x, y) in row order."""
        return self._puddles

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Grid):
            return NotImplemented
        same_size = (self.width, self.height) == (other.width, other.height)
        mine, theirs = self.puddles, other.puddles
        if isinstance(mine, PuddleMask) and isinstance(theirs, PuddleMask):
            return same_size and mine.bits == theirs.bits
        return same_size and len(mine) == len(theirs) and all(map(eq, mine, theirs))

    def __hash__(self) -> int:
        return hash((self.width, self.height, len(self.puddles), *islice(self.puddles, 64)))

    def __repr__(self) -> str:
        return f"Grid({self.width}, {self.height}, {self.puddles!r})"


class Puddles(Set[Cell]):
    """A grid's puddles. Inside, a cell is its position: (y - 1) * width + (x - 1)."""

    __slots__ = ("height", "width")
    width: int
    height: int

    def positions(self) -> Iterable[int]:
        """Return the puddles' positions, in order."""
        raise NotImplementedError

    def row(self, y: int) -> str:
        """Return row `y` as "0" for a dry cell and "1" for a puddle."""
        raise NotImplementedError

    def _holds(self, position: int) -> bool:
        raise NotImplementedError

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
        shown = [str(cell) for cell in islice(self, 21)]
        return f"[{', '.join(shown[:20])}{', ...' * (len(shown) > 20)}]"

    @classmethod
    def _from_iterable(cls, cells: Iterable[Any]) -> frozenset[Any]:
        return frozenset(cells)  # the result of &, | and -


class PuddleList(Puddles):
    """Puddles kept one by one, so that the grid's size costs nothing."""

    __slots__ = ("_sorted",)

    def __init__(self, width: int, height: int, positions: tuple[int, ...]) -> None:
        self.width, self.height, self._sorted = width, height, positions

    def positions(self) -> tuple[int, ...]:
        return self._sorted

    def row(self, y: int) -> str:
        start, cells, held = (y - 1) * self.width, bytearray(b"0" * self.width), self._sorted
        for at in held[bisect_left(held, start) : bisect_left(held, start + self.width)]:
            cells[at - start] = ord("1")
        return cells.decode()

    def _holds(self, position: int) -> bool:
        at = bisect_left(self._sorted, position)
        return self._sorted[at : at + 1] == (position,)

    def __len__(self) -> int:
        return len(self._sorted)


class PuddleMask(Puddles):
    """Puddles kept as one bit a cell, so that their number costs nothing."""

    __slots__ = ("_count", "bits")

    def __init__(self, width: int, height: int, bits: masks.Bits) -> None:
        self.width, self.height, self.bits = width, height, bits
        self._count: int | None = None

    def __reduce__(self) -> tuple[type, tuple[int, int, bytes]]:
        return PuddleMask, (self.width, self.height, bytes(self.bits))

    def positions(self) -> Iterator[int]:
        return masks.positions(self.bits)

    def row(self, y: int) -> str:
        return masks.unpack(self.bits, (y - 1) * self.width, self.width)

    def _holds(self, position: int) -> bool:
        return bool(self.bits[position >> 3] >> (position & 7) & 1)

    def __len__(self) -> int:
        if self._count is None:
            self._count = int.from_bytes(self.bits, "little").bit_count()
        return self._count


def masked_grid(width: int, height: int, bits: masks.Bits) -> Grid:
    """Build a grid from bits packed by `masks.pack`."""
    grid = Grid.__new__(Grid)
    grid._puddles = PuddleMask(width, height, bits)
    return grid


def transposed(grid: Grid) -> Grid:
    """Return the grid mirrored on its diagonal, which has as many routes."""
    width, height, puddles = grid.width, grid.height, grid.puddles
    if not isinstance(puddles, PuddleMask):
        return Grid(height, width, [(y, x) for x, y in puddles])
    cells = masks.unpack(puddles.bits, 0, width * height).encode()
    return masked_grid(height, width, masks.pack(cells[x::width] for x in range(width)))


def require_grid(value: object) -> Grid:
    """Return `value` if it is a Grid."""
    if not isinstance(value, Grid):
        raise InputError(say("grid.not-grid", value=quote(value)))
    return value


def _side(value: int, name: str) -> int:
    if type(value) is not int or value < 1:
        value = whole(value, say(name), least=1)
    if value > MAX_SIDE:
        raise TooLargeError(say("grid.side-limit", what=say(name)))
    return value


def _positions(width: int, height: int, puddles: Any) -> tuple[int, ...]:
    if hasattr(puddles, "tolist"):
        puddles = puddles.tolist()
    if isinstance(puddles, str | bytes | Mapping) or not hasattr(puddles, "__iter__"):
        raise InputError(say("grid.not-list", value=quote(puddles)))
    pairs = list(puddles)
    if len(pairs) == 1 and isinstance(pairs[0], list | tuple) and not pairs[0]:
        return ()
    cells = pairs if _plain(pairs) else [_cell(pair, i) for i, pair in enumerate(pairs, 1)]
    for x, y in cells:
        if not (0 < x <= width and 0 < y <= height):
            problem = say("grid.off-grid", x=quote(x), y=quote(y), width=width, height=height)
            if all(0 < y <= width and 0 < x <= height for x, y in cells):
                problem = say("grid.swap", problem=problem)
            raise InputError(problem)
    return tuple(sorted({(y - 1) * width + x - 1 for x, y in cells}))


def _plain(pairs: list[Any]) -> bool:
    """Tell, without a Python loop, whether each is a list or tuple of two ints."""
    shaped = {*map(type, pairs)} <= {list, tuple} and {*map(len, pairs)} == {2}
    return shaped and {*map(type, chain.from_iterable(pairs))} == {int}


def _cell(pair: Any, number: int) -> Cell:
    try:
        if not isinstance(pair, Set | Mapping | bytes):
            x, y = pair
            return whole(x, "x"), whole(y, "y")
    except (TypeError, ValueError):
        pass
    raise InputError(say("grid.not-pair", number=number, value=quote(pair)))
