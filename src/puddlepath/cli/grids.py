"""The GRID argument: words, standard input, a file, or the text itself."""

import os
import re
from argparse import Namespace
from contextlib import nullcontext
from itertools import islice

from puddlepath.cli.terminal import Terminal
from puddlepath.errors import InputError
from puddlepath.files import naming, read_standard_input, read_text
from puddlepath.grid import Grid
from puddlepath.messages import Text, quote
from puddlepath.messages import cli as cli_words
from puddlepath.messages import files as file_words
from puddlepath.messages import reading as words
from puddlepath.reading.formats import MATRIX, PROGRAMMERS, Reading, read
from puddlepath.reading.remarks import without_comment
from puddlepath.reading.source import MAX_BYTES, Source

_REMARKS_SHOWN = 5  # from above the grid, and as many from below
_PUDDLES_SHOWN = 3
_LONGEST_NAME = 1000
_WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers", ".cell")

# What is reported as a missing file, and not as a bad grid.
_FILE_NAME = re.compile(
    r"""
      [^\n=\[\]{}]* [^\s.\#*] \.[^\W\dx][^\W_]{0,4}  # it has a suffix; "..#.x" is a map
    | [^\n=\[\]{}]* [/\\] [^\n]*                     # it has a folder
    | [^\W\dxX] [\w.-]*                              # it is one word
    """,
    re.VERBOSE,
)


def load(arguments: Namespace, terminal: Terminal) -> Grid:
    """Read the grid that the arguments give, and say how it was read."""
    return read_given(arguments, terminal)[1].grid


def read_given(
    arguments: Namespace,
    terminal: Terminal,
    *,
    quietly: bool = False,
    count_only: bool = False,
    text: str | None = None,
) -> tuple[Source, Reading]:
    """Read the words of GRID. Unless `quietly`, a person is told which grid they gave.

    If `count_only`, a second reading with as many routes is no reason to refuse.
    `text` is that of a pipe that has been read already.
    """
    given, format = arguments.grid, arguments.format
    is_file = len(given) == 1 and (given[0] == "-" or _names_file(given[0]))
    if len(given) > 1:
        if all(map(os.path.isfile, given)) and not given[0].isdigit():
            raise InputError(cli_words.ONE_FILE())
        format = format or PROGRAMMERS.name
    name = words.STDIN() if given == ["-"] else given[0]
    with naming(name) if is_file else nullcontext():
        if text is None:
            text = _text_of(given[0]) if is_file else " ".join(given)
        numbered = is_file or "\n" in text
        source = Source(
            text, format=format, flooded=arguments.flooded, numbered=numbered, count_only=count_only
        )
        reading = read(source)
    _note_what_was_skipped(source, terminal)
    for note in reading.notes:
        terminal.note(note)
    if terminal.attended and len(given) == 1 and not quietly:
        terminal.note(_summary(source, reading))
    return source, reading


def _names_file(word: str) -> bool:
    if os.path.exists(word) or word.lower().endswith(_WORKBOOKS):
        return True
    return bool(_FILE_NAME.fullmatch(word[:_LONGEST_NAME]))


def _text_of(file: str) -> str:
    if file == "-":
        return read_standard_input(MAX_BYTES)
    try:
        return read_text(file, MAX_BYTES)
    except InputError:
        if file.lower().endswith(_WORKBOOKS) and os.path.isfile(file):
            raise InputError(file_words.WORKBOOK()) from None
        raise


def _note_what_was_skipped(source: Source, terminal: Terminal) -> None:
    for message, lines in (words.TITLE, source.titles), (words.FOOTER, source.footers):
        for line in lines[:_REMARKS_SHOWN]:
            if without_comment(line.text):  # a comment asks to be skipped
                terminal.note(message(line=line.number, text=quote(line.text)))


def _summary(source: Source, reading: Reading) -> Text:
    grid = reading.grid
    number = len(grid.puddles)
    cells = ", ".join(map(str, islice(grid.puddles, _PUDDLES_SHOWN)))
    if number > _PUDDLES_SHOWN:
        cells += ", ..."
    if number == 0:
        puddles = words.NO_PUDDLE()
    elif number == 1:
        puddles = words.ONE_PUDDLE(cells=cells)
    else:
        puddles = words.PUDDLES(number=number, cells=cells)
    format = reading.format.description()
    if source.flooded == 0 and reading.format.name == MATRIX.name:
        format = words.AS_REVERSED()
    return words.READ_AS(format=format, width=grid.width, height=grid.height, puddles=puddles)
