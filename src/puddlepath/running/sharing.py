"""Share the cases of a sluggish solution out among the cores. The reply is the same as on one."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from math import inf
from threading import Event

from puddlepath import machine, progress
from puddlepath.checking.outcome import Outcome
from puddlepath.checking.requests import Reply, Request

Enough = Callable[[Sequence[Outcome]], bool]  # whether to stop early, after these outcomes

SLUGGISH_SECONDS = 0.1  # for each case; a process's start then costs little beside a batch
BATCH = 4
MOST_CORES = 8  # each process may take a gigabyte


def is_worth_sharing(request: Request, outcomes: Sequence[Outcome]) -> bool:
    """Tell whether the latest cases were all sluggish, and enough remain."""
    if request.patience < inf:  # it is timing the cases, and stops at the first long one
        return False
    if len(outcomes) < BATCH or len(request.cases) - len(outcomes) < 2 * BATCH:
        return False
    is_sluggish = all(outcome.seconds > SLUGGISH_SECONDS for outcome in outcomes[-BATCH:])
    return is_sluggish and machine.threads(None) > 1


def finish(request: Request, begun: Reply, run: Callable[[Request, Enough], Reply]) -> Reply:
    """Run the cases that remain in batches, and take their outcomes in order."""
    results, printed = dict(begun.results), begun.printed
    starts = range(len(results), len(request.cases), BATCH)
    batches = [replace(request, cases=request.cases[start : start + BATCH]) for start in starts]
    over = Event()
    pool = ThreadPoolExecutor(min(machine.threads(None), MOST_CORES))
    try:
        for reply in pool.map(lambda batch: run(batch, lambda _: over.is_set()), batches):
            printed = printed or reply.printed
            for case, outcome in reply.results.items():
                results[case] = outcome
                progress.creep(1 / len(request.cases))
                if request.is_over(list(results.values())):
                    return Reply(results, printed)
        return Reply(results, printed)
    finally:
        over.set()
        pool.shutdown(wait=False, cancel_futures=True)  # so that Ctrl-C is answered at once
