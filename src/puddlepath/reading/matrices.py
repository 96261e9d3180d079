"""The `matrix` format: 0 or 1 for each cell."""

import re
from collections.abc import Iterator
from itertools import islice

from puddlepath.errors import InputError
from puddlepath.grid import Grid
from puddlepath.messages import quote
from puddlepath.messages import reading as words
from puddlepath.reading.rows import grid_below, grid_of, read_header
from puddlepath.reading.scanner import DECLARATION, Scanner
from puddlepath.reading.source import Line, Source, fields

DRY = re.compile(r"0(?:\.0*)?(?:e\+?0+)?|false", re.IGNORECASE)
FLOODED = re.compile(r"1(?:\.0*)?(?:e\+?0+)?|true", re.IGNORECASE)

_NAME = rf"""(?:\{{\s*|{DECLARATION})?["']?(?:obstacle_?grid|grid|matrix)["']?\s*[=:]"""
_ARRAY = r"(?:np\.|numpy\.)?array\("
_SEPARATORS = (" ", ",", "\t", ";", ", ")


def read_matrix(source: Source) -> Grid:
    """Read 0s and 1s, as a list of lists or as rows below an optional `H W`."""
    source.require_usual_legend()
    scanner = Scanner(source)
    scanner.take(r"input\s*:?")
    if scanner.sees(rf"{_NAME}|{_ARRAY}|[\[{{]|new\b"):
        return _list_of_lists(source, scanner)
    header = read_header(source.first)
    if not header or min(header.height, header.width) < 1:
        return grid_of(source, source.lines(), _row)
    is_also_row = header.height == header.width == 1
    if is_also_row and len(fields(source.first.text)) == 1:
        return grid_of(source, source.lines(), _row)
    try:
        return grid_below(header, source, islice(source.lines(), 1, None), _row)
    except InputError:
        if not is_also_row:
            raise
        return grid_of(source, source.lines(), _row)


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
    if digits := _regular_row(line.text):
        return digits
    text = line.text.removeprefix("|").lstrip()  # as in a Markdown table
    if not text or text[0] in ",;|" or re.search(r"\t *\t|\| *\|", text):  # `fields` drops these
        raise source.error(line.number, words.MATRIX_GAP())
    row = bytearray()
    for column, field in enumerate(fields(text), 1):
        if DRY.fullmatch(field):
            row += b"0"
        elif FLOODED.fullmatch(field):
            row += b"1"
        elif not field:
            raise source.error(line.number, words.MATRIX_GAP())
        else:
            is_packed = not field.strip("01")
            message = words.MATRIX_PACKED if is_packed else words.MATRIX_VALUE
            raise source.error(line.number, message(column=column, text=quote(field)))
    separators = {gap.strip() for gap in re.findall(r"\s*[,;|]\s*|\s+", text)}
    if len(separators) > 1:  # MATLAB's "0 0; 0 1", or decimal commas
        raise source.error(line.number, words.MIXED())
    return bytes(row)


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
