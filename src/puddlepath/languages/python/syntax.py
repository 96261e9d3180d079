"""A learner's Python as a syntax tree."""

import ast
import warnings
from collections.abc import Iterable
from typing import NamedTuple


class Insertion(NamedTuple):
    """Text to put at a place that a tree names."""

    line: int
    column: int  # in bytes, as the tree counts
    text: str
    replaces: int = 0  # bytes


def parsed(source: str) -> ast.Module | None:
    """Return the tree, or None if there is none. A warning is for the solution's run to give."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def edited(source: str, edits: Iterable[Insertion]) -> str:
    """Make edits, none of which adds a line."""
    lines = source.encode().split(b"\n")
    for number, column, text, replaces in sorted(edits, reverse=True):
        line = lines[number - 1]
        lines[number - 1] = line[:column] + text.encode() + line[column + replaces :]
    return b"\n".join(lines).decode()
