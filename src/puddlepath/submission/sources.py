"""From a file to the code in it."""

import os

from puddlepath.errors import InputError, TooLargeError
from puddlepath.files import MEBIBYTE, read_text
from puddlepath.languages import BY_SUFFIX
from puddlepath.languages.language import Language
from puddlepath.messages import files as file_words
from puddlepath.messages import sources as words
from puddlepath.problems import Problem
from puddlepath.submission import documents, notebooks
from puddlepath.submission.documents import Code
from puddlepath.submission.recognition import OTHER_LANGUAGES, cannot_run

MAX_BYTES = MEBIBYTE  # of code
MAX_NOTEBOOK_BYTES = 64 * MEBIBYTE  # a notebook holds its pictures too

NOTEBOOK = ".ipynb"
POSTS = (".md", ".markdown")
PLAIN_TEXT = (".txt", "", ".cxx", ".c++", ".pyw")  # the code itself tells its language
SUFFIXES = ", ".join([*BY_SUFFIX, NOTEBOOK, ".md", ".txt"])


def suffix_of(path: str) -> str:
    """Return a file's suffix, in lower case."""
    return os.path.splitext(path)[1].lower()


def language_of(path: str) -> Language | None:
    """Return the language that a file's name gives, if it is one that can be checked."""
    return BY_SUFFIX.get(suffix_of(path))


def read(path: str) -> str:
    """Return a file's text."""
    limit = MAX_NOTEBOOK_BYTES if suffix_of(path) == NOTEBOOK else MAX_BYTES
    return documents.tidy(read_text(path, limit))


def code_in(
    text: str, path: str, language: Language | None, problem: Problem | None = None
) -> Code:
    """Return the code in a file's text. A `language` that is given overrules the file's name.

    A `problem` that is given picks among the solutions in a post or a notebook.
    """
    suffix = suffix_of(path)
    if len(text) > MAX_BYTES and not notebooks.is_notebook(text):  # before any lexer sees it
        raise TooLargeError(file_words.TOO_LONG(limit=MAX_BYTES // MEBIBYTE))
    if suffix == NOTEBOOK:
        code = documents.from_notebook(text, language, problem)
    elif suffix in POSTS:
        code = documents.from_post(text, language, problem)
    elif suffix in PLAIN_TEXT:
        code = documents.from_plain_text(text, language, problem)
    elif language := language or language_of(path):
        code = Code(text, language)
    elif suffix in OTHER_LANGUAGES:
        raise cannot_run(OTHER_LANGUAGES[suffix])
    else:
        raise InputError(words.LANGUAGE(suffixes=SUFFIXES))
    if len(code.text) > MAX_BYTES:
        raise TooLargeError(file_words.TOO_LONG(limit=MAX_BYTES // MEBIBYTE))
    return code
