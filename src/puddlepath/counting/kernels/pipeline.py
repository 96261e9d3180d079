"""Run a chain of tasks on several threads, each task keeping behind the one before it."""

import math
import threading
from collections.abc import Callable, Iterator
from contextvars import copy_context

from puddlepath import progress

# A task yields the stage that it wants to run next, and resumes once the task before it has
# finished that stage. Stages rise, and are short enough for Ctrl-C to be felt between them.
Task = Callable[[int], Iterator[int]]

FINISHED = math.inf  # the stage after every other


def run(task: Task, tasks: int, stages: int, threads: int) -> None:
    """Run task(0) to task(tasks - 1), which have about `stages` stages in all."""
    chain = _Chain(task, tasks, stages, min(threads, tasks))
    others = [
        threading.Thread(target=copy_context().run, args=(chain.work, thread), daemon=True)
        for thread in range(1, chain.threads)
    ]
    try:
        for other in others:
            other.start()
        chain.work(0)
        for other in others:
            if not chain.failures:
                other.join()
    except BaseException as failure:
        chain.fail(failure)
    if chain.failures:
        raise chain.failures[0]


class _Chain:
    """The tasks, dealt out to the threads in turn, and how far each thread has come."""

    def __init__(self, task: Task, tasks: int, stages: int, threads: int) -> None:
        self.task, self.tasks, self.stages, self.threads = task, tasks, stages, threads
        self.failures: list[BaseException] = []
        self._places = [(-1, FINISHED)] * threads  # each thread's task, and its next stage
        self._changed = threading.Condition()

    def work(self, thread: int) -> None:
        """Run one thread's tasks, until they are done or any thread fails."""
        done = 0
        try:
            for index in range(thread, self.tasks, self.threads):
                for stage in self.task(index):
                    if self.threads > 1:
                        self._announce(index, stage)
                        self._wait_for(index - 1, stage)
                    if self.failures:
                        return
                    if thread == 0:  # it speaks for all, which keep pace with it
                        done += self.threads
                        progress.report(min(done, self.stages), max(1, self.stages))
                self._announce(index, FINISHED)
        except BaseException as failure:
            self.fail(failure)

    def fail(self, failure: BaseException) -> None:
        """Stop every thread at its next stage."""
        with self._changed:
            self.failures.append(failure)
            self._changed.notify_all()

    def _announce(self, index: int, stage: float) -> None:
        with self._changed:
            self._places[index % self.threads] = index, stage
            self._changed.notify_all()

    def _wait_for(self, index: int, stage: int) -> None:
        """Wait until task `index` is past `stage`. Task -1 is finished from the start."""
        with self._changed:
            while not self.failures and self._places[index % self.threads] <= (index, stage):
                self._changed.wait()
