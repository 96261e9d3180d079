"""How a solution's table lies over the grid."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from puddlepath.checking.recording import Act, ProbeHit
from puddlepath.grid import Cell
from puddlepath.problems import Case


class Variable(NamedTuple):
    """What may hold a table: an array or a dictionary, or else a function's results."""

    name: str
    depth: int  # how many indexes or arguments it takes
    is_function: bool

    @classmethod
    def of(cls, event: ProbeHit) -> "Variable":
        """Return the variable that an event touches."""
        return cls(event.name, len(event.indexes), event.act in (Act.CALL, Act.RETURN))


class Index(NamedTuple):
    """A coordinate is the index at `position`, which is `first` in the first column or row."""

    position: int
    first: int

    def coordinate(self, indexes: tuple[int, ...], laps: int, side: int) -> int:
        return indexes[self.position] - self.first + 1


class Laps(NamedTuple):
    """One row is used again and again, and the laps of the outer loop say which row it is now."""

    skipped: int  # 1 if the first row is ready before the loop begins
    backwards: bool

    def coordinate(self, indexes: tuple[int, ...], laps: int, side: int) -> int:
        row = max(1, laps + self.skipped)
        return side + 1 - row if self.backwards else row


@dataclass(frozen=True)
class Layout:
    """Which variable is the table, and which cell each of its places stands for."""

    variable: Variable
    x: Index | Laps
    y: Index | Laps
    from_school: bool  # a cell counts the routes from it to school, not those from home to it
    loop: int | None = None  # the line of the loop whose laps are counted
    fill: int | None = None  # a line that only gives every cell its starting value

    def cell(self, indexes: tuple[int, ...], case: Case, laps: int = 0) -> Cell:
        """Return the cell at some indexes. It may lie outside the grid."""
        return self.x.coordinate(indexes, laps, case.m), self.y.coordinate(indexes, laps, case.n)

    def follow(self, events: Sequence[ProbeHit], case: Case) -> Iterator[tuple[int, Cell]]:
        """Yield the time and the cell of each event that touches the table."""
        laps, name = 0, self.variable.name
        for time, event in enumerate(events):
            if event.act is Act.LAP and event.line == self.loop:
                laps += 1
            elif event.name == name and Variable.of(event) == self.variable:
                yield time, self.cell(event.indexes, case, laps)

    def start(self, case: Case) -> Cell:
        """Return the cell whose count is 1 to begin with."""
        return (case.m, case.n) if self.from_school else (1, 1)

    def goal(self, case: Case) -> Cell:
        """Return the cell that holds the answer."""
        return (1, 1) if self.from_school else (case.m, case.n)


def true_counts(case: Case, from_school: bool) -> dict[Cell, int]:
    """Return the exact count that belongs in each cell."""
    rows = (case.turned() if from_school else case).table()
    if from_school:  # that grid was turned half round, so turn its table back
        rows = [row[::-1] for row in reversed(rows)]
    return {(x, y): count for y, row in enumerate(rows, 1) for x, count in enumerate(row, 1)}
