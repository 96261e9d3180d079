"""The guard on the file that -o names. Every command calls it before its work."""

import html
import os
import re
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
    from puddlepath.submission import folders, sources

    target = os.path.realpath(output)  # the name may be a link to a source file
    suffix = sources.suffix_of(target)
    if sources.language_of(target) or suffix == sources.NOTEBOOK:
        return True
    if not folders.may_be_prose(target) and suffix != ".html":
        return False
    text = _text_of(target, sources.MAX_NOTEBOOK_BYTES)
    if suffix == ".html":  # a saved post has its code in <pre>
        is_ours = "</title>\n<main><pre" in text  # a report with nothing to replay
        shown = "" if is_ours else "\n".join(re.findall(r"(?is)<pre\b.*?</pre>", text))
        text = html.unescape(re.sub(r"<[^>]*>", "", shown))
    return folders.holds_code(text)


def _text_of(file: str, limit: int) -> str:
    with suppress(PuddlepathError):  # it is missing, or no text
        return files.read_text(file, limit)
    return ""
