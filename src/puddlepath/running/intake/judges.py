"""Tell whose problem a solution is for, by the function that it defines. This is pure text work."""

import re

from puddlepath.errors import InputError
from puddlepath.messages import sources as words
from puddlepath.problems import PROBLEMS, PROGRAMMERS, Problem
from puddlepath.problems.problem import Call
from puddlepath.running.intake.signatures import signatures

_CALLED = [problem for problem in PROBLEMS if problem.call]
_COMMENT = re.compile(r"(?s:/\*.{0,9999}?\*/)|(?m:^[ \t]*(?://|#(?!define)).*)")


def without_comments(text: str) -> str:
    """Take out the block comments, and the lines that are nothing but a comment."""
    return _COMMENT.sub("", text)


def defined_in(text: str) -> list[Problem]:
    """Return the problems whose function a text defines, or failing that, misspells."""
    code = without_comments(text)
    exact = [problem for problem in _CALLED if signatures(code, problem.function.name)]
    named = [problem for problem in _CALLED if problem is not PROGRAMMERS]
    return exact or [problem for problem in named if signatures(code, loosely(problem.function))]


def names_its_problem(text: str) -> bool:
    """Tell whether a text defines a function whose name, unlike `solution`, tells the problem."""
    return any(problem is not PROGRAMMERS for problem in defined_in(text))


def loosely(call: Call) -> str:
    """Return a pattern for a name in any style of capitals and underscores, singular or plural."""
    parts = re.split(r"(?=[A-Z])", call.name)
    return "(?i:" + "_?".join(re.sub("s$", "s?", part) for part in parts) + ")"


def recognise_problem(text: str) -> Problem:
    """Return the problem that a solution is for, or raise an InputError if it is for several.

    A helper may have another judge's name, so the template's own parameters settle a doubt.
    """
    found = defined_in(text)
    as_template = [problem for problem in found if _follows_template(text, problem.function)]
    if not found or PROGRAMMERS in as_template:
        return PROGRAMMERS
    # Any code may have a `solution`, so that name says least.
    telling = [problem for problem in found if problem is not PROGRAMMERS]
    likely = as_template or telling or found
    if len(likely) > 1:
        raise InputError(words.SEVERAL_PROBLEMS(ids=", ".join(problem.id for problem in likely)))
    return likely[0]


def contradicting(text: str, asked: Problem) -> Problem | None:
    """Return the problem that a solution is for, if that is plainly not the one asked for."""
    found = defined_in(text)
    if asked in found or asked.call is None:  # a program's functions may have any name
        return None
    if not any(each.fits() for each in signatures(text, PROGRAMMERS.function.name)):
        found = [problem for problem in found if problem is not PROGRAMMERS]
    return found[-1] if found else None


def _follows_template(text: str, call: Call) -> bool:
    wanted = list(call.parameters)
    return any(each.names in (wanted, ["self", *wanted]) for each in signatures(text, call.name))
