"""The solution under test, as the search sees it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from puddlepath.checking.fixing.code import Code
from puddlepath.checking.traits import Traits


@dataclass(frozen=True, kw_only=True)
class Solution:
    """A learner's code. `file` is its name in the report."""

    file: str
    source: str
    language: str
    traits: Traits
    read: Callable[[], Code | None] = lambda: None

    @cached_property
    def code(self) -> Code | None:
        """Its syntax tree, if the language has one. It is made only when it is needed."""
        return self.read()

    def line(self, number: int) -> str | None:
        """Return a line, counted from 1, if the source has it."""
        lines = self.source.split("\n")
        return lines[number - 1] if 1 <= number <= len(lines) else None
