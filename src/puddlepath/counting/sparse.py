"""The `sparse` method: count as if dry, then subtract routes by the first puddle they meet.

It costs one binomial for each pair of puddles that one route can pass, whatever the grid's size.
"""

import math
from collections.abc import Callable

from puddlepath import progress
from puddlepath.counting import binomials
from puddlepath.grid import Cell, Grid

Between = Callable[[int, int], int]  # moves right and down -> routes across dry ground


def count_exactly(grid: Grid, mod: int | None) -> int:
    """Count with whole binomials. This serves any modulus while the count is short."""
    comb = math.comb
    if repays_gmpy2(len(grid.puddles), count_bits(grid.width, grid.height)):
        import gmpy2

        comb = gmpy2.comb
    return _first_puddles(_stops(grid), lambda x, y: comb(x + y, min(x, y)), mod)


def count_by_factorials(grid: Grid, mod: int, multiply: binomials.Multiplier) -> int:
    """Count modulo `mod`, from just the factorials that the puddles call for."""
    stops, top = _stops(grid), grid.width + grid.height - 2
    numbers = set(range(top + 1)) if top < len(stops) ** 2 // 8 else _distances(stops)
    parts = binomials.split(mod, top)
    assert parts is not None, "the planner passes over a modulus that it cannot split"
    remainders, reach = [], min(grid.width, grid.height)
    for done, part in enumerate(parts):
        with progress.stage(2 * done, 2 * len(parts)):
            between = _between(binomials.factorials(numbers, part, reach, multiply), part)
        with progress.stage(2 * done + 1, 2 * len(parts)):
            remainders.append(_first_puddles(stops, between, part.mod))
    return binomials.combine(parts, remainders)


def count_bits(width: int, height: int) -> float:
    """Return a close upper bound on the bits in a dry grid's count."""
    few, many = sorted((width - 1, height - 1))
    return few and (few * math.log1p(many / few) + many * math.log1p(few / many)) / math.log(2)


def repays_gmpy2(puddles: int, bits: float) -> bool:
    """Tell whether `math.comb` would lose more time than gmpy2 takes to load."""
    return (2 + puddles**2 / 12) * math.pow(bits, 1.8) > 6e8


def _stops(grid: Grid) -> list[Cell]:
    return [*grid.puddles, (grid.width, grid.height)]


def _first_puddles(stops: list[Cell], between: Between, mod: int | None) -> int:
    """Return the routes to the last stop that meet no other. `stops` are in row order."""
    reached: list[tuple[int, int, int]] = []
    for x, y in stops:
        wet = sum(dry * between(x - left, y - top) for left, top, dry in reached if left <= x)
        routes = between(x - 1, y - 1) - wet
        reached.append((x, y, routes % mod if mod else routes))
        progress.report(len(reached) ** 2, len(stops) ** 2)
    return int(reached[-1][2])


def _distances(stops: list[Cell]) -> set[int]:
    """Return every number whose factorial `_first_puddles` will need."""
    numbers: set[int] = set()
    for done, (x, y) in enumerate(stops):
        for left, top in [(1, 1), *stops[:done]]:
            if left <= x:
                numbers.update((x - left, y - top, x - left + y - top))
    return numbers


def _between(factorial: dict[int, tuple[int, int, int]], part: binomials.Part) -> Between:
    powers = binomials.prime_powers(part)

    def between(right: int, down: int) -> int:
        both, first, second = factorial[right + down], factorial[right], factorial[down]
        return both[0] * first[1] * second[1] * powers[both[2] - first[2] - second[2]]

    return between
