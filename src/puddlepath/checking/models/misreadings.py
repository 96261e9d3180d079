"""Three ways to mishandle puddles. They share their smallest inputs, and often come in pairs."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from puddlepath.checking.evidence import Evidence
from puddlepath.grid import Cell
from puddlepath.problems import Case


class AtPuddle(Enum):
    """What the 1s along an edge of the table do at a puddle."""

    STOP = auto()  # as they should
    RESUME = auto()  # the puddle gets 0, and the cells behind it 1
    IGNORE = auto()  # even the puddle gets 1


class Border(NamedTuple):
    """How the first row and column are filled; the last ones, if the table fills `backwards`."""

    row: AtPuddle
    column: AtPuddle
    backwards: bool = False


SOUND_BORDER = Border(AtPuddle.STOP, AtPuddle.STOP)


@dataclass(frozen=True, kw_only=True)
class Misreading:
    """A table that is right but for these faults."""

    swapped: bool = False
    shift: Cell | None = None
    border: Border | None = None

    def __or__(self, other: "Misreading") -> "Misreading":
        return Misreading(
            swapped=self.swapped or other.swapped,
            shift=self.shift or other.shift,
            border=self.border or other.border,
        )

    def __call__(self, case: Case) -> int | None:
        """Return the result, or None if a mark lands off the grid, on home or on school."""
        right, down = self.shift or (0, 0)
        read = [(y, x) if self.swapped else (x, y) for x, y in case.puddles]
        marked = Case(case.m, case.n, tuple((x + right, y + down) for x, y in read))
        for x, y in marked.puddles:
            if not (1 <= x <= case.m and 1 <= y <= case.n) or (x, y) in ((1, 1), (case.m, case.n)):
                return None
        border = self.border or SOUND_BORDER
        return _fill(marked.turned() if border.backwards else marked, border)


def _fill(case: Case, border: Border) -> int:
    ways = {(1, 0): 1}  # one route enters home from above
    for y, x in product(range(1, case.n + 1), range(1, case.m + 1)):
        rule = AtPuddle.STOP
        if y == 1:
            rule = border.row
        elif x == 1:
            rule = border.column
        if (x, y) in case.puddles and rule is not AtPuddle.IGNORE:
            continue
        if rule is AtPuddle.STOP:
            ways[x, y] = ways.get((x - 1, y), 0) + ways.get((x, y - 1), 0)
        else:
            ways[x, y] = 1
    return ways[case.m, case.n]


_SWAPS = [Misreading(swapped=True)]
_SHIFTS = [Misreading(shift=by) for by in ((1, 1), (-1, -1), (1, 0), (0, 1), (-1, 0), (0, -1))]
_BORDERS = [
    Misreading(border=Border(row, column, backwards))
    for backwards, row, column in product((False, True), AtPuddle, AtPuddle)
    if not (row is AtPuddle.STOP and column is AtPuddle.STOP)
]
_KINDS = _SWAPS, _SHIFTS, _BORDERS


@lru_cache(maxsize=1)  # each of the three mistakes asks
def blame(evidence: Evidence) -> Misreading | None:
    """Find one fault, or two, that give all the results. Return the counterexample's own."""
    failed = evidence.failed
    if not failed.puddles or failed not in evidence.small:
        return None
    singles = [(fault,) for kind in _KINDS for fault in kind]
    pairs = [pair for kinds in combinations(_KINDS, 2) for pair in product(*kinds)]
    for faults in [*singles, *pairs]:
        whole = faults[0] | faults[-1]
        if whole(failed) != failed.exact and evidence.reproduced_by(whole, evidence.small):
            certain = [fault for fault in faults if fault(failed) == evidence.outcome.number]
            possible = [fault for fault in faults if fault(failed) is None]
            if certain or possible:
                return (certain or possible)[0]
    return None
