"""A learner's Python as a syntax tree."""

import ast
import warnings


def parsed(source: str) -> ast.Module | None:
    """Return the tree, or None if there is none. A warning is for the solution's run to give."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
