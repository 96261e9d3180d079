"""The `cells` format: a header, then one `row column` line per puddle."""

import re

from puddlepath.grid import Cell, Grid
from puddlepath.messages import quote, say
from puddlepath.reading.numbers import read_number
from puddlepath.reading.source import Source, error, fields

_PLAIN_PAIR = re.compile(r"([1-9][0-9]{0,18}) ([1-9][0-9]{0,18})")


def read_cells(source: Source) -> Grid:
    """Read `H W K` or `N K`, and K lines of `row column`."""
    lines = source.lines()
    top, text = next(lines)
    header = _numbers(top, text, (2, 3), "a-header")
    height, width, promised = header[0], header[-2], header[-1]
    Grid(width, height)  # a bad size is reported before any puddle
    if promised == 0 and len(header) == 2 and "," in text:  # "4, 0" is m and n, with n wrong
        raise error(top, "expected", wanted=say("reading.a-header"), found=quote(text))
    puddles: list[Cell] = []
    stray = None
    for number, text in lines:
        if len(puddles) == promised:
            raise error(number, "extra-puddle", promised=quote(promised), header=top)
        y, x = _numbers(number, text, (2,), "row-column")
        puddles.append((x, y))
        if stray is None and not (0 < x <= width and 0 < y <= height):
            stray = number, quote(y), quote(x)
    if len(puddles) != promised:
        raise error(top, "puddle-count", promised=quote(promised), found=len(puddles))
    if stray:
        fits = all(0 < y <= width and 0 < x <= height for x, y in puddles)
        key = "cell-swapped" if fits else "cell-off-grid"
        raise error(stray[0], key, row=stray[1], column=stray[2], width=width, height=height)
    return Grid(width, height, puddles)


def _numbers(line: int, text: str, counts: tuple[int, ...], wanted: str) -> list[int]:
    if plain := _PLAIN_PAIR.fullmatch(text):
        return [int(plain[1]), int(plain[2])]
    parts = fields(text) if len(text) < 9999 else []
    if len(parts) not in counts:
        raise error(line, "expected", wanted=say(f"reading.{wanted}"), found=quote(text))
    numbers = []
    for part in parts:
        if (number := read_number(part)) is None:
            raise error(line, "not-number", text=quote(part))
        numbers.append(number)
    return numbers
