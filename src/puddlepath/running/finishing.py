"""Complete a report's list of mistakes and its fix, in terms of the user's own file."""

import os
from dataclasses import replace

from puddlepath.checking.fixing.patches import diff_of, with_changes
from puddlepath.checking.fixing.result import FoundMistake
from puddlepath.checking.notes import Role
from puddlepath.checking.report import Report
from puddlepath.submission.submission import Submission


def with_mistakes_listed(report: Report, source: str) -> Report:
    """List a failure that no experiment explained, and quote each mistake's lines."""
    if report.passed:
        return report
    where = report.where
    lines = [where.line] if where and where.line else []
    lines = lines or [each.line for each in report.notes if each.role is Role.ERROR and each.line]
    text = dict(enumerate(source.split("\n"), start=1))
    mistakes = [
        replace(found, quoted={line: text.get(line, "") for line in found.lines})
        for found in report.mistakes or [FoundMistake(report.mistake, lines)]
    ]
    return replace(report, mistakes=mistakes)


def with_fix_in_place(report: Report, submission: Submission) -> Report:
    """Carry a fix over from a post's code to the post, and write its diff."""
    fix, code = report.fix, submission.code
    if fix is None:
        return report
    text = code.text if code.cells else submission.text
    mended = with_changes(text, code.text, fix.changes)
    diff = diff_of(name_in_a_patch(submission.file), text, mended)
    return replace(report, fix=replace(fix, code=mended, diff=diff))


def name_in_a_patch(file: str) -> str:
    """Return a file's path from the current folder, or its bare name if it lies outside."""
    path, folder = os.path.realpath(file), os.path.join(os.path.realpath("."), "")
    inside = path.removeprefix(folder) if path.startswith(folder) else os.path.basename(file)
    return inside.replace(os.sep, "/")
