"""A cursor over text that looks like code, shared by the two bracketed formats."""

import re
from collections.abc import Iterator

from puddlepath.errors import InputError
from puddlepath.messages import quote, say
from puddlepath.reading.source import Source, error

_CLOSERS = {"[": "]", "{": "}", "(": ")"}


class Scanner:
    """Takes patterns off the front of a source's data, skipping white space."""

    def __init__(self, source: Source) -> None:
        self.source, self.at = source, source.start

    def take(self, pattern: str) -> str:
        """Consume `pattern` and return its text, or return "" and stay put."""
        match = re.compile(rf"\s*+({pattern})", re.IGNORECASE).match(self.source.text, self.at)
        if not match:
            return ""
        self.at = match.end()
        return match[1]

    def sees(self, pattern: str) -> bool:
        """Tell whether `pattern` stands next."""
        at, found = self.at, self.take(pattern)
        self.at = at
        return bool(found)

    def need(self, pattern: str, wanted: str) -> str:
        """Consume `pattern`, or fail with the message `wanted`."""
        if found := self.take(pattern):
            return found
        raise self.unexpected(wanted)

    def unexpected(self, wanted: str) -> InputError:
        """Make the error for whatever stands next."""
        rest = self.take(r"\S[^\n]{0,40}")
        found = quote(rest, 20) if rest else say("reading.the-end")
        return self.error("expected", wanted=say(f"reading.{wanted}"), found=found)

    def error(self, key: str, **values: object) -> InputError:
        """Make an error for the current line."""
        return error(self.source.line_at(self.at), key, **values)

    def inner_lists(self) -> Iterator[str]:
        """Consume a list of lists, and yield what each inner pair of brackets holds."""
        self.take(r"new\s+int\s*\[\s*\]\s*\[\s*\]")
        closer = re.escape(_CLOSERS[self.need(r"[\[{(]", "a-list")])
        inner = re.compile(
            r"\s*+(?:new\s+int\s*\[\s*\]\s*)?"
            r"(\[[^\[\]{}()]*\]|\{[^\[\]{}()]*\}|\([^\[\]{}()]*\))(?:\s*,)?",
            re.IGNORECASE,
        )
        while match := inner.match(self.source.text, self.at):
            self.at = match.end()
            yield match[1][1:-1]
        self.need(closer, "an-inner-list")

    def finish(self) -> None:
        """Consume what may follow a grid: punctuation, and the answer in a pasted example."""
        self.take(r";?[ \t]*(?:#|//)[ =]+[-=>]*\s*\w[^\n]*")  # a comment
        self.take(r"[\s;,|\"'`]+")
        self.take(r"(?:output|기댓값)\W*\d+(?:\s*explanation\b(?:(?!input)[\s\S])*)?")
        if self.sees(r"\S"):
            raise self.unexpected("one-grid")
