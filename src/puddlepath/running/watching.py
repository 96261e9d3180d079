"""Follow a running harness, and stop a case that takes too much."""

import time
from collections.abc import Iterator
from pathlib import Path

from puddlepath.checking.outcome import Ending, Outcome
from puddlepath.running.process import Child
from puddlepath.running.program import HEAP_MIB
from puddlepath.running.protocol import Event, Started, decode

POLL = 0.02  # seconds between two looks at the harness's file
MEMORY_LIMIT = 2 * HEAP_MIB << 20
START_CPU_SECONDS = 5  # for a runtime to start, beyond the time limit
START_SECONDS = 30  # the same on the wall clock, on a busy machine


def watch(child: Child, results: Path, time_limit: float) -> Iterator[Event]:
    """Yield the harness's events, then an outcome of our own if it died or had to be stopped."""
    unfinished_line = b""
    in_solution = False
    silence = _Silence(child, time_limit)
    with results.open("rb") as stream:
        while True:
            status = child.wait(POLL)
            *lines, unfinished_line = (unfinished_line + stream.read()).split(b"\n")
            for event in map(decode, lines):
                in_solution = isinstance(event, Started)
                yield event
            if status is not None:
                if in_solution or status != 0:
                    yield Outcome(Ending.DIED, str(status))
                return
            if lines:
                silence = _Silence(child, time_limit)
            elif ending := silence.excess(in_solution):
                yield Outcome(ending)
                return


class _Silence:
    """A stretch of time in which the harness has sent nothing."""

    def __init__(self, child: Child, time_limit: float) -> None:
        self._child, self._time_limit = child, time_limit
        self._since = time.monotonic()
        self._cpu_at_first: float | None = None

    def excess(self, in_solution: bool) -> Ending | None:
        """Return what the process has run out of, if anything."""
        cpu, memory = self._child.usage()
        if self._cpu_at_first is None:
            self._cpu_at_first = cpu
        worked, waited = cpu - self._cpu_at_first, time.monotonic() - self._since
        if in_solution:
            most_work, longest_wait = self._time_limit, 2 + 3 * self._time_limit
        else:
            most_work, longest_wait = self._time_limit + START_CPU_SECONDS, START_SECONDS
        if memory > MEMORY_LIMIT:
            return Ending.MEMORY
        if worked > most_work:
            return Ending.SLOW
        if waited > longest_wait:
            return Ending.STUCK if worked < self._time_limit / 10 else Ending.SLOW
        return None
