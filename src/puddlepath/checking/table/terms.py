"""Which counts went into a cell.

A read alone shows nothing, since it may be a test's. Reads are a write's terms only if their
values add up to the value that was written.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, permutations
from typing import NamedTuple

from puddlepath.checking.recording import Act, ProbeHit
from puddlepath.checking.table.layout import Index, Layout, Variable
from puddlepath.checking.table.own_table import OwnTable
from puddlepath.checking.table.survey import RecordedRun
from puddlepath.grid import Cell

MOST_READS = 6  # before one write: the cell, its four neighbours, and one to spare


class Term(NamedTuple):
    """A cell's value, as it was read or returned."""

    cell: Cell
    event: ProbeHit


class Sum(NamedTuple):
    """One time that a cell was given a value."""

    event: ProbeHit
    read: list[Term]  # since the table was last written to
    terms: list[Term] | None  # those that add up to the value, if any do


@dataclass
class _Frame:
    """What one call, or else the whole run, has read."""

    read: list[Term] = field(default_factory=list)
    before: list[Term] = field(default_factory=list)  # a count may be read once and given twice


def sums_of(table: OwnTable, cell: Cell, plain: RecordedRun | None) -> list[Sum]:
    """Return each time that a cell was given a value, with what went into it."""
    layout, case, events = table.layout, table.run.case, table.run.recording.events
    cells = dict(layout.follow(events, case))
    if filler := _function_that_fills(layout, plain or table.run):
        cells |= dict(filler.follow(events, case))
    giving = Act.RETURN if layout.variable.is_function else Act.WRITE
    frames, sums = [_Frame()], list[Sum]()
    held: dict[tuple[int, ...], ProbeHit] = {}
    for time, touched in sorted(cells.items()):
        event, frame = events[time], frames[-1]
        if event.act is giving and touched == cell and event.line != layout.fill:
            holder = cell if sums else _earlier_holder(table, cell)
            own = [Term(holder, held[event.indexes])] if event.indexes in held else []
            sums.append(_explained(table, Term(cell, event), frame, own))
        if event.act in (Act.READ, Act.WRITE):
            held[event.indexes] = event
        if event.act is Act.CALL:
            frames.append(_Frame())
        elif event.act is Act.WRITE:
            frame.before, frame.read = [*frame.before, *frame.read][-MOST_READS:], []
        else:
            if event.act is Act.RETURN and len(frames) > 1:
                frames.pop()
            if touched == cell and not sums:
                touched = _earlier_holder(table, cell)
            frames[-1].read.append(Term(touched, event))
    return sums


def _earlier_holder(table: OwnTable, cell: Cell) -> Cell:
    """Until it is written, a place in a row that is used again holds the last row's cell."""
    layout = table.layout
    if layout.loop is None or layout.variable.depth > 1:
        return cell
    along = 0 if isinstance(layout.x, Index) else 1
    return next((source for source in table.sources(cell) if source[along] == cell[along]), cell)


def _function_that_fills(layout: Layout, run: RecordedRun) -> Layout | None:
    """Find the recursion whose calls each write the cell that two of their arguments name."""
    x, y = layout.x, layout.y
    if layout.variable.is_function or not isinstance(x, Index) or not isinstance(y, Index):
        return None
    calls, pairs = list[ProbeHit](), list[tuple[ProbeHit, ProbeHit]]()
    for event in run.recording.events:
        if event.act is Act.CALL:
            calls.append(event)
        elif event.act is Act.RETURN and calls:
            calls.pop()
        elif event.act is Act.WRITE and calls and Variable.of(event) == layout.variable:
            pairs.append((calls[-1], event))
    names = [call.name for call in run.recording.only(Act.CALL)]
    pairs = [(call, write) for call, write in pairs if names.count(call.name) > 1]
    if len({Variable.of(call) for call, _ in pairs}) != 1:
        return None
    function = Variable.of(pairs[0][0])
    for of_x, of_y in permutations(range(function.depth), 2):
        filler = Layout(function, Index(of_x, x.first), Index(of_y, y.first), layout.from_school)
        case = run.case
        if all(filler.cell(c.indexes, case) == layout.cell(w.indexes, case) for c, w in pairs):
            return replace(filler, fill=layout.fill)
    return None


def _explained(table: OwnTable, written: Term, frame: _Frame, own: list[Term]) -> Sum:
    """`own` is what the place held, since not every language's += is recorded as a read."""
    own_line = [term for term in frame.read if term.event.line == written.event.line]
    unrecorded = own if own_line and own and own[0].cell not in dict(own_line) else []
    # A 0 is mostly written as such, and an old 1 and a marker's -1 add up to it by chance.
    before = frame.before if written.event.number else []
    for reads in own_line, [*unrecorded, *own_line], frame.read, [*before, *frame.read]:
        for terms in _choices(table, written.cell, reads):
            if _add_up_to(table, terms, written.event):
                return Sum(written.event, frame.read, terms)
        if {term.cell for term in reads} >= {written.cell, *table.sources(written.cell)}:
            break  # all that it needs is here, so an earlier read could only fit by chance
    return Sum(written.event, frame.read, None)


def _choices(table: OwnTable, cell: Cell, reads: Sequence[Term]) -> Iterator[list[Term]]:
    """Yield the likeliest terms first: the fewest strangers, then the most, then the latest."""
    latest = list({term.cell: term for term in reads}.values())[::-1][:MOST_READS]
    usual = {cell, *table.sources(cell)}
    choices = [list(c) for size in range(len(latest), 0, -1) for c in combinations(latest, size)]
    yield from sorted(choices, key=lambda terms: sum(term.cell not in usual for term in terms))
    if 0 < len(reads) <= MOST_READS:
        yield list(reads)  # one cell, more than once


def _add_up_to(table: OwnTable, terms: list[Term], written: ProbeHit) -> bool:
    numbers = [term.event.number for term in terms]
    if written.number is None or None in numbers:
        return False
    return table.problem.reduce(sum(filter(None, numbers)) - written.number) == 0
