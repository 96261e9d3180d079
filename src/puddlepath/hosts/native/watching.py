"""Follow a running harness, and stop a case that takes too much.

Only CPU time is held against a solution. Time on the wall clock proves nothing by itself, since
the machine may be busy: it only prompts the question whether the solution is waiting by choice.
"""

import time
from pathlib import Path

from puddlepath.checking.outcome import Ending, Outcome
from puddlepath.errors import ToolchainError
from puddlepath.hosts.host import OnEvent, Task
from puddlepath.hosts.native.child import Child
from puddlepath.hosts.protocol import Started, decode
from puddlepath.messages import running as words

POLL = 0.05  # seconds between two looks at the harness's file; its end is seen at once
BUSY_POLL = 0.005  # while lines keep coming, so that they are read as the harness goes on
START_CPU_SECONDS = 5  # for a runtime to start, beyond the time limit
START_SECONDS = 30  # the same on the wall clock
RACE_CPU_SECONDS = 0.15  # ten ticks of Windows' CPU clock
RACE_HANDICAP = 5  # cores are not shared out evenly, so a worker may get this many times less
SECONDS_BETWEEN_RACES = 1
MOST_PATIENCE = 60  # times the usual wait, after which the machine is too busy to tell


def follow_harness(child: Child, results: Path, task: Task, on_event: OnEvent) -> None:
    """Pass on the harness's events, then an outcome of our own if it died or had to be stopped."""
    unfinished_line = b""
    in_solution = False
    lines: list[bytes] = []
    silence = _Silence(child, task)
    with results.open("rb") as stream:
        while True:
            end = child.wait(BUSY_POLL if lines else POLL)
            *lines, unfinished_line = (unfinished_line + stream.read()).split(b"\n")
            for line in lines:
                event = decode(line.decode("utf-8", "replace"))
                in_solution = isinstance(event, Started)
                if on_event(event):
                    return
            if end:
                status, _ = end
                if in_solution or status != 0:
                    on_event(Outcome(Ending.DIED, str(status)))
                return
            if lines:
                silence = _Silence(child, task)
            # If a line came while we measured, what we measured may belong to later cases.
            elif (ending := silence.excess(in_solution)) and not stream.peek():
                on_event(Outcome(ending))
                return


def follow_program(child: Child, task: Task) -> Outcome:
    """Follow a program, which sends no events. If it ends by itself, the text is its status."""
    silence = _Silence(child, task)
    while (end := child.wait(POLL)) is None:
        if ending := silence.excess(in_solution=True):
            return Outcome(ending)
    if child.peak_memory > task.memory_limit:  # it came and went between two looks
        return Outcome(Ending.MEMORY)
    status, seconds = end
    return Outcome(Ending.DIED, str(status), seconds)


class _Silence:
    """A stretch of time in which the harness has sent nothing."""

    def __init__(self, child: Child, task: Task) -> None:
        self._child, self._time_limit, self._is_wanted = child, task.time_limit, task.is_wanted
        self._memory_limit = task.memory_limit
        self._since = time.monotonic()
        self._next_race = 0.0
        self._cpu_at_first: float | None = None

    def excess(self, in_solution: bool) -> Ending | None:
        """Return what the process has run out of, if anything."""
        if not self._is_wanted():
            return Ending.STUCK
        cpu, memory = self._child.usage()
        if self._cpu_at_first is None:
            self._cpu_at_first = cpu
        worked, waited = cpu - self._cpu_at_first, time.monotonic() - self._since
        if in_solution:
            most_work, usual_wait = self._time_limit, 2 + 3 * self._time_limit
        else:
            most_work, usual_wait = self._time_limit + START_CPU_SECONDS, START_SECONDS
        if memory > self._memory_limit:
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
