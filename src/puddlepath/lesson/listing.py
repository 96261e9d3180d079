"""A method as a whole solution for the judge, in any of its languages."""

import inspect
import re
from typing import NamedTuple

from puddlepath.grid import MOD
from puddlepath.lesson.method import CodeLanguage, Method
from puddlepath.lesson.steps import RULES, StepKind

_STEP_COMMENT = re.compile(r" +(?:#|//) step: ")


class Listing(NamedTuple):
    """A program, and the line that each kind of step lights, counted from 1."""

    code: str
    lit: dict[StepKind, int]


def listing(method: Method, language: CodeLanguage) -> Listing:
    """Return a method as the reader sees it."""
    source = (
        _plain_python(method) if language == CodeLanguage.PYTHON else method.translations[language]
    )
    lines = []
    lit: dict[StepKind, int] = {}
    for number, marked in enumerate(source.splitlines(), 1):
        line, *comment = _STEP_COMMENT.split(marked)
        lines.append(line)
        for kind in "".join(comment).split():
            lit[StepKind(kind)] = number
    for kind, rule in RULES.items():
        if rule.closes:  # at the last `return`, unless it has one of its own
            lit.setdefault(kind, lit[StepKind.FINISH])
    return Listing("\n".join(lines), lit)


def _plain_python(method: Method) -> str:
    """Return the function that made the steps, without its yields and its annotations."""
    source = inspect.getsource(method.solution)
    source = re.sub(r"(?m)^( +)yield Step\((?:\n.*\n\1\)|.*)\n", "", source)  # or wrapped
    source = re.sub(r"return \(yield from (.*)\)", r"return \1", source).replace("yield from ", "")
    source = re.sub(r": (int|Table|Pairs)\b| -> Steps", "", source)
    imports = "from collections import deque\n\n" if method.has_queue else ""
    return f"{imports}MOD = {MOD:_}\n\n\n{source}"
