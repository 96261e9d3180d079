"""The `cells` format: a header, then one `row column` line per puddle."""

import re
from itertools import islice

from puddlepath.grid import Cell, Grid
from puddlepath.messages import Message, quote
from puddlepath.messages import reading as words
from puddlepath.reading import bulk, doubts
from puddlepath.reading.numbers import read_number
from puddlepath.reading.source import Line, Source
from puddlepath.reading.splitting import fields

_PLAIN_PAIR = re.compile(r"([1-9][0-9]{0,18}) ([1-9][0-9]{0,18})")
_LONGEST_LINE = 10_000  # characters; a longer one is a row of a table, and not worth splitting


def read_cells(source: Source) -> Grid:
    """Read `H W K` or `N K`, and K lines of `row column`."""
    header = _numbers(source, source.first, words.A_HEADER, most=3)
    height, width, promised = header[0], header[-2], header[-1]
    is_square = len(header) == 2
    Grid(width, height)  # a bad size is reported before any puddle
    if is_square and promised == 0 and "," in source.first.text:  # "4, 0" is m and a wrong n
        problem = words.EXPECTED(wanted=words.A_HEADER(), found=quote(source.first.text))
        raise source.error(source.first.number, problem)
    grid = bulk.plain_cells(source.text, source.first.end, width, height, promised)
    grid = grid or _line_by_line(source, width, height, promised, is_square)
    if is_square:
        doubts.require_no_size(source, (width, promised))
    doubts.require_plain_coordinates(source, grid, rows_first=True)
    doubts.require_no_puddle(source, grid)
    return grid


def _line_by_line(source: Source, width: int, height: int, promised: int, is_square: bool) -> Grid:
    top = source.first.number
    puddles: list[Cell] = []
    stray = None  # the first puddle off the grid, and its line
    for line in islice(source.lines(), 1, None):
        if len(puddles) == promised:
            problem = words.EXTRA_PUDDLE(promised=quote(promised), header=top)
            raise source.error(line.number, problem)
        y, x = _numbers(source, line, words.ROW_COLUMN, most=2)
        puddles.append((x, y))
        if stray is None and not (0 < x <= width and 0 < y <= height):
            stray = line.number, {"row": quote(y), "column": quote(x)}
    if len(puddles) != promised:
        message = words.SQUARE_COUNT if is_square else words.PUDDLE_COUNT
        raise source.error(top, message(side=width, promised=quote(promised), found=len(puddles)))
    if stray:
        number, cell = stray
        fit_swapped = all(0 < y <= width and 0 < x <= height for x, y in puddles)
        message = words.CELL_SWAPPED if fit_swapped else words.CELL_OFF_GRID
        raise source.error(number, message(**cell, width=width, height=height))
    return Grid(width, height, puddles)


def _numbers(source: Source, line: Line, wanted: Message, most: int) -> list[int]:
    if plain := _PLAIN_PAIR.fullmatch(line.text):  # most lines, without splitting them
        return [int(plain[1]), int(plain[2])]
    parts = fields(line.text) if len(line.text) <= _LONGEST_LINE else []
    if not 2 <= len(parts) <= most:
        raise source.error(line.number, words.EXPECTED(wanted=wanted(), found=quote(line.text)))
    numbers = []
    for part in parts:
        if (number := read_number(part)) is None:
            raise source.error(line.number, words.NOT_NUMBER(text=quote(part)))
        numbers.append(number)
    return numbers
