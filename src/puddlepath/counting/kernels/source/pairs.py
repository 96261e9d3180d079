"""Fill tables of factorials, and take one strip of puddles off another, for kernels/pairs.py."""

from typing import Any

from numba import uint32, uint64

from puddlepath.counting.binomials import EXPONENTS
from puddlepath.counting.kernels.source.modular import ring_at, small_times, times


def fill(table: Any, exponents: Any, start: int, end: int, prime: int, ring_words: Any) -> int:
    """Fill a table from its entry `start` to its entry `end`.

    Going up, n! is (n-1)! × n. Going down, 1/(n-1)! is 1/n! × n.
    """
    _, _, radix_squared = ring = ring_at(ring_words)
    step = 1 if start < end else -1
    value = uint64(table[start])
    for done in range(abs(end - start)):
        entry = start + step * (done + 1)
        n = max(entry, entry - step)
        unit = n
        if exponents is not None:
            exponents[n] = exponents[n - 1]
            while unit % prime == 0:
                unit //= prime
                exponents[n] += 1
        value = times(value, times(uint64(unit), radix_squared, ring), ring)
        table[entry] = value
    return 0


def feed(
    xs: Any, ys: Any, weights: Any,
    first_source: int, past_sources: int, first_target: int, past_targets: int,
    own: int | None, units: Any, inverses: Any, exponents: Any,
    powers: Any, scales: Any, ring_words: Any,
) -> int:  # fmt: skip
    """Take one strip's routes off the weights of another strip, or of itself.

    Without `powers` the modulus is odd and below 2^31, and the loop runs as vectors.
    """
    wide_mod, inverse, _ = ring = ring_at(ring_words)
    end = first_source  # of the sources that lie no further right than the target
    mod, negated = uint32(wide_mod), uint32(-inverse)
    for target in range(first_target, past_targets):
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
            total = min(total + half, total + half - wide_mod)  # the second wraps if it is negative
        weights[target] = total
    return 0
