"""Routes between given cells, and through others.

A route only goes right and down, so it meets given cells in sorted order. Between two of them it
crosses a rectangle that no other leg shares, and so the legs' counts multiply.
"""

from collections.abc import Iterable
from itertools import pairwise

from puddlepath.arguments import whole
from puddlepath.errors import InputError
from puddlepath.grid import Cell, Grid
from puddlepath.grid.cropping import cropped
from puddlepath.messages import counting as words
from puddlepath.messages import quote

Place = Iterable[int]


def legs(grid: Grid, start: Place | None, end: Place | None, via: Iterable[Place]) -> list[Grid]:
    """Return the grids whose counts multiply to that of the routes."""
    first = (1, 1) if start is None else _cell(start, "start", grid)
    last = (grid.width, grid.height) if end is None else _cell(end, "end", grid)
    if isinstance(via, str) or not isinstance(via, Iterable):
        raise InputError(words.NOT_CELLS(value=quote(via)))
    stops = [first, *sorted({_cell(place, "via", grid) for place in via} - {first, last}), last]
    goes_back = any(b[0] < a[0] or b[1] < a[1] for a, b in pairwise(stops))
    if goes_back or (len(stops) > 2 and any(stop in grid.puddles for stop in stops)):
        return [Grid(1, 1, [(1, 1)])]  # which has no route
    return [cropped(grid, a, b) for a, b in pairwise(stops)]


def product(counts: Iterable[int], mod: int | None) -> int:
    """Multiply the legs' counts. After a 0, no more of them are worked out."""
    total = 1
    for routes in counts:
        total = total * routes if mod is None else total * routes % mod
        if total == 0:
            break
    return total


def _cell(place: Place, name: str, grid: Grid) -> Cell:
    numbers = list(place) if isinstance(place, Iterable) and not isinstance(place, str) else []
    if len(numbers) != 2:
        raise InputError(words.NOT_A_CELL(name=name, value=quote(place)))
    x, y = (whole(number, name) for number in numbers)
    if not (1 <= x <= grid.width and 1 <= y <= grid.height):
        size = {"width": grid.width, "height": grid.height}
        raise InputError(words.OFF_THE_GRID(name=name, cell=quote((x, y)), **size))
    return x, y
