"""The GRID argument: words, standard input, a file, or the text itself."""

import os
import re
import sys
from argparse import Namespace
from itertools import islice

from puddlepath.cli.terminal import Terminal
from puddlepath.errors import InputError
from puddlepath.files import naming, read_stream, read_text
from puddlepath.grid import Grid
from puddlepath.messages import Text, quote
from puddlepath.messages import cli as cli_words
from puddlepath.messages import files as file_words
from puddlepath.messages import reading as words
from puddlepath.reading.formats import PROGRAMMERS, Reading, read
from puddlepath.reading.source import MAX_BYTES, Source

_TITLES_SHOWN = 5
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
    source, reading = read_given(arguments.grid, arguments.format)
    note_doubts(source, terminal)
    if terminal.attended and len(arguments.grid) == 1:
        terminal.note(_summary(reading))
    return reading.grid


def read_given(given: list[str], format: str | None) -> tuple[Source, Reading]:
    """Read the words of GRID."""
    if len(given) == 1:
        return _read_one(given[0], format)
    if all(map(os.path.isfile, given)) and not given[0].isdigit():
        raise InputError(cli_words.ONE_FILE())
    source = _typed(" ".join(given))
    return source, read(source, format or PROGRAMMERS.name)


def _read_one(word: str, format: str | None) -> tuple[Source, Reading]:
    if word != "-" and not _names_file(word):
        source = _typed(word)
        return source, read(source, format)
    with naming(words.STDIN() if word == "-" else word):
        source = Source(_text_of(word))
        return source, read(source, format)


def _typed(text: str) -> Source:
    return Source(text, numbered="\n" in text)


def _names_file(word: str) -> bool:
    if os.path.exists(word) or word.lower().endswith(_WORKBOOKS):
        return True
    return bool(_FILE_NAME.fullmatch(word[:_LONGEST_NAME]))


def _text_of(file: str) -> str:
    if file == "-":
        return read_stream(sys.stdin.buffer, MAX_BYTES) if sys.stdin else ""
    try:
        return read_text(file, MAX_BYTES)
    except InputError:
        if file.lower().endswith(_WORKBOOKS) and os.path.isfile(file):
            raise InputError(file_words.WORKBOOK()) from None
        raise


def note_doubts(source: Source, terminal: Terminal) -> None:
    """Say which lines were taken for titles, and what else the text may have meant."""
    for title in source.titles[:_TITLES_SHOWN]:
        terminal.note(words.TITLE(line=title.number, text=quote(title.text)))
    for note in source.notes:
        terminal.note(note)


def _summary(reading: Reading) -> Text:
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
    return words.READ_AS(format=format, width=grid.width, height=grid.height, puddles=puddles)
