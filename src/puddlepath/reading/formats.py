"""The formats, and the choice among them: each gets a try, and the text must have one meaning."""

import re
from collections.abc import Callable
from typing import NamedTuple

from puddlepath.arguments import one_of
from puddlepath.errors import InputError
from puddlepath.grid import Grid
from puddlepath.messages import Message, quote
from puddlepath.messages import reading as words
from puddlepath.reading import titles
from puddlepath.reading.cells import read_cells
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

_HEAD_LINES = 8
_HEAD_WIDTH = 200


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
    if chosen in (None, MAP, MATRIX) and is_sheet(source):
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
        first = source.first
        if titles.is_worded_like_title(first.text):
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
    """Return the format whose complaint will help most. This never decides a grid."""
    head = [line[:_HEAD_WIDTH] for line in source.head(_HEAD_LINES)]
    text = "\n".join(head)
    if any(map(_resembles_map_row, head[:2])):
        return MAP
    if re.match(r"(?i)[^\n\[{]*\b(obstacle_?grid|grid|matrix|array)\b|[\[{]\s*[\[{]", text):
        return MATRIX
    is_code = re.search(r"[\[{(=]", text)
    is_size_and_puddle = re.match(r"\d\S* +[^\s,]+ +\S+,\S", text)
    if is_code or is_size_and_puddle:
        return PROGRAMMERS
    if _resembles_matrix(head):
        return MATRIX
    if len(head) > 1 or re.fullmatch(r"\d+\s+\d+\s+\d+", text):
        return CELLS
    return PROGRAMMERS


def _resembles_map_row(line: str) -> bool:
    has_symbols_and_no_number = re.fullmatch(r"[^\d=]*[.#*xX][^\d=]*", line)
    starts_with_symbols = re.match(r"\d?[.#*]{2}", line)
    return bool(has_symbols_and_no_number or starts_with_symbols)


def _resembles_matrix(head: list[str]) -> bool:
    """Tell whether the text starts with a row of cells, or with a size and then such a row."""
    first, *others = [re.findall(r"\w[\w.]*", line) for line in head]
    if first[:1] and first[0].startswith("0"):  # no size does
        return True
    if not others:
        return len(first) > 2 and _mostly_cells(first) and "0" in first
    second = others[0]
    is_header_and_puddle = len(first) == 3 and len(second) == 2
    return not is_header_and_puddle and _mostly_cells(second)


def _mostly_cells(values: list[str]) -> bool:
    cells = [value for value in values if re.fullmatch(r"(?i)[01][01.]*|true|false", value)]
    return 2 * len(cells) > len(values)
