"""Pick the cheapest way to count, or refuse before any work is done."""

import re

from puddlepath import machine
from puddlepath.counting import costs
from puddlepath.counting.costs import Job, Plan
from puddlepath.errors import InputError, TooLargeError
from puddlepath.grid import MOD, Grid, PuddleMask
from puddlepath.messages import Text, say

MAX_SECONDS = 3600
SMALL_MEMORY = 1 << 27  # not worth asking the system about

# Seconds that loaded kernels would have saved this process so far. Once they add up to the load
# time, loading is treated as free, so a program that counts many mid-size grids ends up on them.
_forgone = 0.0


def choose(grid: Grid, mod: int | None, method: str, threads: int) -> list[Plan]:
    """Return the plans that can serve, best first, with Numba's load time counted."""
    global _forgone
    if method == "wavefront" and not costs.fits_wavefront(mod):
        raise InputError(say("counting.wavefront-modulus"))
    if method == "wavefront" and not machine.has_numba():
        raise InputError(say("counting.no-numba"))
    if _is_settled(grid, mod):
        return [Plan("rows" if method == "auto" else method, "settled", 0, 0)]
    job = _describe(grid, mod, method, threads)
    fitting = _within_limits(job, method)
    load = 0 if machine.kernels_loaded() else max(0, costs.NUMBA_LOAD - _forgone)
    ranked = [p._replace(seconds=p.seconds + load * p.needs_numba) for p in fitting]
    ranked.sort(key=lambda p: p.seconds)
    if not ranked[0].needs_numba:
        _forgone += ranked[0].seconds - min(p.seconds for p in fitting)
    return ranked


def _is_settled(grid: Grid, mod: int | None) -> bool:
    """Tell whether the answer is 0 on sight."""
    return mod == 1 or (1, 1) in grid.puddles or (grid.width, grid.height) in grid.puddles


def _describe(grid: Grid, mod: int | None, method: str, threads: int) -> Job:
    masked, cells = isinstance(grid.puddles, PuddleMask), grid.width * grid.height
    ready = method != "sparse" and machine.kernels_loaded() and costs.fits_wavefront(mod)
    # Counting a large mask's puddles takes longer than a loaded wavefront takes to cross it.
    puddles = cells if masked and ready and cells > 1 << 16 else len(grid.puddles)
    return Job(grid.width, grid.height, puddles, masked, mod, threads)


def _plans(job: Job) -> list[Plan]:
    return [p for p in costs.plans(job) if machine.has_numba() or not p.needs_numba]


def _fitting(plans: list[Plan], free: int) -> list[Plan]:
    return [p for p in plans if p.seconds <= MAX_SECONDS and p.memory <= free]


def _within_limits(job: Job, method: str) -> list[Plan]:
    """Return the method's plans that fit, or refuse with the least change that would help."""
    plans = _plans(job)
    large = any(p.memory > SMALL_MEMORY and p.seconds <= MAX_SECONDS for p in plans)
    fitting = _fitting(plans, machine.free_memory() if large else SMALL_MEMORY)
    if allowed := [p for p in fitting if method in ("auto", p.method)]:
        return allowed
    best = min((p for p in plans if method in ("auto", p.method)), key=lambda p: p.seconds)
    changes = {
        "try-auto": job,
        "try-modulus": job._replace(mod=MOD),
        "try-fewer": job._replace(puddles=10),
        "try-both": job._replace(mod=MOD, puddles=10),
    }
    free = machine.free_memory()
    helpful = (key for key, changed in changes.items() if _fitting(_plans(changed), free))
    advice = say(f"counting.{next(helpful, 'try-shorter')}")
    if best.seconds > MAX_SECONDS:
        time = duration(best.seconds)
        raise TooLargeError(say("counting.too-slow", method=best.method, time=time, advice=advice))
    sizes = {"needed": best.memory / 1e9, "free": free / 1e9}
    raise TooLargeError(say("counting.too-big", method=best.method, advice=advice, **sizes))


def duration(seconds: float) -> Text:
    """Put an estimate in the unit that suits it."""
    units = {"years": 31_557_600, "days": 86_400, "hours": 3600, "minutes": 60, "seconds": 1}
    for unit, size in units.items():
        if seconds >= 1.5 * size:
            return say(f"counting.{unit}", number=_rounded(seconds / size))
    return say("counting.milliseconds", number=_rounded(seconds * 1000))


def _rounded(number: float) -> str:
    return re.sub(r"e\+0?", "e", f"{float(f'{number:.3g}'):,g}")
