"""A grid's routes as a lazy sorted list."""

import operator
import random
from collections.abc import Iterator
from functools import cached_property
from typing import SupportsIndex, overload

from puddlepath.arguments import whole
from puddlepath.digits import brief
from puddlepath.errors import InputError
from puddlepath.grid import Grid
from puddlepath.messages import quote
from puddlepath.messages import routes as words
from puddlepath.routes import heat, limits, listing, ranks, table
from puddlepath.routes.walks import cells_of, why_none

Seed = int | str | bytes | None

TOTAL_DIGITS = 70  # a longer total is abbreviated in messages

_SAMPLE_BATCH_BYTES = 20_000_000
_REVERSED_BATCH = 256  # routes
_NOTEBOOK_CELLS = 250_000  # a larger heat map takes too long to be drawn unasked


class Routes:
    """Every route of a grid, as strings of "D" and "R" in string order.

    It indexes, iterates and answers `in` like a list. It has no `len`, which would overflow:
    use `total`. Nothing is computed until it is needed.
    """

    def __init__(self, grid: Grid) -> None:
        self._grid = limits.require_walkable(grid)

    @property
    def total(self) -> int:
        """The exact number of routes."""
        return self._to_school.corner

    def __bool__(self) -> bool:
        return self.total > 0

    def __repr__(self) -> str:
        return f"Routes({self._grid!r})"

    def _repr_svg_(self) -> str | None:
        """Show the heat map in a notebook. With None, it prints the repr."""
        if self._grid.width * self._grid.height > _NOTEBOOK_CELLS:
            return None
        from puddlepath.drawing.subjects import draw

        return draw(self)._repr_svg_()

    def __iter__(self) -> Iterator[str]:
        alive = [bytes(map(bool, reversed(row))) for row in self._to_school.backwards()]
        return listing.in_order(alive)

    def __reversed__(self) -> Iterator[str]:
        for end in range(self.total, 0, -_REVERSED_BATCH):
            start = max(0, end - _REVERSED_BATCH)
            yield from reversed(self[start:end])

    def __contains__(self, route: object) -> bool:
        try:
            cells_of(route, self._grid)
        except InputError:
            return False
        return True

    @overload
    def __getitem__(self, index: SupportsIndex) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> str | list[str]:
        if isinstance(index, slice):
            chosen = range(self.total)[index]
            limits.require_room(_length(chosen), self._grid)
            return self._at(list(chosen))
        number = operator.index(index)
        if not -self.total <= number < self.total:
            total = brief(self.total, TOTAL_DIGITS)
            raise IndexError(words.RANGE(index=brief(number), total=total))
        return self._at([number % self.total])[0]

    def index(self, route: str) -> int:
        """Return a route's index. Raises InputError, a ValueError, naming the first bad step."""
        return ranks.index_of(cells_of(route, self._grid), self._to_school)

    def sample(self, k: int, *, seed: Seed = None) -> list[str]:
        """Draw `k` routes, each exactly uniformly and independently. A seed repeats the draw."""
        k = whole(k, "k", least=0)
        limits.require_room(k, self._grid)
        return list(stream_samples(self, k, seed))

    def through(self, x: int, y: int) -> int:
        """Count the routes that pass (x, y): those that a new puddle there would remove."""
        x, y = whole(x, "x"), whole(y, "y")
        width, height = self._grid.width, self._grid.height
        if not (0 < x <= width and 0 < y <= height):
            raise InputError(words.OFF_GRID(x=quote(x), y=quote(y), width=width, height=height))
        ways_here = self._from_home.row(y - 1)[x - 1]
        ways_on = self._to_school.row(height - y)[-x]
        return ways_here * ways_on

    @cached_property
    def _to_school(self) -> table.Table:
        return table.to_school(self._grid)

    @cached_property
    def _from_home(self) -> table.Table:
        return table.from_home(self._grid)

    def _at(self, indexes: list[int]) -> list[str]:
        return ranks.routes_at(indexes, self._grid, self._to_school)


def heat_of(routes: Routes) -> heat.Heat:
    """Measure where the routes go."""
    return heat.measure(routes._grid, routes._to_school)


def stream_samples(routes: Routes, k: int, seed: Seed) -> Iterator[str]:
    """Yield what `routes.sample` would return, a batch at a time."""
    if not routes:
        raise InputError(words.NO_SAMPLE(why=why_none(routes._grid)))
    if not isinstance(seed, str | bytes | None):
        seed = whole(seed, "seed")
    chance = random.Random(seed)
    batch = limits.routes_within(_SAMPLE_BATCH_BYTES, routes._grid)
    for done in range(0, k, batch):
        indexes = [chance.randrange(routes.total) for _ in range(min(batch, k - done))]
        yield from routes._at(indexes)


def _length(numbers: range) -> int:
    """Return `len(numbers)`, which Python refuses past 2^63."""
    return numbers.index(numbers[-1]) + 1 if numbers else 0
