"""How large a grid, and how long a list of routes, may be."""

from puddlepath.digits import brief
from puddlepath.errors import TooLargeError
from puddlepath.grid import Grid, require_grid
from puddlepath.messages import routes as words

MAX_CELLS = 25_000_000
MAX_SIDE = 50_000
MAX_BYTES = 10**9  # in one list of routes

_STRING_BYTES = 100  # what a route costs besides a byte for each move


def require_walkable(grid: Grid) -> Grid:
    """Return `grid` if it is small enough to hold a table or a picture of."""
    require_grid(grid)
    width, height = grid.width, grid.height
    if width * height > MAX_CELLS or max(width, height) > MAX_SIDE:
        raise TooLargeError(
            words.TOO_LARGE(width=width, height=height, cells=MAX_CELLS, side=MAX_SIDE)
        )
    return grid


def routes_within(memory: int, grid: Grid) -> int:
    """Return how many of a grid's routes fit in `memory` bytes."""
    moves = grid.width + grid.height - 2
    return memory // (moves + _STRING_BYTES)


def require_room(number: int, grid: Grid) -> None:
    """Refuse to build a list of `number` routes if it would be too long."""
    most = routes_within(MAX_BYTES, grid)
    if number > most:
        raise TooLargeError(words.TOO_MANY(number=brief(number), most=most))
