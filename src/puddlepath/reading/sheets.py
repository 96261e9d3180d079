"""A table as a spreadsheet, pandas or R writes it: with headings, margins or blank cells."""

import re
from string import ascii_lowercase
from typing import NamedTuple

from puddlepath.grid import Grid
from puddlepath.messages import quote
from puddlepath.messages import reading as words
from puddlepath.reading import doubts
from puddlepath.reading.remarks import DIGIT_CELL, GLANCE, without_comment
from puddlepath.reading.rows import grid_of
from puddlepath.reading.source import Line, Source
from puddlepath.reading.splitting import SPACES, separator_of, split

_DRY, _WET = "0", "1"
_MARKS = {".": _DRY, "x": _WET, "#": _WET, "*": _WET}
_HOMES, _SCHOOLS = {"h", "s"}, {"s", "g", "e"}
_FEWEST_BARE_HEADINGS = 3  # "0,1" is a row and "1,2" a size, unless a blank corner comes first

Rows = dict[Line, list[str]]  # each line's cells, in lower case


class Sheet(NamedTuple):
    """The rows of the grid itself, without what stands round them."""

    rows: Rows
    separator: str
    headings: Line | None = None
    is_labelled: bool = False  # each row began with its number, so none can be missing

    @property
    def has_blanks(self) -> bool:
        """Whether its dry cells are left blank."""
        return any("" in cells for cells in self.rows.values())


def find_sheet(source: Source) -> Sheet | None:
    """Return the sheet that a text holds, or None if it is a plain table or no table."""
    start = without_comment(source.whole(source.first)[:GLANCE])
    separator = separator_of(start.lstrip(" "))
    top = _cells(start, separator)
    above = _cells(source.whole(source.titles[-1])[:GLANCE], separator) if source.titles else []
    fits_the_rows = len(above) == len(top) > _FEWEST_BARE_HEADINGS and separator != SPACES
    if fits_the_rows and _first_heading(above) is None and _first_heading(above[:-1]) is not None:
        extra = words.EXTRA_COLUMN(text=quote(above[-1]))  # as in "A,B,C,Sum"
        raise source.doubt(source.titles[-1].number, extra)
    is_plain = any(_meaning(source, cell) == _DRY for cell in top[:1]) or separator == SPACES
    if is_plain and _first_heading(top) is None and _first_heading(above) is None:
        return None  # this spares a large table, and any code

    rows = {line: _cells(line.text, separator) for line in source.sheet_lines()}
    first = next(line for line in rows if line.number == source.first.number)
    below = {line: cells for line, cells in rows.items() if line.number > first.number}
    sheet = _below_headings(source, first, rows[first], below, separator)
    if sheet is None and source.titles:  # headings such as "V1,V2" look like a title
        sheet = _below_headings(source, source.titles[-1], above, rows, separator)
    return sheet if sheet or is_plain else _without_headings(source, rows, separator)


def read_sheet(source: Source, sheet: Sheet) -> Grid:
    """Read the cells. A blank one is dry if no cell is written as dry."""
    rows = list(sheet.rows.values())
    written = set().union(*rows)
    blank = None if _has_dry_cell(source, sheet.rows) else _DRY
    has_school = not _SCHOOLS.isdisjoint(rows[-1][-1:])
    if has_school:
        rows[-1][-1] = "."
    if not _HOMES.isdisjoint(rows[0][:1]):
        rows[0][0] = "."

    def read_row(source: Source, line: Line) -> bytes:
        digits = ""
        for column, cell in enumerate(sheet.rows[line], 1):
            if not (digit := _meaning(source, cell) if cell else blank):
                problem = words.CELL_VALUE(column=column, text=quote(cell))
                raise source.error(line.number, problem if cell else words.MATRIX_GAP())
            digits += digit
        return digits.encode()

    grid = grid_of(source, sheet.rows, read_row)
    if sheet.headings in source.titles:
        source.titles.pop()
    if sheet.has_blanks:
        _require_no_blank_row(source, sheet, grid.width)
        if not (has_school or sheet.is_labelled or sheet.separator == "|"):
            _require_untrimmed(source, sheet, grid)
    doubts.require_no_row(source, grid.width, is_map="." in written, is_sized=bool(sheet.headings))
    is_digits = written.isdisjoint("x#*")
    is_bare = not sheet.headings or (is_digits and not sheet.has_blanks)  # which may be reversed
    doubts.require_plain_legend(source, grid, is_digits=is_digits, is_bare=is_bare)
    doubts.require_no_puddle(source, grid)
    return grid


def _below_headings(
    source: Source, top: Line, headings: list[str], rows: Rows, separator: str
) -> Sheet | None:
    """Return the sheet below `top`, if that numbers or letters the columns of these rows."""
    corner = start = _first_heading(headings)
    filled = [line for line in rows if any(rows[line])]
    if start is None or not rows:
        return None
    width = len(_trimmed(headings)) - start
    if start == 0 and filled and len(_trimmed(rows[filled[0]])) == width + 1:
        start = 1  # pandas prints no corner above the labels
    elif len(next(iter(rows.values()))) < start + width:
        return None
    labels = ["".join(rows[line][:start]).removesuffix(".0") for line in filled]
    is_labelled = any(labels) and _count_up(labels)
    are_too_few = _trimmed(headings)[-1].isdecimal() and width < _FEWEST_BARE_HEADINGS
    if are_too_few and not (is_labelled and not any(headings[:corner])):
        return None
    if any(labels) and not is_labelled:
        if top in source.titles or separator == SPACES:
            return None
        in_order = next(at for at in range(len(labels)) if not _count_up(labels[: at + 1]))
        raise source.error(filled[in_order].number, words.ROW_LABELS())

    if is_labelled:  # the labels leave no doubt that this is one grid
        rows = {Line(line.number, line.text): rows[line] for line in filled}
    elif _has_dry_cell(source, rows):
        rows = _without_empty_rows(rows)
    for line, cells in rows.items():
        found = max(len(_trimmed(cells)), min(len(cells), start + width)) - start
        if found != width:
            raise source.error(line.number, words.HEADINGS(found=found, width=width))
    inside = {line: cells[start : start + width] for line, cells in rows.items()}
    return Sheet(inside, separator, top, is_labelled)


def _without_headings(source: Source, rows: Rows, separator: str) -> Sheet | None:
    """Return a sheet of marks among blank cells, or one whose full rows have a blank margin."""
    written = set().union(*rows.values())
    if not all(_meaning(source, cell) for cell in written - {""} - _HOMES - _SCHOOLS):
        return None
    if not _has_dry_cell(source, rows):
        if "" in written and separator == "|":  # a blank top row may be a row, or only the header
            raise source.error(next(iter(rows)).number, words.MATRIX_GAP())
        return Sheet(rows, separator) if "" in written else None
    rows = _without_empty_rows(rows)
    margin = min(next(at for at, cell in enumerate(cells) if cell) for cells in rows.values())
    if margin == 0 and next(iter(rows.values()))[0] not in _HOMES:
        return None
    return Sheet({line: _trimmed(cells)[margin:] for line, cells in rows.items()}, separator)


def _require_no_blank_row(source: Source, sheet: Sheet, width: int) -> None:
    """Refuse "house,,," beside a sheet of blank cells: a spreadsheet pads a title like a row."""
    titles = [] if sheet.headings else source.titles
    above = source.text[: titles[-1].start] if titles else ""
    if re.search(rf'(?m)^[" ]*+{re.escape(sheet.separator)}[\s,;"]*$', above):
        raise source.doubt_of(titles[-1], words.MAY_BE_ROW)  # that blank row may be the grid's
    for line in *titles, *source.footers:
        if without_comment(source.whole(line)).count(sheet.separator) >= max(1, width - 1):
            raise source.doubt_of(line, words.MAY_BE_ROW)


def _require_untrimmed(source: Source, sheet: Sheet, grid: Grid) -> None:
    """A spreadsheet saves no blank row or column past the last mark, so the size would be lost."""
    lines = list(sheet.rows)
    reaches_last_column = sheet.headings or any(cells[-1] for cells in sheet.rows.values())
    if (1, 1) in grid.puddles and not sheet.headings:  # nor, it may be, before the first
        raise source.doubt(lines[0].number, words.SHEET_SIZE())
    if any(sheet.rows[lines[-1]]) and reaches_last_column:
        raise source.doubt(lines[-1].number, words.SHEET_SIZE())


def _without_empty_rows(rows: Rows) -> Rows:
    """Among rows whose dry cells are written, a row of blanks is a blank line."""
    kept, blanks = {}, 0
    for line, cells in rows.items():
        blanks += line.blanks_above
        if any(cells):
            kept[line._replace(blanks_above=blanks)] = cells
        blanks = 0 if any(cells) else blanks + 1
    return kept


def _cells(text: str, separator: str) -> list[str]:
    """Return a line's cells in lower case, without Markdown's bold."""
    return [cell.replace("**", "") or cell for cell in split(text.lower(), separator)]


def _trimmed(cells: list[str]) -> list[str]:
    return cells[: max((at for at, cell in enumerate(cells, 1) if cell), default=0)]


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
    if first := re.fullmatch(r"(\D*)([01])(\D*)", labels[0]):
        numbered = enumerate(labels, int(first[2]))
        return all(label == f"{first[1]}{number}{first[3]}" for number, label in numbered)
    return labels == list(ascii_lowercase[: len(labels)])


def _has_dry_cell(source: Source, rows: Rows) -> bool:
    return any(_meaning(source, cell) == _DRY for cell in set().union(*rows.values()))


def _meaning(source: Source, cell: str) -> str | None:
    """Return _DRY, _WET, or None for what is no cell."""
    if not re.fullmatch(DIGIT_CELL, cell):
        return _MARKS.get(cell)
    return _WET if cell[0] in ("0f" if source.flooded == 0 else "1t") else _DRY
