"""The code that was found in a text."""

from dataclasses import dataclass
from typing import NamedTuple

from puddlepath.checking.notes import Note
from puddlepath.languages.tokens import line_at
from puddlepath.submission.outline import Outline


class NotebookCell(NamedTuple):
    """A code cell. `number` counts every cell from the top, as an editor's status bar does."""

    number: int
    lines_above: int  # in the joined code


@dataclass(frozen=True)
class Code(Outline):
    """A solution's source. Its lines have the user's own numbers, unless it has `cells`."""

    cells: tuple[NotebookCell, ...] = ()
    notes: tuple[Note, ...] = ()  # on what was left out of it

    @property
    def first_line(self) -> int:
        """The number of the first line that is not blank."""
        return line_at(self.text, len(self.text) - len(self.text.lstrip()))


def tidy(text: str) -> str:
    """Give a text plain line breaks, and take off a byte order mark."""
    text = text.encode("utf-8", "replace").decode()  # half of a surrogate pair cannot be saved
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
