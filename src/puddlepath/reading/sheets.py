"""A spreadsheet in which only the puddles are marked, and dry cells are left blank."""

import csv
import re

from puddlepath.grid import Grid
from puddlepath.messages import quote
from puddlepath.messages import reading as words
from puddlepath.reading.rows import grid_of
from puddlepath.reading.source import FENCE, Line, Source
from puddlepath.reading.titles import SPACED_COMMENT

_MARK = r"(?i:[x#*]|1(?:\.0*+)?+|true)(?![\w#*])"
_ONLY_MARKS = rf"""(?:[-:\s,;|"`]|{SPACED_COMMENT}|{_MARK})*+"""
_BLANK_CELL = r"""(?:^|[,;\t])[ "]*[,;\t]|[,;\t][ "]*$|\| *\||^""$"""
_NO_ROW = rf" *(?:{FENCE} *|{SPACED_COMMENT})?"
_SEPARATORS = ",;\t"


def is_sheet(source: Source) -> bool:
    """Tell whether some cells are blank, and none is written as dry."""
    if not re.compile(_ONLY_MARKS).fullmatch(source.text, source.first.start):
        return False
    titles = [source.text[title.start : title.end] for title in source.titles]  # may be rows
    rows = [line.text for line in _lines(source)]
    return any(re.search(_BLANK_CELL, text) for text in titles + rows)


def read_sheet(source: Source) -> Grid:
    """Read a sheet. Unlike in any other table, a row of nothing but separators counts."""
    lines = _lines(source)
    separator = max(_SEPARATORS, key=lines[0].text.count)

    def read_row(source: Source, line: Line) -> bytes:
        cells = next(csv.reader([line.text], delimiter=separator, skipinitialspace=True))
        if not all(re.fullmatch(_MARK, cell.strip()) for cell in cells if cell.strip()):
            raise source.error(line.number, words.MATRIX_GAP())
        return "".join("1" if cell.strip() else "0" for cell in cells).encode()

    try:
        grid = grid_of(source, lines, read_row)
    except csv.Error:  # a field too long to be a mark
        raise source.error(lines[0].number, words.MATRIX_GAP()) from None
    for title in source.titles:  # "house,,," is a row, or a title as a spreadsheet pads it
        if source.text.count(separator, title.start, title.end) >= max(1, grid.width - 1):
            raise source.error(title.number, words.SHEET_TITLE(text=quote(title.text)))
    # Spreadsheets and editors trim the blanks around what is marked, which leaves a marked corner.
    if (1, 1) in grid.puddles:
        raise source.error(lines[0].number, words.SHEET_CORNER())
    if (grid.width, grid.height) in grid.puddles:
        raise source.error(lines[-1].number, words.SHEET_CORNER())
    source.notes = [words.SHEET(width=grid.width, height=grid.height)]
    return grid


def _lines(source: Source) -> list[Line]:
    """Return the lines from the first row to the last, unstripped."""
    skipped = source.titles[-1].number if source.titles else 0
    texts = source.text.split("\n")
    lines = [Line(number, text) for number, text in enumerate(texts, 1) if number > skipped]
    rows = [at for at, line in enumerate(lines) if not re.fullmatch(_NO_ROW, line.text)]
    return lines[rows[0] : rows[-1] + 1]
