"""Whole numbers as people write them."""

import re
from math import log10

from puddlepath.digits import from_digits
from puddlepath.errors import TooLargeError
from puddlepath.messages import quote
from puddlepath.messages import reading as words

MAX_DIGITS = 100_000

_NUMBER = re.compile(
    r"""
    (?P<sign> [+-]? )
    (?P<digits> 0 | [1-9]\d*(?:_\d+)* )   # "010" is a row of cells or the tail of "1,010", not ten
    (?: \.0{1,2}                          # "1.000" may be a thousand
      | (?: (?:\^|\*\*) (?P<power>\d{1,9}) | [eE]\+? (?P<zeros>\d{1,9}) )
        (?P<offset> [+-]\d{1,18} )?
    )?
    """,
    re.VERBOSE | re.ASCII,
)


def read_number(text: str) -> int | None:
    """Read 12, -3, 4.0, 1_000, 1e9+7, 10^6 or 2**61-1. Return None for anything else."""
    match = _NUMBER.fullmatch(text)
    if not match:
        return None
    digits = match["digits"].replace("_", "")[: MAX_DIGITS + 1]  # enough to show it is too long
    base, power, zeros = from_digits(digits), int(match["power"] or 1), int(match["zeros"] or 0)
    if power * log10(base or 1) + zeros >= MAX_DIGITS:
        raise TooLargeError(words.LONG_NUMBER(text=quote(text), limit=MAX_DIGITS))
    number: int = base**power * 10**zeros
    if match["sign"] == "-":
        number = -number
    return number + int(match["offset"] or 0)
