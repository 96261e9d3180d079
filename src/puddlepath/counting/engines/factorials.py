"""The `sparse` method from one sweep in plain Python, which keeps only the factorials needed."""

import math

from puddlepath import progress
from puddlepath.counting import binomials, modulus
from puddlepath.counting.engines import sparse
from puddlepath.counting.engines.engine import NS, US, Cost, Engine, Job
from puddlepath.counting.modulus import Part
from puddlepath.grid import Cell
from puddlepath.messages import counting as words

PER_FACTORIAL = 2200 * NS
PER_LEVEL = 350 * NS  # of each factorial: one for each of its number's digits in base `prime`
PER_PAIR = 550 * NS
PER_NUMBER_SWEPT = 42 * NS
PER_NUMBER_SIFTED = 90 * NS  # where the prime is small, and its multiples must be picked out
SMALL_PRIME = 64
BYTES_PER_FACTORIAL = 450
BYTES_PER_LEVEL = 150
BITS_THAT_DOUBLE = 100  # a modulus this long doubles the cost of a product
GROWTH = 1.5  # an inverse slows by this power of what a product does


def serves(job: Job) -> bool:
    return bool(job.parts)


def cost(job: Job) -> Cost:
    sweeping = sum(sweep_seconds(job, part) for part in job.parts)
    return cost_without_sweep(job).plus(sweeping)


def cost_without_sweep(job: Job) -> Cost:
    """Estimate keeping the factorials and making binomials of them."""
    pairs = sparse.pairs(job)
    factorials = min(job.moves + 1, 3 * pairs)
    seconds, memory = sparse.listing_seconds(job), 0.0
    for part in job.parts:
        levels = 1 + math.log(job.moves + 1) // math.log(part.prime)
        lookups = factorials * (PER_FACTORIAL + levels * PER_LEVEL) + pairs * PER_PAIR
        seconds += lookups * _length(part) ** GROWTH
        held = factorials * (BYTES_PER_FACTORIAL + levels * BYTES_PER_LEVEL) * _length(part)
        memory = max(memory, held)
    return Cost(seconds, memory)


def numbers_swept(job: Job, part: Part) -> float:
    """Return how many numbers `binomials.factorials` multiplies, at most."""
    spanned = 2 * sparse.pairs(job) * min(job.grid.width, job.grid.height)
    return min(job.moves, part.mod // 2, spanned)


def sweep_seconds(job: Job, part: Part) -> float:
    """Estimate one part's sweep in plain Python."""
    each = PER_NUMBER_SIFTED if part.prime < SMALL_PRIME else PER_NUMBER_SWEPT
    return numbers_swept(job, part) * each * _length(part)


def _length(part: Part) -> float:
    return 1 + part.mod.bit_length() / BITS_THAT_DOUBLE


def run(job: Job, multiply: binomials.Multiplier = binomials.multiply_runs) -> int:
    stops = sparse.stops(job.grid)
    numbers = _numbers_needed(stops, job.moves)
    reach = min(job.grid.width, job.grid.height)

    def count_modulo(part: Part) -> int:
        with progress.stage(0, 2):
            table = binomials.factorials(numbers, part, reach, multiply)
        with progress.stage(1, 2):
            return sparse.dry_routes(stops, binomials.between(table, part), part.mod)

    return modulus.by_parts(job.parts, count_modulo)


def _numbers_needed(stops: list[Cell], moves: int) -> set[int]:
    """Return every number whose factorial `sparse.dry_routes` will ask for."""
    if moves < len(stops) ** 2 // 8:  # with so many pairs, nearly every number is some distance
        return set(range(moves + 1))
    numbers: set[int] = set()
    for done, (x, y) in enumerate(stops):
        for left, top in [(1, 1), *stops[:done]]:
            if left <= x:
                right, down = x - left, y - top
                numbers.update((right, down, right + down))
    return numbers


ENGINE = Engine(
    name="factorials",
    method="sparse",
    words=words.FACTORIALS,
    serves=serves,
    cost=cost,
    run=run,
    start_up=150 * US,
)
