"""A solution on its way to running: first staged, and then built into a program."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from puddlepath.checking.notes import Note
from puddlepath.checking.outcome import Outcome
from puddlepath.problems import Problem

HEAP_MIB = 512  # the heap of Java and Node, unless the judge allows less
MEMORY_LIMIT = 2 * HEAP_MIB << 20  # bytes, at which any process is stopped
# The kernel counts what is asked for and never used, such as a thread's stack, so it allows more.
KERNELS_MEMORY_LIMIT = MEMORY_LIMIT * 3 // 2
STAGED = "learner"  # the stem of the staged copy, which reports replace with the real name


@dataclass(frozen=True, kw_only=True)
class Staged:
    """A copy of the source, edited so that it builds here. Every line keeps its number."""

    problem: Problem
    file: str  # its name, such as "learner.py"; the host writes it to the workspace
    source: str
    notes: Sequence[Note] = ()  # what to change before submitting
    environment: dict[str, str] = field(default_factory=dict)  # variables that it runs with
    restore_names: Callable[[str], str] = str  # undoes any renaming, in what a tool says
    copies: Sequence[str] = ()  # edited ones, to be built in its place

    # Only for a function in a language that needs no compiler.
    harness: Path | None = None  # the script that calls it, which `build` puts in the command
    empty_statement: str | None = None  # to set a top-level one aside; {} is its line breaks

    @property
    def text(self) -> str:
        """What the file holds: the source, or the copies with a NUL between each two."""
        return "\0".join(self.copies) or self.source


def heap_mib(problem: Problem) -> int:
    """Return the heap for a runtime that collects garbage."""
    return min(problem.judge.memory_mib or HEAP_MIB, HEAP_MIB)


def _unexplained(outcome: Outcome, stderr: str) -> Outcome:
    return outcome


@dataclass(frozen=True, kw_only=True)
class Program:
    """A command that runs the learner's code: through a harness, or as a program of its own."""

    command: list[str]  # it starts in the workspace's scratch folder, so ../ is the workspace
    environment: dict[str, str] = field(default_factory=dict)
    detailed_environment: dict[str, str] = field(default_factory=dict)  # a crash then says more
    forks: bool = False  # the harness itself outlives a crash
    has_globals: bool = False  # the solution's are set up before the harness can say anything
    limits_its_heap: bool = False  # so the memory that it merely holds on to is not counted
    most_memory: int | None = KERNELS_MEMORY_LIMIT  # that the kernel lets it ask for
    explain_crash: Callable[[Outcome, str], Outcome] = _unexplained  # from its standard error
    cleared: Callable[[], "Program | None"] = lambda: None  # with 0 in memory that was never set
    unchecked: Callable[[], "Program | None"] = lambda: None  # as fast as its judge would make it

    # Only for one that reads standard input.
    stack: int | None = None  # bytes for each thread, if it needs fewer than its judge gives
    crash_start: str | None = None  # a pattern for where a crash's report starts in standard error
    for_copy: Callable[[int], "Program | None"] = lambda number: None  # None if it did not build
    noise: str = ""  # a pattern for what its runtime says there at each start
    users_folder: str | None = None  # for the user's own command, which runs there unconfined


def script_copies(program: Program, staged: Staged) -> Program:
    """Give each copy of a script a file of its own, unless a harness finds them all in one."""
    if staged.harness:
        return program
    *start, script = program.command

    def for_copy(number: int) -> Program:
        file = Path(script).with_stem(f"{STAGED}-{number}")
        file.write_text(staged.copies[number], "utf-8")
        return replace(program, command=[*start, str(file)])

    return replace(program, for_copy=for_copy)
