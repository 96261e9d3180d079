"""What is not data: a comment, or a title above the grid.

To drop a line of data would give another grid without a word of warning, while to refuse a title
costs the user a moment. So any sign of data keeps a line, and a reader must then account for it.
"""

import re

from puddlepath.reading.legends import without_harmless_numbers

_LETTER = r"[^\W\d_xX]"  # x is a puddle

# A comment holds a letter, so "0 # 0" and "8 // 2" hold none. "#.. top" is a row of a map.
COMMENT = rf"(?://|#++)(?=[^#/\n]*{_LETTER})(?![#*xX \t,;]*+\.)[^\n]*"

# Among cells, it also needs a space on each side of its "#": "#VALUE!" is a spreadsheet's cell.
# So is the "#" of "| # |".
SPACED_COMMENT = rf"(?<!\S)(?=//|#++ )(?!(?<=\| )# *+\|){COMMENT}"

_WORD = re.compile(r"[^\W\d_]{2,}")
_FORMAT_WORD = r"(?i:x+|true|false|solution|puddles|return|new|int|obstaclegrid)"
_LABEL = r"(?i:input|입력값?|grid|matrix|array|let|const|var)"  # titles use them too

# One that stands alone: not the 1 of "v1" or "1번", nor part of a date or a time.
_NUMBER = r"(?<!\w)(?<!\d[-.:/])\d++(?:[.e^]\d++)?+(?!\w|[-.:/]\d)"
_VALUE = rf"(?:{_NUMBER}|\btrue\b|\bfalse\b)"
_CELL = r"(?:[01](?:\.0+)?|true|false|xx+)"
_SYMBOL = r"(?:[.\#*]|\bx++\b)"
_GAP = r"""[\s,;|"']"""
_ANY_CELL = rf"(?:{_CELL}|[.\#*x]|home|start|school|dry|wet|yes|no|집|학교|출발|도착)"
_ANOTHER_NUMBER = r"\D{1,20}+\d++(?![-.:/]\d)"  # and no date or time
_SIGNS_OF_DATA = rf"""(?ix)
      ^{_GAP}* (?: \. | {_CELL}(?![\w.)-]) )                    # a cell first:  0 is home
    | [,;|\t][ "']* (?:{_CELL}|{_SYMBOL}) [ "']*(?:[,;|\t]|$)   # a field:       home,0
    | {_VALUE} {_GAP}++ -?{_VALUE}                              # two values:    puddle = (2, 2)
    | (?:puddle\b|웅덩이) {_ANOTHER_NUMBER} {_ANOTHER_NUMBER}   # ...in words:   puddle at 2 and 3
    | \.[ \t,;]?{_SYMBOL} | {_SYMBOL}[ \t,;]?\.                 # a map's piece: top ..#.
    | [ ]{_SYMBOL} [ ]{_SYMBOL} $                               # ...all wet:    home x x
    | ^{_GAP}*+ (?:{_ANY_CELL}{_GAP}++)++ {_ANY_CELL}? $        # only cells:    Home dry 1
    | ^[oxㅇ]++$                                                # other marks:   OOXO
    | \b0 \s*+ =                                                # a legend:      key: 0 = wall
    | [\[{{] \s*+ (?: [][{{}}"'] | \d++\s*+, | $ )              # a list:        pudles = [[
    | \b[mn]["']? \s*+ [=:] \s*+ ["']?\d                        # a side:        let m = 4
    | solution \s*+ \( \s*+ (?:\d|$)                            # a call:        solution(4,
"""

_PUDDLE_LIST = r"(?i)puddles? (?:list|position|location|coord)|웅덩이의? ?(?:좌표|위치|목록)"
_COLUMNS = r"(?i)\b(?:width|col(?:umn)?s?)\b|가로|\b열\b"
_ROWS = r"(?i)\b(?:height|rows?)\b|세로|\b행\b"


def without_comment(line: str) -> str:
    """Return what stands before a line's comment."""
    if "#" not in line and "/" not in line:  # far quicker than the search
        return line
    return re.sub(SPACED_COMMENT, "", line).rstrip()


def is_title(line: str) -> bool:
    """Tell whether a line has a word that no format uses, and no sign of data."""
    if re.fullmatch("={3,}", line):  # a title's underline
        return True
    if all(re.fullmatch(_FORMAT_WORD, word[0]) for word in _WORD.finditer(line)):
        return False
    line = line.removeprefix("**").removesuffix("**")  # Markdown's bold
    line = without_harmless_numbers(line)
    return not re.search(_SIGNS_OF_DATA, line) and not column_names(line)


def is_worded_like_title(line: str) -> bool:
    """Tell whether a line starts with a word, and has no word of any format."""
    if not _WORD.match(line):
        return False
    words = _WORD.findall(line)
    return not any(re.fullmatch(f"{_FORMAT_WORD}|{_LABEL}", word) for word in words)


def heads_puddles(title: str) -> bool:
    """Tell whether a title announces a list of puddles."""
    return bool(re.search(_PUDDLE_LIST, title))


def numbers_in(title: str) -> int:
    """Count the numbers in a title, other than dates and times."""
    return sum(found.isdigit() for found in re.findall(r"\d+(?:[-.:/]\d+)*", title))


def puts_rows_first(title: str) -> bool | None:
    """Tell the order of a heading such as "rows,cols". Return None for any other title."""
    rows, columns = re.search(_ROWS, title), re.search(_COLUMNS, title)
    if not rows or not columns or numbers_in(title):
        return None
    return rows.start() < columns.start()


def column_names(line: str) -> list[str]:
    """Return the names in the header of a sample table, or none if this is no such line."""
    if not re.search(r"(?i)\bpuddles\b", line):
        return []
    names = re.findall(r"[^\s,;|\"']+", line.lower())
    is_header = {"m", "n", "puddles"} <= set(names) and all(map(str.isidentifier, names))
    is_sentence = "and" in names
    return names if is_header and not is_sentence else []
