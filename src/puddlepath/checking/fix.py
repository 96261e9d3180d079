"""What a report says of each mistake, and of the fix."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from puddlepath.messages import Text


@dataclass(frozen=True)
class ListedMistake:
    """One mistake. It is `confirmed` if mending its lines in a copy removed its failure."""

    id: str | None
    lines: list[int]
    confirmed: bool = False
    # The rest is for drawing, and is not public.
    title: Text | None = field(default=None, repr=False)
    hint: Text | None = field(default=None, repr=False)
    fact: Text | None = field(default=None, repr=False)
    reason: Text | None = field(default=None, repr=False)  # for its part of the fix
    quoted: Mapping[int, str] = field(default_factory=dict, repr=False)  # the text of its lines
    lesson: str | None = field(default=None, repr=False)  # the id of a method to compare with
    notebook_cell: int | None = field(default=None, repr=False)

    def quoting(self, source: str) -> "ListedMistake":
        """Return it with the text of its lines."""
        text = dict(enumerate(source.split("\n"), start=1))
        return replace(self, quoted={line: text.get(line, "") for line in self.lines})

    def as_json(self) -> dict[str, object]:
        """Return the public fields."""
        return {"id": self.id, "lines": self.lines, "confirmed": self.confirmed}


class Hunk(NamedTuple):
    """New lines in place of old ones, of which the first has the number `line`."""

    line: int
    old: list[str]
    new: list[str]


class DiffRow(NamedTuple):
    """A line that goes ("-"), comes ("+") or stays (" "). One that comes has no number."""

    sign: str
    number: int | None
    text: str


@dataclass(frozen=True)
class Fix:
    """The whole mended source and its unified diff. It is `complete` if it passes a full check."""

    code: str
    diff: str
    complete: bool
    # The rest is not public.
    source: str = field(default="", repr=False)  # the code that was checked
    hunks: tuple[Hunk, ...] = field(default=(), repr=False)
    rows: tuple[DiffRow, ...] = field(default=(), repr=False)
    also: Text | None = field(default=None, repr=False)  # a change that the rows do not show

    def as_json(self) -> dict[str, object]:
        """Return the public fields."""
        return {"code": self.code, "diff": self.diff, "complete": self.complete}
