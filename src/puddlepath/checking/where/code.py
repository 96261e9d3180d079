"""Questions about the text of the lines that ran, asked alike of all four languages."""

import re
from collections.abc import Iterable

from puddlepath.checking.recording import Function, Recording

NAME = r"(?<![\w$])[^\W\d][\w$]*"
ASSIGN = r"(?<![=!<>+\-*/%])=(?![=>])"
TEST = r"\b(if|elif)\b|\?.*:|\|\||\?\?|\bor\b"


def word(names: str | Iterable[str]) -> str:
    """Return a pattern for any of some names, as whole words."""
    choices = [names] if isinstance(names, str) else sorted(names)
    return rf"(?<![\w$])(?:{'|'.join(map(re.escape, choices)) or '(?!)'})(?![\w$])"


def lines_with(recording: Recording, pattern: str, among: range | None = None) -> list[int]:
    """Return the lines in which a pattern is found."""
    lines = recording.code.items()
    return [n for n, text in lines if (among is None or n in among) and re.search(pattern, text)]


def first_line_with(recording: Recording, pattern: str) -> int | None:
    """Return the first line in which a pattern is found."""
    return min(lines_with(recording, pattern), default=None)


def says(recording: Recording, line: int, pattern: str) -> bool:
    """Tell whether a pattern is found in one line."""
    return bool(re.search(pattern, recording.code.get(line, "")))


def function_at(recording: Recording, line: int) -> Function | None:
    """Return the innermost named function that holds a line."""
    holders = [f for f in recording.functions if line in f.lines and f.name]
    return min(holders, key=lambda function: len(function.lines), default=None)
