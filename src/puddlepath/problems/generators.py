"""Named ways to make cases. A problem picks among them, and keeps the legal ones."""

import random
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, product

from puddlepath.grid import Cell
from puddlepath.problems.case import Case
from puddlepath.problems.limits import Limits


def in_order(cases: Iterable[Case]) -> list[Case]:
    """Return the distinct cases, smallest first."""
    return sorted(set(cases), key=lambda case: case.size)


def fitted(m: int, n: int, puddles: Iterable[Cell]) -> Case:
    """Make a case, without the puddles that repeat, lie off the grid, or flood home or school."""
    inside = [(x, y) for x, y in dict.fromkeys(puddles) if 1 <= x <= m and 1 <= y <= n]
    return Case(m, n, tuple(cell for cell in inside if cell not in ((1, 1), (m, n))))


def both_ways(cases: Iterable[Case]) -> list[Case]:
    """Return each case and its mirror image, since a solution may treat x and y differently."""
    return [twin for case in cases for twin in (case, case.transposed())]


def every_grid(area: int, limits: Limits) -> Iterator[Case]:
    """Yield every legal grid of up to `area` cells."""
    for m, n in product(range(1, area + 1), repeat=2):
        if m * n > area or (limits.square and m != n):
            continue
        cells = list(product(range(1, m + 1), range(1, n + 1)))
        if not limits.wet_ends:
            cells = cells[1:-1]
        most = len(cells) if limits.max_puddles is None else limits.max_puddles
        for number in range(min(most, len(cells)) + 1):
            yield from filter(limits.allows, (Case(m, n, p) for p in combinations(cells, number)))


@cache
def dry_grids(side: int) -> list[Case]:
    """Return every grid without puddles whose sides are at most `side`, smallest first."""
    return in_order(Case(m, n) for m, n in product(range(1, side + 1), repeat=2))


def scattered(rng: random.Random, m: int, n: int, puddles: int) -> Case:
    """Return a grid with up to `puddles` puddles anywhere."""
    return fitted(m, n, [(1 + rng.randrange(m), 1 + rng.randrange(n)) for _ in range(puddles)])


def scattered_inside(rng: random.Random, m: int, n: int, puddles: int, first: int) -> Case:
    """Return a grid whose puddles would still fit it if swapped, or moved by one.

    A solution that misreads them then gives a wrong answer to study, instead of a crash.
    Both coordinates are at least `first`.
    """
    last = min(m, n) - 1
    cells = [(rng.randint(first, last), rng.randint(first, last)) for _ in range(puddles)]
    return fitted(m, n, cells)


def detour(long: int, short: int) -> Case:
    """Return a grid with two walls, which only a route that also goes up could pass."""
    open_below = [(2, y) for y in range(1, short)]
    open_above = [(4, y) for y in range(2, short + 1)]
    return fitted(long, short, open_below + open_above)


def home_walled(m: int, n: int) -> Case:
    """Return the grid in which no route leaves home."""
    return Case(m, n, ((1, 2), (2, 1)))


def school_walled(m: int, n: int) -> Case:
    """Return the grid in which no route reaches school."""
    return Case(m, n, ((m - 1, n), (m, n - 1)))
