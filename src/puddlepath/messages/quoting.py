"""A user's own text, made safe to stand inside a message."""

import math
import unicodedata


def printable(text: str) -> str:
    """Escape every character of a user's text that could drive a terminal."""
    return "".join(c if _is_harmless(c) else ascii(c)[1:-1] for c in text)


def quote(value: object, limit: int = 40) -> str:
    """Show a user's value inside a message: short, and on one line."""
    if isinstance(value, int) and abs(value) >= 10**limit:
        return _scientific(value)
    try:
        text = value if isinstance(value, str) else repr(value)
    except (ValueError, RecursionError):  # it holds too many digits, or is nested too deep
        text = type(value).__name__
    shown = printable(text[:limit])
    if len(text) > limit:
        shown += "..."
    return f"'{shown}'" if isinstance(value, str) else shown


def _is_harmless(character: str) -> bool:
    """Python counts no space but the plain one as printable, yet file names hold others."""
    return character.isprintable() or unicodedata.category(character) == "Zs"


def _scientific(number: int) -> str:
    """Write a number like 2.27e58, without the cost of finding all its digits."""
    exponent, fraction = divmod(math.log10(abs(number)), 1)
    mantissa, carry = f"{10**fraction:.2e}".split("e")  # 9.999 rounds to 1.00e1
    sign = "-" if number < 0 else ""
    return f"{sign}{mantissa}e{int(exponent) + int(carry)}"
