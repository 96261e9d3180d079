"""The `matrix` format: 0 or 1 for each cell."""

import re
from itertools import islice

from puddlepath.errors import InputError
from puddlepath.grid import Grid
from puddlepath.messages import quote
from puddlepath.messages import reading as words
from puddlepath.reading import doubts
from puddlepath.reading.remarks import DIGIT_CELL
from puddlepath.reading.rows import grid_of, read_header
from puddlepath.reading.scanner import listed_rows
from puddlepath.reading.source import Line, Source
from puddlepath.reading.splitting import fields

_SWAP_DIGITS = bytes.maketrans(b"01", b"10")
_SEPARATORS = (" ", ",", "\t", ";", ", ", "")
_PANDAS_HEADINGS = ("0,1", "0;1", "0\t1")  # above two columns, saved without their labels


def read_matrix(source: Source) -> Grid:
    """Read 0s and 1s, as a list of rows or as lines below an optional `H W`."""
    if rows := listed_rows(source):
        grid, is_bare = grid_of(source, rows, _row), True
    elif sized := _below_header(source):
        grid, is_bare = sized, False
    else:
        grid = _bare(source)
        is_bare = grid.width * grid.height > 2  # "1 1" is refused for being m and n as well
    doubts.require_plain_legend(source, grid, is_digits=True, is_bare=is_bare)
    doubts.require_no_puddle(source, grid)
    return grid


def _below_header(source: Source) -> Grid | None:
    """Return None if the first line is a row, as "1", "1 1" and "1101" may be."""
    header, head = read_header(source.first), source.head(2)
    if not header or min(header.height, header.width) < 1 or fields(head[0]) in (["1"], ["1.0"]):
        return None
    doubts.require_no_row(source, header.width, is_map=False, is_sized=True)
    try:
        return grid_of(source, islice(source.lines(), 1, None), _row, header)
    except InputError:
        is_packed_row = not head[0].strip("01") and len(head[0]) == len(head[-1])
        if is_packed_row or header.height == header.width == 1:
            return None
        raise


def _bare(source: Source) -> Grid:
    grid, top = grid_of(source, source.lines(), _row), source.first
    doubts.require_no_row(source, grid.width, is_map=False)
    may_be_sides = all(line.isdecimal() and line >= "10" for line in source.head(2))
    if may_be_sides and grid.height <= 2 and not source.format:  # "100" above "100" is m and n
        raise source.error(top.number, words.MATRIX_PACKED(column=1, text=quote(top.text)))
    # Routes go down from a row "0,1" at once, so it leaves their count as it is.
    matters = source.flooded == 0 or not source.count_only
    may_be_headings = top.text.replace('"', "") in _PANDAS_HEADINGS and grid.height > 1
    if may_be_headings and matters and not source.format:
        raise source.doubt(top.number, words.HEADINGS_OR_ROW(height=grid.height))
    return grid


def _row(source: Source, line: Line) -> bytes:
    digits = _regular_row(line.text) or _any_row(source, line)
    return digits.translate(_SWAP_DIGITS) if source.flooded == 0 else digits


def _any_row(source: Source, line: Line) -> bytes:
    cells = fields(line.text) or [""]
    for column, cell in enumerate(cells, 1):
        if not re.fullmatch(DIGIT_CELL, cell):
            problem = words.MATRIX_VALUE(column=column, text=quote(cell))
            if not cell.strip("01"):
                problem = words.MATRIX_PACKED(column=column, text=quote(cell))
            elif not cell.strip("01 \t,;|"):  # MATLAB's "0 0; 0 1", or decimal commas
                problem = words.MIXED()
            raise source.error(line.number, problem if cell else words.MATRIX_GAP())
    return b"".join(b"1" if cell[0] in "1tT" else b"0" for cell in cells)


def _regular_row(text: str) -> bytes | None:
    """Read "010", "0,1,0" or "0, 1, 0" by slicing, which is far quicker than splitting."""
    for separator in _SEPARATORS:
        if text.startswith(separator, 1):
            cells = text[:: 1 + len(separator)]
            if len(text) == len(cells) + len(separator) * (len(cells) - 1):
                digits = cells.encode("ascii", "replace")
                is_even = not separator or text.count(separator) == len(cells) - 1
                if is_even and not digits.translate(None, b"01"):
                    return digits
    return None
