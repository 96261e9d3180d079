"""Pick the cheapest engine for a job, or refuse before any work is done."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from puddlepath import machine
from puddlepath.arguments import one_of, whole
from puddlepath.counting.duration import duration
from puddlepath.counting.engines import ENGINES, wavefront
from puddlepath.counting.engines.engine import Cost, Engine, Job
from puddlepath.errors import InputError, TooLargeError
from puddlepath.grid import MOD, Grid, PuddleMask, require_grid
from puddlepath.messages import Text
from puddlepath.messages import counting as words

AUTO = "auto"
METHODS = (AUTO, *sorted({engine.method for engine in ENGINES}))

MAX_SECONDS = 3600
SMALL_MEMORY = 1 << 27  # bytes; not worth asking the system about
KERNELS_LOAD = 0.15  # seconds for LLVM and NumPy, with the kernels cached on disk
LARGE_MASK = 1 << 16  # cells; a loaded wavefront crosses more before their puddles can be counted
FEW_PUDDLES = 10

_MODULUS = words.MODULUS()


class Plan(NamedTuple):
    """A job, an engine that can serve it, and what that would cost."""

    job: Job
    engine: Engine
    cost: Cost

    def carry_out(self) -> int:
        """Count as planned."""
        return self.engine.run(self.job._replace(threads=self.cost.threads))


class Planner:
    """Ranks the engines, and remembers what going without the kernels has cost so far.

    No mid-size grid repays loading them, but many of them do. So each plan that stays in plain
    Python takes the time that it loses off the price of the load.
    """

    def __init__(self) -> None:
        self.seconds_forgone = 0.0

    def count(self, job: Job, method: str) -> int:
        """Do the job by the method's cheapest engine, spending little on the choice."""
        one_of(method, "method", METHODS)
        if method == AUTO and _suits_loaded_wavefront(job):
            method = wavefront.ENGINE.method
        return self.rank(job, method, thorough=False)[0].carry_out()

    def rank(self, job: Job, method: str, thorough: bool = True) -> list[Plan]:
        """Return the method's plans that fit the limits, best first, or refuse the job.

        Unless `thorough`, engines that could not come first are left out.
        """
        engines = _engines(job, method)
        if _is_settled(job):
            nothing = engines[0]._replace(words=words.SETTLED, run=lambda job: 0)
            return [Plan(job, nothing, Cost(seconds=0, memory=0))]
        plans = _fitting(job, engines, thorough)
        if not plans:
            raise _refusal(job, engines)
        ranked = sorted(map(self._with_load, plans), key=_seconds)
        if not ranked[0].engine.compiled:
            self.seconds_forgone += _seconds(ranked[0]) - min(map(_seconds, plans))
        return ranked

    def _with_load(self, plan: Plan) -> Plan:
        if not plan.engine.compiled or machine.kernels_loaded():
            return plan
        load = max(0, KERNELS_LOAD - self.seconds_forgone)
        return plan._replace(cost=plan.cost.plus(load))


def describe(grid: Grid, mod: int | None, threads: int | None) -> Job:
    """Check a caller's arguments, and return them as a job."""
    return Job(require_grid(grid), checked_modulus(mod), machine.threads(threads))


def checked_modulus(mod: int | None) -> int | None:
    """Return a caller's modulus as an int, or None for an exact count."""
    return None if mod is None else whole(mod, _MODULUS, least=1)


def _engines(job: Job, method: str) -> list[Engine]:
    """Return the method's engines that are installed. Refuse a method that cannot serve."""
    engines = [engine for engine in ENGINES if method in (AUTO, engine.method)]
    limit = engines[0].limit
    if limit and not any(engine.serves(job) for engine in engines):
        raise InputError(limit())
    if not machine.has_numba():
        engines = [engine for engine in engines if not engine.compiled]
    if not engines:
        raise InputError(words.NO_NUMBA(method=method))
    return engines


def _suits_loaded_wavefront(job: Job) -> bool:
    grid = job.grid
    large_mask = isinstance(grid.puddles, PuddleMask) and grid.width * grid.height > LARGE_MASK
    return large_mask and machine.kernels_loaded() and wavefront.serves(job)


def _is_settled(job: Job) -> bool:
    """Tell whether the answer is 0 on sight."""
    grid = job.grid
    return job.mod == 1 or (1, 1) in grid.puddles or (grid.width, grid.height) in grid.puddles


def _seconds(plan: Plan) -> float:
    return plan.cost.seconds


def _plan(job: Job, engine: Engine) -> Plan:
    return Plan(job, engine, engine.cost(job).plus(engine.start_up))


def _fitting(job: Job, engines: Iterable[Engine], thorough: bool = False) -> list[Plan]:
    """Return the plans that fit the hour and the free memory."""
    plans = []
    to_beat = math.inf
    for engine in engines:
        if engine.start_up >= to_beat and not thorough:
            continue
        if engine.serves(job) and _fits(plan := _plan(job, engine)):
            plans.append(plan)
            if not engine.compiled or machine.kernels_loaded():
                to_beat = min(to_beat, plan.cost.seconds)
    return plans


def _fits(plan: Plan) -> bool:
    if plan.cost.seconds > MAX_SECONDS:
        return False
    return plan.cost.memory <= SMALL_MEMORY or plan.cost.memory <= machine.free_memory()


def _refusal(job: Job, engines: list[Engine]) -> TooLargeError:
    """Say which limit the quickest engine would pass."""
    best = min((_plan(job, engine) for engine in engines if engine.serves(job)), key=_seconds)
    method, advice = best.engine.method, _advice(job)
    if best.cost.seconds > MAX_SECONDS:
        time = duration(best.cost.seconds)
        return TooLargeError(words.TOO_SLOW(method=method, time=time, advice=advice))
    needed, free = best.cost.memory / 1e9, machine.free_memory() / 1e9
    return TooLargeError(words.TOO_BIG(method=method, needed=needed, free=free, advice=advice))


def _advice(job: Job) -> Text:
    """Name the least change that would let the job be done."""
    changes = [
        (job, words.TRY_AUTO),
        (job._replace(mod=MOD), words.TRY_MODULUS),
        (job._replace(supposed_puddles=FEW_PUDDLES), words.TRY_FEWER),
        (job._replace(mod=MOD, supposed_puddles=FEW_PUDDLES), words.TRY_BOTH),
    ]
    for changed, advice in changes:
        if _fitting(changed, _engines(changed, AUTO)):
            return advice()
    return words.TRY_SHORTER()
