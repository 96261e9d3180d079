"""One module for each language. Each turns a learner's source into a Program."""

import os
from collections.abc import Callable
from pathlib import Path

from puddlepath.checking.languages import cpp, java, javascript, python
from puddlepath.checking.languages.program import Program
from puddlepath.errors import InputError
from puddlepath.messages import say

Build = Callable[[str, Path], Program]

BY_SUFFIX: dict[str, tuple[str, Build]] = {
    ".py": ("python", python.build),
    ".java": ("java", java.build),
    ".cpp": ("cpp", cpp.build),
    ".cc": ("cpp", cpp.build),
    ".js": ("javascript", javascript.build),
}


def language_of(path: str) -> str | None:
    """Name a file's language, if it is one that can be checked."""
    return BY_SUFFIX.get(os.path.splitext(path)[1].lower(), (None,))[0]


def for_file(path: str) -> tuple[str, Build]:
    """Return a file's language and its builder."""
    if language_of(path) is None:
        raise InputError(say("checking.language", suffixes=", ".join(BY_SUFFIX)))
    return BY_SUFFIX[os.path.splitext(path)[1].lower()]
