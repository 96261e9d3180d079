"""What a check finds."""

from dataclasses import dataclass, field

from puddlepath.checking.fix import Fix, ListedMistake
from puddlepath.checking.notes import Note
from puddlepath.checking.table.where import Where
from puddlepath.checking.verdict import Verdict
from puddlepath.problems import PROGRAMMERS, Case


@dataclass(frozen=True)
class Counterexample:
    """A legal input that a solution fails. `got` is None if nothing came back."""

    m: int
    n: int
    puddles: list[list[int]]
    expected: int
    got: str | None
    smallest: bool = False  # True only if every smaller legal input was run, and passed
    input: str = ""  # as the judge writes it


@dataclass(frozen=True)
class Report:
    """The verdict on one file. `cases` counts the inputs that were run."""

    file: str
    language: str | None
    verdict: Verdict
    mistake: str | None = None
    counterexample: Counterexample | None = None
    notes: tuple[Note, ...] = ()
    cases: int = 0
    problem: str = PROGRAMMERS.id
    printed: str = ""  # the start of what the solution printed on the counterexample
    where: Where | None = None  # its own table there, and the line to look at
    mistakes: list[ListedMistake] = field(default_factory=list)  # `mistake` is the first one's id
    fix: Fix | None = None  # only if it was asked for

    @property
    def passed(self) -> bool:
        """Whether every answer was right, in time."""
        return self.verdict == Verdict.PASS

    def __bool__(self) -> bool:
        """`passed`, so that `assert check(file)` fails for a wrong solution."""
        return self.passed

    def __str__(self) -> str:
        """The report as the command prints it."""
        return self._shown(as_html=False)

    def _repr_html_(self) -> str:
        return self._shown(as_html=True)

    def _shown(self, *, as_html: bool) -> str:
        # This import points up the layers, so pyproject.toml allows it by name.
        from puddlepath.drawing.reports import transcript

        return transcript.as_html(self) if as_html else transcript.as_text(self)


def case_of(example: Counterexample) -> Case:
    """Return the input that a counterexample holds."""
    return Case(example.m, example.n, tuple((x, y) for x, y in example.puddles))
