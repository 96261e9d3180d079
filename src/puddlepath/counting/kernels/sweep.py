"""Products of long runs of consecutive numbers: factorials too large for a table."""

from collections.abc import Iterator
from functools import partial
from math import prod
from typing import Any

import numpy as np
from numba import uint64

from puddlepath.counting import binomials, costs
from puddlepath.counting.binomials import Multiplier, Part, Run
from puddlepath.counting.kernels import modular, pipeline
from puddlepath.counting.kernels.jit import kernel
from puddlepath.counting.kernels.modular import times

PIECE = 1 << 24  # numbers multiplied between two looks at Ctrl-C


def multiplier(threads: int) -> Multiplier:
    """Return a compiled twin of `binomials.multiply_runs`."""
    return partial(_multiply_runs, threads=threads)


def _multiply_runs(runs: list[Run], part: Part, threads: int) -> list[int]:
    if not runs or not costs.fits_montgomery(part):
        return binomials.multiply_runs(runs, part)
    # Think of the runs as laid end to end, and cut that line into pieces.
    lows, highs = np.array(runs, np.int64).T
    ends = np.cumsum(highs - lows)
    ring, mod, pieces = modular.ring(part.mod), part.mod, -(-int(ends[-1]) // PIECE)
    shares = [[1] * len(runs) for _ in range(threads)]

    def job(index: int) -> Iterator[int]:
        for piece in range(index, pieces, threads):
            yield piece // threads
            start, stop = piece * PIECE, (piece + 1) * PIECE
            met = slice(int(ends.searchsorted(start, "right")), int(ends.searchsorted(stop)) + 1)
            shift = highs[met] - ends[met]
            clipped = np.maximum(lows[met], start + shift), np.minimum(highs[met], stop + shift)
            products = np.empty(len(shift), np.uint64)
            _multiply(*clipped, products, part.prime, ring)
            for at, product in enumerate(products.tolist(), met.start):
                shares[index][at] = shares[index][at] * product % mod

    pipeline.run(job, threads, pieces, threads)
    results = []
    for (low, high), *factors in zip(runs, *shares, strict=True):
        units = high - low - (high // part.prime - low // part.prime)
        results.append(prod(factors) * pow(modular.radix(mod), units, mod) % mod)
    return results


@kernel
def _multiply(lows: Any, highs: Any, products: Any, prime: int, ring: Any) -> None:
    """Multiply each run's numbers that the prime does not divide, each divided by R."""
    one = times(uint64(1), ring[2], ring)
    for run in range(len(lows)):
        a = b = c = d = one  # four chains, so that each hides the others' latency
        n, high = lows[run], highs[run]
        multiple = (n // prime + 1) * prime
        while n < high:
            if n + 4 <= high and n + 4 < multiple:
                a, b = times(a, uint64(n + 1), ring), times(b, uint64(n + 2), ring)
                c, d = times(c, uint64(n + 3), ring), times(d, uint64(n + 4), ring)
                n += 4
            elif (n := n + 1) == multiple:
                multiple += prime
            else:
                a, b, c, d = b, c, d, times(a, uint64(n), ring)
        products[run] = times(times(times(a, b, ring), times(c, d, ring), ring), uint64(1), ring)
