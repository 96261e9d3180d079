"""Put a report's fix in terms of the user's own file."""

import os
from dataclasses import replace

from puddlepath.checking.hunks import diff_of, with_hunks
from puddlepath.checking.report import Report
from puddlepath.submission.submission import Submission


def with_fix_in_place(report: Report, submission: Submission) -> Report:
    """Carry a fix over from a post's code to the post, and write its diff."""
    fix, code = report.fix, submission.code
    if fix is None:
        return report
    text = code.text if code.cells else submission.text
    mended = with_hunks(text, code.text, fix.hunks)
    diff = diff_of(name_in_a_patch(submission.file), text, mended)
    return replace(report, fix=replace(fix, code=mended, diff=diff))


def name_in_a_patch(file: str) -> str:
    """Return a file's path from the current folder, or its bare name if it lies outside."""
    path, folder = os.path.realpath(file), os.path.join(os.path.realpath("."), "")
    inside = path.removeprefix(folder) if path.startswith(folder) else os.path.basename(file)
    return inside.replace(os.sep, "/")
