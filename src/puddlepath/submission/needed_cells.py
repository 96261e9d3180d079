"""Find the cells of a notebook that one cell needs, so that no other is ever run."""

import ast
import re
import symtable
from typing import NamedTuple

from puddlepath.languages.python.syntax import parsed

SETUP = "<setup>"  # a name that every cell needs, and that a cell of settings changes

_SETS_UP = r"(?m)setrecursionlimit|^\s*(import\s+java|#\s*include|using\s)"
_DECLARED = r"""(?mx) ^ (?: def | class | function | const | let | var | import ) \s+ (\w+)
    | ^ (?: [\w<>\[\]]+ [ ]+ )* (\w+) [ ]* (?: \[.*\] [ ]* )? (?: =[^=] | \( .* \) \s* \{ | ; )"""


class Names(NamedTuple):
    """What a cell does with the notebook's global names."""

    uses: set[str]
    binds: set[str]
    changes: set[str]  # in place, as `table[i] = 1` and `table.append(1)` do


def needed_cells(sources: dict[int, str], main: int, is_python: bool) -> list[int]:
    """Return the main cell's number, and those of the cells that give it what it uses."""
    names = {number: _names_in(source, is_python) for number, source in sources.items()}
    _add_changes_through_calls(names, sources, main)
    needed, waiting = {main}, [main]
    while waiting:
        cell = waiting.pop()
        for name in {SETUP, *names[cell].uses}:
            found = set(_providers(name, cell, main, names)) - needed
            needed |= found
            waiting += found
    return sorted(needed)


def _providers(name: str, cell: int, main: int, names: dict[int, Names]) -> list[int]:
    """Return the nearest cell that binds a name, and those that then change it.

    That cell is above, or else below: a helper may follow the function that calls it.
    """
    binders = [number for number in names if name in names[number].binds]
    above = [number for number in binders if number <= cell]
    if name == SETUP:
        return [number for number in names if name in names[number].changes]
    if not binders:
        return []
    binder = above[-1] if above else binders[0]
    later = [number for number in names if binder < number < main and name in names[number].changes]
    earlier = above[-2:-1] if name in names[binder].changes else []  # as in `n += 1`
    return [*earlier, binder, *later]


def _add_changes_through_calls(names: dict[int, Names], sources: dict[int, str], main: int) -> None:
    """A cell such as `prepare()` changes all that the cell which defines `prepare` does."""
    for number, source in sources.items():
        for called in re.findall(r"(?m)^(\w+)\(", source):
            for other, definer in names.items():
                if other not in (number, main) and called in definer.binds:
                    names[number].changes.update(definer.changes, names[number].uses - {called})


def _names_in(source: str, is_python: bool) -> Names:
    names = _python_names(source) if is_python else None
    if names is None:  # another language, or a syntax error that the report may have to show
        declared = {name for found in re.findall(_DECLARED, source) for name in found if name}
        names = Names(set(re.findall(r"\w+", source)), declared, set())
    if re.search(_SETS_UP, source) or re.search(r"(?m)^from .* import \*", source):
        names.changes.add(SETUP)
    return names


def _python_names(source: str) -> Names | None:
    tree = parsed(source)
    if tree is None:
        return None
    try:
        top = symtable.symtable(source, "cell", "exec")
    except SyntaxError:
        return None
    names = Names(set(), set(), set())
    scopes = [top]
    for scope in scopes:
        scopes += scope.get_children()
        for symbol in scope.get_symbols():
            if scope is not top and not symbol.is_global():
                continue
            if symbol.is_referenced():
                names.uses.add(symbol.get_name())
            if symbol.is_assigned() or symbol.is_imported():
                (names.binds if scope is top else names.changes).add(symbol.get_name())
    names.changes.update(_changed_in_place(tree))
    return names


_CHANGING_METHODS = {"append", "extend", "insert", "add", "update", "setdefault", "sort", "reverse"}


def _changed_in_place(tree: ast.Module) -> set[str]:
    changed: list[ast.expr] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.AugAssign):
            changed.append(node.target)
        elif isinstance(node, ast.Subscript | ast.Attribute):
            is_changing_call = isinstance(node, ast.Attribute) and node.attr in _CHANGING_METHODS
            if is_changing_call or isinstance(node.ctx, ast.Store):
                changed.append(node.value)
    return {re.split(r"\W", ast.unparse(target))[0] for target in changed}
