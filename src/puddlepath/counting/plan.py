"""Pick the cheapest way to count, or refuse before any work is done."""

from puddlepath.counting import costs, machine
from puddlepath.counting.costs import Job, Plan
from puddlepath.errors import InputError, TooLargeError
from puddlepath.grid import Grid, PuddleMask
from puddlepath.messages import Text, say

MAX_SECONDS = 3600
SMALL_MEMORY = 1 << 27  # not worth asking the system about

# Seconds that loaded kernels would have saved this process so far. It is taken off the load
# time, so a program that counts many mid-size grids pays at most twice to end up on them.
_forgone = 0.0


def choose(grid: Grid, mod: int | None, method: str, threads: int) -> list[Plan]:
    """Return the plans that can serve, best first, with Numba's load time counted."""
    global _forgone
    if method == "wavefront" and not costs.fits_wavefront(mod):
        raise InputError(say("counting.wavefront-modulus"))
    if method == "wavefront" and not machine.has_numba():
        raise InputError(say("counting.no-numba"))
    if is_settled(grid, mod):
        return [Plan("rows" if method == "auto" else method, "settled", 0, 0)]
    job = _describe(grid, mod, method, threads)
    plans = [p for p in costs.plans(job) if machine.has_numba() or not p.needs_numba]
    fitting = _within_limits(job, plans, method)
    load = 0 if machine.kernels_loaded() else max(0, costs.NUMBA_LOAD - _forgone)
    ranked = [p._replace(seconds=p.seconds + load * p.needs_numba) for p in fitting]
    ranked.sort(key=lambda p: p.seconds)
    if not ranked[0].needs_numba:
        _forgone += ranked[0].seconds - min(p.seconds for p in fitting)
    return ranked


def is_settled(grid: Grid, mod: int | None) -> bool:
    """Tell whether the answer is 0 on sight."""
    return mod == 1 or (1, 1) in grid.puddles or (grid.width, grid.height) in grid.puddles


def _describe(grid: Grid, mod: int | None, method: str, threads: int) -> Job:
    masked, cells = isinstance(grid.puddles, PuddleMask), grid.width * grid.height
    ready = method != "sparse" and machine.kernels_loaded() and costs.fits_wavefront(mod)
    # Counting a large mask's puddles takes longer than a loaded wavefront takes to cross it.
    puddles = cells if masked and ready and cells > 1 << 16 else len(grid.puddles)
    return Job(grid.width, grid.height, puddles, masked, mod, threads)


def _within_limits(job: Job, plans: list[Plan], method: str) -> list[Plan]:
    timely = [p for p in plans if p.seconds <= MAX_SECONDS]
    large = any(p.memory > SMALL_MEMORY for p in timely)
    free = machine.free_memory() if large else SMALL_MEMORY
    fitting = [p for p in timely if p.memory <= free]
    if allowed := [p for p in fitting if method in ("auto", p.method)]:
        return allowed
    best = min((p for p in plans if method in ("auto", p.method)), key=lambda p: p.seconds)
    if fitting:
        advice = say("counting.try-auto")
    elif job.mod is None:
        advice = say("counting.try-modulus")
    elif job.mod >= 1 << 31 and job.puddles < 1000:
        advice = say("counting.try-small-modulus")
    else:
        advice = say("counting.try-less")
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
            return say(f"counting.{unit}", number=f"{seconds / size:.3g}".replace("e+", "e"))
    return say("counting.milliseconds", number=f"{float(f'{seconds * 1000:.2g}'):g}")
