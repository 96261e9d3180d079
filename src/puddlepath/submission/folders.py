"""What a folder holds: attempts at the problem, other code, and much that is neither."""

import os
from collections.abc import Callable, Iterator
from typing import NamedTuple

from puddlepath.checking.notes import Note, Role, finding, note
from puddlepath.errors import InputError, PuddlepathError
from puddlepath.files import in_file, naming
from puddlepath.languages import BY_SUFFIX
from puddlepath.languages.language import Language
from puddlepath.messages import files, printable, programs
from puddlepath.messages import sources as words
from puddlepath.submission import documents, sources
from puddlepath.submission.attempts import is_attempt
from puddlepath.submission.documents import Code, NoCodeError
from puddlepath.submission.judges import PROGRAM_IDS, contradicting, is_program
from puddlepath.submission.outline import likely_languages, outline_of
from puddlepath.submission.recognition import OTHER_LANGUAGES, CannotRunError
from puddlepath.submission.settings import Settings
from puddlepath.submission.submission import Submission

_NEVER_ENTERED = ("node_modules", "__MACOSX", "__pycache__", "site-packages")
_MARKS_OF_AN_ENVIRONMENT = ("pyvenv.cfg", "conda-meta")

_LISTED = {*BY_SUFFIX, sources.NOTEBOOK, *sources.POSTS, *sources.PLAIN_TEXT}


class Unchecked(NamedTuple):
    """A file that is not run: it is skipped, or else an error is in the way."""

    file: str
    why: Note | PuddlepathError
    language: Language | None = None


def read_folder(folder: str, settings: Settings) -> list[Submission | Unchecked]:
    """Read each file that may hold code, in a folder and those below it. Prose is left out."""
    closed: list[OSError] = []
    found: list[Submission | Unchecked | None] = []
    for path in sorted(_walk(folder, closed.append), key=lambda path: path.split(os.sep)):
        try:
            with naming(path):
                found.append(_read_file(path, os.path.relpath(path, folder), settings))
        except PuddlepathError as error:
            found.append(Unchecked(path, error, sources.language_of(path)))
    for refusal in closed:  # there may be an attempt inside
        problem = in_file(refusal.filename, files.UNREADABLE(cause=refusal.strerror))
        found.append(Unchecked(refusal.filename, InputError(problem)))
    nothing = InputError(words.NO_FILES(name=printable(folder), suffixes=sources.SUFFIXES))
    return [file for file in found if file] or [Unchecked(folder, nothing)]


def _read_file(path: str, inner_path: str, settings: Settings) -> Submission | Unchecked | None:
    named = sources.language_of(path)
    if not named and (other := OTHER_LANGUAGES.get(sources.suffix_of(path))):
        return Unchecked(path, finding(words.OTHER_LANGUAGE(language=other)))
    try:
        text = sources.read(path)
    except PuddlepathError:
        if may_be_prose(path) and os.access(path, os.R_OK):
            return None  # it is a program, or far longer than any solution
        raise
    if may_be_prose(path) and not _holds_a_solution(text, path):
        return None
    try:
        language = named or settings.language_asked
        code = sources.code_in(text, path, language, settings.problem_asked)
    except CannotRunError as error:
        return Unchecked(path, finding(words.OTHER_LANGUAGE(language=error.language)))
    except NoCodeError:
        return Unchecked(path, finding(words.NO_DEFINITION()))
    except InputError:
        if may_be_prose(path) and not is_attempt(outline_of(text), settings.problem, inner_path):
            return Unchecked(path, finding(words.ANOTHER()))
        raise
    if why := _why_skipped(code, inner_path, settings):
        return Unchecked(path, why, code.language)
    return Submission(path, code, settings.for_code(code))


def _why_skipped(code: Code, inner_path: str, settings: Settings) -> Note | None:
    wants_program = settings.problem.call is None
    if not wants_program and is_program(code):
        return note(Role.NEEDS_PROBLEM, programs.SKIPPED_PROGRAM(ids=PROGRAM_IDS))
    if settings.problem_asked and contradicting(code, settings.problem):
        return finding(words.ANOTHER())
    if is_attempt(code, settings.for_code(code).problem, inner_path):
        return None
    if wants_program:
        return finding(words.ANOTHER() if code.reads_input else programs.READS_NOTHING())
    return finding(words.ANOTHER() if code.signatures() else words.NO_DEFINITION())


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


def _holds_a_solution(text: str, path: str) -> bool:
    """Tell a post or a text file with a solution in it from a README or a file of test data."""
    if sources.suffix_of(path) in sources.POSTS:
        return bool(documents.code_blocks(text))
    return holds_code(text)


def holds_code(text: str) -> bool:
    """Tell whether a text has a judge's function, an attempt or a program anywhere in it."""
    text = documents.without_our_reports(text)
    if "```" in text and documents.code_blocks(text):
        return True
    outline = outline_of(text)
    is_code = bool(likely_languages(text)) and (is_attempt(outline) or outline.reads_input)
    return is_code or bool(outline.signatures())
