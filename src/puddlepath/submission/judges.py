"""Tell whose problem a solution is for, by the function that it defines."""

import re

from puddlepath.errors import InputError
from puddlepath.languages.signatures import loosely
from puddlepath.messages import sources as words
from puddlepath.problems import PROBLEMS, PROGRAMMERS, Problem
from puddlepath.submission.outline import Outline

PROGRAM_IDS = ", ".join(problem.id for problem in PROBLEMS if problem.call is None)

_CALLED = [problem for problem in PROBLEMS if problem.call]
_NAMED = [problem for problem in _CALLED if problem is not PROGRAMMERS]  # its name tells nothing


def defined_in(outline: Outline) -> list[Problem]:
    """Return the problems whose function a source defines, or failing that, misspells."""
    exact = [problem for problem in _CALLED if outline.signatures(problem.function.name)]
    return exact or [problem for problem in _NAMED if outline.signatures(loosely(problem.function))]


def names_its_problem(outline: Outline) -> bool:
    """Tell whether it defines a function whose name, unlike `solution`, tells the problem."""
    return any(problem is not PROGRAMMERS for problem in defined_in(outline))


def recognise_problem(outline: Outline) -> Problem:
    """Return the problem that a solution is for, or raise an InputError if it is for several."""
    if not any(outline.matches(loosely(problem.function)) for problem in _NAMED):
        return PROGRAMMERS
    defined = defined_in(outline)
    found = [problem for problem in defined if not _is_helper(problem, outline)] or defined
    as_template = [problem for problem in found if _follows_template(outline, problem)]
    if not found or PROGRAMMERS in as_template:
        return PROGRAMMERS
    # Any code may have a `solution`, so that name says least.
    telling = [problem for problem in found if problem is not PROGRAMMERS]
    likely = as_template or telling or found
    if len(likely) > 1:
        raise InputError(words.SEVERAL_PROBLEMS(ids=", ".join(problem.id for problem in likely)))
    return likely[0]


def contradicting(outline: Outline, asked: Problem) -> Problem | None:
    """Return the problem that a solution is for, if that is plainly not the one asked for."""
    found = defined_in(outline)
    if asked in found or asked.call is None:  # a program's functions may have any name
        return None
    if not _has_callable_solution(outline):
        found = [problem for problem in found if problem is not PROGRAMMERS]
    return found[-1] if found else None


def is_program(outline: Outline) -> bool:
    """Tell whether code reads its input, and has no function that a judge could call instead."""
    if not outline.reads_input or speaks_of_puddles(outline) or names_its_problem(outline):
        return False
    return not _has_callable_solution(outline)


def speaks_of_puddles(outline: Outline) -> bool:
    """Only Programmers calls them that."""
    return "puddle" in outline.code.lower()


def _has_callable_solution(outline: Outline) -> bool:
    return any(each.fits() for each in outline.signatures(PROGRAMMERS.function.name))


def _is_helper(problem: Problem, outline: Outline) -> bool:
    """Tell whether another judge's function calls this one's."""
    others = "|".join(other.function.name for other in _CALLED if other is not problem)
    call = rf"\b{problem.function.name}\s*\("
    return any(re.search(call, each.body) for each in outline.signatures(others))


def _follows_template(outline: Outline, problem: Problem) -> bool:
    wanted = list(problem.function.parameters)
    definitions = outline.signatures(problem.function.name)
    return any(each.names in (wanted, ["self", *wanted]) for each in definitions)
