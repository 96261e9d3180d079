"""Find the command, run it, and turn its errors into a line and an exit status."""

import sys
from importlib import import_module

from puddlepath.cli import options
from puddlepath.cli.status import BAD_INPUT, CANNOT_RUN, DONE, INTERRUPTED, status_of
from puddlepath.cli.terminal import Terminal, discard_output, is_closed_pipe
from puddlepath.errors import InputError, PuddlepathError
from puddlepath.messages import LANGUAGES, default_language, quote
from puddlepath.messages import cli as words
from puddlepath.messages.help import common

# Each is a module of this package. Only the one that runs is loaded, for a quick start.
COMMANDS = ("count", "check", "cases", "explain", "routes", "heatmap", "serve")


def main(argv: list[str] | None = None) -> int:
    """Run one command and return its exit status."""
    given = sys.argv[1:] if argv is None else list(argv)
    terminal = Terminal(options.language(given) or default_language())
    try:
        return _run_and_flush(given, terminal)
    except PuddlepathError as error:
        terminal.error(error.args[0])
        return status_of(error)
    except MemoryError:
        terminal.error(words.OUT_OF_MEMORY())
        return CANNOT_RUN
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        discard_output()
        if is_closed_pipe(error):
            return DONE
        terminal.error(words.SYSTEM(cause=error.strerror or str(error)))
        return BAD_INPUT


def _run_and_flush(given: list[str], terminal: Terminal) -> int:
    try:
        for word in given:  # flags may stand before the command
            if word in COMMANDS:
                given.remove(word)
                return _run(word, given, terminal)
        return _without_command(given, terminal)
    finally:
        terminal.end_progress()
        sys.stdout.flush()  # here, where a failure can still be reported


def _run(name: str, given: list[str], terminal: Terminal) -> int:
    command = import_module(f"puddlepath.cli.{name}")
    parser = options.Parser(name, terminal.lang)
    command.configure(parser)
    try:
        arguments = parser.parse_intermixed_args(given)
    except SystemExit:  # --help or --version
        return DONE
    with terminal.watching():
        status: int | None = command.run(arguments, terminal)
    return status or DONE


def _without_command(given: list[str], terminal: Terminal) -> int:
    if "--version" in given:
        terminal.result(options.VERSION)
        return DONE
    if any(word in ("-h", "--help", "help") for word in given):
        terminal.result(terminal.text(common.OVERVIEW()))
        return DONE
    for word in given:
        if not word.startswith("--lang") and word not in LANGUAGES:
            raise InputError(words.NO_COMMAND(word=quote(word), commands=", ".join(COMMANDS)))
    terminal.note(common.OVERVIEW())
    return BAD_INPUT
