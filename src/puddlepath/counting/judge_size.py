"""The `sparse` method at the judge's size, where building a Grid would cost more than counting."""

from functools import cache
from itertools import accumulate
from typing import Any

from puddlepath.grid import MOD, Grid

MAX_SIDE = 100
MAX_PUDDLES = 40  # the judge has at most 10, but this way is the quickest for a few more


@cache
def _dry_routes() -> list[list[int]]:
    """Return the table whose [right][down] counts the routes that make those moves."""
    table = [[1] * MAX_SIDE]
    while len(table) < MAX_SIDE:
        table.append([routes % MOD for routes in accumulate(table[-1])])
    return table


def suits(grid: Grid) -> bool:
    """Tell whether a grid is small enough, and has few enough puddles."""
    return max(grid.width, grid.height) <= MAX_SIDE and len(grid.puddles) <= MAX_PUDDLES


def count(m: Any, n: Any, puddles: Any) -> int | None:
    """Count the routes modulo MOD. Return None unless the input is small, plain and valid."""
    if not (type(m) is type(n) is int and 0 < m <= MAX_SIDE and 0 < n <= MAX_SIDE):
        return None
    if type(puddles) is not list or len(puddles) > MAX_PUDDLES:
        return None
    stops = []
    for pair in puddles:
        if type(pair) not in (list, tuple) or len(pair) != 2:
            return None
        x, y = pair
        if not (type(x) is type(y) is int and 0 < x <= m and 0 < y <= n):
            return None
        stops.append((x, y))
    # As in `engines/sparse.py`, but written out: a call for each binomial would double the time.
    stops.sort()
    stops.append((m, n))  # a repeated stop gets no dry routes, so it needs no special care
    between = _dry_routes()
    reached: list[tuple[int, int, int]] = []  # each stop so far, and the dry routes to it
    for x, y in stops:
        routes = between[x - 1][y - 1]
        for left, top, dry in reached:
            if top <= y:
                routes -= dry * between[x - left][y - top]
        routes %= MOD
        reached.append((x, y, routes))
    return routes
