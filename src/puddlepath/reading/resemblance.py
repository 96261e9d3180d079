"""What a text that no reader accepts looks like. It picks an error's wording, never a grid."""

import re

from puddlepath.reading.remarks import DIGIT_CELL, pieces_of
from puddlepath.reading.source import Source

_GLANCE = 200  # characters of a line
_SYMBOLS = r"[^\d=]*[.#*xX][^\d=]*$|\d?[.#*]{2}|[^\w\x00-\x7f]+$|\w\\\w \|"
_LIST_OF_ROWS = r"(?i)[^\n\[{]*\b(?:obstacle_?grid|grid|matrix|array)\b|\[\s*[\['\"01]|\{\s*\{"
_CODE = r"[\[{(=]|^\d\S* +[^\s,]+ +\S+,\S"  # brackets, names, or "4 3 2,2"


def likeliest_format(source: Source) -> str:
    """Name the format whose error will help most."""
    head = [line[:_GLANCE] for line in source.head(8)]
    text = "\n".join(head)
    if any(re.match(_SYMBOLS, line) for line in head[:2]):
        return "map"
    if re.match(_LIST_OF_ROWS, text):
        return "matrix"
    if re.search(_CODE, text):
        return "programmers"
    first, second = pieces_of(head[0]), pieces_of("".join(head[1:2]))
    cells = [piece for piece in second if re.fullmatch(f"[01]+|{DIGIT_CELL}", piece)]
    is_header_and_puddle = (len(first), len(second)) == (3, 2)
    is_never_a_size = text.lower().lstrip('"| ').startswith(("0", "true", "false"))
    if is_never_a_size or (2 * len(cells) > len(second) and not is_header_and_puddle):
        return "matrix"
    return "cells" if len(head) > 1 or len(text.split()) == 3 else "programmers"
