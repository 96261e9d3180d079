"""From a route to its index in string order, and back.

"D" sorts before "R". So a route that goes right from a cell comes after every route that shares
its way there and goes down, and the table says how many those are: the routes to school from the
cell below. A route's index is the sum of these numbers over its moves to the right.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, pairwise

from puddlepath.grid import Cell, Grid
from puddlepath.routes.table import Table


def index_of(cells: list[Cell], to_school: Table) -> int:
    """Return the index of the route through `cells`."""
    goes_right: defaultdict[int, list[int]] = defaultdict(list)  # for each y, from which x
    for (x, y), (next_x, _) in pairwise(cells):
        if next_x > x:
            goes_right[y].append(x)
    return sum(below[-x] for y, below in _rows_below(to_school) for x in goes_right[y])


def routes_at(indexes: list[int], grid: Grid, to_school: Table) -> list[str]:
    """Return the route at each index. They walk down together, to share one pass over the table."""
    moves = grid.width + grid.height - 2
    routes = [bytearray(b"R" * moves) for _ in indexes]
    walkers = [(1, index) for index in indexes]  # its column, and the routes still to pass over
    for y, below in _rows_below(to_school):
        for number, (x, to_pass) in enumerate(walkers):
            while to_pass >= below[-x]:
                to_pass -= below[-x]
                x += 1
            walkers[number] = x, to_pass
            moves_made = x + y - 2
            routes[number][moves_made] = ord("D")
    return [route.decode() for route in routes]


def _rows_below(to_school: Table) -> Iterator[tuple[int, list[int]]]:
    """Yield each y but the last, with a row whose [-x] counts routes from (x, y + 1) to school."""
    return enumerate(islice(to_school.backwards(), 1, None), 1)
