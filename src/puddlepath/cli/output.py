"""The guard on the file that -o names. Every command calls it before its work."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress

from puddlepath import files
from puddlepath.errors import InputError, PuddlepathError
from puddlepath.messages import files as words


class WouldReplaceError(InputError):
    """Standard input holds the text of the output file."""


def require_safe(output: str | None, suffixes: tuple[str, ...], inputs: Iterable[str]) -> None:
    """Refuse a file that cannot be written, that the command reads, or that holds a solution.

    `inputs` are the names of the files that it reads, with "-" for standard input.
    """
    if output is None:
        return
    files.kind_of(output, suffixes)
    files.require_writable(output)
    if not os.path.exists(output):
        return
    with files.naming(output):
        if any(_is_same_file(output, name) for name in inputs):
            raise InputError(words.OUTPUT_IS_INPUT())
        if _holds_a_solution(output):
            raise InputError(words.OUTPUT_IS_SOLUTION())


def read_standard_input(limit: int, output: str | None) -> str:
    """Return its text, unless that is the output file's, as after `cat grid.md |`."""
    text = files.read_stream(sys.stdin.buffer, limit) if sys.stdin else ""
    if output is not None and text.strip() and _text_of(output, limit).split() == text.split():
        raise WouldReplaceError(files.in_file(output, words.OUTPUT_IS_INPUT()))
    return text


def _is_same_file(output: str, name: str) -> bool:
    with suppress(OSError, ValueError):  # the name is no file, or standard input has none
        status = os.fstat(sys.stdin.fileno()) if name == "-" and sys.stdin else os.stat(name)
        return os.path.samestat(status, os.stat(output))
    return False


def _holds_a_solution(output: str) -> bool:
    from puddlepath.drawing.reports.results import without_reports
    from puddlepath.running.intake import folders, sources

    target = os.path.realpath(output)  # the name may be a link to a source file
    if sources.language_of(target) or sources.suffix_of(target) == sources.NOTEBOOK:
        return True
    if not folders.may_be_prose(target):
        return False
    return folders.holds_code(without_reports(_text_of(target, sources.MAX_NOTEBOOK_BYTES)))


def _text_of(file: str, limit: int) -> str:
    with suppress(PuddlepathError):  # it is missing, or no text
        return files.read_text(file, limit)
    return ""
