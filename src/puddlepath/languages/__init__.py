"""The languages that can be checked. Each is a folder, whose `LANGUAGE` is its whole record.

A language says how its code is read, staged and built. It starts no process: a host does that.
"""

from importlib import import_module

from puddlepath.languages.language import Language

FOLDERS = (
    "python",
    "java",
    "cpp",
    "javascript",
    "typescript",
)

LANGUAGES: list[Language] = [import_module(f"{__name__}.{name}").LANGUAGE for name in FOLDERS]
BY_ID = {language.id: language for language in LANGUAGES}
BY_SUFFIX = {suffix: language for language in LANGUAGES for suffix in language.suffixes}
