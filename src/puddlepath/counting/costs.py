"""What each way of counting would cost. Pure; benchmarks/planner.py tests the constants."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from puddlepath.counting import binomials, rows, sparse
from puddlepath.counting.binomials import Part

NS = 1e-9
NUMBA_LOAD = 0.5  # seconds, with the kernels cached on disk
GMPY2_LOAD = 0.06
THREAD_START = 0.001  # work shorter than this stays on one thread


class Job(NamedTuple):
    """All that the cost depends on."""

    width: int
    height: int
    puddles: int
    masked: bool
    mod: int | None
    threads: int


class Plan(NamedTuple):
    """A method, the engine that runs it, and its estimated cost."""

    method: str
    engine: str
    seconds: float
    memory: float
    threads: int = 1

    @property
    def needs_numba(self) -> bool:
        """Whether the engine is a compiled kernel."""
        return self.engine in ("wavefront", "sweep", "pairs")


def fits_wavefront(mod: int | None) -> bool:
    """Tell whether a sum of two remainders fits 64 bits, or wraps at the modulus itself."""
    return mod is not None and (mod <= 1 << 63 or mod == 1 << 64)


def fits_montgomery(part: Part) -> bool:
    """Tell whether the kernels' 64-bit product serves this part."""
    return part.mod < 1 << 63 or part.mod in (1 << 63, 1 << 64)


def plans(job: Job) -> Iterator[Plan]:
    """Yield every way to do the job, with its cost once Numba is loaded."""
    yield _rows(job)
    yield _binomials(job)
    if fits_wavefront(job.mod):
        yield _wavefront(job)
    if job.mod and (parts := binomials.split(job.mod, job.width + job.height - 2)) is not None:
        yield from _factorials(job, parts)
        if all(map(fits_montgomery, parts)):
            yield _pairs(job, parts)


def _threaded(job: Job, seconds: float, most: float = math.inf) -> tuple[float, int]:
    threads = int(max(1, min(job.threads, most, seconds / THREAD_START)))
    return seconds / threads, threads


def _pair_count(job: Job) -> float:
    return job.puddles**2 / 4 + 2 * job.puddles + 1  # half of all pairs lie on one route


def _listing(job: Job) -> float:
    """The time to list the puddles."""
    return NS * (job.puddles * 250 + job.masked * job.width * job.height * 0.6)


def _printing(job: Job, bits: float) -> float:
    return 0 if job.mod else NS * bits * 2 * math.log2(bits + 2)


def _rows(job: Job) -> Plan:
    width, height, cells = job.width, job.height, job.width * job.height
    if rows.is_tall(width, height):
        width, height = height, width
    bits = sparse.count_bits(width, height)
    if job.mod:
        bits = min(bits, job.mod.bit_length() + sparse.count_bits(width, rows.REDUCE_EVERY))
    seconds = NS * (cells * (37 + bits / 60) + min(job.puddles * 450, cells * 35) + height * 3000)
    return Plan("rows", "rows", seconds + _printing(job, bits), width * (60 + bits / 7))


def _wavefront(job: Job) -> Plan:
    wide = job.mod is not None and job.mod > 1 << 31
    steps = max(job.width, job.height)
    work = NS * (job.width * job.height * (0.3 if wide else 0.11) + steps * 30)
    seconds, threads = _threaded(job, work, min(job.width, job.height) / 2000)
    listed = 0 if job.masked else job.puddles
    memory = job.width * 8 if job.masked else min(job.width, job.height) * 8 + listed * 60
    return Plan("wavefront", "wavefront", seconds + NS * (listed * 130 + 50_000), memory, threads)


def _binomials(job: Job) -> Plan:
    bits = sparse.count_bits(job.width, job.height)
    whole = 2 + _pair_count(job) / 3  # the average pair spans a third of the grid
    if sparse.repays_gmpy2(job.puddles, bits):
        lopsided = max(job.width, job.height) > 16 * min(job.width, job.height)
        each = bits * (0.07 * math.log2(bits + 2) ** 1.8) + lopsided * (bits / 64) ** 2 / 2
        seconds = GMPY2_LOAD + NS * whole * each
    else:
        seconds = NS * whole * 0.07 * bits**1.8
    seconds += NS * _pair_count(job) * 450 + _listing(job) + _printing(job, bits)
    return Plan("sparse", "binomials", seconds, bits * (job.puddles / 8 + 3) + 200 * job.puddles)


def _factorials(job: Job, parts: tuple[Part, ...]) -> Iterator[Plan]:
    top, pairs = job.width + job.height, _pair_count(job)
    numbers = min(top, 3 * pairs)
    lookups, plain, compiled, memory = _listing(job), 0.0, 0.0, 0.0
    for part in parts:
        levels = 1 + math.log(top) // math.log(part.prime)
        words = 1 + part.mod.bit_length() / 100
        lookups += NS * (numbers * (2200 + 350 * levels) + pairs * 550) * words**1.5
        swept = min(top, part.mod // 2, 2 * pairs * min(job.width, job.height))
        by_hand = NS * swept * (90 if part.prime < 64 else 42) * words
        plain += by_hand
        compiled += NS * swept * 1.8 if fits_montgomery(part) else by_hand * job.threads
        memory = max(memory, numbers * (450 + 150 * levels) * words)
    yield Plan("sparse", "factorials", lookups + plain, memory)
    seconds, threads = _threaded(job, compiled)
    yield Plan("sparse", "sweep", lookups + seconds + NS * 200_000, memory, threads)


def _pairs(job: Job, parts: tuple[Part, ...]) -> Plan:
    entries = job.width + job.height + max(job.width, job.height)
    tables, work, memory = _listing(job), 0.0, 0
    for part in parts:
        wide, shared = part.mod > 1 << 32, part.prime < job.width + job.height
        tables += NS * (entries * (4 + 6 * shared) + 150_000)
        work += NS * _pair_count(job) * (3.5 + 7 * (wide or shared)) * (1 + 1.5 * (entries > 1e7))
        memory = max(memory, entries * (4 + 4 * wide + shared) + 100 * job.puddles)
    seconds, threads = _threaded(job, work, job.puddles / 2000)
    return Plan("sparse", "pairs", tables + seconds, memory, threads)
