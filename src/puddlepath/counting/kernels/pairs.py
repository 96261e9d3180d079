"""The `sparse` method for thousands of puddles: factorial tables, and strips of puddles.

The stops (home, the puddles, school) are cut into strips of rows, and each strip is sorted by
column. The stops that feed a later strip's stop are then a prefix of their own strip, so no pair
is compared, and one strip's distances stay close enough in the tables to hit the cache.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from puddlepath import progress
from puddlepath.counting import binomials, modulus
from puddlepath.counting.kernels import pipeline, rings
from puddlepath.counting.kernels.loading import Kernel
from puddlepath.counting.modulus import Part
from puddlepath.grid import Grid

STRIP = 1024  # stops
MARGIN = 1 << 19  # table entries in a huge page
PIECE = 1 << 23  # table entries filled between two looks at Ctrl-C

_fill, _feed = Kernel("pairs", "fill"), Kernel("pairs", "feed")


class Tables(NamedTuple):
    """Every factorial that a grid needs, as unit × prime^exponent."""

    units: Any
    inverses: Any  # of the units, as far as the longer side
    # None if the prime divides no factorial. They wrap at 256, but a binomial's is below 64, so
    # it is still the difference of three of them.
    exponents: Any


def count(grid: Grid, parts: Sequence[Part], threads: int) -> int:
    """Count the routes modulo the product of `parts`, each of which must fit a word."""
    if grid.width == grid.height == 1:
        return 1
    xs, ys = _stops(grid)

    def count_modulo(part: Part) -> int:
        with progress.stage(0, 2):
            tables = _tables(grid, part)
        with progress.stage(1, 2):
            return _dry_routes(xs, ys, tables, part, threads)

    return modulus.by_parts(parts, count_modulo)


def _stops(grid: Grid) -> tuple[Any, Any]:
    """Return the stops' columns and rows, from 0, by strip and then by column.

    The sort is stable, so a stop still comes after every stop that a route can reach it from.
    """
    school = grid.width * grid.height - 1
    positions = [0, *grid.puddles.positions(), school]
    held = np.array(positions, np.int64 if school < 1 << 63 else object)
    xs, ys = (held % grid.width).astype(np.uint64), (held // grid.width).astype(np.uint64)
    strips = np.arange(len(xs), dtype=np.uint64) // STRIP
    order = np.argsort(strips * grid.width + xs, kind="stable")
    return xs[order], ys[order]


def _tables(grid: Grid, part: Part) -> Tables:
    top, side = grid.width + grid.height - 2, max(grid.width, grid.height) - 1
    word = np.uint32 if part.mod <= 1 << 32 else np.uint64
    # One block with room at both ends, so that all of both tables can lie on huge pages.
    room = np.empty(top + side + 2 + 2 * MARGIN, word)[MARGIN:-MARGIN]
    units, inverses = room[: top + 1], room[top + 1 :]
    exponents = np.zeros(top + 1, np.uint8) if part.prime <= top else None
    ring = rings.ring_of(part.mod)
    units[0] = 1
    for start in range(0, top, PIECE):
        _fill(units, exponents, start, min(start + PIECE, top), part.prime, ring)
        progress.report(start, top + side)
    inverses[side] = pow(int(units[side]), -1, part.mod)
    for start in range(side, 0, -PIECE):
        _fill(inverses, exponents, start, max(start - PIECE, 0), part.prime, ring)
        progress.report(top + side - start, top + side)
    return Tables(units, inverses, exponents)


def _dry_routes(xs: Any, ys: Any, tables: Tables, part: Part, threads: int) -> int:
    """Return the routes to the last stop that meet no other.

    A stop's dry routes are home's binomial to it, less each earlier puddle's dry routes times its
    binomial. So give home the weight 1 and every other stop minus its dry routes: each weight is
    then minus one sum of weight × binomial, in which home is no special case.
    """
    weights = np.zeros(len(xs), tables.units.dtype)
    weights[0] = 1
    mod, radix, ring = part.mod, rings.radix(part.mod), rings.ring_of(part.mod)
    if tables.exponents is None and mod % 2 == 1 and mod < 1 << 31:
        powers = None
        lost = radix**2  # to two `small_times` in each term, and a `times` on the sum
    else:  # the powers hold an R of their own, so `times` by one loses nothing
        powers = np.array([power * radix % mod for power in binomials.prime_powers(part)], "u8")
        lost = radix**4  # to three `times` in each term, and one on the sum
    # What the low and the high half of a sum are multiplied by, to restore it and negate it.
    scales = np.array([-lost % mod, -(lost << 32) % mod], np.uint64)
    strips = [(start, min(start + STRIP, len(xs))) for start in range(0, len(xs), STRIP)]

    def feed_strip(target: int) -> Iterator[int]:
        for source in range(target + 1):
            yield source
            sources, targets = strips[source], strips[target]
            own = 1 if source == target else None  # None compiles to a loop without the test
            _feed(xs, ys, weights, *sources, *targets, own, *tables, powers, scales, ring)

    stages = len(strips) * (len(strips) + 1) // 2
    pipeline.run(map(feed_strip, range(len(strips))), stages, min(threads, len(strips)))
    return -int(weights[-1]) % mod
