"""Our own trouble, which ends a check with no verdict.

Whatever is raised within a check passes through `never_a_verdict`, and whatever a process gives
passes through `require_learners_own`.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from puddlepath.checking.outcome import Ending, Outcome
from puddlepath.errors import PuddlepathError, ToolchainError
from puddlepath.languages.language import Language
from puddlepath.languages.toolbox import of_another_version
from puddlepath.messages import printable, programs, quote
from puddlepath.messages import running as words
from puddlepath.private_paths import without_paths
from puddlepath.problems.judge import Judge

LONGEST_CAUSE = 300

_MISSING_LIBRARY = re.compile(
    r"(?:No module named|Cannot find (?:module|package)) '([\w-]+)|ReferenceError: (\w+) is not def"
)


@contextmanager
def never_a_verdict() -> Iterator[None]:
    """Turn a failure of the system, or a bug of ours, into an error that says whose it is."""
    try:
        yield
    except PuddlepathError:
        raise
    except Exception as error:
        raise our_fault(f"{type(error).__name__}: {error}") from error


def our_fault(cause: str) -> ToolchainError:
    """Return the error for a failure in our own code."""
    return ToolchainError(words.OUR_FAULT(cause=printable(without_paths(cause)[:LONGEST_CAUSE])))


def require_learners_own(
    outcome: Outcome, language: Language, judge: Judge, *, was_running: bool
) -> None:
    """Raise an error unless an outcome can be held against the solution.

    `was_running` tells whether any of the learner's code had been started.
    """
    if outcome.returned:
        return
    if missing := _MISSING_LIBRARY.search(outcome.text):
        name = missing[1] or missing[2]
        if name in judge.libraries:
            raise ToolchainError(programs.NOT_INSTALLED(name=quote(name)))
    if language.of_other_versions and re.search(language.of_other_versions, outcome.text, re.X):
        raise of_another_version(language.label, outcome.text)
    if was_running or outcome.ending is Ending.MISSING:
        return
    if outcome.exhausted:
        raise ToolchainError(words.OUR_FAULT(cause=words.OUR_TIME()))
    if not outcome.line:  # a syntax error has one
        raise our_fault(outcome.text)
