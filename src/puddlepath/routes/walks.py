"""A route's string and its cells."""

from puddlepath.errors import InputError
from puddlepath.grid import Cell, Grid
from puddlepath.messages import quote, say


def cells_of(route: object, grid: Grid) -> list[Cell]:
    """Return the cells from home to school, or raise an InputError that names the bad step."""
    if not isinstance(route, str):
        raise InputError(say("routes.not-text", value=quote(route)))
    if (1, 1) in grid.puddles:
        raise InputError(say("routes.home-flooded"))
    cells = [(x := 1, y := 1)]
    for step, move in enumerate(route, 1):
        if move not in "DR":
            raise InputError(say("routes.bad-move", step=step, move=quote(move)))
        x, y = x + (move == "R"), y + (move == "D")
        if x > grid.width or y > grid.height:
            raise InputError(say("routes.leaves", step=step, move=move, x=x, y=y))
        if (x, y) in grid.puddles:
            raise InputError(say("routes.wet", step=step, move=move, x=x, y=y))
        cells.append((x, y))
    if (x, y) != (grid.width, grid.height):
        raise InputError(
            say("routes.short", step=len(route), x=x, y=y, needed=grid.width + grid.height - 2)
        )
    return cells
