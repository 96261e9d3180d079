"""From the id that a user gives to its problem."""

import re

from puddlepath.errors import InputError
from puddlepath.messages import quote
from puddlepath.messages import sources as words
from puddlepath.problems import PROBLEMS, Problem


def problem_named(name: str) -> Problem:
    """Return the problem with this id, or with the only id that has these words, as in "42898"."""
    asked = _words_of(name) if isinstance(name, str) else set()
    fitting = [problem for problem in PROBLEMS if asked and asked <= _words_of(problem.id)]
    if len(fitting) == 1:
        return fitting[0]
    known = ", ".join(problem.id for problem in PROBLEMS)
    raise InputError(words.UNKNOWN_PROBLEM(value=quote(name), known=known))


def _words_of(id: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+|\d+", id.lower()))
