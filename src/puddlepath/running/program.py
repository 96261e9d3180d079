"""A solution that is ready to run."""

from collections.abc import Callable
from dataclasses import dataclass, field

from puddlepath.checking.notes import Note
from puddlepath.checking.outcome import Outcome
from puddlepath.running.script import Script

HEAP_MIB = 512  # the heap of Java and Node; any process is stopped at twice this
STAGED = "learner"  # the stem of the staged copy, which reports replace with the real name


def _unexplained(outcome: Outcome, output: str) -> Outcome:
    return outcome


@dataclass(kw_only=True)
class Program:
    """A command that runs the learner's code: through a harness, or as a program of its own."""

    command: list[str]
    notes: list[Note] = field(default_factory=list)
    script: Script | None = None  # if it has top-level statements
    forks: bool = False  # the harness itself outlives a crash
    settings: dict[str, str] = field(default_factory=dict)  # environment variables
    detailed_settings: dict[str, str] = field(default_factory=dict)  # slower, but a crash says more
    explain_death: Callable[[Outcome, str], Outcome] = _unexplained  # from its standard error
    restore_names: Callable[[str], str] = str  # undoes any renaming in the staged copy
    cleared: Callable[[], "Program | None"] = lambda: None  # with 0 in memory that was never set

    # Only for one that reads standard input.
    unchecked: Callable[[], "Program | None"] = lambda: None  # as fast as its judge would make it
    last_words: str | None = None  # a pattern for where a crash's report starts in standard error
    noise: str = ""  # a pattern for what its runtime says in standard error at each start
    cwd: str | None = None
