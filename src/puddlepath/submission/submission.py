"""Code that has been read, with the problem that it is for."""

from dataclasses import dataclass, replace

from puddlepath.errors import InputError
from puddlepath.messages import files, programs, quote
from puddlepath.messages import sources as words
from puddlepath.submission import sources
from puddlepath.submission.code import Code, tidy
from puddlepath.submission.judges import PROGRAM_IDS, is_program
from puddlepath.submission.refusals import NotForUsError
from puddlepath.submission.settings import Settings

PASTED = "<code>"  # the file of a report on a string


@dataclass(frozen=True)
class Submission:
    """A solution that waits to be checked. `file` is its name in the report."""

    file: str
    text: str  # the whole file's
    code: Code
    settings: Settings
    earlier: tuple["Submission", ...] = ()  # the solutions above it, in a post


def from_text(file: str, text: str, settings: Settings) -> Submission:
    """Find the code in a file's text, and the problem that it is for."""
    text, found = tidy(text), []
    for code in sources.solutions_in(text, file, settings):
        found.append(Submission(file, text, code, settings.for_code(code)))
        _require_right_kind(found[-1])
    return replace(found[-1], earlier=tuple(found[:-1]))


def from_file(path: str, settings: Settings) -> Submission:
    """The same for a file that is yet to be read."""
    return from_text(path, sources.read(path), settings)


def from_paste(text: object, settings: Settings) -> Submission:
    """The same for text that comes from no file."""
    if not isinstance(text, str):
        raise InputError(words.NOT_CODE(value=quote(text)))
    if "\0" in text:
        raise InputError(files.BINARY())
    return from_text(PASTED, text, settings)


def _require_right_kind(submission: Submission) -> None:
    """Refuse a program where a function is wanted, and the other way round."""
    code, problem = submission.code, submission.settings.problem
    if problem.call is not None:
        if is_program(code):
            raise NotForUsError(programs.NEEDS_PROBLEM(ids=PROGRAM_IDS))
    elif code.signatures() and not code.reads_input and not code.matches(r"\bmain \s* \("):
        raise NotForUsError(programs.NOT_A_PROGRAM(id=problem.id))
