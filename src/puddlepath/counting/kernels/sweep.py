"""Products of long runs of consecutive numbers: factorials too large for a table."""

from collections.abc import Iterator
from math import prod
from typing import Any

import numpy as np
from numba import uint64

from puddlepath.counting import binomials
from puddlepath.counting.binomials import Run
from puddlepath.counting.kernels import modular, pipeline
from puddlepath.counting.kernels.jit import kernel
from puddlepath.counting.kernels.modular import Ring, times
from puddlepath.counting.modulus import Part

PIECE = 1 << 24  # numbers multiplied between two looks at Ctrl-C


def multiply_runs(runs: list[Run], part: Part, threads: int) -> list[int]:
    """Multiply the units of each run: a compiled twin of `binomials.multiply_runs`."""
    if not runs or not part.fits_a_word:
        return binomials.multiply_runs(runs, part)
    prime, mod = part
    ring = modular.ring_of(mod)
    # Think of the runs as laid end to end, and cut that line into pieces.
    lows, highs = np.array(runs, np.int64).T
    ends = np.cumsum(highs - lows)
    pieces = (int(ends[-1]) + PIECE - 1) // PIECE
    shares = [[1] * len(runs) for _ in range(threads)]  # each thread's factor of each product

    def multiply_share(thread: int) -> Iterator[int]:
        for piece in range(thread, pieces, threads):
            yield piece // threads
            start, stop = piece * PIECE, (piece + 1) * PIECE
            met = slice(int(ends.searchsorted(start, "right")), int(ends.searchsorted(stop)) + 1)
            shift = highs[met] - ends[met]  # from a place on the line to the number there
            clipped = np.maximum(lows[met], start + shift), np.minimum(highs[met], stop + shift)
            products = np.empty(len(shift), np.uint64)
            _multiply(*clipped, products, prime, ring)
            for run, product in enumerate(products.tolist(), met.start):
                shares[thread][run] = shares[thread][run] * product % mod

    pipeline.run(multiply_share, threads, pieces, threads)
    results = []
    for (low, high), *factors in zip(runs, *shares, strict=True):
        units = high - low - (high // prime - low // prime)
        lost = pow(modular.radix(mod), units, mod)  # each unit was divided by R
        results.append(prod(factors) * lost % mod)
    return results


@kernel
def _multiply(lows: Any, highs: Any, products: Any, prime: int, ring: Ring) -> None:
    """Multiply each run's numbers that the prime does not divide, each divided by R."""
    radix = times(uint64(1), ring.radix_squared, ring)  # `times` by this changes nothing
    for run in range(len(lows)):
        a = b = c = d = radix  # four chains, so that each hides the others' latency
        n, high = lows[run], highs[run]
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
