"""The `sparse` method compiled, over whole tables of factorials, for thousands of puddles."""

from puddlepath.counting.engines import sparse
from puddlepath.counting.engines.engine import NS, US, Cost, Engine, Job, threads_for
from puddlepath.messages import counting as words

PER_PART = 150 * US
PER_ENTRY = 4 * NS
PER_ENTRY_WITH_EXPONENT = 10 * NS  # where the part's prime divides some of the factorials
PER_PAIR_IN_VECTORS = 3.5 * NS
PER_PAIR = 10.5 * NS  # with exponents, or past 32 bits
CACHED_ENTRIES = 10**7
UNCACHED_SLOWDOWN = 2.5
BYTES_PER_PUDDLE = 100
PUDDLES_FOR_A_THREAD = 2000  # two strips


def serves(job: Job) -> bool:
    return bool(job.parts) and all(part.fits_a_word for part in job.parts)


def cost(job: Job) -> Cost:
    entries = job.moves + max(job.grid.width, job.grid.height)  # factorials, and inverses
    filling = pairing = entry_bytes = 0.0
    for part in job.parts:
        word_bytes = 8 if part.mod > 1 << 32 else 4
        exponent_bytes = 1 if part.prime <= job.moves else 0
        in_vectors = word_bytes == 4 and not exponent_bytes
        filling += PER_PART + entries * (PER_ENTRY_WITH_EXPONENT if exponent_bytes else PER_ENTRY)
        pairing += sparse.pairs(job) * (PER_PAIR_IN_VECTORS if in_vectors else PER_PAIR)
        entry_bytes = max(entry_bytes, word_bytes + exponent_bytes)
    if entries > CACHED_ENTRIES:
        pairing *= UNCACHED_SLOWDOWN
    threads = threads_for(job, pairing, most=job.puddles / PUDDLES_FOR_A_THREAD)
    seconds = sparse.listing_seconds(job) + filling + pairing / threads
    return Cost(seconds, entries * entry_bytes + job.puddles * BYTES_PER_PUDDLE, threads)


def run(job: Job) -> int:
    from puddlepath.counting.kernels import pairs

    return pairs.count(job.grid, job.parts, job.threads)


ENGINE = Engine(
    name="pairs",
    method="sparse",
    words=words.PAIRS,
    serves=serves,
    cost=cost,
    run=run,
    start_up=150 * US,
    compiled=True,
)
