"""The `map` format: a character for each cell."""

import re

from puddlepath.errors import InputError
from puddlepath.grid import Grid
from puddlepath.messages import Text, quote
from puddlepath.messages import reading as words
from puddlepath.reading import bulk
from puddlepath.reading.rows import grid_below, grid_of, read_header
from puddlepath.reading.source import Line, Source
from puddlepath.reading.titles import COMMENT

_CELL = "[.#*xX]"
_DIGITS = bytes.maketrans(b".#*xX01", b"01111??")
_PACKED_ROW = rf"""["']?({_CELL}++)["']?[,;]*+"""
_SPACED_ROW = rf"""(?:\| *)?((?:["']?{_CELL}["']?(?:[ \t]*[,;|] *|[ \t]+|$))++)[,;]*+"""
# "#" starts a comment only after a packed row: in ". . # top" it may be a cell.
_COMMENTED_ROW = rf"({_CELL}{{2,}}+)\s+{COMMENT}|([^/]++)(?=//){COMMENT}"


def read_map(source: Source) -> Grid:
    """Read rows of `.` and `#`, `*` or `x`, below an optional `H W` or `N`."""
    header = read_header(source.first)
    start = source.first.end if header else source.first.start
    if grid := bulk.plain_map(source.text, start, header):
        return grid
    lines = source.lines(keep_comments=True)
    if header:
        next(lines)
        return grid_below(header, source, lines, _row)
    grid = grid_of(source, lines, _row)
    if source.text.find(".", start) < 0 and source.text.find(" ", start) >= 0:
        raise InputError(words.SPACE_AS_CELL())
    return grid


def _row(source: Source, line: Line) -> bytes:
    digits = _digits(line.text)
    if not digits.translate(None, b"01"):
        return digits
    text = line.text
    if commented := re.fullmatch(_COMMENTED_ROW, text):
        text = commented[1] or commented[2].rstrip()
    if row := re.fullmatch(_PACKED_ROW, text) or re.fullmatch(_SPACED_ROW, text):
        return re.sub(rb"[^01]+", b"", _digits(row[1]))
    raise source.error(line.number, _problem(line))


def _digits(text: str) -> bytes:
    return text.encode("ascii", "replace").translate(_DIGITS)


def _problem(line: Line) -> Text:
    if read_header(line):
        return words.SECOND_GRID()
    stranger = re.search(r"""[^.#*xX\s,;|"']""", line.text)
    if stranger:
        return words.MAP_SYMBOL(column=stranger.start() + 1, text=quote(stranger[0]))
    if re.search(r"(?:^|[,;|\t]) *[,;\t]|\| *\|", line.text):
        return words.MAP_GAP()
    return words.MAP_SPACING()
