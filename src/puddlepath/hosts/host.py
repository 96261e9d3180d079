"""The seam between a check and the place where code runs."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

from puddlepath.checking.outcome import Outcome
from puddlepath.hosts.protocol import Started
from puddlepath.languages.language import Language
from puddlepath.languages.probes.trees import Parse
from puddlepath.languages.program import Program, Staged


@dataclass(frozen=True)
class Artifact:
    """A solution that a host has built, and keeps in `folder`."""

    staged: Staged
    program: Program
    folder: Path


@dataclass(frozen=True, kw_only=True)
class Task:
    """What one process is to do."""

    input: str  # a harness's cases, as `protocol.py` has them, or a program's standard input
    environment: Mapping[str, str]
    time_limit: float  # CPU seconds for one case
    memory_limit: int  # resident bytes
    is_wanted: Callable[[], bool]  # once it is not, the process may be ended at any moment


class Output(NamedTuple):
    """What a process wrote."""

    stdout: str
    stderr: str
    probe_log: str
    printed_bytes: int  # at least; `stdout` and `stderr` may have only a part


OnEvent = Callable[[Started | Outcome], bool]  # it returns whether to end the process


class Host(Protocol):
    """A place that can build and run solutions."""

    def build(self, language: Language, staged: Staged) -> AbstractContextManager[Artifact]:
        """Build a solution. Raise a BuildError, or a ToolchainError if that cannot be done here."""

    def run(self, artifact: Artifact, task: Task, on_event: OnEvent) -> Output:
        """Pass on what a harness sends, then an outcome of our own if it died or was stopped.

        A program sends nothing, so it gives only that last one: DIED, with its exit status.
        """

    def parser(self, language: str) -> Parse:
        """Return tree-sitter's parser for the language with this id."""

    def lanes(self) -> int:
        """Return how many processes may run side by side."""

    def clock(self) -> float:
        """Return the time in seconds, by which a sample of the cases is cut short."""
