"""A staged Python or JavaScript file, whose top-level statements can be set aside."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple


class Span(NamedTuple):
    """Where a statement stands in the source, in characters."""

    start: int
    end: int


@dataclass(kw_only=True)
class Script:
    """The staged copy. `empty_statement` has `{}` where the line breaks of the old one go."""

    path: Path
    source: str
    empty_statement: str
    original: str = field(init=False)  # before anything was set aside

    def __post_init__(self) -> None:
        self.original = self.source
        self._save()

    def text_of(self, span: Span) -> str:
        """Return a statement's code."""
        return self.source[span.start : span.end]

    def line_of(self, span: Span) -> int:
        """Return the line that a statement begins on."""
        return self.source.count("\n", 0, span.start) + 1

    def set_aside(self, span: Span) -> None:
        """Blank a statement, keeping every line's number."""
        before, after = self.source[: span.start], self.source[span.end :]
        line_breaks = "\n" * self.source.count("\n", span.start, span.end)
        self.source = before + self.empty_statement.format(line_breaks) + after
        self._save()

    def _save(self) -> None:
        self.path.write_text(self.source, "utf-8", newline="")
