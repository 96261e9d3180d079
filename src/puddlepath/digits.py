"""Integers to and from decimal text. Python's own conversion is quadratic, and capped."""

_SAFE_DIGITS = 600  # the lowest cap that Python can be given is 640
_SAFE_BITS = 3 * _SAFE_DIGITS  # a digit holds more than three bits


def to_digits(number: int) -> str:
    """Write `number` in decimal, however long it is."""
    if number.bit_length() < _SAFE_BITS:
        return str(number)
    import gmpy2

    return str(gmpy2.mpz(number).digits())


def from_digits(text: str) -> int:
    """Read a run of decimal digits, however long it is."""
    if len(text) < _SAFE_DIGITS:
        return int(text)
    import gmpy2

    return int(gmpy2.mpz(text, 10))


def brief(number: int, width: int = 24, grouped: bool = False) -> str:
    """Write `number` whole if it has at most `width` digits, else like 2.27e58."""
    text = to_digits(abs(number))
    if len(text) > width:
        sign = "-" if number < 0 else ""
        return f"{sign}{text[0]}.{text[1:3]}e{len(text) - 1}"
    return f"{number:,}" if grouped else str(number)
