"""The `sparse` method for thousands of puddles: factorial tables, and strips of puddles.

The stops (home, the puddles, school) are cut into strips of rows, and each strip is sorted by
column. The stops that feed a later strip's stop are then a prefix of their own strip, so no pair
is compared, and one strip's distances stay close enough in the tables to hit the cache.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numba import uint32, uint64

from puddlepath import progress
from puddlepath.counting import binomials
from puddlepath.counting.binomials import Part
from puddlepath.counting.kernels import modular, pipeline
from puddlepath.counting.kernels.jit import kernel
from puddlepath.counting.kernels.modular import small_times, times
from puddlepath.grid import Grid

STRIP = 1024  # stops
MARGIN = 1 << 19  # table entries in a huge page
PIECE = 1 << 23  # table entries filled between two looks at Ctrl-C


def count(grid: Grid, mod: int, threads: int) -> int:
    """Count the routes modulo `mod`, whose parts must pass `costs.fits_montgomery`."""
    last = grid.width * grid.height - 1
    if last == 0:
        return 1
    positions = [0, *grid.puddles.positions(), last]
    held = np.array(positions, np.int64 if last < 1 << 63 else object)
    xs, ys = (held % grid.width).astype(np.uint64), (held // grid.width).astype(np.uint64)
    order = np.argsort(
        xs + np.arange(len(xs), dtype=np.uint64) // STRIP * grid.width, kind="stable"
    )
    parts = binomials.split(mod, grid.width + grid.height - 2)
    assert parts is not None, "the planner passes over a modulus that it cannot split"
    remainders = []
    for done, part in enumerate(parts):
        with progress.stage(2 * done, 2 * len(parts)):
            tables = _tables(grid.width + grid.height - 2, max(grid.width, grid.height) - 1, part)
        with progress.stage(2 * done + 1, 2 * len(parts)):
            remainders.append(_count_part(xs[order], ys[order], tables, part, threads))
        del tables
    return binomials.combine(parts, remainders)


def _tables(top: int, side: int, part: Part) -> tuple[Any, Any, Any]:
    """Return the units of 0! to top!, their inverses to side!, and the prime's exponents."""
    word = np.uint32 if part.mod <= 1 << 32 else np.uint64
    # One block with room at both ends, so that all of both tables can lie on huge pages.
    room = np.empty(top + side + 2 + 2 * MARGIN, word)[MARGIN:-MARGIN]
    units, inverses = room[: top + 1], room[top + 1 :]
    exponents = np.zeros(top + 1, np.uint8) if part.prime <= top else None  # modulo 256
    ring = modular.ring(part.mod)
    units[0] = 1
    for start in range(1, top + 1, PIECE):
        _fill(units, exponents, start, min(start + PIECE, top + 1), 1, part.prime, ring)
        progress.report(start, top + side)
    inverses[side] = pow(int(units[side]), -1, part.mod)
    for start in range(side, 0, -PIECE):
        _fill(inverses, exponents, start, max(start - PIECE, 0), -1, part.prime, ring)
        progress.report(top + side - start, top + side)
    return units, inverses, exponents


@kernel
def _fill(
    table: Any, exponents: Any, start: int, stop: int, step: int, prime: int, ring: Any
) -> None:
    """Going up, n! is (n-1)! × n. Going down, 1/(n-1)! is 1/n! × n."""
    value = uint64(table[start - (step > 0)])
    for n in range(start, stop, step):
        unit = n
        if exponents is not None:
            exponents[n] = exponents[n - 1]
            while unit % prime == 0:
                unit //= prime
                exponents[n] += 1
        value = times(value, times(uint64(unit), ring[2], ring), ring)
        table[n - (step < 0)] = value


def _count_part(xs: Any, ys: Any, tables: tuple[Any, Any, Any], part: Part, threads: int) -> int:
    # Each stop's weight is minus its dry routes, and home's is 1: so the routes to a stop as if
    # dry, less those that meet a puddle first, is one sum of weight × binomial.
    weights = np.zeros(len(xs), tables[0].dtype)
    weights[0] = 1
    mod, radix, ring = part.mod, modular.radix(part.mod), modular.ring(part.mod)
    quick = tables[2] is None and mod & 1 and mod < 1 << 31
    powers = None
    if not quick:
        powers = np.array([p * radix % mod for p in binomials.prime_powers(part)], np.uint64)
    lost = radix**2 if quick else radix**4  # to the products on the way
    scales = np.array([-(lost << shift) % mod for shift in (0, 32)], np.uint64)
    strips = -(-len(xs) // STRIP)

    def job(strip: int) -> Iterator[int]:
        targets = strip * STRIP, min((strip + 1) * STRIP, len(xs))
        for source in range(strip + 1):
            yield source
            sources = source * STRIP, min((source + 1) * STRIP, len(xs))
            own = source == strip or None  # None compiles to a loop without the test
            _feed(xs, ys, weights, sources, targets, own, *tables, powers, scales, ring)

    pipeline.run(job, strips, strips * (strips + 1) // 2, threads)
    return -int(weights[-1]) % mod


@kernel
def _feed(
    xs: Any, ys: Any, weights: Any, sources: tuple[int, int], targets: tuple[int, int],
    own: bool | None, units: Any, inverses: Any, exponents: Any,
    powers: Any, scales: Any, ring: Any,
) -> None:  # fmt: skip
    """Take one strip's routes off the weights of another strip, or of itself.

    Without `powers` the modulus is odd and below 2^31, and the loop runs as vectors.
    """
    end = sources[0]
    mod, negated = uint32(ring[0]), uint32(-ring[1])
    for target in range(*targets):
        x, y = xs[target], ys[target]
        while end < min(sources[1], target) and xs[end] <= x:
            end += 1
        low = high = uint64(0)  # the sums of the terms' halves, reduced once
        for source in range(uint64(sources[0]), uint64(end)):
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
                    term = times(term, powers[exponent & 63], ring)
            low += term & uint64(0xFFFFFFFF)
            high += term >> uint64(32)
        total = uint64(weights[target])
        for part in times(low, scales[0], ring), times(high, scales[1], ring):
            total = min(total + part, total + part - ring[0])
        weights[target] = total
