"""Every route in string order, at constant cost and memory for each."""

from collections.abc import Iterator
from functools import lru_cache

from puddlepath.grid import Cell

CACHED_MOVES = 1 << 18  # the size of the cache of endings, in moves


def in_order(alive: list[bytes]) -> Iterator[str]:
    """Yield the routes. `alive[y][x]`, from 0, is true where school can still be reached.

    The next route turns right at the last fork where this one went down, then goes down
    wherever it can. No step enters a dead end, so no step is wasted.
    """
    width, height = len(alive[0]), len(alive)

    @lru_cache(CACHED_MOVES // (width + height) + 1)
    def first_ending(cell: Cell) -> tuple[int, str, list[Cell]]:
        """Return the moves kept before turning right into `cell`, the rest, and its forks."""
        x, y = cell
        kept = x + y - 1
        moves = ["R"]
        forks = []
        while x + y < width + height - 2:
            if y + 1 < height and alive[y + 1][x]:
                if x + 1 < width and alive[y][x + 1]:
                    forks.append((x + 1, y))
                moves.append("D")
                y += 1
            else:
                moves.append("R")
                x += 1
        return kept, "".join(moves), forks

    if not alive[0][0]:
        return
    _, route, forks = first_ending((0, 0))
    route = route.removeprefix("R")  # nothing turns into home
    waiting = list(forks)
    yield route
    while waiting:
        kept, ending, forks = first_ending(waiting.pop())
        waiting += forks
        route = route[:kept] + ending
        yield route
