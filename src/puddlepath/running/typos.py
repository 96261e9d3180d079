"""Slips of typing and pasting, which a compiler's own words do not explain to a beginner."""

import re
from collections.abc import Callable
from dataclasses import replace

from puddlepath.checking.fix import Fix, ListedMistake
from puddlepath.checking.hunks import hunks_between, rows_of
from puddlepath.checking.notes import Role, note, observation
from puddlepath.checking.report import Report
from puddlepath.checking.verdict import Verdict
from puddlepath.languages.spelling import nearest_name
from puddlepath.languages.tokens import line_at
from puddlepath.messages import judges, running, scripts, sources
from puddlepath.submission.outline import Outline
from puddlepath.submission.submission import Submission

_ODD_SPACE = re.compile(r"[^\S\x00-\x7f]")  # such as a non-breaking or an ideographic one
_HEADER = r"(?m)^(#include|package) .*\n"  # what an import or a `using` must follow
_END_IN_A_LINE = (
    *(running.HINT_ADD, running.HINT_IMPORT),
    *(scripts.HINT_TYPING, scripts.HINT_FUNCTOOLS, scripts.HINT_MODULE),
)
_DEFINED_AGAIN = re.compile(r"redefin|overloaded|duplicate class|already (defined|been declared)")


def for_build_error(
    report: Report, submission: Submission, check: Callable[[str], Report]
) -> Report:
    """Explain a file that is all comments, has special spaces, or has several solutions."""
    code, call = submission.code, submission.settings.problem.call
    if not code.uncommented.strip():
        return replace(report, notes=(observation(running.NO_CODE()),))
    if first := _ODD_SPACE.search(code.code):
        line = line_at(code.text, first.start())
        return _with_plain_spaces(submission, line, check)
    name = call.name if call else "main"
    lines = [function.line for function in code.functions if function.name == name]
    if len(lines) > 1 and _DEFINED_AGAIN.search(report.notes[0]):
        several = sources.DEFINED_AGAIN(number=len(lines), lines=", ".join(map(str, lines)))
        return replace(report, notes=(note(Role.PREFACE, several, lines[-1]), report.notes[0]))
    return report


def _with_plain_spaces(submission: Submission, line: int, check: Callable[[str], Report]) -> Report:
    """Check it with plain spaces. Any fix makes them plain too."""
    text = submission.code.text
    plain = _ODD_SPACE.sub(" ", text)
    report, odd_spaces = check(plain), judges.ODD_SPACES(line=line)
    fix = report.fix
    if report.passed:
        seen = map(observation, [judges.RIGHT_WITH_PLAIN_SPACES(cases=report.cases), odd_spaces])
        report = replace(
            report,
            verdict=Verdict.BUILD_ERROR,
            notes=(*seen, *report.notes),
            mistakes=[ListedMistake(None, [line]).quoting(text)],
        )
        fix = Fix(plain, "", complete=True) if submission.settings.wants_fix else None
    else:
        report = replace(report, notes=(note(Role.PREFACE, odd_spaces, line), *report.notes))
    if fix is None:
        return report
    hunks = hunks_between(text, fix.code)
    rows = fix.rows or rows_of(text, hunks)
    also = judges.SPACES_MADE_PLAIN()
    return replace(report, fix=replace(fix, source=text, hunks=hunks, rows=rows, also=also))


def with_lines_added(report: Report, text: str, check: Callable[[str], Report]) -> Report:
    """Where a hint says which line to add, add it, and give the fix if the code then passes."""
    lines = [each.partition(": ")[2] for each in report.notes if each.message in _END_IN_A_LINE]
    if not lines or report.fix:
        return report
    headers = list(re.finditer(_HEADER, text))
    end = headers[-1].end() if headers else 0
    mended = text[:end] + "".join(f"{line}\n" for line in lines) + text[end:]
    after = check(mended)
    if after.fix and after.fix.complete:
        mended = after.fix.code
    elif not after.passed:
        return report
    hunks = hunks_between(text, mended)
    return replace(report, fix=Fix(mended, "", True, text, hunks, rows_of(text, hunks)))


def with_nearest_name(report: Report, code: Outline) -> Report:
    """Add a hint for an unknown name that is very like a known one."""
    errors = "\n".join(each for each in report.notes if each.role is not Role.ADVICE)
    hint = nearest_name(errors, code.code)
    return replace(report, notes=(*report.notes, note(Role.HINT, hint))) if hint else report
