"""What the user asked for."""

import math
from dataclasses import dataclass, replace

from puddlepath.errors import InputError
from puddlepath.languages.language import Language
from puddlepath.messages import quote
from puddlepath.messages import sources as words
from puddlepath.problems import PROGRAMMERS, Problem
from puddlepath.problems.lookup import problem_named
from puddlepath.submission.attempts import why_no_attempt
from puddlepath.submission.judges import contradicting, defined_in, is_program, recognise_problem
from puddlepath.submission.outline import Outline
from puddlepath.submission.recognition import require_named
from puddlepath.submission.refusals import NotForUsError


@dataclass(frozen=True)
class Settings:
    """A check's settings. Those that end in `_asked` are None unless the user gave them."""

    problem: Problem
    problem_asked: Problem | None
    language_asked: Language | None
    time_limit_asked: float | None
    wants_fix: bool = False

    @property
    def time_limit(self) -> float:
        """The CPU seconds for one case."""
        return self.time_limit_asked or self.problem.time_limit

    def wants(self, outline: Outline) -> bool:
        """Tell whether code is an attempt at the problem that was asked for, or at any if none."""
        if self.problem.call and is_program(outline):
            return False
        if self.problem_asked and contradicting(outline, self.problem):
            return False
        problems = [self.problem] if self.problem_asked else [*defined_in(outline), PROGRAMMERS]
        return any(why_no_attempt(outline, problem) is None for problem in problems)

    def for_code(self, outline: Outline) -> "Settings":
        """Take the problem from the code, or refuse code that is for another than was asked."""
        if self.problem_asked is None:
            return replace(self, problem=recognise_problem(outline))
        if other := contradicting(outline, self.problem):
            call, asked = str(other.function), self.problem.id
            raise NotForUsError(words.CONTRADICTS(call=call, found=other.id, asked=asked))
        return self


def valid_settings(
    time_limit: float | None, problem: str | None, language: str | None, fix: bool = False
) -> Settings:
    """Refuse bad arguments before any work."""
    asked = None if problem is None else problem_named(problem)
    if time_limit is not None:
        is_number = isinstance(time_limit, int | float) and not isinstance(time_limit, bool)
        if not is_number or not 0 < time_limit < math.inf:
            raise InputError(words.BAD_LIMIT(value=quote(time_limit)))
    language_asked = None if language is None else require_named(language)
    return Settings(asked or PROGRAMMERS, asked, language_asked, time_limit, fix)
