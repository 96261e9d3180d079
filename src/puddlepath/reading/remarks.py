"""Tell a remark from data. A remark is a title, a footer or a comment, and all are treated alike.

A line with a word in it is a remark, unless it is code or is mostly cells. That errs towards
skipping, which is safe only because `doubts.py` then asks what else the remark could mean.
"""

import re
from itertools import groupby

from puddlepath.reading.splitting import SPACES, split

_LETTER = r"[^\W\d_xX]"  # x is a puddle

# A comment holds a letter, so "0 # 0" and "8 // 2" hold none. "#.. top" is a row of a map.
COMMENT = rf"(?://[/# ]*+|#++)(?=[^#/\n]*{_LETTER})(?![#*xX \t,;]*+\.)[^\n]*"

# Among cells, it also needs a space on each side of its "#": "#VALUE!" is a spreadsheet's cell.
# So is the "#" of "| # |".
_SPACED_COMMENT = rf"(?:\t| ?)(?<!\S)(?=//|#++ )(?!(?<=\| )# *+\|){COMMENT}"

DIGIT_CELL = r"(?i:[01](?:\.0*)?(?:e\+?0+)?|true|false)"
_MAP_CELLS = r"(?i:[hs]?[.#*xoㅇ]+[sge]?)"  # with the marks that people use for a dry cell
_PLACE = r"(?i:\b(?:home|start|school|goal|집|학교|출발|도착)\b)"  # people write these in a corner
_DATE_OR_TIME = r"(?:\d+(?:[-./]\d+){2}|\d+(?::\d\d)+|\d+월 ?\d+일|\d{4}년)"

GLANCE = 10_000  # characters of a line that decide what it is

_WORD = rf"[^\W\d_]{{2,}}|(?<!\d)[가-힣]|\b[A-Za-z]\d|^\d+ ?[x×] ?\d+$|^{_DATE_OR_TIME}|^===+$"
_FORMAT_WORD = r"(?i)x+|hs|sg|true|false|solution|puddles|return|new|int|let|const|var|obstaclegrid"
_CODE = r"""(?ix)
      [\[{] \s*+ (?: [][{}"'] | \d++\s*+, | $ )                       # a list:  pudles = [[
    | solution \s*+ \( \s*+ (?:[\dmn]|$)                              # a call:  solution(4,
    | ^ (?:input|입력값?) \W*+ (?: [mn]\s*= | \d++ [\s,]++ \d )       # a label: Input: m = 4
    | ^ \W*+ [mn] ["']? \s*+ [=:] \s*+ ["']?\d                        # a side:  m = 4 cells
"""


def without_comment(line: str) -> str:
    """Return what stands before a line's comment."""
    if "#" not in line and "/" not in line:  # far quicker than the search
        return line
    return re.sub(_SPACED_COMMENT, "", line)


def words_in(line: str) -> str:
    """Return a remark without any data that stands before it."""
    text = line[:GLANCE]
    comment = re.search(COMMENT, text)
    return comment[0] if comment and not is_remark(text[: comment.start()]) else text


def is_remark(line: str) -> bool:
    """Tell whether a line, without its comment, is words and not data."""
    if len(line) > GLANCE:
        line = line[:GLANCE].rstrip("aeflrstuAEFLRSTU")  # leave no half of a TRUE or FALSE
    if all(re.fullmatch(_FORMAT_WORD, word[0]) for word in re.finditer(_WORD, line)):
        return False
    if re.search(_CODE, line) or column_names(line):
        return False
    pieces = pieces_of(line)
    cells = [piece for piece in pieces if re.fullmatch(f"{DIGIT_CELL}|{_MAP_CELLS}", piece)]
    return 2 * len(cells) <= len(pieces)


def could_be_row(text: str, width: int, separator: str, *, is_map: bool) -> bool:
    """Tell whether a remark holds a whole row beside its words, or a word in place of a cell."""
    text = text[:GLANCE]
    if is_map and width in (len(text), len(text.replace(" ", ""))) and text.isupper():
        holds_an_end = text[0] in "HS" or text[-1] in "SGE"
        if holds_an_end or len(set(text)) == 1:  # "WWWG" and "WWWW", but not "GRID"
            return True
    cell, dry = (_MAP_CELLS, ".") if is_map else (DIGIT_CELL, "0")
    pieces = pieces_of(re.sub(_PLACE, dry, text))
    sizes = [(len(piece) if is_map else 1) * bool(re.fullmatch(cell, piece)) for piece in pieces]
    runs = [sum(run) for is_cells, run in groupby(sizes, bool) if is_cells]
    if not without_comment(text):  # a comment's own "#" makes a row only at the very width
        return runs[:1] == [width] and sizes[0] > 0
    if max(runs, default=0) >= min(width, GLANCE // 4):
        return True

    cells, named_cell = split(text, separator), f"{cell}|{_PLACE}|(?i:yes|no|dry|wet)"
    if is_map and len(cells) == 1 and re.search(r"^[.#*]|\.[#*]|[#*]\.", text):  # as in ".ab."
        return len(text) == width
    if separator == SPACES:  # any two words would make a row, so they must both name cells
        return len(cells) == width and all(re.fullmatch(named_cell, each) for each in cells)
    return len(cells) >= width and any(re.fullmatch(named_cell, each) for each in cells)


def pieces_of(line: str) -> list[str]:
    """Return a line's words and would-be cells, whatever stands between them."""
    return re.findall(r"[^][\s,;:|\"']+", line)


def column_names(line: str) -> list[str]:
    """Return the names in the header of a sample table, or none if this is no such line."""
    names = pieces_of(line[:GLANCE].lower())
    is_header = {"m", "n", "puddles"} <= set(names) and all(map(str.isidentifier, names))
    is_sentence = "and" in names or ":" in line
    return names if is_header and not is_sentence else []
