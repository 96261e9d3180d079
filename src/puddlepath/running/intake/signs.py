"""Tell a program that reads standard input from a function that a judge calls."""

import re

from puddlepath.checking.notes import Note, advice
from puddlepath.checking.report import Report
from puddlepath.errors import InputError
from puddlepath.messages import Text
from puddlepath.messages import programs as words
from puddlepath.problems import PROBLEMS, Problem
from puddlepath.running.intake.judges import names_its_problem
from puddlepath.running.intake.signatures import signatures

PROGRAM_IDS = ", ".join(problem.id for problem in PROBLEMS if problem.call is None)

_READS_INPUT = re.compile(
    r"""  \b(?:raw_)?input \s* \( | \bstdin\b | \bfileinput\b | \b(?:open|read|FileIO) \( \s* 0\b
        | \bcin\b | \bscanf(?:_s)? \s* \( | \bgetchar(?:_unlocked)? \s* \(
        | \bSystem\.in\b | \bFileDescriptor\.in\b
        | \breadFileSync \s* \(
    """,
    re.VERBOSE,
)
_COMMENT = re.compile(r"(?m)^\s*(//|#(?!\s*define)).*")
_MAIN = re.compile(r"\bmain\s*\(")


def reads_input(text: str) -> bool:
    """Tell whether code reads standard input, in any of the four languages."""
    return _READS_INPUT.search(_COMMENT.sub("", text)) is not None


def is_program(text: str) -> bool:
    """Tell whether code reads its input, and has no function that a judge could call instead."""
    if not reads_input(text) or _speaks_of_puddles(text) or names_its_problem(text):
        return False
    return not any(signature.fits() for signature in signatures(text))


def require_fitting(text: str, problem: Problem) -> None:
    """Refuse a program where a function is wanted, and the other way round."""
    if problem.call is not None:
        if is_program(text):
            raise InputError(words.NEEDS_PROBLEM(ids=PROGRAM_IDS))
    elif signatures(text) and not reads_input(text) and not _MAIN.search(text):
        raise InputError(words.NOT_A_PROGRAM(id=problem.id))


def why_skipped(text: str, problem: Problem) -> Text | None:
    """Say why code that was found in a folder is not the kind that the problem's judge takes."""
    if problem.call is None:
        return None if reads_input(text) else words.READS_NOTHING()
    return words.SKIPPED_PROGRAM(ids=PROGRAM_IDS) if is_program(text) else None


def second_thoughts(text: str, report: Report) -> list[Note]:
    """Mention --problem to a failing file that may be a program, though it has a `solution`."""
    if report.passed or not reads_input(text) or _speaks_of_puddles(text):
        return []
    return [advice(words.MAY_BE_A_PROGRAM(ids=PROGRAM_IDS))]


def _speaks_of_puddles(text: str) -> bool:
    """Only Programmers calls them that."""
    return "puddle" in _COMMENT.sub("", text).lower()
