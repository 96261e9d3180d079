"""Make a solution see the standard library and what its judge offers, and nothing else of ours."""

import ast
import re
import sys
from importlib.util import find_spec

from puddlepath.languages.python.syntax import Insertion, edited
from puddlepath.problems.judge import Judge

_HIDDEN = "not_on_the_judge_"  # before a module's name, it makes the import fail


def with_others_hidden(tree: ast.Module, source: str, judge: Judge) -> str:
    """Rename each module that is installed here and that the judge lacks."""
    edits = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            hidden = [alias for alias in node.names if _is_only_here(alias.name, judge)]
            edits += [Insertion(alias.lineno, alias.col_offset, _HIDDEN) for alias in hidden]
        elif isinstance(node, ast.ImportFrom) and _is_only_here(node.module or "", judge):
            statement = ast.get_source_segment(source, node) or ""
            if keyword := re.match(r"from[ \t]+(?=\w)", statement):
                edits.append(Insertion(node.lineno, node.col_offset + keyword.end(), _HIDDEN))
    return edited(source, edits)


def restore_names(text: str) -> str:
    """Undo that, in an error's words."""
    return text.replace(_HIDDEN, "")


def _is_only_here(module: str, judge: Judge) -> bool:
    package = module.partition(".")[0]
    is_there = package in sys.stdlib_module_names or package in (*judge.libraries, "__main__", "")
    return not is_there and (package in sys.modules or find_spec(package) is not None)
