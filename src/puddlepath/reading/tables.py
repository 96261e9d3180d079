"""The two formats that spell out every cell: `map` and `matrix`."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from puddlepath.errors import InputError
from puddlepath.grid import Grid, masked_grid, masks
from puddlepath.messages import quote, say
from puddlepath.reading.numbers import read_number
from puddlepath.reading.scanner import Scanner
from puddlepath.reading.source import Line, Source, error, fields

RowReader = Callable[[int, str], bytes]  # a line's number and text -> b"0" or b"1" for each cell

_SYMBOLS = bytes({46: 48, 35: 49, 42: 49, 88: 49, 120: 49}.get(c, 63) for c in range(256))


def read_map(source: Source) -> Grid:
    """Read rows of `.` and `#`, `*` or `x`, below an optional `H W` or `N`."""
    lines = source.lines()
    first = next(lines)
    if size := _size(first[1]):
        return _table(source, lines, _map_row, (first[0], *size))
    return _table(source, chain([first], lines), _map_row)


def read_matrix(source: Source) -> Grid:
    """Read 0s and 1s, as a list of lists or as rows below an optional `H W`."""
    scanner = Scanner(source)
    scanner.take(r"input\s*:?")
    name = scanner.take(r"""(?:\{\s*)?["']?(?:obstacle_?grid|grid|matrix)["']?\s*[=:]""")
    array = scanner.take(r"(?:np\.|numpy\.)?array\(")
    if name or array or scanner.sees(r"[\[{]|new\b"):
        grid = _table(source, _bracketed_rows(scanner), _matrix_row, bracketed=True)
        if name.startswith("{") or array:
            scanner.need(r"\}|(?:,\s*dtype=[\w.]+)?\)", "a-closer")
        scanner.finish()
        return grid
    lines = source.lines()
    first = next(lines)
    size = _size(first[1])
    if not size or min(size) < 1 or (len(fields(first[1])) == 1 and size == (1, 1)):
        return _table(source, chain([first], lines), _matrix_row)
    try:
        return _table(source, lines, _matrix_row, (first[0], *size))
    except InputError:
        if size != (1, 1):
            raise
        return _table(source, source.lines(), _matrix_row)  # "1 1" was a row, not a header


def _bracketed_rows(scanner: Scanner) -> Iterator[Line]:
    line, at = 1, 0
    for row in scanner.inner_lists():
        line, at = line + scanner.source.text.count("\n", at, scanner.at), scanner.at
        yield line, row.strip()


def _size(text: str) -> tuple[int, int] | None:
    """Read a header as (height, width)."""
    parts = fields(text[:200])
    if len(parts) > 2:
        return None
    height, width = read_number(parts[0]), read_number(parts[-1])
    return None if height is None or width is None else (height, width)


def _table(
    source: Source,
    lines: Iterable[Line],
    read_row: RowReader,
    header: tuple[int, int, int] | None = None,
    bracketed: bool = False,
) -> Grid:
    top, promised, width = header or (0, -1, -1)
    height, last, gaps, dangling = 0, 0, [], False

    def rows() -> Iterator[bytes]:
        nonlocal width, height, last, dangling
        for number, text in lines:
            if header and height == promised:
                raise error(number, "extra-row", promised=promised, header=top)
            row = read_row(number, text)
            if not header and not height:
                width = len(row)
            if len(row) != width:
                key = "header-width" if header else "ragged"
                raise error(number, key, row=height + 1, found=len(row), width=quote(width))
            if height and number > last + 1:
                gaps.append(last + 1)
            height, last, dangling = height + 1, number, text.endswith((",", ";"))
            yield row

    bits = masks.pack(rows())
    if header and height != promised:
        raise error(top, "header-height", promised=quote(promised), found=height)
    if not height:
        raise InputError(say("reading.empty"))
    if not header and not bracketed and 0 < len(gaps) < height - 1:
        source.notes.append(say("reading.gap", line=gaps[0], width=width, height=height))
    if not header and not bracketed and dangling:
        source.notes.append(say("reading.dangling", width=width))
    return masked_grid(width, height, bits)


def _map_row(line: int, text: str) -> bytes:
    row = text.encode("ascii", "replace").translate(_SYMBOLS)
    if b"?" not in row:
        return row
    if re.fullmatch(
        r"""["']?[.#*xX]++["']?[,;]*+|(?:["']?[.#*xX]["']?(?:[ \t]*[,;] *|[ \t]+|$))++[,;]*""", text
    ):
        return row.replace(b"?", b"")  # quoted, or spaced out
    column = row.index(b"?")
    if column == 0 and _size(text):
        raise error(line, "second-grid")
    raise error(line, "map-symbol", column=column + 1, text=quote(text[column]))


def _matrix_row(line: int, text: str) -> bytes:
    for stride in (2, 3):  # "0,1,0" or "0, 1, 0": most rows, without splitting them
        row = text[::stride].encode("ascii", "replace")
        gap = text[1:stride]
        regular = gap in (" ", "\t", ",", ";", ", ") and len(text) % stride == 1
        if regular and not row.translate(None, b"01") and text.count(gap) == len(row) - 1:
            return row
    if text[:1] in ",;" or re.search(r"\t *\t", text):  # an empty cell, which fields() would drop
        raise error(line, "matrix-gap")
    if len({gap.strip() for gap in re.findall(r"\s*[,;]\s*|\s+", text)}) > 1:
        raise error(line, "mixed")  # MATLAB's "0 0; 0 1", or decimal commas
    digits = bytearray()
    for column, field in enumerate(fields(text), 1):
        field = {"false": "0", "true": "1"}.get(field.lower(), field)
        if not re.fullmatch(r"[01](?:\.0*)?(?:[eE]\+?0+)?", field):
            raise error(line, "matrix-value", column=column, text=quote(field))
        digits.append(ord(field[0]))
    return bytes(digits)
