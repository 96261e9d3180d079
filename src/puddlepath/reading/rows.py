"""What `map` and `matrix` share: rows of one width, below an optional header."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from puddlepath.errors import InputError
from puddlepath.grid import Grid, masked_grid, masks
from puddlepath.messages import quote
from puddlepath.messages import reading as words
from puddlepath.reading.numbers import read_number
from puddlepath.reading.source import Line, Source
from puddlepath.reading.splitting import fields

RowReader = Callable[[Source, Line], bytes]  # gives b"0" (dry) or b"1" (flooded) for each cell

_LONGEST_HEADER = 200  # characters; a longer line is a row, and not worth splitting


class Header(NamedTuple):
    """A line that says `H W`, or `N` for a square."""

    line: int
    height: int
    width: int


def read_header(line: Line) -> Header | None:
    """Return the size that a line gives, if it is one or two numbers."""
    parts = fields(line.text) if len(line.text) <= _LONGEST_HEADER else []
    match [read_number(part) for part in parts[:3]]:
        case [int(side)]:
            return Header(line.number, side, side)
        case [int(height), int(width)]:
            return Header(line.number, height, width)
    return None


def grid_of(
    source: Source, lines: Iterable[Line], read_row: RowReader, header: Header | None = None
) -> Grid:
    """Build a grid from rows of one width. Without a header, a gap may part two grids."""
    width, height = header.width if header else 0, 0
    gaps: dict[int, Line] = {}  # each number of blank lines between rows, and where it is first

    def rows() -> Iterator[bytes]:
        nonlocal width, height
        for height, line in enumerate(lines, 1):
            if header and height > header.height:
                problem = words.EXTRA_ROW(promised=quote(header.height), header=header.line)
                raise source.error(line.number, problem)
            if line.text.startswith("["):  # as a loop prints a row
                line = line._replace(text=line.text[1:].removesuffix(",").removesuffix("]"))
            row = read_row(source, line)
            if not header and height == 1:
                width = len(row)
            elif not header and line.divided:
                raise source.doubt(line.number, words.TWO_GRIDS())
            elif not header:
                gaps.setdefault(line.blanks_above, line)
            if len(row) != width:
                ragged = words.HEADER_WIDTH if header else words.RAGGED
                problem = ragged(row=height, found=len(row), width=quote(width))
                raise source.error(line.number, problem)
            yield row

    bits = masks.pack(rows())
    if header and height != header.height:
        problem = words.HEADER_HEIGHT(promised=quote(header.height), found=height)
        raise source.error(header.line, problem)
    if height == 0:
        raise InputError(words.EMPTY())
    if len(gaps) > 1:  # the same gap after every row is only double spacing
        raise source.doubt(gaps[max(gaps)].number, words.TWO_GRIDS())
    return masked_grid(width, height, bits)
