"""The inputs that a solution is tried on. Every one is legal by the judge's promises."""

import random
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, product
from math import comb
from typing import NamedTuple

from puddlepath.counting import count
from puddlepath.counting.judge import MAX_PUDDLES, MAX_SIDE
from puddlepath.grid import MOD, Cell, Grid

TINY_AREA = 10  # every legal grid up to this area is run
SHAPES = ("dry", "home", "school")  # what `walled` can build at any size
WORD_EDGES = (10**4, 10**6, 10**8, MOD, 2**31, 2**32, 2**53, 2**63, 2**64)


class Case(NamedTuple):
    """The judge's three arguments."""

    m: int
    n: int
    puddles: tuple[Cell, ...] = ()

    @property
    def exact(self) -> int:
        """The number of routes."""
        return _exact(self)

    @property
    def expected(self) -> int:
        """The judge's answer."""
        return self.exact % MOD

    @property
    def size(self) -> tuple[int, int, int, tuple[Cell, ...]]:
        """The one order that "smaller" means: by area, then puddles, then width."""
        return self.m * self.n, len(self.puddles), self.m, self.puddles

    @property
    def pairs(self) -> list[list[int]]:
        """The puddles as the judge passes them."""
        return [list(cell) for cell in self.puddles]


# The last sum is exactly the modulus, which `if sum > MOD: sum -= MOD` leaves standing.
_ON_THE_MODULUS = Case(
    100, 100, ((8, 93), (13, 88), (14, 87), (19, 82), (56, 45), (60, 41), (87, 14), (88, 13))
)


@cache
def _exact(case: Case) -> int:
    if not case.puddles:
        return comb(case.m + case.n - 2, case.m - 1)
    return count(Grid(*case), mod=None)


def in_order(cases: Iterable[Case]) -> list[Case]:
    """Return the distinct cases, smallest first."""
    return sorted(set(cases), key=lambda case: case.size)


def legal(m: int, n: int, puddles: Iterable[Cell] = ()) -> Case:
    """Make a case, without the puddles that the judge could not give."""
    inside = [(x, y) for x, y in dict.fromkeys(puddles) if 0 < x <= m and 0 < y <= n]
    return Case(m, n, tuple(p for p in inside if p not in ((1, 1), (m, n)))[:MAX_PUDDLES])


@cache
def dry_grids() -> list[Case]:
    """Return every legal grid without puddles, smallest first."""
    sides = range(1, MAX_SIDE + 1)
    return in_order(Case(m, n) for m, n in product(sides, sides))[1:]


@cache
def light() -> list[Case]:
    """Return cases with so few routes that even walking them all is quick."""
    rng, top = random.Random(42898), MAX_SIDE
    cases = [Case(4, 3, ((2, 2),)), *_tiny()]
    cases += [Case(m, n) for m, n in product(range(2, 8), repeat=2)]
    for reach in range(120):  # most puddles still fit the grid if swapped or moved by one
        m, n = rng.randint(3, 7), rng.randint(3, 7)
        low, high = (1, max(m, n)) if reach % 2 else (1 + reach // 2 % 2, min(m, n) - 1)
        cases.append(_scatter(rng, m, n, rng.randint(1, 5), low, high))
    for long, short in (6, 2), (5, 3), (7, 3), (6, 4):  # two walls that only a detour passes
        walls = [(x, y + (x == 4)) for x in (2, 4) for y in range(1, short)]
        cases += _both_ways(long, short, walls)
    for long, short in product((top - 1, top), (1, 2)):
        for puddles in [], [(long, 1)], [(long - 1, short)]:
            cases += _both_ways(long, short, puddles)
    return in_order(cases)


@cache
def heavy() -> list[Case]:
    """Return cases whose counts pass the modulus and each size of word. Dry ones come first."""
    rng = random.Random(1_000_000_007)
    dry = [Case(side, side) for side in range(8, 42, 3)] + [Case(100, 9), Case(9, 100)]
    for edge in WORD_EDGES:
        dry += [case for case in dry_grids()[:4400] if case.exact >= edge][:6]
    wet = []
    for most in [20] * 60 + [45] * 25 + [MAX_SIDE] * 8:
        m, n = rng.randint(most // 3, most), rng.randint(most // 3, most)
        wet.append(_scatter(rng, m, n, rng.randint(1, MAX_PUDDLES), 1, most))
    return in_order(dry) + in_order([*wet, _ON_THE_MODULUS])


def walled(m: int, n: int, end: str) -> Case:
    """Return the grid whose "home" or "school" is walled off, or the "dry" one."""
    walls = {"dry": (), "home": ((1, 2), (2, 1)), "school": ((m - 1, n), (m, n - 1))}
    return Case(m, n, walls[end])


def efficiency() -> dict[str, Case]:
    """Return the largest cases, by name. Each gets a process of its own."""
    top = MAX_SIDE
    corners = [(top, 1), (1, top), (top - 1, top - 1), (2, 2), (top, 50), (50, top), (37, 61)]
    named = {end: walled(top, top, end) for end in SHAPES}
    return named | {"puddles": legal(top, top, [*corners, (61, 36), (12, 88), (88, 13)])}


def ladder(end: str) -> list[Case]:
    """Return grids that each have about twice the routes of the last."""
    return [walled(total // 2, total - total // 2, end) for total in range(10, 50)]


def smaller_than(case: Case) -> Iterator[Case]:
    """Yield a case's simpler neighbours: a puddle less, or columns or rows cut out."""
    m, n, puddles = case
    yield Case(m, n)
    for gone in puddles:
        yield Case(m, n, tuple(p for p in puddles if p != gone))
    for cut in {1, 2, 3, 5, 8, 13, 21, 34, 55}:
        for at in {0, m - cut, *(x for x, _ in puddles)} if cut < m else ():
            kept = [(x - cut * (x > at), y) for x, y in puddles if not at < x <= at + cut]
            yield legal(m - cut, n, kept)
        for at in {0, n - cut, *(y for _, y in puddles)} if cut < n else ():
            kept = [(x, y - cut * (y > at)) for x, y in puddles if not at < y <= at + cut]
            yield legal(m, n - cut, kept)


def _tiny() -> Iterator[Case]:
    for m, n in product(range(1, TINY_AREA + 1), repeat=2):
        if 1 < m * n <= TINY_AREA:
            cells = list(product(range(1, m + 1), range(1, n + 1)))[1:-1]
            for number in range(len(cells) + 1):
                yield from (Case(m, n, puddles) for puddles in combinations(cells, number))


def _both_ways(m: int, n: int, puddles: list[Cell]) -> list[Case]:
    return [legal(m, n, puddles), legal(n, m, [(y, x) for x, y in puddles])]


def _scatter(rng: random.Random, m: int, n: int, number: int, low: int, high: int) -> Case:
    cells = [
        (rng.randint(low, min(high, m)), rng.randint(low, min(high, n))) for _ in range(number)
    ]
    return legal(m, n, cells)


# For `puddlepath cases`: each input, and the mistakes that it is there to expose.
SHOWCASE: dict[Case, tuple[str, ...]] = {
    Case(1, 2): ("constant", "aliased-rows"),
    Case(1, 4, ((1, 2),)): ("border-past-puddle", "marker-leak"),
    Case(4, 1, ((2, 1),)): ("border-past-puddle", "marker-leak"),
    Case(2, 2, ((1, 2), (2, 1))): ("marker-leak",),
    Case(2, 5, ((1, 2), (2, 4))): ("four-directions",),
    Case(7, 6, ((2, 4), (3, 2), (6, 1))): ("swapped-xy", "puddle-off-by-one", "route-length"),
    Case(16, 19): ("no-modulus", "aliased-rows", "constant"),
    Case(1, 100): ("out-of-bounds",),
    Case(100, 2): ("out-of-bounds",),
    Case(40, 45): ("no-modulus", "wrong-modulus", "overflow", "float-precision"),
    walled(100, 100, "dry"): ("no-memo",),
    walled(100, 100, "home"): ("zero-memo",),
    walled(100, 100, "school"): ("zero-memo",),
}
