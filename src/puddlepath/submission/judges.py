"""Tell whose problem a solution is for, by the function that it defines."""

import re
from difflib import SequenceMatcher

from puddlepath.errors import InputError
from puddlepath.languages.signatures import Signature
from puddlepath.messages import sources as words
from puddlepath.problems import PROBLEMS, PROGRAMMERS, Problem
from puddlepath.submission.outline import Outline

PROGRAM_IDS = ", ".join(problem.id for problem in PROBLEMS if problem.call is None)
LEAST_LIKENESS = 0.75  # of a misspelt name: two slips in eight letters

_CALLED = [problem for problem in PROBLEMS if problem.call]
_NAMED = [problem for problem in _CALLED if problem is not PROGRAMMERS]  # its name tells nothing


def defined_in(outline: Outline) -> list[Problem]:
    """Return the problems whose function a source defines, or failing that, misspells."""
    exact = [problem for problem in _CALLED if outline.signatures(problem.function.name)]
    if exact:
        return exact
    return [
        problem
        for problem in _NAMED
        for function in outline.functions
        if is_named_like(function, problem)
        and len(function.names) == len(problem.function.parameters)
    ]


def is_named_like(function: Signature, problem: Problem) -> bool:
    """Tell whether a function has the name of a judge's, but for a slip or two."""
    likeness = SequenceMatcher(None, function.name.lower(), problem.function.name.lower()).ratio()
    return likeness >= LEAST_LIKENESS


def recognise_problem(outline: Outline) -> Problem:
    """Return the problem that a solution is for, or raise an InputError if it is for several."""
    defined = list(dict.fromkeys(defined_in(outline)))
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
    if not outline.reads_input or speaks_of_puddles(outline):
        return False
    return set(defined_in(outline)) <= {PROGRAMMERS} and not _has_callable_solution(outline)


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
    return any(each.names == wanted for each in definitions)
