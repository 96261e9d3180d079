"""A solution's own table on one case, and the first cell of it that is wrong."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from puddlepath.checking.recording import Act, ProbeHit
from puddlepath.checking.table.layout import Layout, true_counts
from puddlepath.checking.table.survey import RecordedRun
from puddlepath.grid import Cell
from puddlepath.problems import Problem


class Entry(NamedTuple):
    """A cell took a value, or was found to hold one that no recorded line had given it."""

    time: int
    cell: Cell
    event: ProbeHit
    is_written: bool


@dataclass(frozen=True)
class OwnTable:
    """A run, seen through a layout."""

    layout: Layout
    run: RecordedRun
    problem: Problem

    @cached_property
    def counts(self) -> dict[Cell, int]:
        """The exact count that belongs in each cell."""
        return true_counts(self.run.case, self.layout.from_school)

    @cached_property
    def entries(self) -> list[Entry]:
        """All that became known of the cells, in order."""
        events, known, entries = self.run.recording.events, dict[Cell, str](), []
        for time, cell in self.layout.follow(events, self.run.case):
            event = events[time]
            is_fill = event.act is Act.WRITE and event.line == self.layout.fill
            if cell not in self.counts or event.act is Act.CALL or is_fill:
                continue
            is_written = event.act is not Act.READ
            is_news = known.get(cell) != event.value
            if is_news or event.act is Act.WRITE:
                entries.append(Entry(time, cell, event, is_written))
            known[cell] = event.value
        return entries

    @cached_property
    def history(self) -> dict[Cell, list[Entry]]:
        """The entries of each cell that has any."""
        history = defaultdict(list)
        for entry in self.entries:
            history[entry.cell].append(entry)
        return dict(history)

    @cached_property
    def values(self) -> dict[Cell, str]:
        """What each cell was last seen to hold."""
        return {cell: entries[-1].event.value for cell, entries in self.history.items()}

    @cached_property
    def faults(self) -> list[Entry]:
        """For each cell that ends up wrong, the entry that made it so, earliest first."""
        return sorted(filter(None, map(self._fault, self.history)))

    @property
    def first_wrong(self) -> Entry | None:
        """The earliest fault of a cell whose neighbours are not to blame for it."""
        wrong = {fault.cell for fault in self.faults}
        return next((f for f in self.faults if wrong.isdisjoint(self.sources(f.cell))), None)

    @cached_property
    def wet_counts(self) -> list[Entry]:
        """The entries that added a puddle up like any cell. In a right table they do no harm."""
        found = []
        for puddle in self.history.keys() & set(self.run.case.puddles) if self.faults else ():
            last = self.history[puddle][-1]
            sources = [
                self.history[cell][-1] for cell in self.sources(puddle) if cell in self.history
            ]
            total = sum(source.event.number or 0 for source in sources)
            is_worked_out = last.is_written and all(source.time < last.time for source in sources)
            if is_worked_out and total > 0 and self._is(last, total):
                found.append(last)
        return found

    @property
    def changes_by_itself(self) -> bool:
        """Whether a cell was found changed that no line had written, as when rows are shared."""
        return any(not entry.is_written for each in self.history.values() for entry in each[1:])

    def is_right(self, entry: Entry) -> bool:
        """Tell whether an entry has its cell's count, reduced or not."""
        return self._is(entry, self.counts[entry.cell])

    def holds_the_count(self, cell: Cell, event: ProbeHit) -> bool:
        """Tell whether a value that was read or written is a cell's count."""
        return cell in self.counts and self.is_right(Entry(0, cell, event, is_written=True))

    def is_unreduced(self, entry: Entry) -> bool:
        """Tell whether an entry is right, but has yet to have its remainder taken."""
        number = entry.event.number or 0
        return self.is_right(entry) and number != self.problem.reduce(number)

    def sources(self, cell: Cell) -> list[Cell]:
        """Return the neighbours whose counts add up to a cell's."""
        (x, y), back = cell, 1 if self.layout.from_school else -1
        return [source for source in ((x + back, y), (x, y + back)) if source in self.counts]

    def origin(self, entry: Entry) -> ProbeHit:
        """Follow `return memo[y][x]` back to the line that stored the value."""
        if entry.event.act is not Act.RETURN:
            return entry.event
        # The store comes just before: its write, and then perhaps the read for the return.
        for event in reversed(self.run.recording.events[max(0, entry.time - 2) : entry.time]):
            if event.value != entry.event.value or event.act in (Act.CALL, Act.RETURN):
                break
            if event.act is Act.WRITE:
                return event
        return entry.event

    def _fault(self, cell: Cell) -> Entry | None:
        entries = self.history[cell]
        last = entries[-1]
        if cell in self.run.case.puddles or self.is_right(last):  # a puddle may hold any mark
            return None
        written = [entry for entry in entries if entry.is_written]
        for entry in written:  # so that a closing `%=` does not hide the sum before it
            if not self._is_partial_sum(entry):
                return entry
        if not self.run.outcome.returned:  # the table was not finished
            return None
        if written:
            first_with_last_value = next(e for e in entries if e.event.value == last.event.value)
            return first_with_last_value if first_with_last_value.is_written else written[-1]
        is_cut_off = self.counts[cell] == 0 and cell != self.layout.goal(self.run.case)
        return None if is_cut_off and last.event.number != 1 else last  # it may keep its marker

    def _is_partial_sum(self, entry: Entry) -> bool:
        parts = [self.counts[cell] for cell in (entry.cell, *self.sources(entry.cell))]
        return any(self._is(entry, part) for part in (0, *parts))

    def _is(self, entry: Entry, count: int) -> bool:
        number = entry.event.number
        return number is not None and number >= 0 and self.problem.reduce(number - count) == 0
