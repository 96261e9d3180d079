"""What a remark is about. Single words tell that, since no list of phrases is ever whole."""

import re
from itertools import groupby, pairwise

_WORD = r"[A-Z]?[a-z]+|(?!I [a-z])[A-Z]+|\d+(?:[-.:/]\d+)*|[가-힣]+"  # "rowIndex" is two
_TOPIC = r"""(?x)
      (?P<row>    n?rows? | height | tall | vertical.* | (?:행|줄|높이|행번호).? | 세로.* )
    | (?P<column> n?col(?:umn)?s? | width | wide | horizontal.* | (?:열|너비|열번호).? | 가로.* )
    | (?P<index>  ind(?:ex|ice).* | idx | origin | offsets? | 인덱스.* )
    | (?P<zero>   0 | 0-.* | zero.* )
    | (?P<one>    1 | ones? )
    | (?P<wet>    (?:puddle|flood|water|wet|wall|block|obstacle|물?웅덩이|장애물).* | [물벽].? )
    | (?P<dry>    dry | open | free | roads? | walkable | 길.? | 갈 )
    | (?P<turn>   after | not | (?:swap|revers|flip|transpos|반대|거꾸로|바[꾸꿔뀌]|아니|뒤).* )
    | (?P<place>  (?:list|position|location|coord|좌표|위치|목록).* )
"""
_AXIS_OF_LETTER = dict.fromkeys("xcjwm", "column") | dict.fromkeys("yrihn", "row")
_NO_COORDINATE = r"\d+(?:[-.:/]\d+)+|\d+(?:,\d{3})+|(?<=, )(?:19|20)\d\d\b"  # a date, or 1,000
_NUMBER = r"(?<!\d)([1-9]\d{0,17})(?!\d)"
_PAIR = rf"(?i){_NUMBER}[ ,]*(?:(?:[a-z×*]|by|and)[ =]*)?(?={_NUMBER})"


def topics_of(text: str) -> list[str]:
    """Return the topic of each word that has one, in order."""
    return [topic for topic in map(_topic, _words(text)) if topic]


def axes_of(text: str) -> list[str]:
    """Return "row" or "column" for each word that names one."""
    return [topic for topic in topics_of(text) if topic in ("row", "column")]


def has_axis_letters(text: str) -> bool:
    """Tell whether a remark holds two letters that stand for the axes, such as (i, j)."""
    return any(set(pair) <= set(_words(text)) for pair in ("xy", "cr", "ji", "wh"))


def is_about_cells(text: str) -> bool:
    """Tell whether a remark names a puddle, or has brackets as coordinates do."""
    return "wet" in topics_of(text) or "[" in text or "(" in text


def states_order(text: str, first: str, second: str) -> bool:
    """Tell whether a remark names these axes in turn, or one rightly, as "m is the width" does."""
    meanings = _AXIS_OF_LETTER | {"first": first, "먼저": first, "second": second}
    named = [(word, meanings.get(word) or _topic(word)) for word in _words(text)]
    named = [(word, axis) for word, axis in named if axis in (first, second)]
    turns = [axis for axis, _ in groupby(axis for _, axis in named)]
    if len(set(named)) < 2 or "turn" in topics_of(text):  # "x and y are swapped" states no order
        return False
    return len(turns) == 1 or (turns[0], turns[-1]) == (first, second)


def is_legend(text: str) -> bool:
    """Tell whether a remark may say what a grid's symbols mean."""
    return "=" in text or not {"wet", "dry", "zero"}.isdisjoint(topics_of(text))


def digits_of(topic: str, text: str) -> set[str]:
    """Return "zero" and "one" if they share a clause with a topic, as in "1: road, 0: wall"."""
    clauses = [topics_of(clause) for clause in re.split(r"[,;/]| and ", text)]
    return {each for clause in clauses if topic in clause for each in clause} & {"zero", "one"}


def numbers_in(text: str) -> list[int]:
    """Return the numbers that could be sides or coordinates."""
    return [int(number) for number in re.findall(_NUMBER, re.sub(_NO_COORDINATE, "~", text))]


def pairs_in(text: str) -> list[tuple[int, int]]:
    """Return the numbers that could be a cell or a size: "2, 3" or "row 2, column 3"."""
    if axes_of(text):
        return list(pairwise(numbers_in(text)))
    return [(int(a), int(b)) for a, b in re.findall(_PAIR, re.sub(_NO_COORDINATE, "~", text))]


def _words(text: str) -> list[str]:
    return [word.lower() for word in re.findall(_WORD, text)]


def _topic(word: str) -> str | None:
    match = re.fullmatch(_TOPIC, word)
    return match.lastgroup if match else None
