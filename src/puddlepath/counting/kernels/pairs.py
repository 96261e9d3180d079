"""The `sparse` method for thousands of puddles: factorial tables, and strips of puddles.

The stops (home, the puddles, school) are cut into strips of rows, and each strip is sorted by
column. The stops that feed a later strip's stop are then a prefix of their own strip, so no pair
is compared, and one strip's distances stay close enough in the tables to hit the cache.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numba import uint32, uint64

from puddlepath import progress
from puddlepath.counting import binomials, modulus
from puddlepath.counting.binomials import EXPONENTS
from puddlepath.counting.kernels import modular, pipeline
from puddlepath.counting.kernels.jit import kernel
from puddlepath.counting.kernels.modular import Ring, small_times, times
from puddlepath.counting.modulus import Part
from puddlepath.grid import Grid

STRIP = 1024  # stops
MARGIN = 1 << 19  # table entries in a huge page
PIECE = 1 << 23  # table entries filled between two looks at Ctrl-C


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
    ring = modular.ring_of(part.mod)
    units[0] = 1
    for start in range(0, top, PIECE):
        _fill(units, exponents, start, min(start + PIECE, top), part.prime, ring)
        progress.report(start, top + side)
    inverses[side] = pow(int(units[side]), -1, part.mod)
    for start in range(side, 0, -PIECE):
        _fill(inverses, exponents, start, max(start - PIECE, 0), part.prime, ring)
        progress.report(top + side - start, top + side)
    return Tables(units, inverses, exponents)


@kernel
def _fill(table: Any, exponents: Any, start: int, end: int, prime: int, ring: Ring) -> None:
    """Fill a table from its entry `start` to its entry `end`.

    Going up, n! is (n-1)! × n. Going down, 1/(n-1)! is 1/n! × n.
    """
    step = 1 if start < end else -1
    value = uint64(table[start])
    for entry in range(start + step, end + step, step):
        n = max(entry, entry - step)
        unit = n
        if exponents is not None:
            exponents[n] = exponents[n - 1]
            while unit % prime == 0:
                unit //= prime
                exponents[n] += 1
        value = times(value, times(uint64(unit), ring.radix_squared, ring), ring)
        table[entry] = value


def _dry_routes(xs: Any, ys: Any, tables: Tables, part: Part, threads: int) -> int:
    """Return the routes to the last stop that meet no other.

    A stop's dry routes are home's binomial to it, less each earlier puddle's dry routes times its
    binomial. So give home the weight 1 and every other stop minus its dry routes: each weight is
    then minus one sum of weight × binomial, in which home is no special case.
    """
    weights = np.zeros(len(xs), tables.units.dtype)
    weights[0] = 1
    mod, radix, ring = part.mod, modular.radix(part.mod), modular.ring_of(part.mod)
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
            own = True if source == target else None  # None compiles to a loop without the test
            _feed(xs, ys, weights, sources, targets, own, *tables, powers, scales, ring)

    pipeline.run(feed_strip, len(strips), len(strips) * (len(strips) + 1) // 2, threads)
    return -int(weights[-1]) % mod


@kernel
def _feed(
    xs: Any, ys: Any, weights: Any, sources: tuple[int, int], targets: tuple[int, int],
    own: bool | None, units: Any, inverses: Any, exponents: Any,
    powers: Any, scales: Any, ring: Ring,
) -> None:  # fmt: skip
    """Take one strip's routes off the weights of another strip, or of itself.

    Without `powers` the modulus is odd and below 2^31, and the loop runs as vectors.
    """
    first_source, past_sources = sources
    end = first_source  # of the sources that lie no further right than the target
    mod, negated = uint32(ring.mod), uint32(-ring.inverse)
    for target in range(*targets):
        x, y = xs[target], ys[target]
        while end < min(past_sources, target) and xs[end] <= x:
            end += 1
        low = high = uint64(0)  # the terms' halves, whose sums cannot overflow
        for source in range(uint64(first_source), uint64(end)):
            right, down, weight = x - xs[source], y - ys[source], uint64(weights[source])
            if own is not None:  # here a stop may lie below the target; a branch would be slower
                above = uint64(ys[source] <= y)
                down, weight = down * above, weight * above
            both, across, along = units[right + down], inverses[right], inverses[down]
            if powers is None:
                term = small_times(both, across, mod, negated)
                term *= small_times(weight, along, mod, negated)
            else:
                term = times(times(uint64(both), uint64(across), ring), uint64(along), ring)
                term = times(term, weight, ring)
                if exponents is not None:
                    exponent = exponents[right + down] - exponents[right] - exponents[down]
                    term = times(term, powers[exponent & (EXPONENTS - 1)], ring)
            low += term & uint64(0xFFFFFFFF)
            high += term >> uint64(32)
        total = uint64(weights[target])
        for half in times(low, scales[0], ring), times(high, scales[1], ring):
            total = min(total + half, total + half - ring.mod)  # the second wraps if it is negative
        weights[target] = total
