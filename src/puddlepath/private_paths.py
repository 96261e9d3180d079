"""Keep this computer's paths, which may hold the user's name, out of a report."""

import os
import re
import sys
import tempfile
from functools import cache
from pathlib import Path

_CUT = "..."
_SEPARATOR = r"[/\\]+"  # Python doubles a backslash as it quotes a path
_NAME = r"[\w.+@~-]+"
# In quotes, a path may have spaces.
_QUOTED = rf"""(['"])(?:[A-Za-z]:)?{_SEPARATOR}\w\w[^'"\n]*[/\\](?=[^'"\n/\\]+\1)"""
_ANY_ROOT = rf"(?<![\w.)\]/\\:])(?:[A-Za-z]:|file://)?{_SEPARATOR}[^\W\d]{_NAME}(?={_SEPARATOR}\w)"


def without_paths(text: str) -> str:
    """Cut each whole path in a text down to its last name, as in ".../__init__.py"."""
    if "/" not in text and "\\" not in text:
        return text
    text = re.sub(_QUOTED, rf"\1{_CUT}/", text)
    return _path_pattern().sub(lambda path: "/".join(filter(None, (_CUT, path["last"]))), text)


@cache
def _path_pattern() -> re.Pattern[str]:
    """A path ends at a space, so the folders that may have one in their names are spelt out."""
    package = Path(__file__).parent
    folders = os.path.expanduser("~"), tempfile.gettempdir(), sys.prefix, sys.base_prefix, package
    spellings = {str(form) for folder in folders for form in (folder, os.path.realpath(folder))}
    known = [
        rf"(?<![\w.]){_SEPARATOR.join(map(re.escape, re.split(_SEPARATOR, folder)))}(?![\w-])"
        for folder in sorted(spellings, key=len, reverse=True)
        if Path(folder).name  # not the root itself
    ]
    return re.compile(rf"(?:{'|'.join([*known, _ANY_ROOT])})(?:{_SEPARATOR}(?P<last>{_NAME}))*")
