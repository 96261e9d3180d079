"""From the id that a user gives to its problem."""

from puddlepath.errors import InputError
from puddlepath.messages import quote
from puddlepath.messages import sources as words
from puddlepath.problems import PROBLEMS, Problem


def problem_named(name: str) -> Problem:
    """Return the problem with this id, or list the ids."""
    for problem in PROBLEMS:
        if problem.id == name:
            return problem
    known = ", ".join(problem.id for problem in PROBLEMS)
    raise InputError(words.UNKNOWN_PROBLEM(value=quote(name), known=known))
