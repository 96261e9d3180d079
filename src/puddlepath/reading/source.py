"""Text as people paste it, cleaned once for every reader."""

import re
from collections.abc import Iterator
from itertools import islice

from puddlepath.errors import InputError, TooLargeError
from puddlepath.messages import Text, quote, say

MAX_BYTES = 1 << 30
MAX_NESTING = 32

Line = tuple[int, str]  # its number from 1, and its text, stripped

_FILLER = " \t,;\"'"  # all that a spreadsheet's empty row holds
_LOOKALIKES = {
    **dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
    **dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\x1a", ""),
    **dict.fromkeys("\r\x85\u2028\u2029", "\n"),
    **dict.fromkeys("“”", '"'),
    **dict.fromkeys("‘’", "'"),
    **{chr(ord(plain) + 0xFEE0): plain for plain in "0123456789,.#*[]"},  # full-width
    "…": "...",  # what a word processor makes of a map's row
}
_FORMAT_WORDS = {"solution", "puddles", "return", "new", "int", "obstaclegrid", "true", "false"}
_CODE = r"""(?ix)  # data, whatever words it holds
    ^\W*\w+\W*[=:]\s*[\[{]                          # pudles = [
    | ^\W*[mn]\W*[=:]\s*\d+\s*,                     # m = 4,
    | solution\s*\(\s*(m\s*=|\d)                    # print(solution(4
    | ^(input|입력값?)\W*([mn]\s*=|obstacle|\d+\s*,)  # Input: m =
    | ^[\d\s,]+(new\b|\[|\{)                        # 4, 3, [
    | ^[\[{]\s*[\[{"] | \[\s*\[\s*\d                # JSON, or a list of lists
"""


class Source:
    """The data lines of a text, and notes on what was passed over to find them."""

    def __init__(self, text: str) -> None:
        if len(text) > MAX_BYTES:
            raise TooLargeError(say("files.too-long", limit=MAX_BYTES >> 20))
        if "\r\n" in text:
            text = text.replace("\r\n", "\n")
        for odd, plain in _LOOKALIKES.items():
            if odd in text:
                text = text.replace(odd, plain)
        self.text = text
        self.notes: list[Text] = []
        self.start = 0  # where the data begins
        self._first_line = 1
        self._skip_titles()
        if re.search(rf"(?:[\[{{(]\s*){{{MAX_NESTING + 1}}}", text[self.start : self.start + 9999]):
            raise TooLargeError(say("reading.too-deep", limit=MAX_NESTING))

    def lines(self) -> Iterator[Line]:
        """Yield the data lines that are not blank."""
        return ((number, line) for number, line, _ in self._scan())

    def head(self, count: int) -> list[Line]:
        """Return the first data lines."""
        return list(islice(self.lines(), count))

    def line_at(self, offset: int) -> int:
        """Return the number of the line that holds `text[offset]`."""
        return self.text.count("\n", 0, offset) + 1

    def _scan(self) -> Iterator[tuple[int, str, int]]:
        text, start, number = self.text, self.start, self._first_line
        while start < len(text):
            end = text.find("\n", start)
            end = len(text) if end < 0 else end
            line = text[start:end].strip()
            if line.strip(_FILLER) and not line.startswith("```"):
                yield number, line, start
            start, number = end + 1, number + 1

    def _skip_titles(self) -> None:
        titles: list[Line] = []
        for number, line, start in self._scan():
            if not _is_title(line):
                self.start, self._first_line = start, number
                self.notes += [say("reading.title", line=n, text=quote(t)) for n, t in titles]
                return
            titles.append((number, line))
        if titles:
            raise error(titles[-1][0], "no-grid", text=quote(titles[-1][1]))
        raise InputError(say("reading.empty"))


def _is_title(line: str) -> bool:
    line = line[:1000]
    words = {word.lower() for word in re.findall(r"[^\W\d_]{2,}", line)} - _FORMAT_WORDS
    if not any(word.strip("x") for word in words) or re.search(_CODE, line) or column_names(line):
        return False
    # A row with a slip of two letters, like "..oo.#" or "0 0 oo 1", is still a row.
    cells = re.split(r"[\s,;]+", line)
    if len(cells) == 1:
        return 2 * sum(map(line.count, ".#*xX")) < len(line) or not line.count(".")
    return 2 * sum(cell in ("0", "1", ".") for cell in cells) <= len(cells)


def column_names(line: str) -> list[str]:
    """Return the names in the header of a sample table, or none if this is no such line."""
    names = re.findall(r"[^\s,;|\"']+", line[:200].lower())
    header = {"m", "n", "puddles"} <= {*names} and all(map(str.isidentifier, names))
    return names if header and "and" not in names else []


def error(line: int, key: str, /, **values: object) -> InputError:
    """Make the error for a problem on one line."""
    return InputError(say("reading.at", line=line, problem=say(f"reading.{key}", **values)))


def fields(line: str) -> list[str]:
    """Split a line at its commas, semicolons, tabs or spaces. An empty field inside is kept."""
    if line.replace(" ", "").isdigit():
        return line.split()
    return [f.strip("\"'") for f in re.split(r"\s*[,;]\s*|\s+", line.strip(_FILLER))]
