"""What a suspect is given, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from puddlepath.checking.fixing.code import Code
from puddlepath.checking.recording import Function, Recording
from puddlepath.checking.where.survey import Run
from puddlepath.checking.where.table import Entry, Table
from puddlepath.grid import Cell
from puddlepath.messages import Text
from puddlepath.problems import Problem


@dataclass(frozen=True, kw_only=True)
class Study:
    """The counterexample's run (a small grid's, if that is too slow), and a plain grid's."""

    problem: Problem
    run: Run
    table: Table | None = None
    plain: Run | None = None
    plain_table: Table | None = None
    code: Code | None = None
    lines: Sequence[int] = ()  # those that an edit mends, or might

    @property
    def recording(self) -> Recording:
        """What the solution did in `run`."""
        return self.run.recording

    @property
    def first_wrong(self) -> Entry | None:
        """The table's earliest fault, if there is a table and it has one."""
        return self.table.first_wrong if self.table else None

    @property
    def entry(self) -> Function | None:
        """The function that the judge called. A program has none."""
        call = self.problem.call
        called = [f for f in self.recording.functions if call and f.name == call.name]
        return called[0] if called else None

    def name(self, cell: Cell) -> str:
        """Write a cell as the problem's judge would."""
        return self.problem.name_cell(cell)


@dataclass(frozen=True)
class Pointer:
    """A line, and what was seen of it. `fault` replaces the table's own first wrong entry."""

    line: int
    facts: Sequence[Text]
    fault: Entry | None = None


Suspect = Callable[[Study], Pointer | None]  # None if it has no good reason to point anywhere
