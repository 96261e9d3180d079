"""Run a chain of tasks on several threads, each task keeping behind the one before it."""

import threading
from collections.abc import Iterable, Iterator
from contextvars import copy_context

from puddlepath import progress

# A task yields the stage that it wants to run next, and resumes once the task before it has
# finished that stage. Stages rise, and are short enough for Ctrl-C to be felt between them.
Task = Iterator[int]

NOT_BEGUN = -1


def run(tasks: Iterable[Task], stages: int, threads: int) -> None:
    """Run tasks that have about `stages` stages in all.

    A free thread takes the next one. So the work of making it overlaps with the tasks before it.
    """
    chain = _Chain(tasks, stages)
    others = [
        threading.Thread(target=copy_context().run, args=(chain.work,), daemon=True)
        for _ in range(1, threads)
    ]
    try:
        for other in others:
            other.start()
        chain.work(tells_progress=True)
        for other in others:
            if not chain.failures:
                other.join()
    except BaseException as failure:
        chain.fail(failure)
    if chain.failures:
        raise chain.failures[0]


class _Chain:
    """The tasks, and how far those that are under way have come."""

    def __init__(self, tasks: Iterable[Task], stages: int) -> None:
        self.failures: list[BaseException] = []
        self._tasks, self._stages, self._done = enumerate(tasks), max(1, stages), 0
        self._next_stages: dict[int, int] = {}  # of each task that has been taken, until it ends
        self._taking, self._changed = threading.Lock(), threading.Condition()

    def work(self, tells_progress: bool = False) -> None:
        """Run tasks, until there are no more or any thread fails."""
        try:
            while not self.failures and (taken := self._take()):
                index, task = taken
                for stage in task:
                    self._wait_at(index, stage)
                    if self.failures:
                        return
                    if tells_progress:
                        progress.report(min(self._done, self._stages), self._stages)
                with self._changed:
                    del self._next_stages[index]
                    self._changed.notify_all()
        except BaseException as failure:
            self.fail(failure)

    def fail(self, failure: BaseException) -> None:
        """Stop every thread at its next stage."""
        with self._changed:
            self.failures.append(failure)
            self._changed.notify_all()

    def _take(self) -> tuple[int, Task] | None:
        with self._taking:
            if taken := next(self._tasks, None):
                self._next_stages[taken[0]] = NOT_BEGUN
            return taken

    def _wait_at(self, index: int, stage: int) -> None:
        """Wait until the task before has ended, or is past this stage."""
        with self._changed:
            self._next_stages[index] = stage
            self._done += 1
            self._changed.notify_all()
            while not self.failures and self._next_stages.get(index - 1, stage + 1) <= stage:
                self._changed.wait()
