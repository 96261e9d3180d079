"""Follow a running harness, and stop a case that takes too much.

Only CPU time is held against a solution. Time on the wall clock proves nothing by itself, since
the machine may be busy: it only prompts the question whether the solution is waiting by choice.
"""

import time
from collections.abc import Iterator
from pathlib import Path

from puddlepath.checking.outcome import Ending, Outcome
from puddlepath.errors import ToolchainError
from puddlepath.hosts.host import Task
from puddlepath.hosts.native.child import Child
from puddlepath.hosts.protocol import Started, decode
from puddlepath.languages.program import HEAP_MIB
from puddlepath.messages import running as words

POLL = 0.05  # seconds between two looks at the harness's file; its end is seen at once
MEMORY_LIMIT = 2 * HEAP_MIB << 20
START_CPU_SECONDS = 5  # for a runtime to start, beyond the time limit
START_SECONDS = 30  # the same on the wall clock
RACE_CPU_SECONDS = 0.15  # ten ticks of Windows' CPU clock
RACE_HANDICAP = 5  # cores are not shared out evenly, so a worker may get this many times less
SECONDS_BETWEEN_RACES = 1
MOST_PATIENCE = 60  # times the usual wait, after which the machine is too busy to tell


def follow_harness(child: Child, results: Path, task: Task) -> Iterator[Started | Outcome]:
    """Yield the harness's events, then an outcome of our own if it died or had to be stopped."""
    unfinished_line = b""
    in_solution = False
    silence = _Silence(child, task.time_limit)
    with results.open("rb") as stream:
        while True:
            status = child.wait(POLL)
            *lines, unfinished_line = (unfinished_line + stream.read()).split(b"\n")
            for line in lines:
                event = decode(line.decode("utf-8", "replace"))
                in_solution = isinstance(event, Started)
                yield event
            if status is not None:
                if in_solution or status != 0:
                    yield Outcome(Ending.DIED, str(status))
                return
            if not task.is_wanted():
                yield Outcome(Ending.STUCK)
                return
            if lines:
                silence = _Silence(child, task.time_limit)
            # If a line came while we measured, what we measured may belong to later cases.
            elif (ending := silence.excess(in_solution)) and not stream.peek():
                yield Outcome(ending)
                return


def follow_program(child: Child, task: Task) -> Outcome:
    """Follow a program, which sends no events. If it ends by itself, the text is its status."""
    silence = _Silence(child, task.time_limit)
    while (end := child.wait_timed(POLL)) is None:
        if not task.is_wanted():
            return Outcome(Ending.STUCK)
        if ending := silence.excess(in_solution=True):
            return Outcome(ending)
    status, seconds = end
    return Outcome(Ending.DIED, str(status), seconds)


class _Silence:
    """A stretch of time in which the harness has sent nothing."""

    def __init__(self, child: Child, time_limit: float) -> None:
        self._child, self._time_limit = child, time_limit
        self._since = time.monotonic()
        self._next_race = 0.0
        self._cpu_at_first: float | None = None

    def excess(self, in_solution: bool) -> Ending | None:
        """Return what the process has run out of, if anything."""
        cpu, memory = self._child.usage()
        if self._cpu_at_first is None:
            self._cpu_at_first = cpu
        worked, waited = cpu - self._cpu_at_first, time.monotonic() - self._since
        if in_solution:
            most_work, usual_wait = self._time_limit, 2 + 3 * self._time_limit
        else:
            most_work, usual_wait = self._time_limit + START_CPU_SECONDS, START_SECONDS
        if memory > MEMORY_LIMIT:
            return Ending.MEMORY
        if worked > most_work:
            return Ending.SLOW
        if waited > max(usual_wait, self._next_race):
            if _waits_by_choice(self._child):
                return Ending.STUCK
            if waited > MOST_PATIENCE * usual_wait:
                raise ToolchainError(words.TOO_BUSY())
            self._next_race = time.monotonic() - self._since + SECONDS_BETWEEN_RACES
        return None


def _waits_by_choice(child: Child) -> bool:
    """Race the child for the CPU: however busy the machine, one that works keeps up with us."""
    if child.is_known_to_want_a_core():
        return False
    before, _ = child.usage()
    finish = time.thread_time() + RACE_CPU_SECONDS
    while time.thread_time() < finish:
        pass
    after, _ = child.usage()
    return after - before < RACE_CPU_SECONDS / RACE_HANDICAP
