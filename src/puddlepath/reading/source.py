"""Text as people paste it, cleaned and parted into data and remarks once for every reader."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from puddlepath.errors import InputError, TooLargeError
from puddlepath.files import MEBIBYTE
from puddlepath.messages import Message, Text, files, quote
from puddlepath.messages import reading as words
from puddlepath.reading.remarks import COMMENT, GLANCE, is_remark, without_comment, words_in
from puddlepath.reading.splitting import SEPARATORS

MAX_BYTES = 1 << 30
MAX_NESTING = 32

Choices = tuple[Mapping[str, str | int], ...]

_FILLER = f"{SEPARATORS} \"'"  # all that a spreadsheet's empty row holds
_FULL_WIDTH = 0xFEE0  # how far the full-width forms lie from ASCII
_LOOKALIKES = {
    **dict.fromkeys("\xa0\u202f\u205f\u3000", " "),
    **dict.fromkeys(map(chr, range(0x2000, 0x200B)), " "),
    **dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\x1a", ""),
    **dict.fromkeys("\x85\u2028\u2029", "\n"),
    **dict(zip("“”‘’", "\"\"''", strict=True)),
    **{chr(ord(plain) + _FULL_WIDTH): plain for plain in "0123456789,.#*[]"},
    **dict(zip("□■⬜⬛│─┼", ".#.#|-+", strict=True)),
    "…": "...",  # what a word processor makes of a map's row
}
_MARKUP = re.compile(r"```(?:[a-zA-Z]\S*)?|~~~(?:[a-z]\S*)?|[-:|+ ]*-[-:|+ ]*")  # a fence or a rule
_FRONT_MATTER = re.compile(r"\s*---\s*\n\w+:.*\n(?:.*\n){0,100}?\s*---")
_OUTPUT = re.compile(r"(?i)(?:output|출력)[ \d:]*\n[\s`]*\Z")  # above a pasted sample's answer
_TOO_DEEP = re.compile(rf"(?:[\[{{(]\s*){{{MAX_NESTING + 1}}}")


class AmbiguousError(InputError):
    """A text has a second reading. Each of `choices` holds arguments of `parse` that settle it."""

    def __init__(self, problem: Text, choices: Choices = ()) -> None:
        super().__init__(problem)
        self.choices = choices


class Line(NamedTuple):
    """A line that holds something."""

    number: int  # from 1
    text: str  # stripped
    start: int = 0  # where the whole line starts in the source's text
    end: int = 0  # and where the next one starts
    blanks_above: int = 0
    divided: bool = False  # a comment, a fence or another table's rule stands above it


class Source:
    """A text, with the titles above its data and the footers below. Either may be a comment.

    `format` and `flooded` are what the user has said of it. Errors name their line unless
    `numbered` is false, as for words on a command line. If `count_only`, readings with as many
    routes are as good as one.
    """

    def __init__(
        self,
        text: str,
        *,
        format: str | None = None,
        flooded: int | None = None,
        numbered: bool = True,
        count_only: bool = False,
    ) -> None:
        if len(text) > MAX_BYTES:
            raise TooLargeError(files.TOO_LONG(limit=MAX_BYTES // MEBIBYTE))
        self.text = _cleaned(text)
        self.format, self.flooded = format, flooded
        self.count_only, self._numbered = count_only, numbered
        self.end = len(self.text)  # of the data
        self.titles: list[Line] = []
        self.footers: list[Line] = []
        self.first = self._skip_titles()
        self._skip_footers()
        if _TOO_DEEP.search(self.text, self.first.start, self.first.start + GLANCE):
            raise TooLargeError(words.TOO_DEEP(limit=MAX_NESTING))
        start = self.text[: self.first.start + GLANCE].lower().replace("_", "")
        self.is_leetcodes = "obstaclegrid" in start  # so 1 is a puddle, and there is no modulus

    def lines(self, keep_comments: bool = False) -> Iterator[Line]:
        """Yield the lines of data."""
        return self._scan(self.first.number, self.first.start, keep_comments)

    def sheet_lines(self) -> Iterator[Line]:
        """Yield them unstripped, with the rows of nothing but separators round and among them."""
        above = self.titles[-1] if self.titles else Line(0, "")
        return self._scan(above.number + 1, above.end, keep_comments=False, is_sheet=True)

    def head(self, count: int) -> list[str]:
        """Return the texts of the first lines of data."""
        return [line.text for line in islice(self.lines(), count)]

    def whole(self, line: Line) -> str:
        """Return a line with its blank cells and its comment."""
        return self.text[line.start : line.end].rstrip("\n")

    def remarks(self) -> list[Line]:
        """Return the titles, the footers, and the lines of data that have a comment."""
        has_comments = "#" in self.text or "//" in self.text
        lines = self.lines(keep_comments=True) if has_comments else []
        worded = (line for line in lines if line.text.strip(".#*xX"))  # a map is slow to search
        commented = [line for line in worded if re.search(COMMENT, line.text)]
        return [*self.titles, *commented, *self.footers]

    def error(self, line: int, problem: Text) -> InputError:
        """Make the error for a problem on one line."""
        return InputError(self._placed(line, problem))

    def doubt(self, line: int, problem: Text, choices: Choices = ()) -> AmbiguousError:
        """Make the error for a line that gives the text a second reading."""
        return AmbiguousError(self._placed(line, problem), choices)

    def doubt_of(self, remark: Line, message: Message, choices: Choices = ()) -> AmbiguousError:
        """Make that error with a message that quotes a remark."""
        return self.doubt(remark.number, message(text=quote(words_in(remark.text))), choices)

    def _placed(self, line: int, problem: Text) -> Text:
        return words.AT(line=line, problem=problem) if self._numbered else problem

    def _skip_titles(self) -> Line:
        front_matter = _FRONT_MATTER.match(self.text, 0, GLANCE)
        for line in self._scan(1, 0, keep_comments=True):
            is_front_matter = front_matter and line.start < front_matter.end()
            if not is_front_matter and _is_data(line.text):
                return line._replace(text=without_comment(line.text).strip())
            self.titles.append(line)
        if not self.titles:
            raise InputError(words.EMPTY())
        raise self.error(self.titles[-1].number, words.NO_GRID(text=quote(self.titles[-1].text)))

    def _skip_footers(self) -> None:
        """Read from the end, so that a large grid is not scanned for them."""
        end = data_end = len(self.text)
        while end > self.first.end:
            start = self.text.rfind("\n", 0, end - 1) + 1
            text = self.text[start:end].strip()
            if text.strip(_FILLER) and not _MARKUP.fullmatch(text):
                is_answer = text.isdecimal() and _OUTPUT.search(self.text, start - 30, start)
                if _is_data(text) and not is_answer:
                    break
                data_end = start
            end = start
        if data_end < len(self.text):
            number = 1 + self.text.count("\n", 0, data_end)
            self.footers = list(self._scan(number, data_end, keep_comments=True))
            self.end = data_end

    def _scan(
        self, number: int, start: int, keep_comments: bool, is_sheet: bool = False
    ) -> Iterator[Line]:
        blanks, divided, is_ruled = 0, False, False
        stop = len(self.text) if is_sheet else self.end
        while start < stop:
            end = self.text.find("\n", start) + 1 or len(self.text)
            whole = self.text[start:end].strip(" \n" if is_sheet else None)
            text = whole if keep_comments else without_comment(whole)
            if not whole or not (is_sheet or whole.strip(_FILLER)):
                blanks += 1
            elif not text or (start >= self.end and text.strip(_FILLER)):
                divided = True
            elif text[0] in "`~|:-" and _MARKUP.fullmatch(text):
                if "|" in text and not is_ruled:  # every Markdown table has one under its top row
                    is_ruled, blanks = True, 0
                else:
                    divided = True
            else:
                yield Line(number, text if is_sheet else text.strip(), start, end, blanks, divided)
                blanks, divided = 0, False
            number += 1
            start = end


def _is_data(line: str) -> bool:
    text = without_comment(line).strip()
    return bool(text.strip(_FILLER)) and not is_remark(text)


def _cleaned(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    for odd, plain in _LOOKALIKES.items():
        if odd in text:
            text = text.replace(odd, plain)
    return unicodedata.normalize("NFC", text)  # macOS may take Hangul apart
