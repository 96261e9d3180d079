"""Checks on what callers pass, each raising an InputError that names the argument."""

from collections.abc import Collection
from operator import index
from typing import Any

from puddlepath.errors import InputError
from puddlepath.messages import arguments as words
from puddlepath.messages import quote


def whole(value: Any, what: str, least: int | None = None) -> int:
    """Return `value` as an int. NumPy's integers pass; floats, bools and text do not."""
    try:
        number = index(value)
    except TypeError:
        number = None
    if number is None or isinstance(value, bool):
        raise InputError(words.NOT_WHOLE(what=what, value=quote(value)))
    if least is not None and number < least:
        raise InputError(words.BELOW(what=what, least=least, value=quote(number)))
    return number


def one_of(value: object, what: str, choices: Collection[str]) -> str:
    """Return `value` if it is one of `choices`."""
    if not isinstance(value, str) or value not in choices:
        names = ", ".join(choices)
        raise InputError(words.CHOICE(what=what, choices=names, value=quote(value)))
    return value
