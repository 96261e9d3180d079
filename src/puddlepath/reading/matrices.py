"""The `matrix` format: 0 or 1 for each cell."""

import re
from collections.abc import Iterator
from itertools import islice

from puddlepath.errors import InputError
from puddlepath.grid import Grid
from puddlepath.messages import Text, quote
from puddlepath.messages import reading as words
from puddlepath.reading import doubts
from puddlepath.reading.remarks import DRY_DIGIT, WET_DIGIT
from puddlepath.reading.rows import grid_of, read_header
from puddlepath.reading.scanner import DECLARATION, Scanner
from puddlepath.reading.source import Line, Source
from puddlepath.reading.splitting import fields

_SWAP_DIGITS = bytes.maketrans(b"01", b"10")

_VARIABLE = "obstacle_?grid|grid|matrix|map|maze|board|arr"
_NAME = rf"""(?:\{{\s*|{DECLARATION})?["']?(?:{_VARIABLE})["']?\s*[=:]"""
_ARRAY = r"(?:np\.|numpy\.)?array\("
_SEPARATORS = (" ", ",", "\t", ";", ", ")


def read_matrix(source: Source) -> Grid:
    """Read 0s and 1s, as a list of lists or as rows below an optional `H W`."""
    scanner = Scanner(source)
    scanner.take(r"input\s*:?")
    if scanner.sees(rf"{_NAME}|{_ARRAY}|[\[{{]|new\b"):
        grid = _list_of_lists(source, scanner)
    else:
        grid = _table(source)
    doubts.require_plain_legend(source, grid)
    doubts.require_no_puddle(source, grid)
    return grid


def _table(source: Source) -> Grid:
    header = read_header(source.first)
    is_lone_cell = header and header.height == 1 and len(fields(source.first.text)) == 1
    if header and min(header.height, header.width) >= 1 and not is_lone_cell:
        doubts.require_no_row(source, header.width, is_map=False, has_header=True)
        try:
            return grid_of(source, islice(source.lines(), 1, None), _row, header)
        except InputError:
            is_also_row = header.height == header.width == 1
            if not is_also_row:
                raise
    grid = grid_of(source, source.lines(), _row)
    doubts.require_no_row(source, grid.width, is_map=False)
    return grid


def _list_of_lists(source: Source, scanner: Scanner) -> Grid:
    is_json = scanner.take(_NAME).startswith("{")
    is_array = bool(scanner.take(_ARRAY))
    grid = grid_of(source, _inner_lists(scanner), _row)
    if is_json or is_array:
        scanner.need(r"\}|(?:,\s*dtype=[\w.]+)?\)", words.A_CLOSER)
    scanner.finish()
    return grid


def _inner_lists(scanner: Scanner) -> Iterator[Line]:
    for row in scanner.inner_lists():
        yield Line(scanner.line, row.strip().removesuffix(","))


def _row(source: Source, line: Line) -> bytes:
    digits = _regular_row(line.text) or _any_row(source, line)
    return digits.translate(_SWAP_DIGITS) if source.flooded == 0 else digits


def _any_row(source: Source, line: Line) -> bytes:
    row = bytearray()
    for column, cell in enumerate(fields(line.text) or [""], 1):
        if re.fullmatch(DRY_DIGIT, cell):
            row += b"0"
        elif re.fullmatch(WET_DIGIT, cell):
            row += b"1"
        else:
            raise source.error(line.number, _problem(cell, column))
    return bytes(row)


def _problem(cell: str, column: int) -> Text:
    if not cell:
        return words.MATRIX_GAP()
    if not cell.strip("01"):
        return words.MATRIX_PACKED(column=column, text=quote(cell))
    if not cell.strip("01 \t,;|"):  # MATLAB's "0 0; 0 1", or decimal commas
        return words.MIXED()
    return words.MATRIX_VALUE(column=column, text=quote(cell))


def _regular_row(text: str) -> bytes | None:
    """Read "0,1,0" or "0, 1, 0" by slicing, which is far quicker than splitting."""
    for separator in _SEPARATORS:
        if text.startswith(separator, 1):
            cells = text[:: 1 + len(separator)]
            if len(text) == len(cells) + len(separator) * (len(cells) - 1):
                digits = cells.encode("ascii", "replace")
                if not digits.translate(None, b"01") and text.count(separator) == len(cells) - 1:
                    return digits
    return None
