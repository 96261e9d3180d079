"""The names that a judge imports for a Python solution."""

import builtins
import re
from importlib import import_module

from puddlepath.languages.tokens import code_only

# Where two modules have a name, the earlier one supplies it.
_MODULES = (
    *("collections", "functools", "itertools", "math", "typing", "heapq", "bisect", "copy"),
    *("operator", "string", "sys", "re", "random", "statistics", "datetime", "io", "json"),
)


def imports_for(source: str) -> str:
    """Import only what the source mentions, since every process of a check pays for it."""
    mentioned = set(re.findall(r"\b[A-Za-z]\w*", code_only(source, "python")))
    lines = [f"import {module}\n" for module in _MODULES if module in mentioned]
    wanted = mentioned - {*_MODULES, *dir(builtins)}
    for module in _MODULES:
        names = vars(import_module(module))
        if found := wanted.intersection(names.get("__all__", names)):
            lines.append(f"from {module} import {', '.join(sorted(found))}\n")
            wanted -= found
    return "".join(lines)
