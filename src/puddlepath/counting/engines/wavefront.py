"""Fill the table in compiled vectors, on every core: for large grids with many puddles."""

from puddlepath.counting.engines.engine import NS, US, Cost, Engine, Job, threads_for
from puddlepath.grid import PuddleMask
from puddlepath.messages import counting as words

PER_CELL = 0.06 * NS
PER_WIDE_CELL = 0.16 * NS  # with a modulus past 2^31
PER_MASKED_CELL = 0.04 * NS  # on top of either
PER_ROW = 30 * NS  # along the longer side
PER_LISTED_PUDDLE = 130 * NS
BYTES_PER_COLUMN = 8
BYTES_PER_LISTED_PUDDLE = 60
SIDE_FOR_A_THREAD = 2000


def serves(job: Job) -> bool:
    return serves_modulus(job.mod)


def serves_modulus(mod: int | None) -> bool:
    """Tell whether a sum of two remainders fits 64 bits, or wraps at the modulus itself."""
    return mod is not None and (mod <= 1 << 63 or mod == 1 << 64)


def cost(job: Job) -> Cost:
    assert job.mod is not None
    short, long = sorted((job.grid.width, job.grid.height))
    per_cell = PER_WIDE_CELL if job.mod > 1 << 31 else PER_CELL
    masked = isinstance(job.grid.puddles, PuddleMask)
    if masked:
        per_cell += PER_MASKED_CELL
    filling = short * long * per_cell + long * PER_ROW
    threads = threads_for(job, filling, most=short / SIDE_FOR_A_THREAD)
    if masked:
        return Cost(filling / threads, job.grid.width * BYTES_PER_COLUMN, threads)
    seconds = filling / threads + job.puddles * PER_LISTED_PUDDLE
    return Cost(seconds, short * BYTES_PER_COLUMN + job.puddles * BYTES_PER_LISTED_PUDDLE, threads)


def run(job: Job) -> int:
    from puddlepath.counting.kernels import wavefront

    assert job.mod is not None
    return wavefront.count(job.grid, job.mod, job.threads)


ENGINE = Engine(
    name="wavefront",
    method="wavefront",
    words=words.WAVEFRONT,
    serves=serves,
    cost=cost,
    run=run,
    start_up=100 * US,
    compiled=True,
    limit=words.WAVEFRONT_MODULUS,
)
