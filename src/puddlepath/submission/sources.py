"""From a file to the code in it."""

import os
import re
import textwrap
from dataclasses import replace

from puddlepath.checking.notes import advice
from puddlepath.errors import InputError, TooLargeError
from puddlepath.files import MEBIBYTE, read_text
from puddlepath.languages import BY_SUFFIX
from puddlepath.languages.language import Language
from puddlepath.languages.tokens import line_at
from puddlepath.messages import files as file_words
from puddlepath.messages import sources as words
from puddlepath.submission import notebooks, posts
from puddlepath.submission.code import Code
from puddlepath.submission.other_languages import OTHER_LANGUAGES, cannot_run
from puddlepath.submission.outline import likely_languages
from puddlepath.submission.recognition import recognise
from puddlepath.submission.refusals import NoSolutionError, NotForUsError
from puddlepath.submission.settings import Settings

MAX_BYTES = MEBIBYTE  # of code
MAX_NOTEBOOK_BYTES = 64 * MEBIBYTE  # a notebook holds its pictures too

NOTEBOOK = ".ipynb"
POSTS = (".md", ".markdown")
PLAIN_TEXT = (".txt", "", ".cxx", ".c++", ".pyw")  # the code itself tells its language
SUFFIXES = ", ".join([*BY_SUFFIX, NOTEBOOK, ".md", ".txt"])

# The two comments between which LeetCode's plug-ins for VS Code and JetBrains find what to submit.
_MARK = r"^[ \t]*(?:#|//) *(?:@lc code=|leetcode submit region )"
_SUBMITTED = re.compile(rf"(?ms){_MARK}(?:start|begin).*?{_MARK}end[^\n]*")


def suffix_of(path: str) -> str:
    """Return a file's suffix, in lower case."""
    return os.path.splitext(path)[1].lower()


def language_of(path: str) -> Language | None:
    """Return the language that a file's name gives, if it is one that can be checked."""
    return BY_SUFFIX.get(suffix_of(path))


def read(path: str) -> str:
    """Return a file's text."""
    limit = MAX_NOTEBOOK_BYTES if suffix_of(path) == NOTEBOOK else MAX_BYTES
    return read_text(path, limit)


def solutions_in(text: str, path: str, settings: Settings) -> list[Code]:
    """Return the solutions in a file's text. Only a post can have more than one."""
    suffix = suffix_of(path)
    if not text.strip() and suffix not in OTHER_LANGUAGES:
        raise NoSolutionError(words.EMPTY())
    if suffix == NOTEBOOK or (suffix in PLAIN_TEXT and notebooks.is_notebook(text)):
        code = notebooks.code_of(text, settings)
        _require_short(code.text)
        return [code]
    _require_short(text)  # before any lexer sees it
    if suffix in POSTS or (suffix in PLAIN_TEXT and posts.is_post(text)):
        found = posts.solutions_in(text, settings)
    elif suffix in PLAIN_TEXT:
        found = [Code(textwrap.dedent(text), settings.language_asked or recognise(text))]
    else:
        found = [Code(text, _language_of_source(text, suffix, settings.language_asked))]
    return [_as_submitted(code) for code in found]


def _require_short(text: str) -> None:
    if len(text) > MAX_BYTES:
        raise TooLargeError(file_words.TOO_LONG(limit=MAX_BYTES // MEBIBYTE))


def _language_of_source(text: str, suffix: str, asked: Language | None) -> Language:
    """The language that was asked for overrules a file's name, unless the code bears that out."""
    named = BY_SUFFIX.get(suffix)
    if (
        asked
        and named
        and named not in (asked, asked.extends)
        and likely_languages(text) == [named]
    ):
        raise NotForUsError(words.NOT_THAT_LANGUAGE(found=named.label, asked=asked.label))
    if language := asked or named:
        return language
    if suffix in OTHER_LANGUAGES:
        raise cannot_run(OTHER_LANGUAGES[suffix], text)
    raise InputError(words.LANGUAGE(suffixes=SUFFIXES))


def _as_submitted(code: Code) -> Code:
    """Keep only an editor's marked region, if there is one. Each line keeps its number."""
    region = _SUBMITTED.search(code.text)
    if region is None or not (code.code[: region.start()] + code.code[region.end() :]).strip():
        return code
    first, last = (line_at(code.text, offset) for offset in region.span())
    text = "\n" * (first - 1) + textwrap.dedent(region[0]) + "\n"
    note = advice(words.ONLY_THE_REGION(first=first, last=last))
    return replace(code, text=text, notes=(*code.notes, note))
