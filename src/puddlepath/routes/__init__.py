"""A grid's routes as a lazy sorted list."""

import operator
import random
from collections.abc import Iterator
from functools import cached_property
from typing import SupportsIndex, overload

from puddlepath.arguments import whole
from puddlepath.digits import brief
from puddlepath.errors import InputError, TooLargeError
from puddlepath.grid import Grid, require_grid
from puddlepath.messages import quote, say
from puddlepath.routes import heat, listing, table
from puddlepath.routes.walks import cells_of

MAX_CELLS = 25_000_000
MAX_SIDE = 50_000
MAX_MOVES = 10**9  # in one list of routes
BATCH_MOVES = 20_000_000  # routes walked together share one pass over the table


class Routes:
    """Every route of a grid, as strings of "D" and "R" in string order.

    It indexes, iterates and answers `in` like a list. It has no `len`, which would overflow:
    use `total`. Nothing is computed until it is needed.
    """

    def __init__(self, grid: Grid) -> None:
        self._grid = require_walkable(grid)
        self._moves = grid.width + grid.height - 2

    @property
    def total(self) -> int:
        """The exact number of routes."""
        return self._to_school.corner

    def __bool__(self) -> bool:
        return self.total > 0

    def __repr__(self) -> str:
        return f"Routes({self._grid!r})"

    def __iter__(self) -> Iterator[str]:
        return listing.in_order(
            [bytes(map(bool, row))[::-1] for row in self._to_school.backwards()]
        )

    def __reversed__(self) -> Iterator[str]:
        for end in range(self.total, 0, -256):
            yield from reversed(self[max(0, end - 256) : end])

    def __contains__(self, route: object) -> bool:
        try:
            return bool(cells_of(route, self._grid))
        except InputError:
            return False

    @overload
    def __getitem__(self, index: SupportsIndex) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> str | list[str]:
        if isinstance(index, slice):
            chosen = range(self.total)[index]
            self._require_room(-((chosen.start - chosen.stop) // chosen.step))
            return self._walk(list(chosen))
        number = operator.index(index)
        if not -self.total <= number < self.total:
            raise IndexError(say("routes.range", index=brief(number), total=brief(self.total, 70)))
        return self._walk([number % self.total])[0]

    def index(self, route: str) -> int:
        """Return a route's index. Raises InputError, a ValueError, naming the first bad step."""
        turns: list[list[int]] = [[] for _ in range(self._grid.height + 1)]
        for (x, y), move in zip(cells_of(route, self._grid), route, strict=False):
            if move == "R" and y < self._grid.height:
                turns[y].append(x)  # it comes after every route that goes down from here
        rows = zip(self._to_school.backwards(), turns, strict=False)
        return sum(below[-x] for below, columns in rows for x in columns)

    def sample(self, k: int, *, seed: int | str | bytes | None = None) -> list[str]:
        """Draw `k` routes, each exactly uniformly and independently. A seed repeats the draw."""
        self._require_room(whole(k, "k", least=0))
        return list(stream_samples(self, k, seed))

    def through(self, x: int, y: int) -> int:
        """Count the routes that pass (x, y): those that a new puddle there would remove."""
        x, y, width, height = whole(x, "x"), whole(y, "y"), self._grid.width, self._grid.height
        if not (0 < x <= width and 0 < y <= height):
            raise InputError(
                say("routes.off-grid", x=quote(x), y=quote(y), width=width, height=height)
            )
        return self._from_home.row(y - 1)[x - 1] * self._to_school.row(height - y)[-x]

    @cached_property
    def _to_school(self) -> table.Table:
        return table.to_school(self._grid)

    @cached_property
    def _from_home(self) -> table.Table:
        return table.from_home(self._grid)

    def _walk(self, indexes: list[int]) -> list[str]:
        """Turn indexes into routes, all of them a row at a time. Uses up `indexes`."""
        routes = [bytearray(b"R" * self._moves) for _ in indexes]
        columns = [1] * len(indexes)
        rows = self._to_school.backwards()
        next(rows)
        for y, below in enumerate(rows, 1):
            for walker, (index, x) in enumerate(zip(indexes, columns, strict=True)):
                while index >= below[-x]:
                    index, x = index - below[-x], x + 1
                indexes[walker], columns[walker] = index, x
                routes[walker][x + y - 2] = ord("D")
        return [route.decode() for route in routes]

    def _require_room(self, number: int) -> None:
        if number * (self._moves + 100) > MAX_MOVES:
            most = MAX_MOVES // (self._moves + 100)
            raise TooLargeError(say("routes.too-many", number=brief(number), most=most))


def heat_of(routes: Routes) -> heat.Heat:
    """Measure where the routes go."""
    return heat.measure(routes._grid, routes._to_school)


def stream_samples(routes: Routes, k: int, seed: int | str | bytes | None) -> Iterator[str]:
    """Yield what `routes.sample` would return, a batch at a time."""
    if not routes:
        raise InputError(say("routes.no-sample", why=why_none(routes._grid)))
    rng = random.Random(seed if isinstance(seed, str | bytes | None) else whole(seed, "seed"))
    batch = BATCH_MOVES // (routes._moves + 100)
    for done in range(0, k, batch):
        yield from routes._walk([rng.randrange(routes.total) for _ in range(min(batch, k - done))])


def require_walkable(grid: Grid) -> Grid:
    """Return `grid` if it is small enough to hold a table or a picture of."""
    width, height = require_grid(grid).width, grid.height
    if width * height > MAX_CELLS or max(width, height) > MAX_SIDE:
        limits = {"cells": MAX_CELLS, "side": MAX_SIDE}
        raise TooLargeError(say("routes.too-large", width=width, height=height, **limits))
    return grid


def why_none(grid: Grid) -> str:
    """Say why a grid has no route."""
    if (1, 1) in grid.puddles:
        return say("routes.home-flooded")
    flooded = (grid.width, grid.height) in grid.puddles
    return say("routes.school-flooded" if flooded else "routes.walled")
