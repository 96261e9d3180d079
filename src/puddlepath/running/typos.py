"""Slips of typing and pasting, which a compiler's own words do not explain to a beginner."""

import re
from collections.abc import Callable
from dataclasses import replace

from puddlepath.checking.notes import Role, finding, note
from puddlepath.checking.report import Report
from puddlepath.checking.verdict import Verdict
from puddlepath.languages.spelling import nearest_name
from puddlepath.languages.tokens import line_at
from puddlepath.messages import judges, running
from puddlepath.submission.outline import Outline

_ODD_SPACE = re.compile(r"[^\S\x00-\x7f]")  # such as a non-breaking or an ideographic one


def for_build_error(report: Report, code: Outline, check: Callable[[str], Report]) -> Report:
    """Explain a file that is all comments. Check one that has special spaces with plain ones."""
    if not code.uncommented.strip():
        return replace(report, notes=(finding(running.NO_CODE()),))
    first = _ODD_SPACE.search(code.code)
    if first is None:
        return report
    plain = check(_ODD_SPACE.sub(" ", code.text))
    line = line_at(code.text, first.start())
    odd_spaces = judges.ODD_SPACES(line=line)
    if not plain.passed:
        return replace(plain, notes=(note(Role.PREFACE, odd_spaces, line), *plain.notes))
    findings = map(finding, [judges.RIGHT_WITH_PLAIN_SPACES(cases=plain.cases), odd_spaces])
    return replace(plain, verdict=Verdict.BUILD_ERROR, notes=(*findings, *plain.notes))


def with_nearest_name(report: Report, code: Outline) -> Report:
    """Add a hint for an unknown name that is very like a known one."""
    errors = "\n".join(each for each in report.notes if each.role is not Role.ADVICE)
    hint = nearest_name(errors, code.code)
    return replace(report, notes=(*report.notes, note(Role.HINT, hint))) if hint else report
