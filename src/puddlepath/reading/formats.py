"""The formats, and the choice among them: each gets a try, and the text must have one meaning."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from typing import NamedTuple

from puddlepath.arguments import one_of
from puddlepath.errors import InputError
from puddlepath.grid import Grid
from puddlepath.messages import Message, Text, quote
from puddlepath.messages import reading as words
from puddlepath.reading import doubts, resemblance, sheets
from puddlepath.reading.cells import read_cells
from puddlepath.reading.maps import read_map
from puddlepath.reading.matrices import read_matrix
from puddlepath.reading.programmers import read_programmers
from puddlepath.reading.rows import read_header
from puddlepath.reading.source import AmbiguousError, Source

LONGEST_JUDGED_SIDE = 100  # on Programmers


class Format(NamedTuple):
    """One way to write a grid."""

    name: str
    read: Callable[[Source], Grid]
    description: Message


class Reading(NamedTuple):
    """A grid, the format in which it was found, and notes on how."""

    grid: Grid
    format: Format
    notes: Sequence[Text] = ()


PROGRAMMERS = Format("programmers", read_programmers, words.AS_PROGRAMMERS)
MAP = Format("map", read_map, words.AS_MAP)
MATRIX = Format("matrix", read_matrix, words.AS_MATRIX)
CELLS = Format("cells", read_cells, words.AS_CELLS)
FORMATS = {format.name: format for format in (PROGRAMMERS, MAP, MATRIX, CELLS)}


def parse(text: str, *, format: str | None = None, flooded: int | None = None) -> Grid:
    """Read a grid from text in one of the formats: programmers, map, matrix or cells.

    The format is detected unless given. `flooded` is the digit, 0 or 1, that is a puddle in a
    matrix. Raises InputError if the text is malformed or has two meanings.
    """
    if not isinstance(text, str):
        raise InputError(words.NOT_TEXT(value=quote(text)))
    if format is not None:
        one_of(format, "format", FORMATS)
    if flooded not in (None, 0, 1) or isinstance(flooded, bool):
        raise InputError(words.BAD_FLOODED(value=quote(flooded)))
    return read(Source(text, format=format, flooded=flooded)).grid


def read(source: Source) -> Reading:
    """Read a text in the format that was given, or else in the only one that fits."""
    chosen = FORMATS[source.format] if source.format else None
    if chosen in (None, MAP, MATRIX) and (sheet := sheets.find_sheet(source)):
        return _reading_of(sheet, sheets.read_sheet(source, sheet))
    return Reading(chosen.read(source), chosen) if chosen else _only_reading(source)


def _reading_of(sheet: sheets.Sheet, grid: Grid) -> Reading:
    """Say which line was taken for headings, or else that blank cells were taken for dry."""
    size = {"width": grid.width, "height": grid.height}
    if sheet.headings:
        note = words.HEADED(line=sheet.headings.number, **size)
        return Reading(grid, MATRIX._replace(description=words.AS_HEADED), [note])
    if sheet.has_blanks:
        return Reading(grid, MATRIX._replace(description=words.AS_SHEET), [words.SHEET(**size)])
    return Reading(grid, MATRIX)


def _only_reading(source: Source) -> Reading:
    readings, problems = [], {}
    for format in FORMATS.values():
        try:
            readings.append(Reading(format.read(source), format))
        except AmbiguousError:
            raise  # the text does fit this format, so no other may take it silently
        except InputError as problem:
            problems[format] = problem.with_traceback(None)  # which would hold the rows read
    if not readings:
        raise problems[FORMATS[resemblance.likeliest_format(source)]]
    if readings[0].format is CELLS:
        readings += _as_m_and_n(source)
    first, *others = readings
    for other in others:
        if doubts.differs(source, first.grid, other.grid):
            one, two = (f"{grid.width}×{grid.height}" for grid in (first.grid, other.grid))
            names = first.format.name, other.format.name
            message = words.AMBIGUOUS(first=names[0], second=names[1], one=one, two=two)
            raise AmbiguousError(message, tuple({"format": name} for name in names))
    return first


def _as_m_and_n(source: Source) -> list[Reading]:
    """`5 2` above two lines is `N K`, but may be m and n above lines of `x y`."""
    header = read_header(source.first)
    if header and header.width <= max(header.height, LONGEST_JUDGED_SIDE):
        on_request = copy(source)
        on_request.format = PROGRAMMERS.name
        with suppress(InputError):
            return [Reading(read_programmers(on_request), PROGRAMMERS)]
    return []
