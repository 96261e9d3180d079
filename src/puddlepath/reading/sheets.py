"""A table as a spreadsheet, pandas or R writes it: with headings, margins or blank cells."""

import re
from string import ascii_lowercase
from typing import NamedTuple

from puddlepath.grid import Grid
from puddlepath.messages import Message, Text, quote
from puddlepath.messages import reading as words
from puddlepath.reading import doubts
from puddlepath.reading.remarks import DRY_DIGIT, GLANCE, WET_DIGIT, without_comment
from puddlepath.reading.rows import grid_of
from puddlepath.reading.source import Line, Source
from puddlepath.reading.splitting import SPACES, separator_of, split

_FEWEST_BARE_HEADINGS = 3  # "0,1" is a row and "1,2" a size, unless a blank corner comes first


class Row(NamedTuple):
    """A line, and its cells in lower case."""

    line: Line
    cells: list[str]


class Sheet(NamedTuple):
    """The rows of the grid itself, without what stands round them."""

    rows: list[Row]
    separator: str
    headings: Line | None = None
    is_labelled: bool = False  # each row began with its number, so none can be missing

    @property
    def has_blanks(self) -> bool:
        """Whether its dry cells are left blank."""
        return any("" in row.cells for row in self.rows)

    @property
    def description(self) -> Message:
        """The name of its kind."""
        if self.headings:
            return words.AS_HEADED
        return words.AS_SHEET if self.has_blanks else words.AS_MATRIX

    def notes(self, grid: Grid) -> list[Text]:
        """Say which line was taken for headings, or else that blank cells were taken for dry."""
        size = {"width": grid.width, "height": grid.height}
        if self.headings:
            return [words.HEADED(line=self.headings.number, **size)]
        return [words.SHEET(**size)] if self.has_blanks else []


def find_sheet(source: Source) -> Sheet | None:
    """Return the sheet that a text holds, or None if it is a plain table or no table."""
    separator = separator_of(source.whole(source.first)[:GLANCE].lstrip(" "))
    top = _cells(without_comment(source.whole(source.first)[:GLANCE]), separator)
    above = _cells(source.whole(source.titles[-1])[:GLANCE], separator) if source.titles else []
    fits_the_rows = len(above) == len(top) > _FEWEST_BARE_HEADINGS and separator != SPACES
    if fits_the_rows and _first_heading(above) is None and _first_heading(above[:-1]) is not None:
        extra = words.EXTRA_COLUMN(text=quote(above[-1]))  # as in "A,B,C,Sum"
        raise source.doubt(source.titles[-1].number, extra)
    is_plain = any(_is_dry(source, cell) for cell in top[:1]) or separator == SPACES
    if is_plain and _first_heading(top) is None and _first_heading(above) is None:
        return None  # this spares a large table, and any code

    rows = [Row(line, _cells(line.text, separator)) for line in source.sheet_lines()]
    place = next(at for at, row in enumerate(rows) if row.line.number == source.first.number)
    sheet = _below_headings(source, rows[place], rows[place + 1 :], separator)
    if sheet is None and source.titles:  # headings such as "V1,V2" look like a title
        sheet = _below_headings(source, Row(source.titles[-1], above), rows, separator)
    if sheet or is_plain:
        return sheet
    return _without_headings(source, rows, separator)


def read_sheet(source: Source, sheet: Sheet) -> Grid:
    """Read the cells. A blank one is dry if no cell is written as dry."""
    rows = {row.line.number: row.cells for row in sheet.rows}
    first, last = sheet.rows[0], sheet.rows[-1]
    has_school = last.cells[-1:] == ["s"]
    blank_is_dry = _has_no_dry_cell(source, sheet.rows)

    def read_row(source: Source, line: Line) -> bytes:
        digits = bytearray()
        for column, cell in enumerate(rows[line.number], 1):
            is_home = cell == "h" and (line.number, column) == (first.line.number, 1)
            is_school = cell == "s" and (line.number, column) == (last.line.number, len(last.cells))
            if is_home or is_school or _is_dry(source, cell) or (blank_is_dry and not cell):
                digits += b"0"
            elif _is_wet(source, cell):
                digits += b"1"
            elif cell:
                raise source.error(line.number, words.CELL_VALUE(column=column, text=quote(cell)))
            else:
                raise source.error(line.number, words.MATRIX_GAP())
        return bytes(digits)

    lines = [row.line for row in sheet.rows]
    if sheet.is_labelled:  # the labels leave no doubt that this is one grid
        lines = [line._replace(blanks_above=0, divided=False) for line in lines]
    grid = grid_of(source, lines, read_row)
    if sheet.headings in source.titles:
        source.titles.pop()
    has_header = bool(sheet.headings)  # no row can stand above them
    if sheet.has_blanks:
        doubts.require_no_blank_row(source, grid.width, sheet.separator, has_header=has_header)
    if sheet.has_blanks and not (has_school or sheet.is_labelled or sheet.separator == "|"):
        _require_untrimmed(source, sheet, grid)
    is_map = any("." in row.cells for row in sheet.rows)
    doubts.require_no_row(source, grid.width, is_map=is_map, has_header=has_header)
    if not any(cell in ("x", "#", "*") for row in sheet.rows for cell in row.cells):
        doubts.require_plain_legend(source, grid)
    doubts.require_no_puddle(source, grid)
    return grid


def _below_headings(source: Source, top: Row, rows: list[Row], separator: str) -> Sheet | None:
    """Return the sheet below `top`, if that numbers or letters the columns of these rows."""
    start = _first_heading(top.cells)
    filled = [row for row in rows if any(row.cells)]
    if start is None or not rows:
        return None
    width = len(_trimmed(top.cells)) - start
    if start == 0 and filled and len(_trimmed(filled[0].cells)) == width + 1:
        start = 1  # pandas prints no corner above the labels
    elif len(rows[0].cells) < start + width:
        return None
    labels = ["".join(row.cells[:start]).removesuffix(".0") for row in filled]
    is_labelled = any(labels) and _count_up(labels)
    are_bare = _trimmed(top.cells)[-1].isdecimal()
    has_blank_corner = is_labelled and not any(top.cells[: _first_heading(top.cells)])
    if are_bare and width < _FEWEST_BARE_HEADINGS and not has_blank_corner:
        return None
    if any(labels) and not is_labelled:
        if top.line in source.titles or separator == SPACES:
            return None
        in_order = next(at for at in range(len(labels)) if not _count_up(labels[: at + 1]))
        raise source.error(filled[in_order].line.number, words.ROW_LABELS())

    if is_labelled or not _has_no_dry_cell(source, rows):
        rows = filled if is_labelled else _without_empty_rows(rows)
    for row in rows:
        found = max(len(_trimmed(row.cells)), min(len(row.cells), start + width)) - start
        if found != width:
            raise source.error(row.line.number, words.HEADINGS(found=found, width=width))
    inside = [Row(row.line, row.cells[start : start + width]) for row in rows]
    return Sheet(inside, separator, top.line, is_labelled)


def _without_headings(source: Source, rows: list[Row], separator: str) -> Sheet | None:
    """Return a sheet of marks among blank cells, or one whose full rows have a blank margin."""
    cells = {cell for row in rows for cell in row.cells} - {"h", "s"}
    if not all(not cell or _is_wet(source, cell) or _is_dry(source, cell) for cell in cells):
        return None
    if _has_no_dry_cell(source, rows):
        if "" in cells and separator == "|":  # a blank top row may be a row, or only the header
            raise source.error(rows[0].line.number, words.MATRIX_GAP())
        return Sheet(rows, separator) if "" in cells else None
    rows = _without_empty_rows(rows)
    margin = min(next(at for at, cell in enumerate(row.cells) if cell) for row in rows)
    if margin == 0 and rows[0].cells[0] != "h":
        return None
    return Sheet([Row(row.line, _trimmed(row.cells)[margin:]) for row in rows], separator)


def _require_untrimmed(source: Source, sheet: Sheet, grid: Grid) -> None:
    """A spreadsheet saves no blank row or column past the last mark, so the size would be lost."""
    reaches_last_row = any(sheet.rows[-1].cells)
    reaches_last_column = bool(sheet.headings) or any(row.cells[-1] for row in sheet.rows)
    if (1, 1) in grid.puddles and not sheet.headings:  # nor, it may be, before the first
        raise source.doubt(sheet.rows[0].line.number, words.SHEET_SIZE())
    if reaches_last_row and reaches_last_column:
        raise source.doubt(sheet.rows[-1].line.number, words.SHEET_SIZE())


def _without_empty_rows(rows: list[Row]) -> list[Row]:
    """Among rows whose dry cells are written, a row of blanks is a blank line."""
    kept, blanks = [], 0
    for line, cells in rows:
        blanks += line.blanks_above
        if any(cells):
            kept.append(Row(line._replace(blanks_above=blanks), cells))
        blanks = 0 if any(cells) else blanks + 1
    return kept


def _cells(text: str, separator: str) -> list[str]:
    cells = split(text.lower(), separator)
    return [re.sub(r"^\*\*(\w+)\*\*$", r"\1", cell) if "**" in cell else cell for cell in cells]


def _trimmed(cells: list[str]) -> list[str]:
    length = len(cells)
    while length and not cells[length - 1]:
        length -= 1
    return cells[:length]


def _first_heading(cells: list[str]) -> int | None:
    """Return where the headings start, after any margin and a corner such as `y\\x`."""
    cells = _trimmed(cells)
    margin = next((at for at, cell in enumerate(cells) if cell), 0)
    for start in margin, margin + 1:
        if len(cells) - start >= 2 and _count_up(cells[start:]):
            return start
    return None


def _count_up(labels: list[str]) -> bool:
    """Tell whether labels run 0, 1, 2 or 1, 2, 3 or a, b, c, or like R's v1, v2, v3."""
    if labels == list(ascii_lowercase[: len(labels)]):
        return True
    first = re.fullmatch(r"(\D*)([01])(\D*)", labels[0])
    return first is not None and all(
        label == f"{first[1]}{number}{first[3]}"
        for number, label in enumerate(labels, int(first[2]))
    )


def _has_no_dry_cell(source: Source, rows: list[Row]) -> bool:
    return not any(_is_dry(source, cell) for row in rows for cell in set(row.cells))


def _is_dry(source: Source, cell: str) -> bool:
    return cell == "." or bool(re.fullmatch(WET_DIGIT if source.flooded == 0 else DRY_DIGIT, cell))


def _is_wet(source: Source, cell: str) -> bool:
    digit = DRY_DIGIT if source.flooded == 0 else WET_DIGIT
    return cell in ("x", "#", "*") or bool(re.fullmatch(digit, cell))
