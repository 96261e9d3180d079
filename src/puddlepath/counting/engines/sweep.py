"""The `factorials` engine with its sweep compiled, for sides past about 10^7."""

from functools import partial

from puddlepath.counting.engines import factorials
from puddlepath.counting.engines.engine import NS, US, Cost, Engine, Job, threads_for
from puddlepath.messages import counting as words

PER_NUMBER_SWEPT = 1.8 * NS


def cost(job: Job) -> Cost:
    compiled = plain = 0.0
    for part in job.parts:
        if part.fits_a_word:
            compiled += factorials.numbers_swept(job, part) * PER_NUMBER_SWEPT
        else:
            plain += factorials.sweep_seconds(job, part)
    threads = threads_for(job, compiled)
    rest = factorials.cost_without_sweep(job)
    return Cost(rest.seconds + plain + compiled / threads, rest.memory, threads)


def run(job: Job) -> int:
    from puddlepath.counting.kernels import sweep

    return factorials.run(job, partial(sweep.multiply_runs, threads=job.threads))


ENGINE = Engine(
    name="sweep",
    method="sparse",
    words=words.SWEEP,
    serves=factorials.serves,
    cost=cost,
    run=run,
    start_up=350 * US,
    compiled=True,
)
