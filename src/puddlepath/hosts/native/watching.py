"""Follow a running harness, and stop a case that takes too much.

Only CPU time is held against a solution. Time on the wall clock proves nothing by itself, since
the machine may be busy: it only prompts the question whether the solution is waiting by choice.
"""

import time
from pathlib import Path

from puddlepath.checking.outcome import Ending, Outcome
from puddlepath.errors import ToolchainError
from puddlepath.hosts.exit_status import describe_status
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
KERNELS_ROUNDING = 0.5  # seconds; it stops a process by a coarser clock than the one it reports
MOST_PATIENCE = 60  # times the usual wait, after which the machine is too busy to tell


def most_cpu_seconds(task: Task) -> float:
    """Return the kernel's limit on one process: its start, the solution's loading and one case."""
    return START_CPU_SECONDS + 2 * task.time_limit + 1


def follow_harness(child: Child, results: Path, task: Task, on_event: OnEvent) -> None:
    """Pass on the harness's events, then an outcome of our own if it died or had to be stopped.

    Many cases may pass a limit together. Their process then ends with no outcome, and the case
    that was under way gets a new one.
    """
    unfinished_line = b""
    in_solution = has_ended_a_case = False
    lines: list[bytes] = []
    silence, next_look = _Silence(child, task), time.monotonic() + POLL
    with results.open("rb") as stream:
        while True:
            end = child.wait(BUSY_POLL if lines else POLL)
            *lines, unfinished_line = (unfinished_line + stream.read()).split(b"\n")
            for line in lines:
                event = _with_kernels_stop(decode(line.decode("utf-8", "replace")))
                in_solution = isinstance(event, Started)
                has_ended_a_case |= not in_solution
                if on_event(event):
                    return
            if end:
                outcome = _ending_of(child, task, *end)
                is_its_own = not (outcome.exhausted and has_ended_a_case)
                if is_its_own and (in_solution or end[0] != 0):
                    on_event(outcome)
                return
            if not lines:
                # If a line came while we measured, what we measured may belong to later cases.
                if (ending := silence.excess(in_solution)) and not stream.peek():
                    on_event(Outcome(ending))
                    return
                continue
            silence = _Silence(child, task)
            if has_ended_a_case and time.monotonic() > next_look:  # a look costs a millisecond
                next_look = time.monotonic() + POLL
                if child.usage()[1] > task.memory_limit:
                    return


def follow_program(child: Child, task: Task) -> Outcome:
    """Follow a program, which sends no events. If it ends by itself, the text is its status."""
    silence = _Silence(child, task)
    while (end := child.wait(POLL)) is None:
        if ending := silence.excess(in_solution=True):
            return Outcome(ending)
    return _ending_of(child, task, *end)


def _ending_of(child: Child, task: Task, status: int, seconds: float) -> Outcome:
    """It may have passed a limit between two looks, or while we were suspended."""
    if child.peak_memory > task.memory_limit:
        return Outcome(Ending.MEMORY)
    if status != 0 and seconds > child.limits.whole_seconds - KERNELS_ROUNDING:
        return Outcome(Ending.SLOW)
    return Outcome(Ending.DIED, str(status), seconds)


def _with_kernels_stop(event: Started | Outcome) -> Started | Outcome:
    """A harness that forks for each case tells us only the signal that ended one."""
    if isinstance(event, Started) or event.ending is not Ending.DIED:
        return event
    return Outcome(Ending.SLOW) if describe_status(int(event.text)) == "SIGXCPU" else event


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
