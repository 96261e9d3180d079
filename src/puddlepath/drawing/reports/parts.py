"""The parts that a report is made of. A terminal or a page lays them out."""

from enum import Enum, auto
from typing import NamedTuple

from puddlepath.checking.fix import DiffRow, ListedMistake
from puddlepath.checking.table.where import Panel
from puddlepath.drawing.excerpt import Excerpt
from puddlepath.grid import Cell
from puddlepath.messages import Text
from puddlepath.problems import Case
from puddlepath.problems.notation import Axes

ROWS_OF_A_PART = 3  # of a table that is too large to show whole
FEWEST_COLUMNS = 2  # a cell, and the neighbour that it is added up from


class Tone(Enum):
    """How a sentence should look."""

    PLAIN = auto()
    HEADING = auto()
    RIGHT = auto()
    WRONG = auto()
    MISTAKE = auto()
    QUIET = auto()


class Sentence(NamedTuple):
    """A message that is yet to be translated, or a tool's own words."""

    text: str
    tone: Tone = Tone.PLAIN


class Verbatim(NamedTuple):
    """Lines to copy, or that the solution printed."""

    lines: list[str]


class Headline(NamedTuple):
    """One mistake in a line: where it is, and what."""

    place: Text
    title: Text
    mistake: ListedMistake
    number: int | None  # None if it is the only one


class Answers(NamedTuple):
    """The right answer, and the solution's."""

    right: Text
    given: Text


class Lesson(NamedTuple):
    """A way to the lesson: a command in a terminal, and a button on the page."""

    case: Case
    method: str
    language: str


class Input(NamedTuple):
    """A grid with no numbers in it."""

    case: Case
    axes: Axes


class Tables(NamedTuple):
    """Panels over one grid, to be drawn side by side."""

    panels: tuple[Panel, ...]
    size: tuple[int, int]
    puddles: tuple[Cell, ...]
    axes: Axes


class Diff(NamedTuple):
    """The lines that a fix takes out and puts in."""

    rows: tuple[DiffRow, ...]


Part = Sentence | Verbatim | Headline | Answers | Lesson | Input | Tables | Excerpt | Diff
Paragraph = list[Part]
