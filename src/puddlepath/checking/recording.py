"""What a solution did inside, on one case."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple


class Act(Enum):
    """What a line did. `name` is an array's, a dictionary's or a function's."""

    READ = auto()  # found `value` in name[i][j]
    WRITE = auto()  # stored `value` there
    CALL = auto()  # entered name(i, j)
    RETURN = auto()  # left name(i, j) with `value`
    LAP = auto()  # began another round of a loop that has a loop inside


class ProbeHit(NamedTuple):
    """One thing that a line did. `indexes` are the whole numbers among its keys or arguments."""

    act: Act
    line: int
    name: str
    indexes: tuple[int, ...]
    value: str  # "?" if it is no number, text or truth value, such as a whole row
    wrapped: bool = False  # an index was negative, and is given as the place that it reached

    @property
    def number(self) -> int | None:
        """The value, if it is a whole number."""
        return int(self.value) if self.value.removeprefix("-").isdecimal() else None

    @property
    def place(self) -> str:
        """The place as code would write it, such as dp[1][2]."""
        return self.name + "".join(f"[{index}]" for index in self.indexes)


@dataclass(frozen=True)
class Recording:
    """The events in order."""

    events: Sequence[ProbeHit]
    unfinished: ProbeHit | None = None  # a read or write that was under way when the run ended
    complete: bool = True  # False if there were more writes or returns than the recorder keeps

    @cached_property
    def writes(self) -> list[ProbeHit]:
        """The writes to arrays and dictionaries."""
        return self.only(Act.WRITE)

    def only(self, act: Act) -> list[ProbeHit]:
        """Return the events of one kind."""
        return [event for event in self.events if event.act is act]
