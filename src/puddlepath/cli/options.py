"""Flags: argparse, in the user's language, with errors of one line."""

import argparse
import re
from itertools import pairwise
from typing import Any, NoReturn

from puddlepath import __version__
from puddlepath.cli.terminal import Terminal
from puddlepath.errors import InputError
from puddlepath.messages import LANGUAGES, Message, printable, quote, say, translate
from puddlepath.messages.help import common
from puddlepath.reading import READERS
from puddlepath.reading.numbers import read_number

VERSION = f"puddlepath {__version__}"

_COMPLAINTS = {  # argparse's English -> our message
    r"unrecognized arguments: (?P<words>.*)": "cli.unknown",
    r"the following arguments are required: (?P<name>.*)": "cli.required",
    r"argument (?P<flag>\S+): expected one argument": "cli.no-value",
    r"argument (?P<flag>\S+): not allowed with argument (?P<other>\S+)": "cli.clash",
    r"argument (?P<flag>\S+): invalid choice: (?P<value>.*) \(\w+ from (?P<all>.*)\)": "cli.choice",
    r"argument (?P<flag>\S+): invalid number value: (?P<value>.*)": "cli.not-number",
    r"argument \S+: invalid float value: (?P<value>.*)": "checking.bad-limit",
}


class Parser(argparse.ArgumentParser):
    """The flags of one command."""

    def __init__(self, command: str, lang: str) -> None:
        self.command, self.lang = command, lang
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

    def takes_grid(self) -> None:
        """Add GRID and --format."""
        self.flag("grid", metavar="GRID", nargs="+", help=common.GRID)
        self.flag("--format", choices=list(READERS), help=common.FORMAT)

    def error(self, message: str) -> NoReturn:
        problem = printable(message[:300])
        for pattern, key in _COMPLAINTS.items():
            if match := re.fullmatch(pattern, problem):
                problem = say(key, **match.groupdict())
                break
        raise InputError(say("cli.usage", problem=problem, command=self.command))


def number(text: str) -> int:
    """Read a flag's whole number, which may be written like 1e9+7 or 2^64."""
    if (value := read_number(text)) is None:
        raise ValueError(text)
    return value


def language(words: list[str]) -> str | None:
    """Find --lang early, so that usage errors obey it too."""
    given = [b if a == "--lang" else b.removeprefix("--lang=") for a, b in pairwise(["", *words])
             if a == "--lang" or b.startswith("--lang=")]  # fmt: skip
    return given[-1] if given and given[-1] in LANGUAGES else None


def without_command(words: list[str], terminal: Terminal) -> int:
    """Answer a command line that names no command."""
    if "--version" in words:
        print(VERSION)
        return 0
    if {"-h", "--help", "help"} & {*words}:
        print(terminal.text(common.OVERVIEW()))
        return 0
    rest = [w for w in words if not w.startswith("--lang") and w not in LANGUAGES]
    if rest:
        raise InputError(say("cli.no-command", word=quote(rest[0])))
    terminal.note(common.OVERVIEW())
    return 2
