"""Which language a person reads."""

import os

LANGUAGES = ("en", "ko")

_LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")  # the first that is set wins
_KOREAN_PREFIXES = ("ko_", "ko-", "ko.", "korean")


def default_language() -> str:
    """Return "ko" under a Korean locale, and "en" otherwise."""
    name = _locale_name().lower()
    if name == "ko" or name.startswith(_KOREAN_PREFIXES):
        return "ko"
    return "en"


def _locale_name() -> str:
    for variable in _LOCALE_VARIABLES:
        if name := os.environ.get(variable):
            return name
    import locale  # Windows sets none of the variables

    return locale.setlocale(locale.LC_CTYPE)
