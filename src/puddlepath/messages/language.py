"""Which language a person reads."""

import os
import sys

LANGUAGES = ("en", "ko")

_LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")  # the first that is set wins
_KOREAN_PREFIXES = ("ko_", "ko-", "ko.", "korean")
_MACOS_SETTINGS = "~/Library/Preferences/.GlobalPreferences.plist"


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

    name = locale.setlocale(locale.LC_CTYPE)
    # Where macOS has no locale for its language and region, Terminal sets only LC_CTYPE=UTF-8.
    if name == "UTF-8" and sys.platform == "darwin":
        return _macos_language()
    return name


def _macos_language() -> str:
    """Return the first language in System Settings, like "ko-US", or "" if it is unknown."""
    import plistlib

    try:
        with open(os.path.expanduser(_MACOS_SETTINGS), "rb") as file:
            return str(plistlib.load(file)["AppleLanguages"][0])
    except (OSError, ValueError, LookupError):
        return ""
