"""A top-level statement that fails as a function's file is loaded."""

import re
from dataclasses import dataclass

from puddlepath.checking.notes import Note, Role, advice, note
from puddlepath.checking.outcome import Cause, Ending, Outcome
from puddlepath.messages import quote
from puddlepath.messages import scripts as words

LONGEST_ERROR = 90  # characters that a note quotes
ANY_NAME = "*"  # what `from x import *` defines


@dataclass(frozen=True)
class FailedStatement:
    """It did not run to its end, so the function is checked without it."""

    lines: range
    outcome: Outcome
    mentions: frozenset[str] = frozenset()
    sets: frozenset[str] = frozenset()  # the names that it defines or changes

    @property
    def line(self) -> int:
        """The number of its first line."""
        return self.lines[0]

    def explains(self, later: "FailedStatement") -> bool:
        """Tell whether a later statement failed only for want of this one."""
        if later.outcome.ending is not Ending.ERROR or later.outcome.text == self.outcome.text:
            return False
        if later.outcome.cause is Cause.UNKNOWN_NAME:
            return self.is_missed_in(later.outcome.text)
        return not self.sets.isdisjoint(later.mentions)

    def is_missed_in(self, error: str) -> bool:
        """Tell whether an error is for want of a name that this statement would have set."""
        missing = re.search(r"([\w$]+)'? is not defined", error)
        return missing is not None and not self.sets.isdisjoint([missing[1], ANY_NAME])

    def as_note(self, *, function_is_right: bool) -> Note:
        """Blame the statement, unless it only called a function that fails anyway."""
        line, outcome = self.line, self.outcome
        if outcome.exhausted:
            return advice(words.ASIDE_ENDS(line=line), line)
        if outcome.ending is Ending.INPUT:
            return advice(words.ASIDE_INPUT(line=line), line)
        if outcome.cause is Cause.REFUSED:
            return advice(words.ASIDE_REFUSED(line=line), line)
        error = quote(outcome.text, limit=LONGEST_ERROR)
        is_elsewhere = outcome.line and outcome.line not in self.lines
        if is_elsewhere and not function_is_right:
            inside = words.THROWS_INSIDE(line=outcome.line, error=error)
            return note(Role.THROWS, inside, outcome.line)
        return note(Role.THROWS, words.ASIDE_THROWS(line=line, error=error), line)
