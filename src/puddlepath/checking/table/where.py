"""What a report shows of a solution's inside. It is all data, for a terminal or a page."""

from dataclasses import dataclass, field
from typing import NamedTuple

from puddlepath.grid import Cell
from puddlepath.messages import Text


class Panel(NamedTuple):
    """Values laid out as the grid. A cell that has none was never seen to hold one."""

    title: Text
    values: dict[Cell, str]
    marked: Cell | None = None
    is_right: bool = False  # ours, not the solution's
    source: Cell | None = None  # the other cell that the marked one's cause concerns


class RecordedStep(NamedTuple):
    """A line gave a cell a value."""

    line: int | None
    cell: Cell
    value: str
    caption: Text
    wrong: bool
    source: Cell | None = None  # the other cell that a wrong value's cause concerns


@dataclass(frozen=True, kw_only=True)
class CellCause:
    """What happened to the first wrong cell. `source` is the other cell concerned, as [x, y]."""

    kind: str
    source: list[int] | None

    title: Text = field(repr=False)  # the rest is for drawing, and is not public
    line: int | None = field(repr=False)  # that the hint is about
    facts: tuple[Text, ...] = field(repr=False)
    hint: Text = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class Where:
    """The line to look at first, the first wrong cell as [x, y], and the solution's own table.

    `table` has rows of text, top first, with None where nothing was written. Any of the four may
    be None. The other fields are for drawing, and are not public.
    """

    line: int | None
    cell: list[int] | None
    table: list[list[str | None]] | None
    cause: CellCause | None = None

    facts: tuple[Text, ...] = field(default=(), repr=False)  # what was recorded of the line
    source: str = field(default="", repr=False)
    notebook_cell: int | None = field(default=None, repr=False)  # whose code `source` is
    panels: tuple[Panel, ...] = field(default=(), repr=False)  # theirs, then the right one
    size: tuple[int, int] = field(default=(0, 0), repr=False)  # of the panels' grid
    puddles: tuple[Cell, ...] = field(default=(), repr=False)
    start: dict[Cell, str] = field(default_factory=dict, repr=False)  # before the first step
    steps: tuple[RecordedStep, ...] = field(default=(), repr=False)

    def excerpt(self, neighbours: int = 2) -> dict[int, str]:
        """Return the line to look at and those round it, by number."""
        if self.line is None:
            return {}
        lines = enumerate(self.source.rstrip().split("\n"), start=1)
        return {number: text for number, text in lines if abs(number - self.line) <= neighbours}

    def as_json(self) -> dict[str, object]:
        """Return the public fields."""
        cause = self.cause and {"kind": self.cause.kind, "source": self.cause.source}
        return {"line": self.line, "cell": self.cell, "table": self.table, "cause": cause}
