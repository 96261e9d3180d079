"""What a text that no reader accepts looks like. It picks an error's wording, never a grid."""

import re

from puddlepath.reading.source import Source

_HEAD_LINES = 8
_HEAD_WIDTH = 200

_LIST_OF_ROWS = r"(?i)[^\n\[{]*\b(obstacle_?grid|grid|matrix|array)\b|[\[{]\s*[\[{]"
_CODE = r"[\[{(=]|^\d\S* +[^\s,]+ +\S+,\S"  # brackets, names, or "4 3 2,2"
_CELL = r"(?i)[01][01.]*|true|false"
_NEVER_A_SIZE = r"(?i)\W*(0|true|false)"


def likeliest_format(source: Source) -> str:
    """Name the format whose error will help most."""
    head = [line[:_HEAD_WIDTH] for line in source.head(_HEAD_LINES)]
    tests = {"map": is_like_map, "matrix": is_like_matrix, "cells": is_like_cells}
    return next((name for name, is_like in tests.items() if is_like(head)), "programmers")


def is_like_map(head: list[str]) -> bool:
    """Tell whether the first or second line is mostly a map's symbols."""
    for line in head[:2]:
        has_symbols_and_no_number = re.fullmatch(r"[^\d=]*[.#*xX][^\d=]*", line)
        starts_with_symbols = re.match(r"\d?[.#*]{2}", line)
        has_only_other_symbols = not line.isascii() and not re.search(r"\w", line)  # □□■□
        if has_symbols_and_no_number or starts_with_symbols or has_only_other_symbols:
            return True
    return False


def is_like_matrix(head: list[str]) -> bool:
    """Tell whether the text starts with a row of cells, or with a size and then such a row."""
    text = "\n".join(head)
    if re.match(_LIST_OF_ROWS, text):
        return True
    if re.search(_CODE, text):
        return False
    if re.match(_NEVER_A_SIZE, text):
        return True
    if len(head) == 1:
        return False
    first, second = (re.findall(r"\w[\w.]*", line) for line in head[:2])
    is_header_and_puddle = len(first) == 3 and len(second) == 2
    cells = [value for value in second if re.fullmatch(_CELL, value)]
    return not is_header_and_puddle and 2 * len(cells) > len(second)


def is_like_cells(head: list[str]) -> bool:
    """Tell whether the text is several lines without code, or just `H W K`."""
    text = "\n".join(head)
    if re.search(_CODE, text):
        return False
    return len(head) > 1 or bool(re.fullmatch(r"\d+\s+\d+\s+\d+", text))
