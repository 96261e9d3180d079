"""Run a chain of jobs on several threads, each job keeping behind the one before it."""

import math
import threading
from collections.abc import Callable, Iterator
from contextvars import copy_context

from puddlepath import progress

# A job yields the stage that it wants to run next, and resumes once the job before it has
# finished that stage. Stages rise, and are short enough for Ctrl-C to be felt between them.
Job = Callable[[int], Iterator[int]]


def run(job: Job, jobs: int, stages: int, threads: int) -> None:
    """Run job(0) to job(jobs - 1), which have about `stages` stages in all."""
    threads = min(threads, jobs)
    passed = [(-1, -math.inf)] * threads  # by thread: its job, and the stage that it is at
    changed = threading.Condition()
    failures: list[BaseException] = []

    def reach(index: int, stage: float) -> None:
        with changed:
            passed[index % threads] = index, stage
            changed.notify_all()
            while index and not failures and passed[(index - 1) % threads] <= (index - 1, stage):
                if stage == math.inf:
                    return
                changed.wait()

    def work(first: int) -> None:
        done = 0
        try:
            for index in range(first, jobs, threads):
                for stage in job(index):
                    if threads > 1:
                        reach(index, stage)
                    if failures:
                        return
                    if first == 0:
                        progress.report(done := done + threads, max(done, stages))
                reach(index, math.inf)
        except BaseException as failure:
            with changed:
                failures.append(failure)
                changed.notify_all()

    others = [
        threading.Thread(target=copy_context().run, args=(work, first), daemon=True)
        for first in range(1, threads)
    ]
    for thread in others:
        thread.start()
    work(0)
    try:
        for thread in others:
            if not failures:
                thread.join()
    except KeyboardInterrupt as interrupt:
        failures.append(interrupt)
    if failures:
        raise failures[0]
