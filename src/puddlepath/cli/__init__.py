"""The command line: find the command, run it, and turn its errors into a line and a status."""

import os
import sys
from importlib import import_module

from puddlepath.cli import options
from puddlepath.cli.terminal import Terminal
from puddlepath.errors import InputError, PuddlepathError
from puddlepath.messages import default_language, say

COMMANDS = ("count", "check", "cases", "explain", "routes", "heatmap")


def main(argv: list[str] | None = None) -> int:
    """Run one command and return its exit status."""
    words = sys.argv[1:] if argv is None else list(argv)
    terminal = Terminal(options.language(words) or default_language())
    try:
        try:
            return _run(words, terminal)
        finally:
            terminal.end_progress()
            sys.stdout.flush()
    except PuddlepathError as error:
        terminal.error(error.args[0])
        return 2 if isinstance(error, InputError) else 3
    except MemoryError:
        terminal.error(say("cli.out-of-memory"))
        return 3
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exit flushes again
        if isinstance(error, BrokenPipeError):
            return 0
        terminal.error(say("cli.system", cause=error.strerror or str(error)))
        return 2


def _run(words: list[str], terminal: Terminal) -> int:
    name = next((word for word in words if word in COMMANDS), None)
    if name is None:
        return options.without_command(words, terminal)
    words.remove(name)
    command = import_module(f"{__name__}.{name}")
    parser = options.Parser(name, terminal.lang)
    command.configure(parser)
    try:
        arguments = parser.parse_intermixed_args(words)
    except SystemExit:  # --help or --version
        return 0
    with terminal.watching():
        return int(command.run(arguments, terminal) or 0)
