"""Tell a slow method from a slow program, by timing it on ever larger grids."""

from statistics import median
from typing import NamedTuple

from puddlepath.checking.clues import TINY_AREA
from puddlepath.checking.growth import Growth, Pace, Timing
from puddlepath.checking.outcome import Ending
from puddlepath.checking.requests import Asks, Manner, Request
from puddlepath.checking.trial import Trial
from puddlepath.checking.verdict import Verdict, judge
from puddlepath.problems import Case, Problem
from puddlepath.problems.generators import home_walled, school_walled

# How long the top rung must take. The first is eight ticks of Windows' CPU clock. If a garbage
# collection or a compiler's warm-up blurs that climb, a higher one drowns it out.
ENOUGH_SECONDS = (0.12, 0.25, 0.5)
SIDES_SUMS = range(5, 50)  # the ladder of routes climbs from 2×3 to 24×25
DOUBLING_SIDES = [25 * 2**rung for rung in range(10)]  # that of cells, to 12,800×12,800
STEEPEST_RUNG = 16  # trying every order of the moves costs about 10 times more a rung
FAR_RUNGS = 7  # over so many, the routes grow a hundred times
FAR_GROWTH = 8
MEASURABLE_SECONDS = 0.002  # far more than a table of a few hundred cells takes
DRAGGING_SHARE = 0.08  # of the time limit; a table takes a thousandth of that on a small grid
DRAGGED_SHARE = 0.24  # for all such cases together; less may be a pause of the runtime
MORE_TIME = 5  # times the limit, to see whether a slow program is at least right


class Ladder(NamedTuple):
    """Grids of rising size. Over `rungs` of them, the time must grow `least_growth` times."""

    pace: Pace
    cases: list[Case]
    rungs: int
    least_growth: int


def study_slowness(trial: Trial, failed: Case, time_limit: float) -> Asks[Case]:
    """Learn why a case ran out of time or memory. Return the case to report."""
    if trial.results[failed].ending is Ending.STUCK or never_ends(trial.problem, failed):
        return failed
    for ladder in _ladders(trial.problem, failed):
        if growth := (yield from _climb(trial, ladder, time_limit)):
            return (yield from _too_much_for_any_machine(trial, failed, growth))
    if trial.problem.call is None:
        return (yield from _study_with_more_time(trial, failed, time_limit))
    if failed not in trial.problem.suite.largest:
        return failed

    # Nothing is known against its method, so it may yet be wrong, which matters more.
    yield from trial.run(trial.problem.suite.big_numbers)
    return _wrong_or_else(trial, failed)


def slow_from_the_start(trial: Trial, time_limit: float) -> Asks[Case | None]:
    """Run small grids. If they drag and the time multiplies, skip to the case that is too slow.

    Otherwise each of dozens would take nearly the limit, before one at last passed it.
    """
    small = trial.problem.suite.small
    dragged = 0.0
    while dragged < DRAGGED_SHARE * time_limit:
        reply = yield from trial.run(small, patience=DRAGGING_SHARE * time_limit)
        trial.prints |= bool(reply.printed.strip())
        if trial.failures() or all(case in trial.results for case in small):
            return None
        *_, latest = reply.results
        dragged += max(reply.results[latest].seconds, DRAGGING_SHARE * time_limit)
    growth = yield from _climb(trial, _ladders(trial.problem, latest)[0], time_limit)
    if growth is None:
        return None
    failed = yield from _too_much_for_any_machine(trial, latest, growth)
    return failed if trial.growth else None


def never_ends(problem: Problem, too_slow: Case) -> bool:
    """Tell whether a case that ran out of time is one that any method would finish at once.

    Where no table can serve, a sound program may first work out a million factorials.
    """
    return too_slow.area <= TINY_AREA and problem.has_table()


def _study_with_more_time(trial: Trial, failed: Case, time_limit: float) -> Asks[Case]:
    """Give a program more time, since its judge's limit is tight for a slow language.

    Even a small case may be slow, if the program first works out a million factorials.
    """
    suite = trial.problem.suite
    reply = yield Request([failed], Manner.ALONE, time_limit=MORE_TIME * time_limit)
    trial.with_more_time, trial.printed[failed] = reply.results[failed], reply.printed
    is_slow_on_any_grid = failed not in suite.largest
    if is_slow_on_any_grid and trial.with_more_time.exhausted:
        return failed
    verdict = judge(trial.with_more_time, trial.problem.answer(failed))
    is_wrong_too = verdict in (Verdict.WRONG, Verdict.CRASH)
    if is_wrong_too:
        trial.results[failed] = trial.with_more_time
    if is_wrong_too or is_slow_on_any_grid:  # the cases to come will need that time as well
        trial.time_limit = MORE_TIME * time_limit
    yield from trial.run([*suite.small, *suite.big_numbers])
    return _wrong_or_else(trial, failed)


def _wrong_or_else(trial: Trial, failed: Case) -> Case:
    worst = trial.worst() or failed
    return failed if trial.results[worst].exhausted else worst


def _too_much_for_any_machine(trial: Trial, failed: Case, growth: Growth) -> Asks[Case]:
    """Prefer the largest case to one that a faster machine might finish."""
    largest = trial.problem.suite.largest
    if failed not in largest:
        outcome = yield from trial.run_alone(largest[0])
        if not outcome.exhausted:
            return failed
        failed = largest[0]
    trial.growth = growth
    return failed


def _ladders(problem: Problem, failed: Case) -> list[Ladder]:
    def legal(cases: list[Case]) -> list[Case]:
        return list(filter(problem.is_legal, dict.fromkeys(cases)))

    # Each rung has about twice the routes of the last. Over three, a walk of them all takes
    # 8 times longer, and a table 1.4 times.
    plain = [problem.limits.nearest(Case(total // 2, total - total // 2)) for total in SIDES_SUMS]
    for walled in home_walled, school_walled:
        if failed == walled(failed.m, failed.n):
            cases = legal([walled(case.m, case.n) for case in plain])
            return [Ladder(Pace.DEAD_ENDS, cases, rungs=3, least_growth=4)]
    ladders = [Ladder(Pace.ROUTES, legal(plain), rungs=3, least_growth=4)]
    if failed.is_vast:  # over two doublings, a table takes 16 times longer, and factorials 4
        cases = legal([problem.limits.nearest(Case(side, side)) for side in DOUBLING_SIDES])
        ladders.append(Ladder(Pace.CELLS, cases, rungs=2, least_growth=8))
    return ladders


def _climb(trial: Trial, ladder: Ladder, time_limit: float) -> Asks[Growth | None]:
    """Run a ladder until a rung takes long enough to measure. Return None unless it multiplied."""
    usual = [outcome.seconds for outcome in trial.results.values() if outcome.returned]
    overhead = median(usual) if usual else 0  # such as making a large table for every grid
    for enough in ENOUGH_SECONDS:
        patience = min(enough + 2 * overhead, time_limit)
        reply = yield Request(ladder.cases, nested_empty=trial.nested_empty, patience=patience)
        *lower, top = reply.results.values()
        if not all(outcome.returned for outcome in lower):
            return None
        top_seconds = time_limit if top.ending is Ending.SLOW else top.seconds
        if top_seconds < patience:
            return None  # it is quick all the way up
        work = [outcome.seconds - overhead for outcome in lower] + [top_seconds - overhead]
        if _multiplies(work, ladder) or _multiplied_on_the_way(work, ladder):
            *_, before, after = reply.results
            timings = Timing(before, lower[-1].seconds), Timing(after, top_seconds)
            return Growth(ladder.pace, *timings)
    return None


def _multiplies(work: list[float], ladder: Ladder) -> bool:
    """Tell whether the top rungs rise steadily, and as steeply as the ladder's pace would."""
    *lower, top = work
    if len(lower) < ladder.rungs:
        return False
    is_cliff = top > STEEPEST_RUNG * lower[-1]  # an endless loop on large grids
    is_gentle = top < ladder.least_growth * lower[-ladder.rungs]
    return not is_cliff and not is_gentle


def _multiplied_on_the_way(work: list[float], ladder: Ladder) -> bool:
    """Look below the top rung, which may be a cliff of the runtime's own making.

    JavaScript's `shift` turns a hundred times slower once a queue of routes is long. The rungs
    before that are short and noisy, so compare the middle of three with that of three far lower.
    """
    *lower, _ = work
    if ladder.pace is Pace.CELLS or len(lower) < FAR_RUNGS + 3:
        return False
    high, low = median(lower[-3:]), median(lower[-FAR_RUNGS - 3 : -FAR_RUNGS])
    return high >= max(MEASURABLE_SECONDS, FAR_GROWTH * low)
