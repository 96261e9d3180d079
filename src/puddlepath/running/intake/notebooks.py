"""A Jupyter notebook's code cells, and the way back to them from the lines of their joined code."""

import ast
import json
import re
import warnings
from collections.abc import Sequence
from typing import NamedTuple

from puddlepath.checking.notes import Note, Role, note
from puddlepath.errors import InputError
from puddlepath.messages import Text, printable
from puddlepath.messages import sources as words

_CELL_MAGIC = re.compile(r"\s*%%(\w+)")
_MAGICS_OF_PYTHON = ("time", "timeit", "capture", "prun", "writefile", "file")  # the rest is code
_IPYTHON_LINE = re.compile(r"(?m)^([ \t]*)(?:(?:\w+ *= *)?(?:%%?[a-z]|![^=\n]).*|[\w.]+\?\??)$")


class Cell(NamedTuple):
    """A code cell. `number` counts every cell from the top, as an editor's status bar does."""

    number: int
    lines_above: int  # in the joined code


class Notebook(NamedTuple):
    """The source of each code cell, by the cell's number."""

    sources: dict[int, str]
    language: str


def is_notebook(text: str) -> bool:
    """Tell a notebook's JSON from code."""
    return text.lstrip().startswith("{") and '"cell_type"' in text


def read(text: str) -> Notebook:
    """Read a notebook's JSON."""
    try:
        notebook = json.loads(text)
        sources = {
            number: "".join(cell["source"])
            for number, cell in enumerate(notebook["cells"], start=1)
            if cell["cell_type"] == "code"
        }
        metadata = notebook.get("metadata", {})
        language = metadata.get("language_info", {}).get("name")
        language = language or metadata.get("kernelspec", {}).get("language") or "python"
    except json.JSONDecodeError as error:
        raise InputError(words.DAMAGED_NOTEBOOK(line=error.lineno)) from None
    except (LookupError, TypeError, AttributeError, ValueError, RecursionError):
        raise InputError(words.NOT_NOTEBOOK()) from None
    return Notebook(sources, printable(str(language)))


def without_magics(source: str) -> str:
    """Take out of a cell what only IPython understands. Each line keeps its number."""
    magic = _CELL_MAGIC.match(source)
    if magic and magic[1] not in _MAGICS_OF_PYTHON:
        return ""
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return _IPYTHON_LINE.sub(_in_place_of_magic, source)
    return source  # a line that begins with % continues a sum


def _in_place_of_magic(magic: re.Match[str]) -> str:
    indent = magic[1]
    return f"{indent}pass" if indent else ""


def locate(line: int, cells: Sequence[Cell]) -> tuple[int, int]:
    """Return the cell that a line of the joined code lies in, and its number there."""
    cell = max((cell for cell in cells if cell.lines_above < line), default=cells[0])
    return cell.number, line - cell.lines_above


def in_cells(original: Note, cells: Sequence[Cell]) -> Note:
    """Say a note again, with each line counted within its cell."""
    if original.role is Role.ERROR:
        return note(Role.ERROR, _error_in_cells(original, cells), original.line)
    line = str(original.values.get("line"))
    if not line.isdecimal():
        return original
    cell, own_line = locate(int(line), cells)
    sentence: Text = original.message(**original.values | {"line": own_line})
    return note(original.role, words.IN_CELL(cell=cell, note=sentence), original.line)


def _error_in_cells(error: str, cells: Sequence[Cell]) -> str:
    """Rewrite "a.ipynb:12:" and "on line 12". A tool's words are English in any language."""

    def place(match: re.Match[str]) -> str:
        cell, line = locate(int(match["line"]), cells)
        return f"{match['name']}, cell {cell}, line {line}:"

    def mention(match: re.Match[str]) -> str:
        return f"line {locate(int(match[1]), cells)[1]}"

    error = re.sub(r"(?:(?<= on )|(?<= at ))line (\d+)", mention, error)
    return re.sub(r"(?m)^(?P<name>\S.*?):(?P<line>\d+):", place, error)
