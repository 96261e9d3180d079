"""Flags: argparse, in the user's language, with errors of one line."""

import argparse
import re
from itertools import pairwise
from typing import Any, NoReturn

from puddlepath import __version__
from puddlepath.errors import InputError
from puddlepath.messages import LANGUAGES, Message, printable, translate
from puddlepath.messages import cli as words
from puddlepath.messages.help import common
from puddlepath.reading.numbers import read_number

VERSION = f"puddlepath {__version__}"

_LONGEST_ERROR = 300  # characters; argparse repeats all that it was given
_FLAG = r"argument (?P<flag>\S+)"
_ERRORS = {  # argparse's English -> our message
    r"unrecognized arguments: (?P<words>.*)": words.UNKNOWN,
    r"the following arguments are required: (?P<name>.*)": words.REQUIRED,
    rf"{_FLAG}: expected one argument": words.NO_VALUE,
    rf"{_FLAG}: not allowed with argument (?P<other>\S+)": words.CLASH,
    rf"{_FLAG}: invalid choice: (?P<value>.*) \(\w+ from (?P<all>.*)\)": words.CHOICE,
    rf"{_FLAG}: invalid number value: (?P<value>.*)": words.NOT_NUMBER,
    rf"{_FLAG}: invalid cell value: (?P<value>.*)": words.NOT_CELL,
    rf"{_FLAG}: ignored explicit argument .*": words.TAKES_NO_VALUE,
    rf"{_FLAG}: invalid float value: (?P<value>.*)": words.NOT_DECIMAL,
}


class Parser(argparse.ArgumentParser):
    """The flags of one command."""

    def __init__(self, command: str, lang: str) -> None:
        self.command = command
        self.lang = lang
        super().__init__(
            prog=f"puddlepath {command}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
            add_help=False,
        )
        self._negative_number_matcher = re.compile(r"-\d")  # so that -1,2 is a bad puddle
        self.flag("-h", "--help", action="help", help=common.HELP)
        self.flag("--version", action="version", version=VERSION, help=common.VERSION)
        self.flag("--lang", choices=LANGUAGES, help=common.LANG)
        self.flag("--json", action="store_true", help=common.JSON)

    def describe(self, description: Message, examples: Message) -> None:
        """Set what --help says above the flags, and below them."""
        self.description = translate(description(), self.lang)
        self.epilog = translate(examples(), self.lang)

    def flag(self, *names: str, help: Message, group: Any = None, **settings: Any) -> None:
        """Add an argument, to `group` if one is given. The settings are argparse's."""
        (group or self).add_argument(*names, help=translate(help(), self.lang), **settings)

    def takes_grid(self, optional: bool = False) -> None:
        """Add GRID, and the flags that say how to read it."""
        from puddlepath.reading.formats import FORMATS  # `check` starts without the readers

        self.flag("grid", metavar="GRID", nargs="*" if optional else "+", help=common.GRID)
        self.flag("--format", choices=list(FORMATS), help=common.FORMAT)
        self.flag("--flooded", type=number, choices=(0, 1), help=common.FLOODED)

    @property
    def flags(self) -> dict[str, bool]:
        """Whether each flag takes a value."""
        return {name: action.nargs != 0 for name, action in self._option_string_actions.items()}

    def error(self, message: str) -> NoReturn:
        problem = _reworded(printable(message[:_LONGEST_ERROR]))
        raise InputError(words.USAGE(problem=problem, command=self.command))


def number(text: str) -> int:
    """Read a flag's whole number, which may be written like 1e9+7 or 2^64."""
    if (value := read_number(text)) is None:
        raise ValueError(text)
    return value


def cell(text: str) -> tuple[int, int]:
    """Read a flag's cell, which may be written like 3,2 or (3, 2)."""
    x, y = text.strip("()[] ").split(",")
    return number(x.strip()), number(y.strip())


def language(given: list[str]) -> str | None:
    """Find --lang before the parser does, so that its own errors obey it too."""
    chosen = None
    for before, word in pairwise(["", *given]):
        if before == "--lang" and word in LANGUAGES:
            chosen = word
    return chosen


def _reworded(error: str) -> str:
    """Return argparse's error as a message of ours, which can be translated."""
    for pattern, message in _ERRORS.items():
        if match := re.fullmatch(pattern, error):
            return message(**match.groupdict())
    return error
