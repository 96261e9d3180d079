"""A cursor over text that looks like code, shared by the two bracketed formats."""

import re
from collections.abc import Iterator

from puddlepath.errors import InputError
from puddlepath.messages import Message, Text, quote
from puddlepath.messages import reading as words
from puddlepath.reading.remarks import COMMENT
from puddlepath.reading.source import Source

DECLARATION = r"(?:let|const|var|int(?:\[\])*|vector<vector<int>>)\s+"

_SKIPPED = rf"\s*+(?:{COMMENT}\s*+)*+"
_CLOSERS = {"[": "]", "{": "}", "(": ")"}
_INNER_LIST = (
    rf"{_SKIPPED}(?:new\s+int\s*\[\s*\]\s*)?"
    r"(\[[^][{}()]*\]|\{[^][{}()]*\}|\([^][{}()]*\))(?:\s*,)?"
)

# What may follow a grid in a pasted example, or in the judge's output of a run.
_ANSWER_COMMENT = r";?[ \t]*(?:#|(?<=[]});])[ \t]*//)[-=> ]+\d[^\n]*"
_EXPECTED = r"(?:output|기댓값)\W*\d+"
_EXPLANATION = r"(?:explanation\b|실행 결과)(?:(?!input\s*:|입력값\s*[:〉>])[\s\S])*"


class Scanner:
    """Takes patterns off the front of a source's data, skipping white space and comments."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.has_read_a_list = False
        self._at = source.first.start
        self._counted = source.first.start, source.first.number  # an offset, and its line

    @property
    def line(self) -> int:
        """The number of the line on which the last thing taken ends."""
        offset, line = self._counted
        line += self.source.text.count("\n", offset, self._at)
        self._counted = self._at, line
        return line

    def take(self, pattern: str) -> str:
        """Consume `pattern` and return its text, or return "" and stay put."""
        match = self._match(pattern)
        if not match:
            return ""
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
        """Consume a list of lists, and yield what each inner pair of brackets holds."""
        self.take(r"new\s+int\s*\[\s*\]\s*\[\s*\]")
        opener = self.need(r"[\[{(]", words.A_LIST)
        self.has_read_a_list = True
        inner_list = re.compile(_INNER_LIST, re.IGNORECASE)
        while match := inner_list.match(self.source.text, self._at):
            self._at = match.end()
            yield match[1][1:-1]
        self.need(re.escape(_CLOSERS[opener]), words.AN_INNER_LIST)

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
        text = self.source.text
        skipped = re.compile(_SKIPPED).match(text, self._at)  # `re` keeps what it has compiled
        assert skipped  # it may be empty
        return re.compile(pattern, re.IGNORECASE).match(text, skipped.end())
