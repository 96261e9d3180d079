"""Refuse a grid whose text has a second reading, with the flag or edit that settles it.

The data raises the doubt where it can. A remark raises one by its topic, whatever its wording.
"""

import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from puddlepath.errors import InputError
from puddlepath.grid import Grid, exact_rows, transposed
from puddlepath.messages import quote
from puddlepath.messages import reading as words
from puddlepath.reading import topics
from puddlepath.reading.numbers import read_number
from puddlepath.reading.remarks import could_be_row, words_in
from puddlepath.reading.source import Source
from puddlepath.reading.splitting import separator_of
from puddlepath.reading.topics import numbers_in, pairs_in, topics_of

MOST_COMPARED_CELLS = 250_000  # two larger grids that differ are taken to differ in their counts

_LEGEND = r"0 ?[=:].*1 ?[=:]"  # "0: dry, 1: wet", whose 0 is no coordinate
_MODULUS = r"(?i)\bmod(?:ulo|ulus)?\b\W{0,3}(\d[\d,_e^*]{0,40}(?: ?\+ ?\d+)?)"


def differs(source: Source, one: Grid, other: Grid) -> bool:
    """Tell whether it matters which of two readings is meant."""
    if one == other or not source.count_only:
        return one != other
    if max(grid.width * grid.height for grid in (one, other)) > MOST_COMPARED_CELLS:
        return one != transposed(other)
    return _count(one) != _count(other)


def require_no_row(source: Source, width: int, *, is_map: bool, is_sized: bool = False) -> None:
    """Refuse a remark beside a table, if it could be one more row."""
    top, row = source.first, source.head(2)[-1]
    is_packed = row.isdecimal() and 1 < width == len(row)  # then "0100" is like a map's ".x.."
    for line in source.footers if is_sized else [*source.titles, *source.footers]:
        is_heading = line.text.startswith("#") and line.number < top.number
        if is_heading and (top.blanks_above or top.divided):  # "### Example", set apart in Markdown
            continue
        text = line.text.replace("0", ".").replace("1", "x") if is_packed else line.text
        if could_be_row(text, width, separator_of(top.text), is_map=is_map or is_packed):
            raise source.doubt_of(line, words.MAY_BE_ROW)


def require_plain_legend(source: Source, grid: Grid, *, is_digits: bool, is_bare: bool) -> None:
    """Refuse a map or a matrix that may be reversed or framed, as most that flood both ends are."""
    if source.format or source.flooded is not None or source.is_leetcodes:
        return
    flooded_ends = [end for end in {(1, 1), (grid.width, grid.height)} if end in grid.puddles]
    if len(flooded_ends) < 2 and not (is_digits and grid.puddles):
        return
    legends = [line for line in source.remarks() if topics.is_legend(words_in(line.text))]
    choices = ({"flooded": 0}, {"flooded": 1}) if is_digits and not _is_framed(grid) else ()
    if len(flooded_ends) == 2 and (is_bare or legends):
        size = f"{grid.height} {grid.width}"
        problem = words.MATRIX_ENDS() if is_digits else words.MAP_ENDS(size=size)
        raise source.doubt([*legends, source.first][0].number, problem, choices)
    for line in legends:
        wet, dry = (topics.digits_of(topic, words_in(line.text)) for topic in ("wet", "dry"))
        if wet == {"zero"} or (dry == {"one"} and flooded_ends):
            raise source.doubt_of(line, words.LEGEND, choices)


def _is_framed(grid: Grid) -> bool:
    """Tell whether a flooded border surrounds a grid with two dry ends. No flag reads that."""
    ends = {(2, 2), (grid.width - 1, grid.height - 1)}
    if min(grid.width, grid.height) < 3 or len(ends) < 2 or any(e in grid.puddles for e in ends):
        return False
    return "0" not in grid.puddles.row(1) + grid.puddles.row(grid.height)


def require_plain_coordinates(source: Source, grid: Grid, *, rows_first: bool) -> None:
    """Refuse a remark on rows, columns, indexes or zero, unless it says what the format does."""
    for line in [] if source.format else source.remarks():
        others = _other_readings(line.text, grid, rows_first)
        if any(differs(source, grid, other) for other in others):
            raise source.doubt_of(line, words.ROWS_FIRST if rows_first else words.COLUMNS_FIRST)


def _other_readings(line: str, grid: Grid, rows_first: bool) -> Iterator[Grid]:
    text = words_in(line)
    about = topics_of(re.sub(_LEGEND, "", text))
    from_zero = "zero" in about or ("index" in about and "one" not in about)
    is_on_topic = from_zero or bool(topics.axes_of(text)) or topics.has_axis_letters(text)
    may_swap = is_on_topic and not _states_our_order(line, grid, rows_first)
    for is_swapped, shift in product({False, may_swap}, {0, int(from_zero)}):
        if is_swapped or shift:
            cells = [(y, x) if is_swapped else (x, y) for x, y in grid.puddles]
            with suppress(InputError):  # a puddle falls off the grid, so that is no reading
                yield Grid(grid.width, grid.height, [(x + shift, y + shift) for x, y in cells])
    if may_swap and not from_zero and not topics.is_about_cells(text):  # so it may mean the sides
        yield transposed(grid)


def _states_our_order(line: str, grid: Grid, rows_first: bool) -> bool:
    """Where a remark gives the sides, as "3 rows" and "n = 3  # rows" do, the numbers decide."""
    text = words_in(line)
    sides = [grid.height if axis == "row" else grid.width for axis in topics.axes_of(text)]
    numbers = numbers_in(text) or numbers_in(line)
    is_about_cells = topics.is_about_cells(text) or topics.has_axis_letters(text)
    if sides and sorted(numbers) == sorted(sides) and not is_about_cells:
        return numbers == sides
    return topics.states_order(text, *(("row", "column") if rows_first else ("column", "row")))


def require_no_puddle(source: Source, grid: Grid, *, gives_every_puddle: bool = True) -> None:
    """Refuse a remark that names a dry cell as a puddle. With no list of them, any pair may."""
    shorter, longer = sorted((grid.width, grid.height))  # a remark may give either one first
    for line in source.remarks():
        text = words_in(line.text)
        is_old_list = "puddles=" in text.replace(" ", "") and bool(grid.puddles)
        if gives_every_puddle and (is_old_list or "wet" not in topics_of(text)):
            continue
        for less, more in map(sorted, pairs_in(text)):
            is_home_or_size = (less, more) in ((1, 1), (shorter, longer))
            spellings = [(a + n, b + n) for a, b in ((less, more), (more, less)) for n in (0, 1)]
            is_known = any(cell in grid.puddles for cell in spellings)  # counted from 0 or from 1
            if less <= shorter and more <= longer and not is_home_or_size and not is_known:
                raise source.doubt_of(line, words.MAY_BE_PUDDLE)


def require_no_size(source: Source, pair: tuple[int, int]) -> None:
    """Refuse "4x3" or "Puddle list" above two bare numbers, which may then be a puddle."""
    shorter, longer = sorted(pair)
    sizes = [sorted(size) for size in pairs_in("; ".join(title.text for title in source.titles))]
    if sizes[-1:] == [[shorter, longer]]:  # "Example 2: 4x3" agrees with "4 3"
        sizes.pop()
    would_fit = any(shorter <= less and longer <= more for less, more in sizes)
    for title in [] if source.format else source.titles:
        heads_puddles = {"wet", "place"} <= set(topics_of(title.text))
        if heads_puddles or (would_fit and numbers_in(title.text)):
            raise source.doubt_of(title, words.SIZE_OR_PUDDLE)


def require_no_modulus(source: Source, grid: Grid, modulus: int | None) -> None:
    """Refuse a remark that names another modulus than the one that a count is about to take."""
    for line in *source.titles, source.first, *source.footers:
        named = re.search(_MODULUS, words_in(line.text))
        other = read_number(named[1].replace(",", "").replace(" ", "")) if named else None
        if other and other != modulus:
            is_small = grid.width * grid.height <= MOST_COMPARED_CELLS
            if not is_small or _count(grid) >= min(other, modulus or other):
                problem = words.OTHER_MODULUS(text=quote(words_in(line.text)), modulus=other)
                raise source.doubt(line.number, problem)


def _count(grid: Grid) -> int:
    (last_row,) = deque(exact_rows(grid), maxlen=1)
    return last_row[-1]
