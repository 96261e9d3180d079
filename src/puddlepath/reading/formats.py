"""The formats, and the choice among them: each gets a try, and the text must have one meaning."""

from collections.abc import Callable
from typing import NamedTuple

from puddlepath.arguments import one_of
from puddlepath.errors import InputError
from puddlepath.grid import Grid
from puddlepath.messages import Message, quote
from puddlepath.messages import reading as words
from puddlepath.reading import resemblance
from puddlepath.reading.cells import read_cells
from puddlepath.reading.headings import has_headings, read_headed
from puddlepath.reading.maps import read_map
from puddlepath.reading.matrices import read_matrix
from puddlepath.reading.programmers import read_programmers
from puddlepath.reading.sheets import is_sheet, read_sheet
from puddlepath.reading.source import Source


class Format(NamedTuple):
    """One way to write a grid."""

    name: str
    read: Callable[[Source], Grid]
    description: Message


class Reading(NamedTuple):
    """A grid, and the format in which it was found."""

    grid: Grid
    format: Format


PROGRAMMERS = Format("programmers", read_programmers, words.AS_PROGRAMMERS)
MAP = Format("map", read_map, words.AS_MAP)
MATRIX = Format("matrix", read_matrix, words.AS_MATRIX)
CELLS = Format("cells", read_cells, words.AS_CELLS)
FORMATS = {format.name: format for format in (PROGRAMMERS, MAP, MATRIX, CELLS)}

# A matrix or a map whose dry cells are blank. Their own readers would pass over its empty rows.
SHEET = Format("matrix", read_sheet, words.AS_SHEET)

# Either of them, or a sheet, below a line that numbers or letters the columns.
HEADED = Format("matrix", read_headed, words.AS_HEADED)


def parse(text: str, *, format: str | None = None) -> Grid:
    """Read a grid from text in one of the formats: programmers, map, matrix or cells.

    The format is detected unless given. Raises InputError if the text is malformed or has two
    meanings.
    """
    if not isinstance(text, str):
        raise InputError(words.NOT_TEXT(value=quote(text)))
    return read(Source(text), format).grid


def read(source: Source, format: str | None) -> Reading:
    """Read `source` in the format of that name, or else in the only one that fits."""
    chosen = None if format is None else FORMATS[one_of(format, "format", FORMATS)]
    if chosen in (None, MAP, MATRIX):
        if has_headings(source):
            chosen = HEADED
        elif is_sheet(source):
            chosen = SHEET
    if chosen is None:
        return _only_reading(source)
    return Reading(chosen.read(source), chosen)


def _only_reading(source: Source) -> Reading:
    readings = []
    problems = {}
    for format in FORMATS.values():
        try:
            readings.append(Reading(format.read(source), format))
        except InputError as problem:
            problems[format] = problem.with_traceback(None)  # which would hold the rows read
    if not readings:
        source.require_usual_legend()
        if resemblance.starts_with_doubtful_title(source):
            first = source.first
            raise source.error(first.number, words.NOT_TITLE(text=quote(first.text)))
        raise problems[_likeliest(source)]
    for other in readings[1:]:
        if other.grid != readings[0].grid:
            raise _ambiguous(readings[0], other)
    return readings[0]


def _ambiguous(first: Reading, second: Reading) -> InputError:
    one, two = (f"{grid.width}×{grid.height}" for grid in (first.grid, second.grid))
    return InputError(
        words.AMBIGUOUS(first=first.format.name, second=second.format.name, one=one, two=two)
    )


def _likeliest(source: Source) -> Format:
    """Return the format whose complaint will help most."""
    head = resemblance.head_of(source)
    if resemblance.is_like_map(head):
        return MAP
    if resemblance.is_like_matrix(head):
        return MATRIX
    if resemblance.is_like_cells(head):
        return CELLS
    return PROGRAMMERS
