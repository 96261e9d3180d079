"""The solution under test, as the search sees it."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Traits:
    """What a language lets go wrong. A mistake is never named where it cannot occur."""

    negative_indexes: bool = False  # index -1 is the last item
    unset_memory: bool = False  # a variable holds anything until it is set
    only_floats: bool = False  # an ordinary number is a double


@dataclass(frozen=True, kw_only=True)
class Solution:
    """A learner's code. `file` is its name in the report."""

    file: str
    source: str
    language: str
    traits: Traits

    def line(self, number: int) -> str | None:
        """Return a line, counted from 1, if the source has it."""
        lines = self.source.split("\n")
        return lines[number - 1] if 1 <= number <= len(lines) else None
