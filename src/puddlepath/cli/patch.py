"""`check -o FILE.patch`: the fix, as a patch to the bytes that the file really has."""

import os
from pathlib import Path

from puddlepath import files
from puddlepath.checking.fix import Fix
from puddlepath.checking.hunks import diff_of, with_hunks
from puddlepath.checking.report import Report
from puddlepath.cli.output import write_text
from puddlepath.cli.terminal import Terminal
from puddlepath.errors import InputError
from puddlepath.messages import fixing as words
from puddlepath.messages import printable
from puddlepath.running.finishing import name_in_a_patch
from puddlepath.submission.submission import Submission

_ONE_TO_A_BYTE = "latin-1"  # so that a diff of text is a diff of bytes


def require_patchable(submission: Submission) -> None:
    """Refuse code that is not lines of a file, as `git apply` and `patch` see lines."""
    is_file = os.path.isfile(submission.file) and not submission.code.cells
    if not is_file or b"\0" in Path(submission.file).read_bytes():
        raise InputError(files.in_file(submission.file, words.CANNOT_PATCH()))


def save(reports: list[Report], output: str, terminal: Terminal) -> bool:
    """Write one patch for all the fixes, and tell whether there were any."""
    fixes = {report.file: report.fix for report in reports if report.fix}
    if not fixes:
        terminal.note(words.NO_PATCH(name=printable(output)))
        return False
    write_text(output, b"".join(_patch(file, fix) for file, fix in fixes.items()))
    for file in fixes:
        if os.path.realpath(name_in_a_patch(file)) != os.path.realpath(file):
            terminal.note(words.PATCH_OUTSIDE(name=printable(file)))
    return True


def _patch(file: str, fix: Fix) -> bytes:
    old = Path(file).read_bytes()
    encoding = files.encoding_of(old)
    new = with_hunks(old.decode(encoding), fix.source, fix.hunks).encode(encoding)
    name = os.fsencode(name_in_a_patch(file))
    return diff_of(*(each.decode(_ONE_TO_A_BYTE) for each in (name, old, new))).encode(
        _ONE_TO_A_BYTE
    )
