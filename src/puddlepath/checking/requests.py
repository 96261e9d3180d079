"""The seam between judging and running.

What `Asks` is a generator: it yields a Request, and is sent the Reply. It starts no process and
reads no clock, so processes, a browser's Worker or a test's plain function can drive it.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from math import inf
from typing import TypeVar

from puddlepath.checking.notes import Note
from puddlepath.checking.outcome import Cause, Ending, Outcome, Results
from puddlepath.checking.recording import Recording
from puddlepath.checking.top_level import FailedStatement
from puddlepath.problems import Case, Problem
from puddlepath.syntax.edits import Edits

T = TypeVar("T")

HOPELESS = 24  # a solution that ends its process on this many first cases has no more to show


class Manner(Enum):
    """How to run the cases. Each case gets fresh globals, except IN_SEQUENCE."""

    LOAD = auto()  # none: only build it, and run its top level
    AS_SUBMITTED = auto()  # one, without setting aside the top-level statements that fail
    TOGETHER = auto()  # every one, however long that takes
    SAMPLED = auto()  # as many as a few seconds allow, spread over the list
    ALONE = auto()  # one, in a new process, learning the most from a crash
    IN_SEQUENCE = auto()  # every one, in a new process that loads the solution only once
    CLEARED = auto()  # with 0 in the memory that was never set; no results if that cannot be done
    UNMUTED = auto()  # every one, with all that it prints; a harness drops most of that otherwise
    RECORDED = auto()  # one, with the recorder if that can be built; with none, start to build it


@dataclass(frozen=True)
class Request:
    """Run these cases in order, until they end or `is_over` says so."""

    cases: Sequence[Case]
    manner: Manner = Manner.TOGETHER
    nested_empty: bool = False  # pass [[]] for no puddles
    patience: float = inf  # also stop after a case that took more CPU seconds than this
    time_limit: float | None = None  # in place of the check's own
    source: str | None = None  # a copy to run in the solution's place, if it builds
    problem: Problem | None = None  # another, whose input a program is to be given
    # Many copies, each as edits of the solution. They are built together, which costs little more
    # than building one. With no cases, the reply may come before they are built.
    copies: Sequence[Edits] = ()
    copy_numbers: Sequence[int] = ()  # for a harness: which of them each case is for

    def is_over(self, outcomes: Sequence[Outcome]) -> bool:
        """Tell whether to run no more cases, after these outcomes."""
        last = outcomes[-1]
        if len(outcomes) == len(self.cases) or last.exhausted or last.seconds > self.patience:
            return True
        if last.cause is Cause.REFUSED:  # so would the rest be, each after filling a file perhaps
            return True
        return len(outcomes) == HOPELESS and all(o.ending is Ending.DIED for o in outcomes)


@dataclass(frozen=True)
class Reply:
    """The outcome of each case that was run, and the start of what the solution printed."""

    results: Results
    printed: str = ""
    recording: Recording | None = None
    printed_bytes: int = 0  # at least, in all
    by_copy: Sequence[Results] = ()  # for each of the copies, until a case of it was too slow
    builds: bool = True
    failed_statements: Sequence[FailedStatement] = ()  # those that LOAD had to set aside
    notes: Sequence[Note] = ()  # what LOAD found to change before submitting


Asks = Generator[Request, Reply, T]


def drive(asks: Asks[T], answer: Callable[[Request], Reply]) -> T:
    """Answer each request, and return what is found."""
    try:
        request = next(asks)
        while True:
            request = asks.send(answer(request))
    except StopIteration as end:
        found: T = end.value
        return found


def of_a_copy(asks: Asks[T], source: str) -> Asks[T]:
    """Ask the same of a copy, in the solution's place."""
    try:
        request = next(asks)
        while True:
            request = asks.send((yield replace(request, source=request.source or source)))
    except StopIteration as end:
        found: T = end.value
        return found
