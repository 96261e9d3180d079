"""What a folder holds: attempts at the problem, other code, and much that is neither."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

from puddlepath.errors import InputError, PuddlepathError
from puddlepath.files import in_file
from puddlepath.languages import BY_SUFFIX
from puddlepath.languages.language import Language
from puddlepath.messages import Text, files, printable
from puddlepath.messages import sources as words
from puddlepath.problems import PROGRAMMERS
from puddlepath.submission import sources
from puddlepath.submission.attempts import is_empty_template, why_no_attempt
from puddlepath.submission.judges import speaks_of_puddles
from puddlepath.submission.other_languages import OTHER_LANGUAGES
from puddlepath.submission.refusals import NoSolutionError, NotForUsError
from puddlepath.submission.settings import Settings
from puddlepath.submission.submission import Submission, from_text

_NEVER_ENTERED = ("node_modules", "__MACOSX", "__pycache__", "site-packages")
_MARKS_OF_AN_ENVIRONMENT = ("pyvenv.cfg", "conda-meta")
_MOSTLY_PROSE = (*sources.POSTS, *sources.PLAIN_TEXT)
_LISTED = {*BY_SUFFIX, sources.NOTEBOOK, *_MOSTLY_PROSE, *OTHER_LANGUAGES}

_THIS_PROBLEM = re.compile(r"42898|등[굣교]길")
# As BaekjoonHub names a folder: "43105. 정수 삼각형". A pupil's number, such as 10301, is no id.
_A_PROBLEM = re.compile(r"(^|[/\\])(12[89]\d\d|176\d\d|[4-9]\d{4}|\d{6})\.\s")
_A_TEMPLATE = re.compile(r"(?i)template|starter|skeleton|템플릿")


class Unchecked(NamedTuple):
    """A file that is not run: it is skipped, or else an error is in the way."""

    file: str
    why: Text | PuddlepathError
    language: Language | None = None
    has_code: bool = True  # or else it is prose, a picture or an archive


def read_folder(folder: str, settings: Settings) -> list[Submission | Unchecked]:
    """Read each file in a folder and those below it."""
    closed: list[OSError] = []
    paths = sorted(_walk(folder, closed.append), key=lambda path: path.split(os.sep))
    found = [_read_file(path, os.path.relpath(path, folder), settings) for path in paths]
    for refusal in closed:  # there may be an attempt inside
        problem = in_file(refusal.filename, files.UNREADABLE(cause=refusal.strerror))
        found.append(Unchecked(refusal.filename, InputError(problem)))
    nothing = InputError(words.NO_FILES(name=printable(folder), suffixes=sources.SUFFIXES))
    return found if any(map(has_code, found)) else [Unchecked(folder, nothing)]


def has_code(file: Submission | Unchecked) -> bool:
    """Tell whether a file was found to hold code, of any problem or language."""
    return isinstance(file, Submission) or file.has_code


def _read_file(path: str, inner_path: str, settings: Settings) -> Submission | Unchecked:
    if (suffix := sources.suffix_of(path)) not in _LISTED:
        return Unchecked(path, words.NOT_A_SOURCE_FILE(suffix=printable(suffix)), has_code=False)
    language, text = sources.language_of(path), None
    may_be_prose = suffix in _MOSTLY_PROSE
    try:
        text = sources.read(path)
        submission = from_text(path, text, settings)
    except NoSolutionError as error:
        return Unchecked(path, error.args[0], language, has_code=not may_be_prose)
    except NotForUsError as error:
        return Unchecked(path, error.args[0], language)
    except PuddlepathError as error:
        if may_be_prose and text is None and os.access(path, os.R_OK):
            # It is a compiled program, or far longer than any solution.
            return Unchecked(path, error.args[0], has_code=False)
        return Unchecked(path, type(error)(in_file(path, error.args[0])), language)
    why = _why_skipped(submission, unicodedata.normalize("NFC", inner_path))  # macOS splits Hangul
    if why is None:
        return submission
    is_prose = may_be_prose and not submission.code.signatures()
    return Unchecked(path, why, submission.code.language, has_code=not is_prose)


def _why_skipped(submission: Submission, path: str) -> Text | None:
    """A file's path can tell what its code cannot."""
    code, problem = submission.code, submission.settings.problem
    if _A_TEMPLATE.search(path) and is_empty_template(code):
        return words.ONLY_TEMPLATE()
    if problem is PROGRAMMERS and code.signatures():
        if _THIS_PROBLEM.search(path):
            return None
        if _A_PROBLEM.search(path) and not speaks_of_puddles(code):
            return words.ANOTHER_NUMBER()
    return why_no_attempt(code, problem)


def _walk(top: str, on_error: Callable[[OSError], None]) -> Iterator[str]:
    for folder, subfolders, names in os.walk(top, onerror=on_error):
        subfolders[:] = [name for name in subfolders if _is_entered(os.path.join(folder, name))]
        for name in names:
            path = os.path.join(folder, name)
            is_special = os.path.exists(path) and not os.path.isfile(path)  # a pipe would hang
            if not name.startswith(".") and not is_special:
                yield path


def _is_entered(folder: str) -> bool:
    name = os.path.basename(folder)
    if name.startswith(".") or name in _NEVER_ENTERED:
        return False
    return not any(os.path.exists(os.path.join(folder, mark)) for mark in _MARKS_OF_AN_ENVIRONMENT)
