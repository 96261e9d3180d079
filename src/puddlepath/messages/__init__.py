"""Every sentence that a person reads, in English and Korean.

Each module here is one topic: a table from a key to its (English, Korean) templates.
`say("reading.ragged", ...)` looks up "ragged" in `reading.py`, loading it on first use.
"""

import os
from importlib import import_module

LANGUAGES = ("en", "ko")


class Text(str):
    """An English sentence that remembers how to say itself in another language."""

    key: str
    values: dict[str, object]


def default_language() -> str:
    """Return "ko" under a Korean locale, and "en" otherwise."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if name is None:  # Windows sets none of them
        import locale

        name = locale.setlocale(locale.LC_CTYPE)
    return (
        "ko" if name.lower().startswith(("ko_", "ko-", "ko.", "korean")) or name == "ko" else "en"
    )


def templates(topic: str) -> dict[str, tuple[str, str]]:
    """Return all the templates of one topic."""
    table: dict[str, tuple[str, str]] = import_module(f"{__name__}.{topic}").MESSAGES
    return table


def _fill(key: str, values: dict[str, object], lang: str) -> str:
    topic, name = key.split(".", 1)
    template = templates(topic)[name][LANGUAGES.index(lang)]
    return template.format_map(
        {k: translate(v, lang) if isinstance(v, Text) else v for k, v in values.items()}
    )


def say(key: str, /, **values: object) -> Text:
    """Fill in the message `key`. A value may itself be a message."""
    text = Text(_fill(key, values, "en"))
    text.key, text.values = key, values
    return text


def translate(text: str, lang: str) -> str:
    """Put a message into `lang`. Any other string stays as it is."""
    return _fill(text.key, text.values, lang) if isinstance(text, Text) else text


def printable(text: str) -> str:
    """Escape every character of a user's text that could drive a terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def quote(value: object, limit: int = 40) -> str:
    """Show a user's value inside a message: short, and on one line."""
    try:
        text = value if isinstance(value, str) else repr(value)
    except (ValueError, RecursionError):  # too many digits, or nested too deep
        text = type(value).__name__
    text = printable(text[:limit]) + "..." * (len(text) > limit)
    return f"'{text}'" if isinstance(value, str) else text
