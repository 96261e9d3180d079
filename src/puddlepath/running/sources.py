"""Which files hold a solution, and in which language."""

import os

from puddlepath.errors import InputError
from puddlepath.messages import sources as words
from puddlepath.running.language import Language
from puddlepath.running.languages import LANGUAGES

MAX_BYTES = 1 << 20
BY_SUFFIX = {suffix: language for language in LANGUAGES for suffix in language.suffixes}


def language_of(path: str) -> Language | None:
    """Return a file's language, if it is one that can be checked."""
    return BY_SUFFIX.get(os.path.splitext(path)[1].lower())


def require_language(path: str) -> Language:
    """Return a file's language, or say which can be checked."""
    language = language_of(path)
    if language is None:
        raise InputError(words.LANGUAGE(suffixes=", ".join(BY_SUFFIX)))
    return language
