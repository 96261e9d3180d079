"""Tell a remark from data. A remark is a title, a footer or a comment, and all are treated alike.

A line with a word in it is a remark, unless it is code or is mostly cells. That errs towards
skipping, which is safe only because `doubts.py` then asks what else the remark could mean.
"""

import re

_LETTER = r"[^\W\d_xX]"  # x is a puddle

# A comment holds a letter, so "0 # 0" and "8 // 2" hold none. "#.. top" is a row of a map.
COMMENT = rf"(?://[/# ]*+|#++)(?=[^#/\n]*{_LETTER})(?![#*xX \t,;]*+\.)[^\n]*"

# Among cells, it also needs a space on each side of its "#": "#VALUE!" is a spreadsheet's cell.
# So is the "#" of "| # |".
_SPACED_COMMENT = rf"(?:\t| ?)(?<!\S)(?=//|#++ )(?!(?<=\| )# *+\|){COMMENT}"

DRY_DIGIT = r"(?i:0(?:\.0*)?(?:e\+?0+)?|false)"
WET_DIGIT = r"(?i:1(?:\.0*)?(?:e\+?0+)?|true)"
DIGIT_CELL = f"{DRY_DIGIT}|{WET_DIGIT}"
MAP_CELLS = r"(?i:h?[.#*xoㅇ]+s?)"  # with the marks that people use for a dry cell in place of "."
DATE_OR_TIME = r"\d+(?:[-./]\d+){2}|\d+(?::\d\d)+|\d+월 ?\d+일|\d{4}년"

GLANCE = 10_000  # characters of a line that decide what it is

_WORD = rf"[^\W\d_]{{2,}}|(?<!\d)[가-힣]|\b[A-Za-z]\d|^\d+ ?[x×] ?\d+$|^(?:{DATE_OR_TIME})|^===+$"
_FORMAT_WORD = r"(?i)x+|true|false|solution|puddles|return|new|int|let|const|var|obstaclegrid"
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


def is_remark(line: str) -> bool:
    """Tell whether a line, without its comment, is words and not data."""
    if len(line) > GLANCE:
        line = line[:GLANCE].rstrip("aeflrstuAEFLRSTU")  # leave no half of a TRUE or FALSE
    if all(re.fullmatch(_FORMAT_WORD, word[0]) for word in re.finditer(_WORD, line)):
        return False
    if re.search(_CODE, line) or column_names(line):
        return False
    pieces = pieces_of(line)
    cells = [piece for piece in pieces if re.fullmatch(f"{DIGIT_CELL}|{MAP_CELLS}", piece)]
    return 2 * len(cells) <= len(pieces)


def pieces_of(line: str) -> list[str]:
    """Return a line's words and would-be cells, whatever stands between them."""
    return re.findall(r"[^\s,;:|\"']+", line)


def column_names(line: str) -> list[str]:
    """Return the names in the header of a sample table, or none if this is no such line."""
    names = pieces_of(line[:GLANCE].lower())
    is_header = {"m", "n", "puddles"} <= set(names) and all(map(str.isidentifier, names))
    is_sentence = "and" in names or ":" in line
    return names if is_header and not is_sentence else []
