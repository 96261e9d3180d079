"""The `sparse` method: count as if dry, then subtract routes by the first puddle they meet.

A route that gets wet has exactly one first puddle, and is free to go anywhere after it. So the
dry routes to a cell are all routes to it, less, for each earlier puddle, the dry routes to that
puddle times all routes onward. That takes one binomial for each pair of puddles that one route
can pass, whatever the grid's size. The engines differ in where the binomials come from.
"""

from collections.abc import Callable

from puddlepath import progress
from puddlepath.counting.engines.engine import NS, Job
from puddlepath.grid import Cell, Grid, PuddleMask

Between = Callable[[int, int], int]  # moves right and down -> routes across dry ground

PER_PUDDLE_LISTED = 250 * NS
PER_CELL_SEARCHED = 0.6 * NS  # of a mask


def stops(grid: Grid) -> list[Cell]:
    """Return the puddles in row order, and then school."""
    return [*grid.puddles, (grid.width, grid.height)]


def dry_routes(stops: list[Cell], between: Between, mod: int | None) -> int:
    """Return the routes to the last stop that meet no other. `stops` are in row order."""
    reached: list[tuple[int, int, int]] = []  # each stop so far, and the dry routes to it
    for x, y in stops:
        wet = sum(dry * between(x - left, y - top) for left, top, dry in reached if left <= x)
        routes = between(x - 1, y - 1) - wet
        if mod:
            routes %= mod
        reached.append((x, y, routes))
        progress.report(len(reached) ** 2, len(stops) ** 2)
    return int(routes)


def pairs(job: Job) -> float:
    """Estimate the binomials needed. Half of all pairs of puddles lie on one route."""
    from_home_and_to_school = 2 * job.puddles + 1
    return job.puddles**2 / 4 + from_home_and_to_school


def listing_seconds(job: Job) -> float:
    """Estimate the time to list the puddles."""
    seconds = job.puddles * PER_PUDDLE_LISTED
    if isinstance(job.grid.puddles, PuddleMask):
        seconds += job.grid.width * job.grid.height * PER_CELL_SEARCHED
    return seconds
