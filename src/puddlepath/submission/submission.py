"""Code that has been read, with the problem that it is for."""

from dataclasses import dataclass, replace

from puddlepath.errors import InputError
from puddlepath.languages.language import Language
from puddlepath.messages import Text, files, programs, quote
from puddlepath.messages import sources as words
from puddlepath.problems import PROGRAMMERS
from puddlepath.submission import documents, sources
from puddlepath.submission.attempts import is_attempt
from puddlepath.submission.documents import Code
from puddlepath.submission.judges import (
    PROGRAM_IDS,
    is_program,
    recognise_problem,
    speaks_of_puddles,
)
from puddlepath.submission.outline import likely_languages
from puddlepath.submission.settings import Settings

PASTED = "<code>"  # the file of a report on a string


@dataclass(frozen=True)
class Submission:
    """A solution that waits to be checked. `file` is its name in the report."""

    file: str
    code: Code
    settings: Settings
    text: str = ""  # the whole file's, unless it is a notebook

    def in_each_language(self) -> list["Submission"]:
        """Return a post's solutions to this problem, in its own order."""
        others = self.code.in_other_languages
        if self.settings.problem_asked is None:
            others = tuple(c for c in others if recognise_problem(c) is self.settings.problem)
        in_order = sorted([self.code, *others], key=lambda code: code.first_line)
        return [replace(self, code=code) for code in in_order]

    def require_right_kind(self) -> None:
        """Refuse a program where a function is wanted, and the other way round."""
        code, problem = self.code, self.settings.problem
        if problem.call is not None:
            if is_program(code):
                raise InputError(programs.NEEDS_PROBLEM(ids=PROGRAM_IDS))
        elif code.signatures() and not code.reads_input and not code.matches(r"\bmain \s* \("):
            raise InputError(programs.NOT_A_PROGRAM(id=problem.id))

    def may_solve_another_problem(self) -> bool:
        """Tell whether its `solution` shows too little of this problem."""
        if self.settings.problem is not PROGRAMMERS or not self.code.signatures():
            return False
        return not is_attempt(self.code, PROGRAMMERS, self.file)

    def other_language(self) -> Language | None:
        """Return the language that the code looks like, if it is not the one that it was run as."""
        likely = likely_languages(self.code.text)
        return likely[0] if len(likely) == 1 and likely[0] is not self.code.language else None

    def may_be_a_program(self) -> Text | None:
        """Return a hint about --problem, if it reads input though it was called as a function."""
        if (
            self.settings.problem.call
            and self.code.reads_input
            and not speaks_of_puddles(self.code)
        ):
            return programs.MAY_BE_A_PROGRAM(ids=PROGRAM_IDS)
        return None


def from_file_text(file: str, text: str, settings: Settings) -> Submission:
    """Find the code in a file's text, and the problem that it is for."""
    code = sources.code_in(text, file, settings.language_asked, settings.problem_asked)
    return Submission(file, code, settings.for_code(code), "" if code.cells else text)


def from_paste(text: object, settings: Settings) -> Submission:
    """The same for text that comes from no file."""
    if not isinstance(text, str):
        raise InputError(words.NOT_CODE(value=quote(text)))
    if "\0" in text:
        raise InputError(files.BINARY())
    return from_file_text(PASTED, documents.tidy(text), settings)
