"""Text as people paste it, cleaned once for every reader."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from puddlepath.errors import InputError, TooLargeError
from puddlepath.files import MEBIBYTE
from puddlepath.messages import Text, files, quote
from puddlepath.messages import reading as words
from puddlepath.reading import legends, titles

MAX_BYTES = 1 << 30
MAX_NESTING = 32
FENCE = r"```(?:[a-zA-Z]\S*)?"

_FILLER = " \t,;|\"'"  # all that a spreadsheet's empty row holds
_FULL_WIDTH = 0xFEE0  # how far the full-width forms lie from ASCII
_LOOKALIKES = {
    **dict.fromkeys("\xa0\u202f\u205f\u3000", " "),
    **dict.fromkeys(map(chr, range(0x2000, 0x200B)), " "),
    **dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\x1a", ""),
    **dict.fromkeys("\x85\u2028\u2029", "\n"),
    **dict.fromkeys("“”", '"'),
    **dict.fromkeys("‘’", "'"),
    **{chr(ord(plain) + _FULL_WIDTH): plain for plain in "0123456789,.#*[]"},
    "…": "...",  # what a word processor makes of a map's row
}
MARKDOWN = re.compile(rf"{FENCE}|(?=.*\|)(?=.*-)[-:| ]+")  # or the rule in a table
_TOO_DEEP = re.compile(rf"(?:[\[{{(]\s*){{{MAX_NESTING + 1}}}")
_GLANCE = 10_000  # characters in which to look for that, or for a legend


class Line(NamedTuple):
    """A line that holds something."""

    number: int  # from 1
    text: str  # stripped
    start: int = 0  # where the whole line starts in the source's text
    end: int = 0  # and where the next one starts
    after_gap: bool = False  # a blank line or a comment stands above it


class Source:
    """A text, parted into titles and data, with notes on what a reader passed over.

    Errors name their line unless `numbered` is false, as for words on a command line.
    """

    def __init__(self, text: str, numbered: bool = True) -> None:
        if len(text) > MAX_BYTES:
            raise TooLargeError(files.TOO_LONG(limit=MAX_BYTES // MEBIBYTE))
        self.text = _cleaned(text)
        self._numbered = numbered
        self.titles: list[Line] = []
        self.first = self._skip_titles()
        self.notes: list[Text] = []
        if _TOO_DEEP.search(self.text, self.first.start, self.first.start + _GLANCE):
            raise TooLargeError(words.TOO_DEEP(limit=MAX_NESTING))

    def lines(self, keep_comments: bool = False) -> Iterator[Line]:
        """Yield the lines of data."""
        return self._scan(self.first.number, self.first.start, keep_comments)

    def head(self, count: int) -> list[str]:
        """Return the texts of the first lines of data."""
        return [line.text for line in islice(self.lines(), count)]

    def error(self, line: int, problem: Text) -> InputError:
        """Make the error for a problem on one line."""
        return InputError(words.AT(line=line, problem=problem) if self._numbered else problem)

    def require_no_size_in_titles(self) -> None:
        """Refuse "4 columns, 3 rows" or "Puddle list" above "2 2", which may then be a puddle."""
        numbered = [title for title in self.titles if titles.numbers_in(title.text)]
        if sum(titles.numbers_in(title.text) for title in numbered) >= 2:
            raise self.error(numbered[0].number, words.SIZE_OR_PUDDLE(text=quote(numbered[0].text)))
        for title in self.titles:
            if titles.heads_puddles(title.text):
                raise self.error(title.number, words.SIZE_OR_PUDDLE(text=quote(title.text)))

    def require_usual_legend(self) -> None:
        """Refuse "Puddles are 0" above a table, whether it was skipped as a title or not."""
        for line in (*self.titles, self.first):
            if legends.is_other_legend(line.text[:_GLANCE]):
                raise self.error(line.number, words.LEGEND(text=quote(line.text)))

    def require_order_in_titles(self, *, rows_first: bool) -> None:
        """Refuse "rows,cols" above numbers that are read the other way round."""
        for title in self.titles:
            if titles.puts_rows_first(title.text) not in (None, rows_first):
                message = words.ROWS_FIRST if rows_first else words.COLUMNS_FIRST
                raise self.error(title.number, message(text=quote(title.text)))

    def _skip_titles(self) -> Line:
        for line in self._scan(1, 0, keep_comments=False):
            if not titles.is_title(line.text):
                return line
            self.titles.append(line)
        if self.titles:
            last = self.titles[-1]
            raise self.error(last.number, words.NO_GRID(text=quote(last.text)))
        raise InputError(words.EMPTY())

    def _scan(self, number: int, start: int, keep_comments: bool) -> Iterator[Line]:
        after_gap = False
        while start < len(self.text):
            end = self.text.find("\n", start) + 1 or len(self.text)
            text = self.text[start:end].strip()
            if not keep_comments:
                text = titles.without_comment(text)
            if not text.strip(_FILLER):
                after_gap = True
            elif text[0] not in "`|:-" or not MARKDOWN.fullmatch(text):
                yield Line(number, text, start, end, after_gap)
                after_gap = False
            number += 1
            start = end


def _cleaned(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    for odd, plain in _LOOKALIKES.items():
        if odd in text:
            text = text.replace(odd, plain)
    return unicodedata.normalize("NFC", text)  # macOS may take Hangul apart


def fields(line: str) -> list[str]:
    """Split a line at its commas, semicolons, bars or white space. An empty field inside stays."""
    if line.replace(" ", "").isdigit():
        return line.split()
    return [field.strip("\"'") for field in re.split(r"\s*[,;|]\s*|\s+", line.strip(_FILLER))]
