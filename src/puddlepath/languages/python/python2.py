"""Run a Python 2 solution on Python 3, for a judge that offers both.

Only what such solutions lean on is imitated: `/`, `print`, some names, and functions that give
lists.
"""

import ast
import re

from puddlepath.languages.python.syntax import Insertion, edited
from puddlepath.languages.tokens import code_only, views_of

PRELUDE = """
import builtins as _builtins
xrange, long, _print = range, int, print
def range(*arguments): return list(_builtins.range(*arguments))
def map(*arguments): return list(_builtins.map(*arguments))
def zip(*arguments): return list(_builtins.zip(*arguments))
def filter(*arguments): return list(_builtins.filter(*arguments))

class _Divisor:
    def __init__(self, value): self.value = value
    def __rtruediv__(self, other):
        both_whole = isinstance(other, int) and isinstance(self.value, int)
        return other // self.value if both_whole else other / self.value
"""

_RENAMED = {
    "has_key": "__contains__",
    "iteritems": "items",
    "itervalues": "values",
    "iterkeys": "keys",
    "maxint": "maxsize",
}
_ONLY_IN_2 = {"xrange", "long", "_print", *_RENAMED}
_PRINT_STATEMENT = re.compile(r"(?m)\bprint[ \t]+([^\s(=].*?|\(.*\)[ \t]*[,%].*?)(?=[ \t]*$)")
_ONLY_IN_3 = {"cache", "lru_cache", "comb", "perm", "prod", "accumulate", "pairwise", "inf"}
_SYNTAX_OF_3 = (ast.AnnAssign, ast.JoinedStr, ast.NamedExpr, ast.Nonlocal)
_TEMPLATE_OF_2 = re.compile(r"class\s+Solution\s*\(\s*object\s*\)|#\s*@return\b")
_LIST_MAKERS = {"range", "map", "zip", "filter"}


def is_possible(tree: ast.Module) -> bool:
    """Tell whether the code has none of the usual signs of Python 3."""
    for node in ast.walk(tree):
        is_annotated = getattr(node, "annotation", None) or getattr(node, "returns", None)
        if is_annotated or isinstance(node, _SYNTAX_OF_3):
            return False
    return _names_used(tree).isdisjoint(_ONLY_IN_3)


def is_meant(tree: ast.Module, source: str) -> bool:
    """Tell whether the code was written for Python 2, and may run differently there."""
    if not is_possible(tree):
        return False
    if not _names_used(tree).isdisjoint({*_ONLY_IN_2, "_Divisor"}):  # the recorder's copy has that
        return True
    return has_its_template(source) and bool(divisors(tree) or _keeps_a_list(tree))


def divisors(tree: ast.Module) -> list[ast.expr]:
    """Return the right side of each `/` whose meaning depends on the version."""
    found = []
    for node in ast.walk(tree):
        if isinstance(node, ast.alias) and node.name == "division":  # from __future__
            return []
        if isinstance(node, ast.BinOp | ast.AugAssign) and isinstance(node.op, ast.Div):
            found.append(node.right if isinstance(node, ast.BinOp) else node.value)
    return found


def as_python_3(tree: ast.Module, source: str) -> str:
    """Rewrite `a / b` as `a / _Divisor(b)`, and rename the attributes that Python 3 lacks."""
    edits = []
    for divisor in divisors(tree):
        edits.append(Insertion(divisor.lineno, divisor.col_offset, "_Divisor("))
        edits.append(Insertion(divisor.end_lineno or 0, divisor.end_col_offset or 0, ")"))
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and node.attr in _RENAMED:
            start = (node.end_col_offset or 0) - len(node.attr)
            edits.append(
                Insertion(node.end_lineno or 0, start, _RENAMED[node.attr], len(node.attr))
            )
    return edited(source, edits)


def with_print_calls(source: str) -> str:
    """Rewrite each print statement of one line as a call, which is marked as Python 2's."""
    for found in reversed(list(_PRINT_STATEMENT.finditer(views_of(source, "python").uncommented))):
        if code_only(source, "python").startswith("print", found.start()):  # not in a string
            source = f"{source[: found.start()]}_print({found[1]}){source[found.end() :]}"
    return source


def has_its_template(source: str) -> bool:
    """Tell whether the code was begun from the judge's template for Python 2."""
    return _TEMPLATE_OF_2.search(source) is not None


def _names_used(tree: ast.Module) -> set[str]:
    """Return the names and attributes that the code uses and does not define."""
    used: set[str] = set()
    defined: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name | ast.Attribute):
            name = node.id if isinstance(node, ast.Name) else node.attr
            if isinstance(node.ctx, ast.Store):
                defined.add(name)
            else:
                used.add(name)
        elif isinstance(node, ast.FunctionDef):
            defined.add(node.name)
        elif isinstance(node, ast.arg):
            defined.add(node.arg)
    return used - defined


def _keeps_a_list(tree: ast.Module) -> bool:
    """Tell whether it has a line like `row = range(n)`."""
    values = [node.value for node in ast.walk(tree) if isinstance(node, ast.Assign)]
    called = [value.func for value in values if isinstance(value, ast.Call)]
    return any(isinstance(name, ast.Name) and name.id in _LIST_MAKERS for name in called)
