"""Multiply long runs of consecutive numbers, for kernels/sweep.py."""

from typing import Any

from numba import int64, uint64

from puddlepath.counting.kernels.source.modular import ring_at, times


def multiply(lows: Any, highs: Any, products: Any, runs: int, prime: int, ring_words: Any) -> int:
    """Multiply each run's numbers that the prime does not divide, each divided by R."""
    _, _, radix_squared = ring = ring_at(ring_words)
    radix = times(uint64(1), radix_squared, ring)  # `times` by this changes nothing
    for run in range(runs):
        a = b = c = d = radix  # four chains, so that each hides the others' latency
        n, high = int64(lows[run]), int64(highs[run])
        multiple = (n // prime + 1) * prime  # the next number to skip
        while n < high:
            if n + 4 <= high and n + 4 < multiple:
                a, b = times(a, uint64(n + 1), ring), times(b, uint64(n + 2), ring)
                c, d = times(c, uint64(n + 3), ring), times(d, uint64(n + 4), ring)
                n += 4
                continue
            n += 1
            if n == multiple:
                multiple += prime
            else:  # the chains take turns
                a, b, c, d = b, c, d, times(a, uint64(n), ring)
        product = times(times(a, b, ring), times(c, d, ring), ring)
        products[run] = times(product, uint64(1), ring)  # takes off the R that is left of the four
    return 0
