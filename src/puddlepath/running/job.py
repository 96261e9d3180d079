"""What to check, and by which rules."""

import math
from dataclasses import dataclass, replace

from puddlepath.errors import InputError
from puddlepath.messages import quote
from puddlepath.messages import sources as words
from puddlepath.problems import PROGRAMMERS, Problem
from puddlepath.problems.lookup import problem_named
from puddlepath.running.intake import sources
from puddlepath.running.intake.documents import Code
from puddlepath.running.intake.judges import contradicting, recognise_problem
from puddlepath.running.intake.recognition import require_named


@dataclass(frozen=True)
class Settings:
    """What the user asked for, validated. It holds ids, so that another process can take it."""

    problem_id: str
    time_limit: float
    language: str | None
    problem_is_given: bool = False
    limit_is_given: bool = False

    @property
    def problem(self) -> Problem:
        """The judge's rules."""
        return problem_named(self.problem_id)

    @property
    def asked(self) -> Problem | None:
        """The problem, if the user named it."""
        return self.problem if self.problem_is_given else None

    def for_code(self, text: str) -> "Settings":
        """Take the problem from the code, or refuse code that is for another than was asked."""
        if self.problem_is_given:
            if other := contradicting(text, self.problem):
                call, asked = str(other.function), self.problem_id
                raise InputError(words.CONTRADICTS(call=call, found=other.id, asked=asked))
            return self
        problem = recognise_problem(text)
        seconds = self.time_limit if self.limit_is_given else problem.time_limit
        return replace(self, problem_id=problem.id, time_limit=seconds)


@dataclass(frozen=True)
class Job:
    """Code that has been read, and waits to be run."""

    file: str
    code: Code
    settings: Settings


def valid_settings(time_limit: float | None, problem: str | None, language: str | None) -> Settings:
    """Refuse bad arguments before any work, and fill in the defaults."""
    rules = PROGRAMMERS if problem is None else problem_named(problem)
    seconds = rules.time_limit if time_limit is None else time_limit
    is_number = isinstance(seconds, int | float) and not isinstance(seconds, bool)
    if not is_number or not 0 < seconds < math.inf:
        raise InputError(words.BAD_LIMIT(value=quote(seconds)))
    language = None if language is None else require_named(language)
    return Settings(
        rules.id,
        seconds,
        language,
        problem_is_given=problem is not None,
        limit_is_given=time_limit is not None,
    )


def job_for(file: str, text: str, settings: Settings) -> Job:
    """Find the code in a file's text, and the problem that it is for."""
    code = sources.code_in(text, file, settings.language, settings.asked)
    return Job(file, code, settings.for_code(code.text))
