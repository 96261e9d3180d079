"""A Jupyter notebook's code cells."""

import json
import re
from typing import NamedTuple

from puddlepath.errors import InputError
from puddlepath.languages.python.syntax import parsed
from puddlepath.messages import printable
from puddlepath.messages import sources as words

_CELL_MAGIC = re.compile(r"\s*%%(\w+)")
_MAGICS_OF_PYTHON = ("time", "timeit", "capture", "prun", "writefile", "file")  # the rest is code
_IPYTHON_LINE = re.compile(r"(?m)^([ \t]*)(?:(?:\w+ *= *)?(?:%%?[a-z]|![^=\n]).*|[\w.]+\?\??)$")


class NotebookCell(NamedTuple):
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
    if parsed(source) is None:
        return _IPYTHON_LINE.sub(_in_place_of_magic, source)
    return source  # a line that begins with % continues a sum


def _in_place_of_magic(magic: re.Match[str]) -> str:
    indent = magic[1]
    return f"{indent}pass" if indent else ""
