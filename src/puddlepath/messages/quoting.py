"""A user's own text, made safe to stand inside a message."""


def printable(text: str) -> str:
    """Escape every character of a user's text that could drive a terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def quote(value: object, limit: int = 40) -> str:
    """Show a user's value inside a message: short, and on one line."""
    try:
        text = value if isinstance(value, str) else repr(value)
    except (ValueError, RecursionError):  # too many digits, or nested too deep
        text = type(value).__name__
    shown = printable(text[:limit])
    if len(text) > limit:
        shown += "..."
    return f"'{shown}'" if isinstance(value, str) else shown
