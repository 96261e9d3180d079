"""Measure how a slow solution's time grows with the grid."""

from statistics import median
from typing import NamedTuple

from puddlepath.checking.outcome import Ending
from puddlepath.checking.requests import Request, Search
from puddlepath.checking.trial import Trial
from puddlepath.messages import Text
from puddlepath.messages import checking as words
from puddlepath.problems import Case
from puddlepath.problems.generators import home_walled, school_walled

ENOUGH_SECONDS = 0.12  # eight ticks of Windows' CPU clock
SIDES_SUMS = range(5, 50)  # the ladder climbs from 2×3 to 24×25
STEEPEST_RUNG = 16  # trying every order of the moves costs about 10 times more a rung
RUNGS_BACK = 3  # over these, a walk of every route takes 8 times longer, and a table 1.4 times
LEAST_GROWTH = 4


class Timing(NamedTuple):
    """The CPU seconds that one case took."""

    case: Case
    seconds: float


class Growth(NamedTuple):
    """Two grids of a ladder on which the time multiplied with each row or column."""

    before: Timing
    after: Timing

    def describe(self) -> Text:
        """Say what was measured."""
        (small, less), (large, more) = self
        return words.GROWTH(
            small=f"{small.m}×{small.n}", less=less, large=f"{large.m}×{large.n}", more=more
        )


def measure_growth(trial: Trial, failed: Case, time_limit: float) -> Search[Growth | None]:
    """Run ever larger grids of the slow one's kind. Return None unless the time multiplies."""
    if trial.results[failed].ending is Ending.STUCK:
        return None
    usual = [outcome.seconds for outcome in trial.results.values() if outcome.returned]
    overhead = median(usual) if usual else 0  # such as making a large table for every grid
    patience = ENOUGH_SECONDS + 2 * overhead
    reply = yield Request(_ladder(failed), nested_empty=trial.nested_empty, patience=patience)

    *lower, top = reply.results.values()
    if len(lower) < RUNGS_BACK or not all(outcome.returned for outcome in lower):
        return None
    top_seconds = time_limit if top.ending is Ending.SLOW else top.seconds
    if top_seconds < min(patience, time_limit):
        return None
    work = [outcome.seconds - overhead for outcome in lower]
    top_work = top_seconds - overhead
    is_cliff = top_work > STEEPEST_RUNG * work[-1]  # an endless loop on large grids
    is_gentle = top_work < LEAST_GROWTH * work[-RUNGS_BACK]
    if is_cliff or is_gentle:
        return None
    *_, before, after = reply.results
    return Growth(Timing(before, lower[-1].seconds), Timing(after, top_seconds))


def _ladder(like: Case) -> list[Case]:
    """Return grids that each have about twice the routes of the last, walled as `like` is."""
    sizes = [(total // 2, total - total // 2) for total in SIDES_SUMS]
    for walled in home_walled, school_walled:
        if like == walled(like.m, like.n):
            return [walled(m, n) for m, n in sizes]
    return [Case(m, n) for m, n in sizes]
