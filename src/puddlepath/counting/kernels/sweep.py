"""Products of long runs of consecutive numbers: factorials too large for a table."""

from collections.abc import Iterator
from math import prod

import numpy as np

from puddlepath.counting import binomials
from puddlepath.counting.binomials import Run
from puddlepath.counting.kernels import pipeline, rings
from puddlepath.counting.kernels.loading import Kernel
from puddlepath.counting.modulus import Part

PIECE = 1 << 24  # numbers multiplied between two looks at Ctrl-C

_multiply = Kernel("sweep", "multiply")


def multiply_runs(runs: list[Run], part: Part, threads: int) -> list[int]:
    """Multiply the units of each run: a compiled twin of `binomials.multiply_runs`."""
    if not runs or not part.fits_a_word:
        return binomials.multiply_runs(runs, part)
    prime, mod = part
    ring = rings.ring_of(mod)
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
            _multiply(*clipped, products, len(products), prime, ring)
            for run, product in enumerate(products.tolist(), met.start):
                shares[thread][run] = shares[thread][run] * product % mod

    pipeline.run(map(multiply_share, range(threads)), pieces, threads)
    results = []
    for (low, high), *factors in zip(runs, *shares, strict=True):
        units = high - low - (high // prime - low // prime)
        lost = pow(rings.radix(mod), units, mod)  # each unit was divided by R
        results.append(prod(factors) * lost % mod)
    return results
