"""Whole numbers as people write them."""

import re

from puddlepath.digits import from_digits
from puddlepath.errors import TooLargeError
from puddlepath.messages import quote, say

MAX_DIGITS = 100_000

# No leading zero: "010" is a matrix row, or the tail of "1,010", and never ten.
_NUMBER = r"([+-]?)(0|[1-9]\d*(?:_\d+)*)(?:\.0{1,2}|(\^|\*\*|[eE]\+?)(\d{1,9})([+-]\d{1,18})?)?"


def read_number(text: str) -> int | None:
    """Read 12, -3, 4.0, 1_000, 1e9+7, 10^6 or 2**61-1. Return None for anything else."""
    if text.isdigit() and text.isascii() and text[0] != "0" and len(text) < 20:
        return int(text)
    match = re.fullmatch(_NUMBER, text, re.ASCII)
    if not match:
        return None
    sign, digits, operator, exponent, offset = match.groups("")
    digits, power = digits.replace("_", ""), int(exponent or 1)
    scientific = operator[:1] in ("e", "E")
    if (len(digits) + power if scientific else len(digits) * power) > MAX_DIGITS:
        raise TooLargeError(say("reading.long-number", text=quote(text), limit=MAX_DIGITS))
    number: int = from_digits(digits) * 10**power if scientific else from_digits(digits) ** power
    return (-number if sign == "-" else number) + int(offset or 0)
