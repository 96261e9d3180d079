"""The seam between the search for a fix and the running of copies."""

from collections.abc import Callable, Sequence
from typing import Protocol

from puddlepath.checking.fixing.edits import Edits
from puddlepath.checking.outcome import Results
from puddlepath.checking.report import Report
from puddlepath.problems import Case


class Lab(Protocol):
    """Builds and runs edited copies of one solution."""

    wants_fix: bool  # the user has asked for it, so search for longer, and check it in full

    def build(self, copies: Sequence[Edits]) -> None:
        """Build those that are new, all at once, which costs little more than building one.

        It may return before they are built.
        """

    def run(
        self, copies: Sequence[Edits], cases: Sequence[Case], *, nested_empty: bool
    ) -> list[Results]:
        """Run each copy on the cases, until one is too slow. One that did not build fails."""

    @property
    def check(self) -> Callable[[str], Report]:
        """Gives a source a full check, with no experiments."""
