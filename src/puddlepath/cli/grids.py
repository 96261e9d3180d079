"""The GRID argument: words, standard input, a file, or the text itself."""

import os
import re
import sys
from argparse import Namespace

from puddlepath.cli.terminal import Terminal
from puddlepath.errors import InputError, PuddlepathError
from puddlepath.files import read_stream, read_text
from puddlepath.grid import Grid
from puddlepath.messages import Text, printable, say
from puddlepath.reading import read
from puddlepath.reading.source import MAX_BYTES, Source

_FILE_NAME = r"(?s).*[/\\].*|[^\n=\[\]{}]*[^\s.#*]\.[^\W\dx][^\W_]{0,4}|[^\W\dxX][\w.-]*"


def load(arguments: Namespace, terminal: Terminal) -> Grid:
    """Read the grid that the arguments give, and note what was skipped."""
    words, format = arguments.grid, arguments.format
    first = words[0]
    name: str | None = None
    try:
        if len(words) > 1:
            if all(map(os.path.isfile, words)) and not first.isdigit():
                raise InputError(say("cli.one-file"))
            text, format = " ".join(words), format or "programmers"
        elif first == "-":
            name = say("reading.stdin")
            text = read_stream(sys.stdin.buffer, MAX_BYTES) if sys.stdin else ""
        elif os.path.exists(first) or re.fullmatch(_FILE_NAME, first[:999]):
            name = printable(first[:200])
            text = read_text(first, MAX_BYTES)
        else:
            text = first
        source = Source(text)
        grid = read(source, format)
    except PuddlepathError as error:
        problem = error.args[0]
        if name:
            problem = say("reading.in", name=name, problem=problem)
        elif (
            isinstance(problem, Text)
            and vars(problem).get("key") == "reading.at"
            and "\n" not in text
        ):
            problem = problem.values["problem"]
        raise type(error)(problem) from None
    for note in source.notes[:5]:
        terminal.note(note)
    return grid
