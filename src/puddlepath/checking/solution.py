"""The solution under test, as the judging sees it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from puddlepath.syntax.code import ParsedCode
from puddlepath.syntax.traits import Traits


@dataclass(frozen=True, kw_only=True)
class Solution:
    """A learner's code. `file` is its name in the report."""

    file: str
    source: str
    language: str
    traits: Traits
    parse: Callable[[str], ParsedCode | None] = lambda source: None
    is_for_another_problem: bool = False  # as reading it has shown
    reads_input: bool = True  # as far as reading it shows
    has_its_own_names: bool = False  # none of the template's, so only its run can show that

    @cached_property
    def code(self) -> ParsedCode | None:
        """Its syntax tree, if the language has one. It is made only when it is needed."""
        return self.parse(self.source)

    def line(self, number: int) -> str | None:
        """Return a line, counted from 1, if the source has it."""
        lines = self.source.split("\n")
        return lines[number - 1] if 1 <= number <= len(lines) else None
