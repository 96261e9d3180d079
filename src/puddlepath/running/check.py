"""`check`: build a solution, and let the search run it."""

import math
import os
from dataclasses import replace

from puddlepath.checking.report import Report
from puddlepath.checking.requests import drive
from puddlepath.checking.search import examine
from puddlepath.checking.solution import Solution
from puddlepath.checking.verdict import Verdict
from puddlepath.errors import InputError, PuddlepathError
from puddlepath.files import File, read_text
from puddlepath.messages import printable, quote
from puddlepath.messages import sources as words
from puddlepath.problems import PROGRAMMERS, Problem
from puddlepath.running.build_errors import BuildError
from puddlepath.running.language import Language
from puddlepath.running.loading import load
from puddlepath.running.process import workspace
from puddlepath.running.runner import Runner
from puddlepath.running.sources import MAX_BYTES, require_language


def check(file: File, *, time_limit: float | None = None) -> Report:
    """Check a solution in Python, Java, C++ or JavaScript. The file is never changed.

    `time_limit` is the CPU seconds allowed for one input. A failing solution is a Report;
    an unreadable file raises InputError, and a missing compiler ToolchainError.
    This is not a sandbox: the solution runs with the caller's rights.
    """
    limit = valid_time_limit(time_limit, PROGRAMMERS)
    if not isinstance(file, str | os.PathLike):
        raise InputError(words.NOT_FILE(value=quote(file)))
    path = os.fspath(file)
    try:
        source = read_text(path, MAX_BYTES).replace("\r\n", "\n").replace("\r", "\n")
        language = require_language(path)
    except PuddlepathError as error:
        raise type(error)(words.IN_FILE(name=printable(path), problem=error.args[0])) from None
    solution = Solution(file=path, source=source, language=language.id, traits=language.traits)
    return _build_and_examine(solution, language, PROGRAMMERS, limit)


def valid_time_limit(seconds: float | None, problem: Problem) -> float:
    """Return the time limit to use."""
    if seconds is None:
        return problem.time_limit
    is_number = isinstance(seconds, int | float) and not isinstance(seconds, bool)
    if not is_number or not 0 < seconds < math.inf:
        raise InputError(words.BAD_LIMIT(value=quote(seconds)))
    return seconds


def _build_and_examine(
    solution: Solution, language: Language, problem: Problem, time_limit: float
) -> Report:
    with workspace() as folder:
        try:
            runner = Runner(language, language.build(solution.source, folder), folder, time_limit)
            notes = load(runner)
        except BuildError as error:
            causes = error.notes_for(solution.file)
            return Report(solution.file, language.id, Verdict.BUILD_ERROR, notes=causes)
        report = drive(examine(solution, problem, time_limit), runner.answer)
    return replace(report, notes=(*report.notes, *notes))
