"""What a check needs to know of one programming language."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from puddlepath.checking.outcome import Cause
from puddlepath.checking.solution import Traits
from puddlepath.problems import Problem
from puddlepath.running.program import Program
from puddlepath.running.recorder.plan import Instrumented

# Takes the source and an empty workspace. It may raise BuildError.
Build = Callable[[str, Path, Problem], Program]

# The system's words, and those of the guards of Node and Java.
_REFUSAL = r"(?i)permission denied|EACCES|Access(Denied|Control)Exception|API has been restricted"

_PROCESS_CAUSES = {
    r"^exit\(": Cause.EXIT,
    r"SIGSEGV|SIGBUS|^(access violation|stack overflow) \(0x": Cause.SEGFAULT,
}


@dataclass(frozen=True, kw_only=True)
class Language:
    """A language. Its harness, which speaks `protocol.py`, lies in the same folder."""

    id: str
    suffixes: tuple[str, ...]
    build_function: Build
    build_program: Build  # one that reads standard input
    instrument: Callable[[str], Instrumented | None]  # makes the copy that the recorder runs
    causes: Mapping[str, Cause]  # a pattern in an error or an odd result -> what lies behind it
    traits: Traits

    def build(self, source: str, folder: Path, problem: Problem) -> Program:
        """Build a solution as the problem's judge takes it."""
        if problem.call is None:
            return self.build_program(source, folder, problem)
        return self.build_function(source, folder, problem)

    def cause_of(self, text: str) -> Cause | None:
        """Classify a crash, or a result that is no whole number."""
        if re.search(_REFUSAL, text):
            return Cause.REFUSED
        return _first_cause(self.causes, text) or process_cause(text)


def process_cause(text: str) -> Cause | None:
    """Classify the end of a process, in whatever language it was written."""
    return _first_cause(_PROCESS_CAUSES, text)


def _first_cause(causes: Mapping[str, Cause], text: str) -> Cause | None:
    return next((cause for pattern, cause in causes.items() if re.search(pattern, text)), None)
