"""A route's string and its cells."""

from puddlepath.errors import InputError
from puddlepath.grid import Cell, Grid
from puddlepath.messages import Text, quote
from puddlepath.messages import routes as words


def cells_of(route: object, grid: Grid) -> list[Cell]:
    """Return the cells from home to school, or raise an InputError that names the bad step."""
    if not isinstance(route, str):
        raise InputError(words.NOT_TEXT(value=quote(route)))
    if (1, 1) in grid.puddles:
        raise InputError(words.HOME_FLOODED())
    x, y = 1, 1
    cells = [(x, y)]
    for step, move in enumerate(route, 1):
        if move == "R":
            x += 1
        elif move == "D":
            y += 1
        else:
            raise InputError(words.BAD_MOVE(step=step, move=quote(move)))
        if x > grid.width or y > grid.height:
            raise InputError(words.LEAVES(step=step, move=move, x=x, y=y))
        if (x, y) in grid.puddles:
            raise InputError(words.WET(step=step, move=move, x=x, y=y))
        cells.append((x, y))
    if (x, y) != (grid.width, grid.height):
        needed = grid.width + grid.height - 2
        raise InputError(words.SHORT(step=len(route), x=x, y=y, needed=needed))
    return cells


def why_none(grid: Grid) -> Text:
    """Say why a grid has no route."""
    if (1, 1) in grid.puddles:
        return words.HOME_FLOODED()
    if (grid.width, grid.height) in grid.puddles:
        return words.SCHOOL_FLOODED()
    return words.WALLED()
