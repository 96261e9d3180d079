"""What is not data: a comment, or a title above the grid.

To drop a line of data would give another grid without a word of warning, while to refuse a title
costs the user a moment. So any sign of data keeps a line, and a reader must then account for it.
"""

import re

_LETTER = r"[^\W\d_xX]"  # x is a puddle

# A comment holds a letter, so "0 # 0" and "8 // 2" hold none. "#.. top" is a row of a map.
COMMENT = rf"(?://|#++)(?=[^#/\n]*{_LETTER})(?![#*xX \t,;]*+\.)[^\n]*"

# Among cells, it also needs a space on each side of its "#": "#VALUE!" is a spreadsheet's cell.
SPACED_COMMENT = rf"(?<!\S)(?=//|#++ ){COMMENT}"

_WORD = re.compile(r"[^\W\d_]{2,}")
_FORMAT_WORD = r"(?i:x+|true|false|solution|puddles|return|new|int|obstaclegrid)"
_LABEL = r"(?i:input|입력값?|grid|matrix|array|let|const|var)"  # titles use them too

# One that stands alone: not the 1 of "v1" or "1번", nor part of a date or a time.
_NUMBER = r"(?<!\w)(?<!\d[-.:/])\d++(?:[.e^]\d++)?+(?!\w|[-.:/]\d)"
_DATE = r"(?i)\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \d\d?, 20\d\d\b"
_VALUE = rf"(?:{_NUMBER}|\btrue\b|\bfalse\b)"
_CELL = r"(?:[01](?:\.0+)?|true|false|xx+)"
_SYMBOL = r"(?:[.\#*]|\bx++\b)"
_SIGNS_OF_DATA = rf"""(?ix)
      ^[\s,;|"']* (?: \. | {_CELL}(?![\w.)-]|\s*[=:]) )  # it starts with a cell:  0 is home
    | [,;|\t][ "']* (?:{_CELL}|x) [ "']*(?:[,;|\t]|$)    # a field is a cell:      home,0
    | {_VALUE} [\s,;|"']++ -?{_VALUE}                    # two values in a row:    puddle = (2, 2)
    | \.[ \t,;]?{_SYMBOL} | {_SYMBOL}[ \t,;]?\.          # a piece of a map:       top ..#.
    | ^[ox]++$                                           # noughts and crosses:    OOXO
    | [\[{{] \s*+ (?: [][{{}}"'] | \d++\s*+, | $ )       # a list:                 pudles = [[
    | \b[mn]["']? \s*+ [=:] \s*+ ["']?\d                 # a side:                 let m = 4
    | solution \s*+ \( \s*+ (?:\d|$)                     # a call:                 solution(4,
"""


def without_comment(line: str) -> str:
    """Return what stands before a line's comment."""
    if "#" not in line and "/" not in line:  # far quicker than the search
        return line
    return re.sub(SPACED_COMMENT, "", line).rstrip()


def is_title(line: str) -> bool:
    """Tell whether a line has a word that no format uses, and no sign of data."""
    if all(re.fullmatch(_FORMAT_WORD, word[0]) for word in _WORD.finditer(line)):
        return False
    line = line.removeprefix("**").removesuffix("**")  # Markdown's bold
    line = re.sub(_DATE, "", line)  # "January 5, 2024" is not two values in a row
    return not re.search(_SIGNS_OF_DATA, line) and not column_names(line)


def is_worded_like_title(line: str) -> bool:
    """Tell whether a line starts with a word, and has none that a reader looks for."""
    if not _WORD.match(line):
        return False
    words = _WORD.findall(line)
    return not any(re.fullmatch(f"{_FORMAT_WORD}|{_LABEL}", word) for word in words)


def numbers_in(title: str) -> int:
    """Count the numbers in a title, other than dates and times."""
    return sum(found.isdigit() for found in re.findall(r"\d+(?:[-.:/]\d+)*", title))


def column_names(line: str) -> list[str]:
    """Return the names in the header of a sample table, or none if this is no such line."""
    if not re.search(r"(?i)\bpuddles\b", line):
        return []
    names = re.findall(r"[^\s,;|\"']+", line.lower())
    is_header = {"m", "n", "puddles"} <= set(names) and all(map(str.isidentifier, names))
    is_sentence = "and" in names
    return names if is_header and not is_sentence else []
