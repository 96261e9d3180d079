"""A table with its columns numbered or lettered, as Markdown, pandas and teachers write it."""

import re
from string import ascii_lowercase

from puddlepath.grid import Grid
from puddlepath.messages import quote
from puddlepath.messages import reading as words
from puddlepath.reading.matrices import DRY, FLOODED
from puddlepath.reading.rows import grid_of
from puddlepath.reading.source import MARKDOWN, Line, Source
from puddlepath.reading.titles import without_comment

_SEPARATORS = "|,;\t"
_FEWEST_HEADINGS = 3  # "0,1" is a row, and "1,2" a size

# After a blank corner, two are enough. A tab makes no corner: it may just indent the row.
_CORNER_AND_TWO = r"""(?i)(?:"")?[,;] ?"?[01a]"?[,;] ?"?[12b]"?"""


def has_headings(source: Source) -> bool:
    """Tell whether the first line names the columns, and the next row has a cell for each."""
    has_blank_corner = bool(re.fullmatch(_CORNER_AND_TWO, source.first.text))
    has_third_heading = re.search("[2cC]", source.first.text)
    if not (has_blank_corner or has_third_heading):  # this spares a large table
        return False
    separator = _separator(source)
    headings = _cells(source.first.text, separator)
    has_two_headings = has_blank_corner and _count_up(headings[1:])
    if not (has_two_headings or _are_headings(headings) or _are_headings(headings[1:])):
        return False
    top, *rows = _lines(source)
    return bool(rows) and len(_cells(rows[0].text, separator)) == len(_cells(top.text, separator))


def read_headed(source: Source) -> Grid:
    """Read the rows below the headings. Under a corner like `y\\x`, each starts with its label."""
    source.require_usual_legend()
    separator = _separator(source)
    top, *lines = _lines(source)
    headings = _cells(top.text, separator)
    rows = {line.number: _cells(line.text, separator) for line in lines}
    if is_labelled := not _are_headings(headings):
        rows = {number: row for number, row in rows.items() if any(row)}  # each has its label
        lines = [line for line in lines if line.number in rows]
        if not _count_up([row.pop(0) for row in rows.values()]):
            raise source.error(top.number, words.ROW_LABELS())
        del headings[0]
    blank_is_dry = not any(_is_dry(cell) for row in rows.values() for cell in row)

    def read_row(source: Source, line: Line) -> bytes:
        row = rows[line.number]
        if len(row) != len(headings):
            raise source.error(line.number, words.HEADINGS(found=len(row), width=len(headings)))
        for column, cell in enumerate(row, 1):
            if not cell and not blank_is_dry:
                raise source.error(line.number, words.MATRIX_GAP())
            if cell and not (_is_dry(cell) or _is_flooded(cell)):
                raise source.error(line.number, words.HEADED_VALUE(column=column, text=quote(cell)))
        return b"".join(b"1" if _is_flooded(cell) else b"0" for cell in row)

    grid = grid_of(source, lines, read_row)
    source.notes = [words.HEADED(line=top.number, width=grid.width, height=grid.height)]
    if blank_is_dry and not is_labelled and separator != "|":  # its last rows may have been lost
        source.notes.append(words.SHEET(width=grid.width, height=grid.height))
    return grid


def _separator(source: Source) -> str:
    return max(_SEPARATORS, key=source.first.text.count)


def _lines(source: Source) -> list[Line]:
    """Return the headings and the rows. A row of blank cells counts, so tabs are not stripped."""
    texts = source.text[source.first.start :].split("\n")
    lines = [Line(number, text) for number, text in enumerate(texts, source.first.number)]
    return [line for line in lines if _is_row(line.text)]


def _is_row(text: str) -> bool:
    if not text.strip():
        return "\t" in text
    return bool(without_comment(text)) and not MARKDOWN.fullmatch(text.strip())


def _cells(text: str, separator: str) -> list[str]:
    if separator == "|":
        text = text.strip().removeprefix("|").removesuffix("|")
    cells = [cell.strip().strip('"').lower() for cell in text.split(separator)]
    return [re.sub(r"^\*\*(\w+)\*\*$", r"\1", cell) for cell in cells]  # Markdown's bold


def _are_headings(cells: list[str]) -> bool:
    return len(cells) >= _FEWEST_HEADINGS and _count_up(cells)


def _count_up(labels: list[str]) -> bool:
    """Tell whether labels run 0, 1, 2 or 1, 2, 3 or a, b, c."""
    numbers = [str(number) for number in range(len(labels) + 1)]
    return labels in (numbers[:-1], numbers[1:], list(ascii_lowercase[: len(labels)]))


def _is_dry(cell: str) -> bool:
    return cell == "." or bool(DRY.fullmatch(cell))


def _is_flooded(cell: str) -> bool:
    return cell in ("x", "#", "*") or bool(FLOODED.fullmatch(cell))
