"""What a folder holds: attempts at the problem, other code, and much that is neither."""

import os
from collections.abc import Callable, Iterator

from puddlepath.running.intake import documents, sources
from puddlepath.running.intake.attempts import is_attempt
from puddlepath.running.intake.recognition import candidates
from puddlepath.running.intake.signatures import signatures
from puddlepath.running.intake.signs import reads_input

_NEVER_ENTERED = ("node_modules", "__MACOSX", "__pycache__", "site-packages")
_MARKS_OF_AN_ENVIRONMENT = ("pyvenv.cfg", "conda-meta")

# The languages that judges offer and that cannot be run here.
OTHER_LANGUAGES = {
    ".c": "C",
    ".cs": "C#",
    ".dart": "Dart",
    ".go": "Go",
    ".hs": "Haskell",
    ".jl": "Julia",
    ".kt": "Kotlin",
    ".lua": "Lua",
    ".php": "PHP",
    ".r": "R",
    ".rb": "Ruby",
    ".rs": "Rust",
    ".scala": "Scala",
    ".sql": "SQL",
    ".swift": "Swift",
    ".ts": "TypeScript",
}
_LISTED = {*sources.BY_SUFFIX, sources.NOTEBOOK, *sources.POSTS, *sources.PLAIN_TEXT}


def files_in(folder: str, on_error: Callable[[OSError], None]) -> list[str]:
    """List the files that may hold code, in a folder and those below it."""
    return sorted(_walk(folder, on_error), key=lambda path: path.split(os.sep))


def _walk(top: str, on_error: Callable[[OSError], None]) -> Iterator[str]:
    for folder, subfolders, names in os.walk(top, onerror=on_error):
        subfolders[:] = [name for name in subfolders if _is_entered(os.path.join(folder, name))]
        for name in names:
            path, suffix = os.path.join(folder, name), sources.suffix_of(name)
            is_special = os.path.exists(path) and not os.path.isfile(path)  # a pipe would hang
            is_listed = suffix in _LISTED or suffix in OTHER_LANGUAGES
            if is_listed and not name.startswith(".") and not is_special:
                yield path


def _is_entered(folder: str) -> bool:
    name = os.path.basename(folder)
    if name.startswith(".") or name in _NEVER_ENTERED:
        return False
    return not any(os.path.exists(os.path.join(folder, mark)) for mark in _MARKS_OF_AN_ENVIRONMENT)


def may_be_prose(path: str) -> bool:
    """Tell whether a file of this name more often holds notes or data than code."""
    return sources.suffix_of(path) in (*sources.POSTS, *sources.PLAIN_TEXT)


def holds_a_solution(text: str, path: str) -> bool:
    """Tell a post or a text file with a solution in it from a README or a file of test data."""
    if sources.suffix_of(path) in sources.POSTS:
        return bool(documents.solution_blocks(text) or documents.program_blocks(text))
    return holds_code(text)


def holds_code(text: str) -> bool:
    """Tell whether a text has a judge's function, an attempt or a program anywhere in it."""
    return bool(signatures(text) or (candidates(text) and (is_attempt(text) or reads_input(text))))
