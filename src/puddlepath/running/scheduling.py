"""Share a request's cases out among processes. The reply is the same on any number of cores.

A harness runs many cases in one process. A program is simply one that ends after each case.
"""

import random
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, wait
from dataclasses import dataclass, replace
from math import inf
from threading import Event

from puddlepath import progress
from puddlepath.checking.outcome import Outcome
from puddlepath.checking.requests import Manner, Reply, Request
from puddlepath.hosts.host import Host
from puddlepath.running.process import Execution

Enough = Callable[[list[Outcome]], bool]  # whether to stop, after these outcomes

FUNCTION_SAMPLE_SECONDS = 5  # for the smallest cases, and as long again for any of the rest
PROGRAM_SAMPLE_SECONDS = 1
SLUGGISH_SECONDS = 0.1  # for each case; a process's start then costs little beside a batch
BATCH = 4  # of a sluggish function's cases, for one process
LONG_REQUEST = 20  # cases; shorter ones, as in shrinking, are too many to move the progress bar


@dataclass
class Scheduler:
    """Runs the requests for one artifact."""

    host: Host
    lanes: Executor
    run_process: Callable[[Request, Enough, Callable[[], bool]], Execution]
    is_program: bool

    def run(self, request: Request) -> Reply:
        """Run the cases in order, until the request is over."""
        if request.manner is not Manner.SAMPLED:
            return self._run_until(request, deadline=inf)
        seconds = PROGRAM_SAMPLE_SECONDS if self.is_program else FUNCTION_SAMPLE_SECONDS
        first = self._run_until(request, self.host.clock() + seconds)
        waiting = list(request.cases[len(first.results) :])
        if not waiting or any(outcome.exhausted for outcome in first.results.values()):
            return first
        random.Random(len(request.cases)).shuffle(waiting)
        rest = self._run_until(replace(request, cases=waiting), self.host.clock() + seconds)
        return Reply(first.results | rest.results, first.printed)

    def _run_until(self, request: Request, deadline: float) -> Reply:
        """Start on one core, and go on to all of them if that is worth more processes."""
        moved = 0

        def is_over(outcomes: list[Outcome]) -> bool:
            nonlocal moved
            if len(request.cases) >= LONG_REQUEST and len(outcomes) > moved:
                progress.creep((len(outcomes) - moved) / len(request.cases))
                moved = len(outcomes)
            lost_its_state = request.manner is Manner.IN_SEQUENCE and not outcomes[-1].returned
            return request.is_over(outcomes) or lost_its_state or self.host.clock() > deadline

        def should_leave_one_core(outcomes: list[Outcome]) -> bool:
            return is_over(outcomes) or self._is_worth_sharing(request, outcomes)

        run = Execution() if self.is_program else self._in_turn(request, should_leave_one_core)
        if not run.outcomes or not is_over(run.outcomes):
            self._side_by_side(request, run, is_over)
        results = dict(zip(request.cases, run.outcomes, strict=False))
        return Reply(results, run.printed, printed_bytes=run.printed_bytes)

    def _in_turn(
        self, request: Request, is_enough: Enough, is_wanted: Callable[[], bool] = lambda: True
    ) -> Execution:
        """Start a new process whenever the last one has ended."""
        whole = Execution()
        while not whole.outcomes or (is_wanted() and not is_enough(whole.outcomes)):
            rest = replace(request, cases=request.cases[len(whole.outcomes) :])
            run = self.run_process(rest, lambda more: is_enough(whole.outcomes + more), is_wanted)
            whole.outcomes += run.outcomes
            whole.printed_bytes += run.printed_bytes
            whole.printed = whole.printed or run.printed
        return whole

    def _is_worth_sharing(self, request: Request, outcomes: Sequence[Outcome]) -> bool:
        """Tell whether the latest cases were all sluggish, and enough remain."""
        if request.manner is Manner.IN_SEQUENCE or request.patience < inf:  # the order matters
            return False
        if len(outcomes) < BATCH or len(request.cases) - len(outcomes) < 2 * BATCH:
            return False
        is_sluggish = all(outcome.seconds > SLUGGISH_SECONDS for outcome in outcomes[-BATCH:])
        return is_sluggish and self.host.lanes() > 1

    def _side_by_side(self, request: Request, whole: Execution, is_over: Enough) -> None:
        """Run the cases that remain in batches, and add their outcomes to `whole` in order."""
        size = 1 if self.is_program else BATCH
        starts = range(len(whole.outcomes), len(request.cases), size)
        batches = [replace(request, cases=request.cases[start : start + size]) for start in starts]
        stopped = Event()

        def run_batch(batch: Request) -> Execution:
            return self._in_turn(batch, batch.is_over, lambda: not stopped.is_set())

        started = [self.lanes.submit(run_batch, batch) for batch in batches]
        try:
            for run in (each.result() for each in started):
                whole.printed = whole.printed or run.printed
                for outcome in run.outcomes:
                    whole.outcomes.append(outcome)
                    if is_over(whole.outcomes):
                        return
        finally:
            stopped.set()
            wait([each for each in started if not each.cancel()])
