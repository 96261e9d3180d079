"""Have annotations evaluated where they stand, as on every judge. From 3.14, Python puts that off.

Without this, `puddles: List[int]` with no import would pass here and stop the judge.
"""

import ast
import re
import sys

from puddlepath.languages.python.syntax import Insertion, edited, parsed
from puddlepath.languages.tokens import line_at, views_of

ARE_LAZY = sys.version_info >= (3, 14)

_PARAMETER = "puddlepath_annotations"
_ADDED = re.compile(rf"(, )?(\*, )?{_PARAMETER}(=\[.*,\])?|; \[.*, '{_PARAMETER}'\]")


def evaluated_at_once(source: str) -> str:
    """Repeat each annotation on its own line, in a place where Python does evaluate it."""
    tree = parsed(source) if ARE_LAZY and _PARAMETER not in source else None
    if tree is None or "import annotations" in source:
        return source
    edits = []
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            edits += _as_a_default(node, source)
        elif isinstance(node, ast.Module | ast.ClassDef):  # those in a function are never evaluated
            for each in node.body:
                if isinstance(each, ast.AnnAssign) and each.end_lineno and each.end_col_offset:
                    statement = f"; [{ast.unparse(each.annotation)}, '{_PARAMETER}']"
                    edits.append(Insertion(each.end_lineno, each.end_col_offset, statement))
    return edited(source, edits)


def restore(text: str) -> str:
    """Take what was added out of an error's words."""
    return _ADDED.sub("", text)


def _as_a_default(function: ast.FunctionDef, source: str) -> list[Insertion]:
    """Add a last parameter, which no call gives, with the annotations as its default."""
    given = function.args
    written = [arg.annotation for arg in ast.walk(given) if isinstance(arg, ast.arg)]
    annotations = [ast.unparse(each) for each in [*written, function.returns] if each]
    if not annotations or given.kwarg or getattr(function, "type_params", None):
        return []
    uncommented, code = views_of(source, "python")
    line_start = sum(len(line) + 1 for line in code.split("\n")[: function.lineno - 1])
    end, depth = code.index("(", line_start), 1
    while depth:
        end += 1
        depth += {"(": 1, ")": -1}.get(code[end], 0)
    has_parameters = any(isinstance(each, ast.arg) for each in ast.walk(given))
    ends_in_comma = uncommented[:end].rstrip().endswith(",")
    comma = ", " if has_parameters and not ends_in_comma else ""
    star = "" if given.vararg or given.kwonlyargs else "*, "
    column = len(source[:end].rpartition("\n")[2].encode())
    parameter = f"{comma}{star}{_PARAMETER}=[{', '.join(annotations)},]"
    return [Insertion(line_at(source, end), column, parameter)]
