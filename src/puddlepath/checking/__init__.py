"""Run a learner's solution, find the smallest input that it fails, and name the mistake."""

import math
import os
from dataclasses import replace

from puddlepath.checking import languages, search
from puddlepath.checking.languages.program import BuildError
from puddlepath.checking.process import workspace
from puddlepath.checking.report import Counterexample, Report
from puddlepath.checking.runner import Runner
from puddlepath.errors import InputError, PuddlepathError
from puddlepath.files import File, read_text
from puddlepath.messages import printable, quote, say

__all__ = ["Counterexample", "Report", "check", "valid_time_limit"]

TIME_LIMIT = 1.0  # CPU seconds for one case; a table needs about a hundredth of that
MAX_BYTES = 1 << 20


def check(file: File, *, time_limit: float | None = None) -> Report:
    """Check a solution in Python, Java, C++ or JavaScript. The file is never changed.

    `time_limit` is the CPU seconds allowed for one input. A failing solution is a Report;
    an unreadable file raises InputError, and a missing compiler ToolchainError.
    This is not a sandbox: the solution runs with the caller's rights.
    """
    limit = valid_time_limit(time_limit)
    if not isinstance(file, str | os.PathLike):
        raise InputError(say("checking.not-file", value=quote(file)))
    path = os.fspath(file)
    try:
        source = read_text(path, MAX_BYTES).replace("\r\n", "\n").replace("\r", "\n")
        language, build = languages.for_file(path)
    except PuddlepathError as error:
        raise type(error)(say("reading.in", name=printable(path), problem=error.args[0])) from None
    blank = Report(path, language, "pass")
    with workspace() as folder:
        try:
            program = build(source, folder)
            runner = Runner(program, folder, limit)
            runner.load()
        except BuildError as error:
            return error.report(blank)
        report = search.examine(runner, blank, source)
        return replace(report, notes=(*report.notes, *runner.notes))


def valid_time_limit(seconds: float | None) -> float:
    """Return the time limit to use."""
    if seconds is None:
        return TIME_LIMIT
    if type(seconds) is bool or not isinstance(seconds, int | float) or not 0 < seconds < math.inf:
        raise InputError(say("checking.bad-limit", value=quote(seconds)))
    return seconds
