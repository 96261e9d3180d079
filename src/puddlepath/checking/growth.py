"""How a slow solution's time was seen to grow with the grid."""

from enum import Enum, auto
from typing import NamedTuple

from puddlepath.messages import Text
from puddlepath.messages import checking as words
from puddlepath.problems import Case


class Pace(Enum):
    """What the time grows with."""

    ROUTES = auto()
    DEAD_ENDS = auto()  # with the routes, but only on a grid that is walled off
    CELLS = auto()


class Timing(NamedTuple):
    """The CPU seconds that one case took."""

    case: Case
    seconds: float


class Growth(NamedTuple):
    """The last two rungs of a ladder of grids, on which the time kept multiplying."""

    pace: Pace
    before: Timing
    after: Timing

    def describe(self) -> Text:
        """Say what was measured."""
        (small, less), (large, more) = self.before, self.after
        return words.GROWTH(
            small=f"{small.m}×{small.n}", less=less, large=f"{large.m}×{large.n}", more=more
        )
