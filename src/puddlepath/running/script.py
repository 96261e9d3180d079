"""A staged Python or JavaScript file, whose top-level statements can be set aside."""

from dataclasses import dataclass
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

    def __post_init__(self) -> None:
        self._save()

    def set_aside(self, span: Span) -> int:
        """Blank a statement, keeping every line's number, and return the line that it began on."""
        before, after = self.source[: span.start], self.source[span.end :]
        line_breaks = "\n" * self.source.count("\n", span.start, span.end)
        self.source = before + self.empty_statement.format(line_breaks) + after
        self._save()
        return before.count("\n") + 1

    def _save(self) -> None:
        self.path.write_text(self.source, "utf-8", newline="")
