"""The `sparse` method with whole binomials. It serves any modulus while the count is short."""

import math

from puddlepath.counting.engines import sparse
from puddlepath.counting.engines.engine import (
    NS,
    US,
    Cost,
    Engine,
    Job,
    count_bits,
    printing_seconds,
    serves_all,
)
from puddlepath.messages import counting as words

# A binomial of b bits takes b^1.8 steps in `math.comb`, and b·log(b)^1.8 steps in GMP.
STEP = 0.07 * NS
GROWTH = 1.8
GMPY2_LOAD = 0.06  # seconds
THIN = 16  # with one side this many times the other, GMP turns to a quadratic method
PER_PAIR_OF_WORDS = NS / 2  # in that method
PER_PAIR = 450 * NS
BYTES_PER_PUDDLE = 200
WORKING_BYTES_PER_BIT = 3
LONG_BITS = 5_000_000  # from here on, one call into GMP can keep Python from Ctrl-C for long


def cost(job: Job) -> Cost:
    bits = count_bits(job.grid.width, job.grid.height)
    binomials = min(_python_seconds(job, bits), _gmp_seconds(job, bits))
    walking = sparse.listing_seconds(job) + sparse.pairs(job) * PER_PAIR
    memory = job.puddles * (BYTES_PER_PUDDLE + bits / 8) + bits * WORKING_BYTES_PER_BIT
    seconds = binomials + walking + printing_seconds(job, bits)
    return Cost(seconds, memory, interruptible=bits <= LONG_BITS)


def run(job: Job) -> int:
    bits = count_bits(job.grid.width, job.grid.height)
    comb = math.comb
    if _gmp_seconds(job, bits) < _python_seconds(job, bits):
        import gmpy2

        comb = gmpy2.comb

    def between(right: int, down: int) -> int:
        return comb(right + down, min(right, down))

    return sparse.dry_routes(sparse.stops(job.grid), between, job.mod)


def _full_binomials(job: Job) -> float:
    """Return the work, in binomials as long as the count. A pair spans a third of the grid."""
    return 2 + sparse.pairs(job) / 3


def _python_seconds(job: Job, bits: float) -> float:
    return _full_binomials(job) * STEP * math.pow(bits, GROWTH)


def _gmp_seconds(job: Job, bits: float) -> float:
    each = STEP * bits * math.pow(math.log2(bits + 2), GROWTH)
    short, long = sorted((job.grid.width, job.grid.height))
    if long > THIN * short:
        each += PER_PAIR_OF_WORDS * (bits / 64) ** 2
    return GMPY2_LOAD + _full_binomials(job) * each


ENGINE = Engine(
    name="whole",
    method="sparse",
    words=words.WHOLE,
    serves=serves_all,
    cost=cost,
    run=run,
    start_up=20 * US,
)
