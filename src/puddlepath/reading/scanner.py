"""A cursor over text that looks like code, and the rows of a grid that is written as code."""

import re
from collections.abc import Iterator

from puddlepath.errors import InputError
from puddlepath.messages import Message, Text, quote
from puddlepath.messages import reading as words
from puddlepath.reading.remarks import COMMENT
from puddlepath.reading.source import Line, Source

DECLARATION = r"(?:let|const|var|int(?:\[\])*|string\[\]|vector<\S+>)\s+"
_VARIABLE = "obstacle_?grid|grid|matrix|map|maze|board|arr"
_NAME = rf"""(?:\{{\s*|{DECLARATION})?["']?(?:{_VARIABLE})["']?\s*[=:]"""
_ARRAY = r"(?:np\.|numpy\.)?array\("

_SKIPPED = rf"\s*+(?:{COMMENT}\s*+)*+"
_CLOSERS = {"[": "]", "{": "}", "(": ")"}
_INNER_LIST = (
    rf"{_SKIPPED}(?:new\s+int\s*\[\s*\]\s*)?"
    r"""(\[[^][{}()]*\]|\{[^][{}()]*\}|\([^][{}()]*\)|"[^"\n]*"|'[^'\n]*')(?:\s*,)?"""
)

# What may follow a grid in a pasted example, or in the judge's output of a run.
_ANSWER_COMMENT = r";?[ \t]*(?:#|(?<=[]});])[ \t]*//)[-=> ]+\d[^\n]*"
_EXPECTED = r"(?:output|기댓값)\W*\d+"
_EXPLANATION = r"(?:explanation\b|실행 결과)(?:(?!input\s*:|입력값\s*[:〉>])[\s\S])*"


def listed_rows(source: Source) -> Iterator[Line] | None:
    """Return the rows of a list of lists or of strings, or None if the text is no such list."""
    scanner = Scanner(source)
    scanner.take(r"input\s*:?")
    is_printed_by_a_loop = scanner.sees(r"\[[^][\n]*\],?\s*\[")
    is_list = scanner.sees(rf"{_NAME}|{_ARRAY}|[\[{{]|new\b") and not is_printed_by_a_loop
    return scanner.rows() if is_list else None


class Scanner:
    """Takes patterns off the front of a source's data, skipping white space and comments."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.has_read_a_list = False
        self.line = source.first.number  # on which the last thing taken ends
        self._at = source.first.start

    def take(self, pattern: str) -> str:
        """Consume `pattern` and return its text, or return "" and stay put."""
        if not (match := self._match(pattern)):
            return ""
        self.line += self.source.text.count("\n", self._at, match.end())
        self._at = match.end()
        return match[0]

    def sees(self, pattern: str) -> bool:
        """Tell whether `pattern` stands next."""
        return self._match(pattern) is not None

    def need(self, pattern: str, wanted: Message) -> str:
        """Consume `pattern`, or fail by saying what was `wanted`."""
        if found := self.take(pattern):
            return found
        raise self.unexpected(wanted)

    def unexpected(self, wanted: Message) -> InputError:
        """Make the error for whatever stands next."""
        rest = self.take(r"\S[^\n]{0,40}")
        found = quote(rest, 20) if rest else words.THE_END()
        return self.error(words.EXPECTED(wanted=wanted(), found=found))

    def error(self, problem: Text) -> InputError:
        """Make an error for the current line."""
        return self.source.error(self.line, problem)

    def inner_lists(self) -> Iterator[str]:
        """Consume a list of lists or of strings, and yield what each holds, as one line."""
        self.take(r"new\s+int\s*\[\s*\]\s*\[\s*\]")
        opener = self.need(r"[\[{(]", words.A_LIST)
        self.has_read_a_list = True
        inner_list = re.compile(_INNER_LIST, re.IGNORECASE)
        while match := inner_list.match(self.source.text, self._at):
            self._at, inside = match.end(), match[1][1:-1]
            self.line += match[0].count("\n")
            yield " ".join(inside.split()) if "\n" in inside else inside
        self.need(re.escape(_CLOSERS[opener]), words.AN_INNER_LIST)

    def rows(self) -> Iterator[Line]:
        """Consume a grid's list of rows, with any name or `array(` round it, and yield them."""
        is_json = self.take(_NAME).startswith("{")
        is_array = self.take(_ARRAY)
        for row in self.inner_lists():
            yield Line(self.line, row.strip().removesuffix(","))
        if is_json or is_array:
            self.need(r"\}|(?:,\s*dtype=[\w.]+)?\)", words.A_CLOSER)
        self.finish()

    def finish(self) -> None:
        """Consume what may follow a grid, and fail if anything else does."""
        self.take(_ANSWER_COMMENT)
        self.take(r"[\s;,|\"'`]+")
        if self.take(_EXPECTED):
            self.take(_EXPLANATION)
            self.take("```")
            self.source.footers.clear()  # the judge's own words say nothing new of the grid
        rest = self._match(r"\S")
        if rest and rest.start() < self.source.end:
            raise self.unexpected(words.ONE_GRID)

    def _match(self, pattern: str) -> re.Match[str] | None:
        skipped = re.compile(_SKIPPED).match(self.source.text, self._at)  # `re` keeps it compiled
        assert skipped  # it may be empty
        return re.compile(pattern, re.IGNORECASE).match(self.source.text, skipped.end())
