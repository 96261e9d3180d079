"""The one rule for remarks: each is skipped, unless it points to a reading with another count.

A remark can point to one more row, to another legend, to other coordinates, or to a puddle that
the data lacks. Each function here raises an AmbiguousError that says how to settle one of those.
"""

import re
from collections import deque
from collections.abc import Iterable
from itertools import groupby, pairwise

from puddlepath.errors import PuddlepathError
from puddlepath.grid import Cell, Grid, exact_rows, transposed
from puddlepath.messages import Message, quote
from puddlepath.messages import reading as words
from puddlepath.reading.numbers import read_number
from puddlepath.reading.remarks import (
    COMMENT,
    DATE_OR_TIME,
    DIGIT_CELL,
    GLANCE,
    MAP_CELLS,
    is_remark,
    pieces_of,
    without_comment,
)
from puddlepath.reading.source import AmbiguousError, Line, Source
from puddlepath.reading.splitting import SPACES, separator_of, split

MOST_COMPARED_CELLS = 250_000  # two larger grids that differ are taken to differ in their counts

_PLACE = r"(?i:\b(?:home|start|school|goal|집|학교|출발|도착)\b)"  # people write these in a corner
_WET = r"(?:puddle|flood|water|wet|wall|block|obstacle|웅덩이|물|벽|장애물)"
_DRY = r"(?:dry|open|free|road|walkable|길|갈\s수\s있)"
_ROW = r"(?:\b(?:rows?|height)\b|세로|(?<![가-힣])행)"
_COLUMN = r"(?:\b(?:col(?:umn)?s?|width)\b|가로|(?<![가-힣])열)"
_IS = r"(?: \s?[=:은는이]\s? | \s(?:is|are|means)\s(?:an?\s)? )"
_REVERSED_LEGEND = rf"""(?ix) (?: \b0 | zeroe?s ) {_IS} (?!\w+\s(?:없|아님)) {_WET}
    | (?: \b1 | ones ) {_IS} {_DRY}
    | (?: {_WET} s? {_IS} 0 | {_DRY} (?:\scells)? {_IS} 1 ) \b (?!{_IS})"""
_FROM_ZERO = r"""(?ix) \b(?:zero|0) [-\ ]? (?:base|index|origin|부터|기반)
    | (?:from|at) \s (?:0|zero)\b | [(\[] 0, \s? 0 [)\]]"""
_PUDDLE_LIST = rf"(?i){_WET}\w* ?(?:list|position|location|coord|좌표|위치|목록)"
_PUDDLE_IN_WORDS = (
    rf"(?i){_WET}[^\d=]{{0,20}}=?\W*(\d{{1,18}})(?:, ?|\D{{0,9}}{_COLUMN}\W*)(\d{{1,18}})\b"
)
_MODULUS_IN_WORDS = r"(?i)\bmod(?:ulo|ulus)?\b\W{0,3}(\d[\d,_e^*]{0,40}(?: ?\+ ?\d+)?)"
_CELL_IN_WORDS = r"(?i:yes|no|dry|wet)"


def require_no_row(source: Source, width: int, *, is_map: bool, has_header: bool = False) -> None:
    """Refuse a remark beside a table, if it could be one more row."""
    separator = separator_of(source.first.text)
    for line in source.footers if has_header else [*source.titles, *source.footers]:
        is_heading = line.text.startswith("#") and line.number < source.first.number
        stands_apart = source.first.blanks_above or source.first.divided
        if is_heading and stands_apart:  # Markdown's "### Example", above a blank line or a fence
            continue
        if could_be_row(line.text, width, separator, is_map=is_map):
            raise _doubt(source, line, words.MAY_BE_ROW)


def could_be_row(text: str, width: int, separator: str, *, is_map: bool) -> bool:
    """Tell whether a line holds a whole row beside its words, or a word in place of a cell."""
    text = text[:GLANCE]
    cell, dry = (MAP_CELLS, ".") if is_map else (DIGIT_CELL, "0")
    pieces = pieces_of(re.sub(_PLACE, dry, text))
    sizes = [(len(piece) if is_map else 1) * bool(re.fullmatch(cell, piece)) for piece in pieces]
    runs = [sum(run) for is_cells, run in groupby(sizes, bool) if is_cells]
    if not without_comment(text):  # a comment's own "#" makes a row only at the very width
        return runs[:1] == [width] and sizes[0] > 0
    if max(runs, default=0) >= min(width, GLANCE // 4):
        return True

    cells, named_cell = split(text, separator), f"{cell}|{_PLACE}|{_CELL_IN_WORDS}"
    if is_map and len(cells) == 1 and re.search(r"^[.#*]|\.[#*]|[#*]\.", text):  # as in ".ab."
        return len(text) == width
    if separator == SPACES:  # any two words would make a row, so they must both name cells
        return len(cells) == width and all(re.fullmatch(named_cell, each) for each in cells)
    return len(cells) >= width and any(re.fullmatch(named_cell, each) for each in cells)


def require_no_blank_row(source: Source, width: int, separator: str, *, has_header: bool) -> None:
    """Refuse "house,,," beside a sheet of blank cells: a spreadsheet pads a title like a row."""
    if source.titles and not has_header:  # a blank row above a title may belong to the grid
        above = source.text[: source.titles[-1].start]
        if re.search(rf'(?m)^[" ]*+{re.escape(separator)}[\s,;"]*$', above):
            raise _doubt(source, source.titles[-1], words.MAY_BE_ROW)
    for line in source.footers if has_header else [*source.titles, *source.footers]:
        if without_comment(source.whole(line)).count(separator) >= max(1, width - 1):
            raise _doubt(source, line, words.MAY_BE_ROW)


def require_plain_legend(source: Source, grid: Grid) -> None:
    """Refuse a remark beside a matrix in which 1 may be the dry cell."""
    if source.flooded is not None:
        return
    is_reversed = _floods_both_ends(grid)
    for line in source.remarks():
        if is_reversed or (grid.puddles and re.search(_REVERSED_LEGEND, _words_in(line))):
            doubt = _doubt(source, line, words.LEGEND)
            doubt.choices = {"flooded": 0}, {"flooded": 1}
            raise doubt


def require_plain_coordinates(source: Source, grid: Grid, *, rows_first: bool) -> None:
    """Refuse a remark that counts from 0, or gives rows and columns in the other order."""
    first, second = (_COLUMN, _ROW) if rows_first else (_ROW, _COLUMN)  # as the data has not
    letters = r"x\W+y|c\W+r|w\W+h" if rows_first else r"y\W+x|r\W+c|h\W+w"
    side = grid.height if rows_first else grid.width  # the one that the data gives first
    other_order = rf"""(?ix)
          {first} (?: \W{{0,4}} | \W+ (?:then|by|x) \W+ ) {second} | \b(?:{letters})\b  # row, col
        | {first} \W (?:first|major|먼저)                                              # row first
        | \b{side} \s? {first} | {first} [\s=:]* {side} (?!\d) (?!\W+ {second})        # 4 rows
    """
    if not rows_first:
        other_order += rf"| \b[mx] (?: [\W\d은는] | is | the )* {_ROW}"  # m is the rows
    for line in source.remarks():
        text = line.text[:GLANCE]
        if re.search(other_order, text):
            swapped = ((y, x) for x, y in grid.puddles)
            if _has_another_count(grid, swapped):
                raise _doubt(source, line, words.ROWS_FIRST if rows_first else words.COLUMNS_FIRST)
        if re.search(_FROM_ZERO, _words_in(line)):
            moved = ((x + 1, y + 1) for x, y in grid.puddles)
            if _has_another_count(grid, moved):
                raise _doubt(source, line, words.FROM_ZERO)


def require_no_puddle(source: Source, grid: Grid, *, gives_every_puddle: bool = True) -> None:
    """Refuse a remark that names a dry cell as a puddle.

    If the data has no list of the puddles, any two numbers may be doing that.
    """
    shorter, longer = sorted((grid.width, grid.height))  # a remark may give either one first
    for line in source.remarks():
        text = _words_in(line)
        if not gives_every_puddle:
            backwards = _numbers_in(text)[::-1]  # since a title may begin with its own
            pairs = list(zip(backwards[::2], backwards[1::2], strict=False))
        elif grid.puddles and re.search(r"puddles\s*=", text):  # an old list, commented out
            continue
        else:
            pairs = [(int(a), int(b)) for a, b in re.findall(_PUDDLE_IN_WORDS, text)]
        for less, more in map(sorted, pairs):
            is_home_or_size = (less, more) in ((1, 1), (shorter, longer))
            spellings = [(a + n, b + n) for a, b in ((less, more), (more, less)) for n in (0, 1)]
            is_known = any(cell in grid.puddles for cell in spellings)  # counted from 0 or from 1
            if less <= shorter and more <= longer and not is_home_or_size and not is_known:
                raise _doubt(source, line, words.MAY_BE_PUDDLE)


def require_plain_symbols(source: Source, grid: Grid, *, has_header: bool) -> None:
    """Refuse a remark beside a map in which "." may be the puddle, or a row may be a rule."""
    if _floods_both_ends(grid) and "." in "".join(source.head(GLANCE)):
        raise _doubt(source, [*source.titles, *source.footers][0], words.MAP_LEGEND)
    for remarks, y in (source.titles, 1), (source.footers, grid.height):
        if remarks and not has_header and grid.height > 1 and "0" not in grid.puddles.row(y):
            raise _doubt(source, remarks[-1 if y == 1 else 0], words.UNDERLINE)


def require_no_modulus(source: Source, grid: Grid, modulus: int | None) -> None:
    """Refuse a remark that names another modulus than the one that a count is about to take."""
    for line in *source.titles, source.first, *source.footers:
        named = re.search(_MODULUS_IN_WORDS, _words_in(line))
        other = read_number(re.sub("[, ]", "", named[1])) if named else None
        if other and other != modulus:
            is_small = grid.width * grid.height <= MOST_COMPARED_CELLS
            if not is_small or _count(grid) >= min(other, modulus or other):
                problem = words.OTHER_MODULUS(text=quote(_words_in(line)), modulus=other)
                raise source.doubt(line.number, problem)


def _floods_both_ends(grid: Grid) -> bool:
    """A grid that floods both home and school is far rarer than one whose legend is reversed."""
    return {(1, 1), (grid.width, grid.height)} <= grid.puddles


def require_no_size(source: Source, pair: tuple[int, int]) -> None:
    """Refuse "4 columns, 3 rows" or "Puddle list" above "2 2", which may then be a puddle."""
    shorter, longer = sorted(pair)
    numbers = _numbers_in(" ".join(title.text for title in source.titles))
    sizes = [sorted(size) for size in pairwise(numbers)]
    if sizes[-1:] == [[shorter, longer]]:  # "Example 2: 4x3" agrees with "4 3"
        sizes.pop()
    for less, more in sizes:
        if shorter <= less and longer <= more:
            numbered = next(title for title in source.titles if re.search(r"\d", title.text))
            raise _doubt(source, numbered, words.SIZE_OR_PUDDLE)
    for title in source.titles:
        if re.search(_PUDDLE_LIST, title.text):
            raise _doubt(source, title, words.SIZE_OR_PUDDLE)


def same_count(one: Grid, other: Grid) -> bool:
    """Tell whether two readings are known to have as many routes."""
    if one == other:
        return True
    if max(grid.width * grid.height for grid in (one, other)) > MOST_COMPARED_CELLS:
        return one == transposed(other)
    return _count(one) == _count(other)


def _count(grid: Grid) -> int:
    (last_row,) = deque(exact_rows(grid), maxlen=1)
    return last_row[-1]


def _has_another_count(grid: Grid, puddles: Iterable[Cell]) -> bool:
    try:
        return not same_count(grid, Grid(grid.width, grid.height, puddles))
    except PuddlepathError:  # a puddle falls off the grid, so that is no reading
        return False


def _words_in(line: Line) -> str:
    """Return a remark without any data that stands before it."""
    text = line.text[:GLANCE]
    comment = re.search(COMMENT, text)
    return comment[0] if comment and not is_remark(text[: comment.start()]) else text


def _numbers_in(text: str) -> list[int]:
    """Return the numbers that could be coordinates: no date, no "2 of 7" and no "1,000"."""
    text = re.sub(rf"{DATE_OR_TIME}|\d+ of \d+|\d+, (?:19|20)\d\d\b|\d+(?:,\d{{3}})+", "", text)
    return [int(number) for number in re.findall(r"(?<![\d.])[1-9]\d{0,17}(?!\d)", text)]


def _doubt(source: Source, line: Line, message: Message) -> AmbiguousError:
    return source.doubt(line.number, message(text=quote(_words_in(line))))
