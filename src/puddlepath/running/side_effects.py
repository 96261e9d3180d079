"""Find out whether prints, or input from a file, are what makes a solution fail."""

import re
from dataclasses import replace

from puddlepath.checking.notes import Role, finding, note
from puddlepath.checking.report import Report, case_of
from puddlepath.checking.requests import Manner, Request, drive
from puddlepath.checking.search import examine
from puddlepath.checking.solution import Solution
from puddlepath.checking.verdict import Verdict
from puddlepath.checking.where.result import Where
from puddlepath.languages.tokens import code_only, line_at
from puddlepath.messages import judges as words
from puddlepath.running.runner import Runner

KILOBYTE, MEGABYTE = 10**3, 10**6


def blame_prints(report: Report, solution: Solution, runner: Runner) -> Report:
    """Fail a right function whose prints alone pass the time limit, and say so."""
    is_slow_for_no_known_reason = report.verdict is Verdict.SLOW and not report.mistake
    if runner.problem.call is None or not (report.passed or is_slow_for_no_known_reason):
        return report
    prints = _calls(runner, runner.language.prints)
    if not prints:
        return report
    quiet = report if report.passed else _examine_copy(solution, _skipping(prints, runner), runner)
    if quiet is None or not quiet.passed:
        return report

    loud = runner.answer(Request(runner.problem.suite.largest, Manner.UNMUTED))
    *_, (case, outcome) = loud.results.items()
    if not outcome.exhausted or not loud.printed_bytes:
        return report
    source = runner.source
    line = line_at(source, max(prints, key=lambda start: _indentation(source, start)))
    too_much = words.PRINTS_TOO_MUCH(
        size=runner.problem.notation.size(columns=case.m, rows=case.n),
        limit=f"{runner.time_limit:g}",
        amount=_amount(loud.printed_bytes),
        line=line,
    )
    return replace(
        quiet,
        verdict=Verdict.SLOW,
        notes=(finding(words.RIGHT_WITHOUT_PRINTS(cases=quiet.cases)), finding(too_much)),
        where=Where(line=line, cell=None, table=None, source=source),
    )


def blame_redirection(report: Report, runner: Runner) -> Report:
    """If the counterexample is right without `freopen`, whatever was diagnosed was a symptom."""
    example = report.counterexample
    calls = _calls(runner, runner.language.redirects) if example else []
    if example is None or not calls:
        return report
    case = case_of(example)
    reply = runner.answer(Request([case], Manner.ALONE, source=_skipping(calls, runner)))
    if case not in reply.results or reply.results[case].number != example.expected:
        return report
    line = line_at(runner.source, calls[0])
    advice = [note for note in report.notes if note.role is Role.ADVICE]
    where = Where(line=line, cell=None, table=None, source=runner.source)
    return report.blaming(None, where, [note(Role.WHY, words.REDIRECTS(line=line), line), *advice])


def _calls(runner: Runner, pattern: str | None) -> list[int]:
    """Return the offsets at which the code has a pattern."""
    if pattern is None or not re.search(pattern, runner.source, re.VERBOSE):
        return []
    code = code_only(runner.source, runner.language.id)
    return [call.start() for call in re.finditer(pattern, code, re.VERBOSE)]


def _skipping(calls: list[int], runner: Runner) -> str:
    source = runner.source
    for start in reversed(calls):  # so that the earlier ones keep their places
        source = source[:start] + runner.language.skip_call + source[start:]
    return source


def _examine_copy(solution: Solution, copy: str, runner: Runner) -> Report | None:
    if not runner.builds(copy):
        return None
    search = examine(solution, runner.problem, runner.time_limit)
    return drive(search, lambda request: runner.answer(replace(request, source=copy)))


def _indentation(source: str, offset: int) -> int:
    """The print that is nested deepest is likely to run most often."""
    line = source[source.rfind("\n", 0, offset) + 1 : offset].expandtabs(4)
    return len(line) - len(line.lstrip())


def _amount(size: int) -> str:
    return f"{size // MEGABYTE:,} MB" if size >= MEGABYTE else f"{size // KILOBYTE} kB"
