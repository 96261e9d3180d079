"""Find the command, run it, and turn its errors into a line and an exit status."""

import atexit
import gc
import sys
from importlib import import_module
from itertools import pairwise
from types import ModuleType

from puddlepath.cli import near_misses, options
from puddlepath.cli.status import BAD_INPUT, CANNOT_RUN, DONE, INTERRUPTED, status_of
from puddlepath.cli.terminal import Terminal, discard_output, is_closed_pipe
from puddlepath.errors import PuddlepathError
from puddlepath.messages import cli as words
from puddlepath.messages import default_language
from puddlepath.messages.help import common

# Each is a module of this package. Only the one that runs is loaded, for a quick start.
COMMANDS = ("count", "check", "cases", "explain", "routes", "heatmap", "serve")
OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main(argv: list[str] | None = None) -> int:
    """Run one command and return its exit status."""
    if argv is None:  # the process is ours alone
        _collect_garbage_less_often()
    given = near_misses.with_plain_lang(sys.argv[1:] if argv is None else argv)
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


def _collect_garbage_less_often() -> None:
    """Nearly all that a command loads lives to its end, so looking through it is time lost."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)


def _run_and_flush(given: list[str], terminal: Terminal) -> int:
    try:
        return _dispatch(given, terminal)
    finally:
        terminal.end_progress()
        sys.stdout.flush()  # here, where a failure can still be reported


def _dispatch(given: list[str], terminal: Terminal) -> int:
    for place, word in enumerate(given):  # flags may stand before the command
        if word not in COMMANDS:
            continue
        command = import_module(f"puddlepath.cli.{word}")
        parser = options.Parser(word, terminal.lang)
        command.configure(parser)
        before, after = given[:place], given[place + 1 :]
        if before and parser.flags.get(before[-1], before[-1] in ("-o", "--output")):
            continue  # as in `-o count cases`, it is a flag's value
        if "help" in before or after == ["help"]:
            return _run(command, parser, ["--help"], terminal)
        arguments = near_misses.for_command(word, before + after, parser.flags)
        return _run(command, parser, arguments, terminal)
    return _without_command(given, terminal)


def _run(command: ModuleType, parser: options.Parser, given: list[str], terminal: Terminal) -> int:
    try:
        arguments = parser.parse_intermixed_args(given)
    except SystemExit:  # --help or --version
        return DONE
    with terminal.watching():
        status: int | None = command.run(arguments, terminal)
    return status or DONE


def _without_command(given: list[str], terminal: Terminal) -> int:
    if any(word in ("--version", "-V", "version") for word in given):
        terminal.result(options.VERSION)
        return DONE
    if any(word in ("-h", "--help", "help") for word in given):
        terminal.result(terminal.text(common.OVERVIEW()))
        return DONE
    others = [word for before, word in pairwise(["", *given]) if "--lang" not in (before, word)]
    if not others:
        terminal.note(common.OVERVIEW())
        return BAD_INPUT
    first = next((word for word in others if not word.startswith("-")), others[0])
    line = near_misses.without_a_command(given, first, COMMANDS)
    terminal.note(words.TAKEN_AS(command=near_misses.written(line)))
    return _dispatch(line, terminal)
