"""The `map` format: a character for each cell."""

import re
from collections.abc import Iterator

from puddlepath.errors import InputError
from puddlepath.grid import Grid
from puddlepath.messages import Text, quote
from puddlepath.messages import reading as words
from puddlepath.reading import bulk, doubts
from puddlepath.reading.remarks import COMMENT, without_comment
from puddlepath.reading.rows import grid_of, read_header
from puddlepath.reading.source import Line, Source
from puddlepath.reading.splitting import SPACES, fields

_DIGITS = bytes.maketrans(b".#*xX01", b"01111??")
# "#" starts a comment only after a packed row: in ". . # top" it may be a cell.
_COMMENTED_ROW = rf"([.#*xXHShs]{{2,}}+)\s+{COMMENT}|([^/]++)(?=//){COMMENT}"


def read_map(source: Source) -> Grid:
    """Read rows of `.` and `#`, `*` or `x`, below an optional `H W` or `N`."""
    header = read_header(source.first)
    start = source.first.end if header else source.first.start
    if header:
        doubts.require_no_row(source, header.width, is_map=True, has_header=True)
    rows = _rows(source, header.line if header else 0)
    grid = bulk.plain_map(source.text, start, header) or grid_of(source, rows, _digits_of, header)
    if not header:
        if source.text.find(".", start) < 0 and source.text.find(" ", start, source.end) >= 0:
            raise InputError(words.SPACE_AS_CELL())
        doubts.require_no_row(source, grid.width, is_map=True)
    if source.titles or source.footers:  # else a large map would be searched for comments
        doubts.require_plain_symbols(source, grid, has_header=bool(header))
        doubts.require_no_puddle(source, grid)
    return grid


def _rows(source: Source, header_line: int) -> Iterator[Line]:
    """Yield the rows, without their comments, and with "." for home's H and school's S."""
    previous, width, divided = None, 0, False
    for line in source.lines(keep_comments=True):
        text = line.text
        if line.number == header_line:
            continue
        if " " in text or "\t" in text:  # else it has no comment, which spares the search
            if not without_comment(text):
                if not doubts.could_be_row(text, width, SPACES, is_map=True):
                    divided = True
                    continue
            elif commented := re.fullmatch(_COMMENTED_ROW, text):
                text = commented[1] or commented[2].rstrip()
        if previous:
            yield previous
        else:
            text = re.sub(r"""^([|"' ]*)[Hh](?![a-wA-W]{2})""", r"\1.", text)
            width = len("".join(fields(text)))
        previous, divided = line._replace(text=text, divided=line.divided or divided), False
    if previous:
        yield previous._replace(text=re.sub(r"""[Ss]([|"' ,;]*)$""", r".\1", previous.text))


def _digits_of(source: Source, line: Line) -> bytes:
    digits = _digits(line.text)
    if not digits.translate(None, b"01"):
        return digits
    cells = fields(line.text)
    digits = _digits("".join(cells))
    is_even = len(cells) == 1 or all(len(cell) == 1 for cell in cells)
    if is_even and not digits.translate(None, b"01"):
        return digits
    raise source.error(line.number, _problem(line, cells))


def _digits(text: str) -> bytes:
    return text.encode("ascii", "replace").translate(_DIGITS)


def _problem(line: Line, cells: list[str]) -> Text:
    if read_header(line):
        return words.SECOND_GRID()
    if stranger := re.search(r"""[^.#*xX\s,;|"']""", line.text):
        return words.MAP_SYMBOL(column=stranger.start() + 1, text=quote(stranger[0]))
    return words.MAP_GAP() if "" in cells else words.MAP_SPACING()
