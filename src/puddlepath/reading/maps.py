"""The `map` format: a character for each cell."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from puddlepath.errors import InputError
from puddlepath.grid import Grid
from puddlepath.messages import quote
from puddlepath.messages import reading as words
from puddlepath.reading import bulk, doubts
from puddlepath.reading.remarks import COMMENT, could_be_row, without_comment
from puddlepath.reading.rows import Header, grid_of, read_header
from puddlepath.reading.scanner import listed_rows
from puddlepath.reading.source import Line, Source
from puddlepath.reading.splitting import SPACES, fields

_DIGITS = bytes.maketrans(b".#*xX01", b"01111??")
# "#" starts a comment only after a packed row: in ". . # top" it may be a cell.
_COMMENTED_ROW = rf"([.#*xXoOHhSsGgEe]{{2,}}+)\s+{COMMENT}|([^/]++)(?=//){COMMENT}"
_DRAWN_AXIS = r"\w\\\w \|[\d .]+"  # y\x |  1  2  3
_DRAWN_MARKS = {"H ~~": "#", "HS ~~": "#", "S ~~": "#", "~~": "#", "HS": "."}


def read_map(source: Source) -> Grid:
    """Read rows of `.` and `#`, `*` or `x`: listed, drawn, or below an optional `H W` or `N`."""
    if re.fullmatch(_DRAWN_AXIS, source.first.text):
        return _drawn(source)
    header = read_header(source.first)
    if header:  # first, or a size above a remark that hides a row would be read as m and n
        doubts.require_no_row(source, header.width, is_map=True, is_sized=True)
    start = source.first.end if header else source.first.start
    dry = next((mark for mark in ".Oo" if source.text.find(mark, start, source.end) >= 0), None)
    rows = _with_plain_marks(listed_rows(source) or _uncommented(source, header), dry or ".")
    grid = bulk.plain_map(source.text, start, header) or grid_of(source, rows, _digits_of, header)
    if not header and not dry and source.text.find(" ", start, source.end) >= 0:
        raise InputError(words.SPACE_AS_CELL())
    doubts.require_no_row(source, grid.width, is_map=True, is_sized=bool(header))
    doubts.require_plain_legend(source, grid, is_digits=False, is_bare=not header)
    for remarks, y in (source.titles[-1:], 1), (source.footers, grid.height):
        if remarks and not header and grid.height > 1 and "0" not in grid.puddles.row(y):
            raise source.doubt_of(remarks[0], words.UNDERLINE)
    if source.titles or source.footers:  # else a large map would be searched for comments
        doubts.require_no_puddle(source, grid)
    return grid


def _drawn(source: Source) -> Grid:
    """Read a grid as a report draws it, below its columns' numbers and beside its rows'."""
    axis, *rows = source.lines()
    for drawn, plain in _DRAWN_MARKS.items():
        rows = [row._replace(text=row.text.split("|")[-1].replace(drawn, plain)) for row in rows]
    size = Header(axis.number, len(rows), len(axis.text.partition("|")[2].split()))
    return grid_of(source, _with_plain_marks(rows, "."), _digits_of, size)


def _uncommented(source: Source, header: Header | None) -> Iterator[Line]:
    """Yield the rows without their comments. One that could be a row is left in, to be refused."""
    above, divided = "", False
    for line in islice(source.lines(keep_comments=True), 1 if header else 0, None):
        if " " in line.text or "\t" in line.text:  # else it has no comment, which spares the search
            if not without_comment(line.text):
                if not could_be_row(line.text, len("".join(fields(above))), SPACES, is_map=True):
                    divided = True
                    continue
            elif commented := re.fullmatch(_COMMENTED_ROW, line.text):
                line = line._replace(text=commented[1] or commented[2].rstrip())
        yield line._replace(divided=True) if divided else line
        above, divided = line.text, False


def _with_plain_marks(rows: Iterable[Line], dry: str) -> Iterator[Line]:
    """Yield the rows with "." for each dry cell, for home's H or S, and for school's S, G or E."""
    previous = None
    for row in rows:
        text = row.text.replace(dry, ".")
        if previous:
            yield previous
        else:
            text = re.sub(r"""^([\[|"' ]*)[HhSs](?![a-wA-W]{2})""", r"\1.", text)
        previous = row if text == row.text else row._replace(text=text)
    if previous:
        yield previous._replace(text=re.sub(r"""[SsGgEe]([]|"' ,;]*)$""", r".\1", previous.text))


def _digits_of(source: Source, line: Line) -> bytes:
    if digits := _digits(line.text):
        return digits
    cells = fields(line.text)
    is_even = len(cells) == 1 or all(len(cell) == 1 for cell in cells)
    if is_even and (digits := _digits("".join(cells))):
        return digits
    problem = words.MAP_GAP() if "" in cells or not cells else words.MAP_SPACING()
    if read_header(line):
        problem = words.SECOND_GRID()
    elif stranger := re.search(r"""[^.#*xX\s,;|"']""", line.text):
        problem = words.MAP_SYMBOL(column=stranger.start() + 1, text=quote(stranger[0]))
    raise source.error(line.number, problem)


def _digits(text: str) -> bytes | None:
    digits = text.encode("ascii", "replace").translate(_DIGITS)
    return None if digits.translate(None, b"01") else digits
