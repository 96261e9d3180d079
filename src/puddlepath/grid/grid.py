"""The grid: its size and its puddles."""

from collections.abc import Iterable
from itertools import islice
from operator import eq
from typing import Any

from puddlepath.arguments import whole
from puddlepath.errors import InputError, TooLargeError
from puddlepath.grid import arrays, masks, notebook, pairs
from puddlepath.grid.puddles import PuddleList, PuddleMask, Puddles
from puddlepath.messages import Message, quote
from puddlepath.messages import grid as words

MAX_SIDE = 10**18
HASHED = 64  # puddles; enough to tell grids apart without reading a large mask's every one


class Grid:
    """A grid `width` columns wide and `height` rows high, with puddles at (x, y) from 1.

    Home is (1, 1) and school is (width, height). Immutable, hashable and equal by content.
    """

    __slots__ = ("_puddles",)

    def __init__(self, width: int, height: int, puddles: Iterable[Iterable[int]] = ()) -> None:
        width, height = _side(width, words.WIDTH), _side(height, words.HEIGHT)
        self._puddles: Puddles = pairs.from_pairs(width, height, puddles)

    @classmethod
    def from_mask(cls, rows: Iterable[Iterable[object]]) -> "Grid":
        """Build a grid from nested lists or a 2-D array: rows[y-1][x-1] is true if flooded."""
        return _grid_of(arrays.from_rows(rows))

    @property
    def width(self) -> int:
        """The number of columns: the judge's m."""
        return self._puddles._width

    @property
    def height(self) -> int:
        """The number of rows: the judge's n."""
        return self._puddles._height

    @property
    def puddles(self) -> Puddles:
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
        return hash((self.width, self.height, len(self.puddles), *islice(self.puddles, HASHED)))

    def __repr__(self) -> str:
        return f"Grid({self.width}, {self.height}, {self.puddles!r})"

    def _repr_html_(self) -> str:
        return notebook.as_html(self.puddles)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        """Let `np.asarray(grid)` give the mask that `from_mask` takes."""
        if copy is False:
            raise InputError(words.ARRAY_IS_A_COPY())
        mask = arrays.to_array(self.puddles)
        return mask if dtype is None else mask.astype(dtype, copy=False)


def masked_grid(width: int, height: int, bits: masks.Bits) -> Grid:
    """Build a grid, unchecked, from bits laid out as `masks.pack` lays them."""
    return _grid_of(PuddleMask(width, height, bits))


def listed_grid(width: int, height: int, positions: Iterable[int]) -> Grid:
    """Build a grid, unchecked, from rising positions: (y - 1) * width + (x - 1)."""
    return _grid_of(PuddleList(width, height, tuple(positions)))


def transposed(grid: Grid) -> Grid:
    """Return the grid mirrored on its diagonal, which has as many routes."""
    width, height, puddles = grid.width, grid.height, grid.puddles
    if not isinstance(puddles, PuddleMask):
        return Grid(height, width, [(y, x) for x, y in puddles])
    cells = puddles.span(0, width * height).encode()
    columns = (cells[x::width] for x in range(width))
    return masked_grid(height, width, masks.pack(columns))


def require_grid(value: object) -> Grid:
    """Return `value` if it is a Grid."""
    if not isinstance(value, Grid):
        raise InputError(words.NOT_GRID(value=quote(value)))
    return value


def _grid_of(puddles: Puddles) -> Grid:
    grid = Grid.__new__(Grid)
    grid._puddles = puddles
    return grid


def _side(value: int, name: Message) -> int:
    if type(value) is not int or value < 1:  # a plain int is spared the wording of its name
        value = whole(value, name(), least=1)
    if value > MAX_SIDE:
        raise TooLargeError(words.SIDE_LIMIT(what=name()))
    return value
