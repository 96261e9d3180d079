"""Where a judge's Python is older than ours, or newer."""

import ast
import re
import sys
import warnings
from collections.abc import Iterator

from puddlepath.checking.notes import Note, advice
from puddlepath.languages.toolbox import of_another_version
from puddlepath.messages import judges as words
from puddlepath.problems.judge import Judge

Version = tuple[int, int]

_NEW_NAMES: dict[str, Version] = {
    "functools.cache": (3, 9),
    "math.lcm": (3, 9),
    "itertools.pairwise": (3, 10),
    "itertools.batched": (3, 12),
}
_CONTAINERS = ("list", "tuple", "dict", "set", "frozenset", "deque")
# How 3.11 stumbles over 3.12: an f-string that reuses its quote, `type X = ...` and `def f[T]`.
_STUMBLES = re.compile(r"f-string(: unmatched '[\[(]| .*backslash)|\n\s*(type \w+ =|def \w+\[)")


def require_known_syntax(source: str, judge: Judge) -> None:
    """Give no verdict on syntax that is too new for our Python, but not for the judge's."""
    if sys.version_info >= (3, 12) or judge.reported_python:
        return
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(source)
    except SyntaxError as error:
        if _STUMBLES.search(f"{error.msg}\n{error.text}"):
            raise of_another_version("Python", f"line {error.lineno}: {error.msg}") from None
    except (ValueError, RecursionError, MemoryError):
        pass  # its own process will say what is wrong


def too_new_for(judge: Judge, tree: ast.Module) -> list[Note]:
    """Return a note on the first use of each such feature."""
    if judge.reported_python is None:
        return []
    notes: dict[str, Note] = {}
    for line, feature, needed in sorted(_features(tree)):
        if needed > judge.reported_python and feature not in notes:
            versions = {"needed": _dotted(needed), "reported": _dotted(judge.reported_python)}
            said = words.NEWER_PYTHON(line=line, feature=feature, judge=judge.name, **versions)
            notes[feature] = advice(said, line)
    return list(notes.values())


def _features(tree: ast.Module) -> Iterator[tuple[int, str, Version]]:
    names: list[tuple[int, str]] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            names += [(node.lineno, f"{node.module}.{alias.name}") for alias in node.names]
        elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            names.append((node.lineno, f"{node.value.id}.{node.attr}"))
        elif isinstance(node, ast.Match):
            yield node.lineno, "match", (3, 10)
    yield from ((line, name, _NEW_NAMES[name]) for line, name in names if name in _NEW_NAMES)
    if all(name != "__future__.annotations" for _, name in names):
        yield from _in_annotations(tree)


def _in_annotations(tree: ast.Module) -> Iterator[tuple[int, str, Version]]:
    """Those of a function's own variables are never evaluated, so they may say anything."""
    annotations: list[ast.expr | None] = []
    annotations += [node.annotation for node in tree.body if isinstance(node, ast.AnnAssign)]
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            annotations.append(node.annotation)
        elif isinstance(node, ast.FunctionDef):
            annotations.append(node.returns)
    for annotation in filter(None, annotations):
        for part in ast.walk(annotation):
            if isinstance(part, ast.Subscript) and ast.unparse(part.value) in _CONTAINERS:
                yield part.lineno, f"{ast.unparse(part.value)}[...]", (3, 9)
            elif isinstance(part, ast.BinOp):
                yield part.lineno, "X | Y", (3, 10)


def _dotted(version: Version) -> str:
    return ".".join(map(str, version))
