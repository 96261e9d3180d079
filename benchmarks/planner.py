"""The planner's choice against every engine forced, and what choosing costs."""

from collections import defaultdict
from itertools import product
from unittest.mock import patch

from measure import best, duration, mask, puddles, python, row, table

from puddlepath import MOD, Grid, count, machine
from puddlepath.counting.engines import ENGINES
from puddlepath.counting.planner import AUTO, Planner, describe

LISTS = [(100, 10), (1000, 30), (1000, 1000), (3000, 300), (3000, 3000), (10**4, 300),
         (10**4, 3000), (3 * 10**4, 10**4), (10**5, 30), (10**5, 1000), (10**5, 30_000),
         (10**6, 100), (10**6, 3000), (10**8, 30)]  # fmt: skip
MAPS = [(300, 0.1), (1000, 0.1), (2000, 0.2), (3000, 0.00001), (3000, 0.01), (5000, 0.1)]
MODULI = {"10^9+7": MOD, "10007": 10007, "2^61-1": 2**61 - 1, "10^30": 10**30, "none": None}
PATIENCE = 1.0  # seconds; an engine that is estimated past this, once loaded, is not tried
SHORT = 0.2  # seconds; a quicker run is timed again, and so is each kernel's first

COUNT_BY = "from puddlepath import *; import sys; count(Grid(4, 3), method=sys.argv[1])"


def planner():
    jobs = dict(_jobs())
    with patch.object(machine, "kernels_loaded", return_value=False):  # as in a new process
        first_choices = {work: Planner().rank(job, AUTO)[0].engine for work, job in jobs.items()}
    count(Grid(4, 3), method="wavefront")
    start = python(COUNT_BY, "rows").seconds
    load = python(COUNT_BY, "wavefront").seconds - start

    fresh, loaded, errors = [], [], defaultdict(list)
    for work, job in jobs.items():
        plans = Planner().rank(job, AUTO)
        tried = [p for p in plans if p.cost.seconds < PATIENCE or p.engine == first_choices[work]]
        times = _times(tried)
        for plan in tried:
            errors[plan.engine.name].append(times[plan.engine] / plan.cost.seconds)
        loaded.append(_miss(work, times, plans[0].engine))
        with_start = {e: start + t + (load if e.compiled else 0) for e, t in times.items()}
        fresh.append(_miss(work, with_start, first_choices[work]))

    headers = "Process", "Job", "`auto`", "Best engine", "Ratio"
    table(f"The planner's worst misses in {len(fresh)} jobs", *headers)
    for process, misses in ("new", fresh), ("kernels loaded", loaded):
        for ratio, *cells in sorted(misses, reverse=True)[:3]:
            row(process, *cells, f"{ratio:.2f}×")
    print(f"\nA new process adds {duration(start)} to start, and {duration(load)} for the kernels.")
    table("Each engine's time over its estimate", "Engine", "Jobs", "Least", "Median", "Most")
    for name, ratios in errors.items():
        ratios.sort()
        spread = ratios[0], ratios[len(ratios) // 2], ratios[-1]
        row(f"`{name}`", len(ratios), *(f"{ratio:.2f}×" for ratio in spread))
    _planning()


def _jobs():
    """Yield each job on which two or more engines are worth trying."""
    grids = [Grid(side, side, puddles(side, side, number)) for side, number in LISTS]
    grids += [Grid.from_mask(mask(side, share)) for side, share in MAPS]
    for grid, (name, mod) in product(grids, MODULI.items()):
        job = describe(grid, mod, None)
        if sum(e.serves(job) and e.cost(job).seconds < PATIENCE for e in ENGINES) > 1:
            work = f"{grid.width:,}×{grid.height:,}, {job.puddles:,} puddles, modulus {name}"
            yield work, job


def _times(plans):
    """Force each plan's engine, and return its seconds. All must give one answer."""
    runs = {}
    for plan in plans:
        run = best(plan.carry_out, 1)
        if run.seconds < SHORT or plan.engine.compiled:
            run = min(run, best(plan.carry_out, 1))
        runs[plan.engine] = run
    assert len({run.result for run in runs.values()}) == 1
    return {engine: run.seconds for engine, run in runs.items()}


def _miss(work, times, chosen):
    fastest = min(times, key=times.get)
    said = [f"`{engine.name}`, {duration(times[engine])}" for engine in (chosen, fastest)]
    return times[chosen] / times[fastest], work, *said


def _planning():
    table("What planning costs", "Job", "Planning", "All of `count`")
    sample, largest = Grid(4, 3, [(2, 2)]), Grid(100, 100, puddles(100, 100, 10))
    row("the sample", "none", duration(best(lambda: count(sample), 999).seconds))
    row("100×100, 10 puddles", "none", duration(best(lambda: count(largest), 999).seconds))
    for side, number in (101, 10), (1000, 100), (10**5, 1000):
        grid = Grid(side, side, puddles(side, side, number))

        def plan(grid=grid):
            return Planner().rank(describe(grid, MOD, None), AUTO, thorough=False)

        times = best(plan, 200), best(lambda grid=grid: count(grid), 50)
        row(f"{side:,}×{side:,}, {number:,} puddles", *(duration(run.seconds) for run in times))
