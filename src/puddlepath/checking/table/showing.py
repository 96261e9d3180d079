"""Lay out what a report shows of a solution's inside."""

from collections.abc import Sequence

from puddlepath.checking.table import telling
from puddlepath.checking.table.cause import cause_of
from puddlepath.checking.table.inside import Inside
from puddlepath.checking.table.own_table import Entry, OwnTable
from puddlepath.checking.table.sightings import sighting_among
from puddlepath.checking.table.survey import RecordedRun
from puddlepath.checking.table.telling import Sighting
from puddlepath.checking.table.visits import with_visits
from puddlepath.checking.table.where import CellCause, Panel, RecordedStep, Where
from puddlepath.grid import Cell
from puddlepath.messages import where as words
from puddlepath.messages.report import BOTH


def where_of(inside: Inside, lines: Sequence[int]) -> Where | None:
    """Show the table, and what was seen of the lines that have been chosen."""
    sighting = sighting_among(lines, inside)
    if inside.table and inside.table.entries:
        return with_table(inside.table, inside.plain, sighting)
    if sighting is None:
        return None
    where = Where(line=sighting.line, cell=None, table=None, facts=tuple(sighting.facts))
    if inside.evidence.growth and inside.run and inside.plain:
        return with_visits(where, inside.evidence.problem, inside.run, inside.plain)
    return where


def with_table(
    table: OwnTable, plain: RecordedRun | None, sighting: Sighting | None = None
) -> Where:
    """Lay out a table beside the right one, with each step that filled it."""
    case, variable = table.run.case, table.layout.variable
    fault = sighting.fault if sighting and sighting.fault else table.first_wrong
    marked = fault.cell if fault else None
    cause = cause_of(table, marked, plain) if marked else None
    source = _source_of(cause)
    facts = tuple(sighting.facts if sighting else telling.first_wrong(table))
    if cause:  # it tells of that cell better, and the tables show both values
        facts = (*(fact for fact in facts if fact not in telling.first_wrong(table)), *cause.facts)
    if cause and fault and len(cause.facts) == 1 and not cause.source and cause.kind != "unreduced":
        belongs = telling.what_belongs(table, fault)  # no neighbours were there to show that
        facts = (*(fact for fact in facts if fact != belongs), belongs)
    values = {cell: telling.shown(value) for cell, value in table.values.items()}
    title = words.YOUR_RESULTS if variable.is_function else words.YOUR_TABLE
    right_title = words.RIGHT_TO_SCHOOL if table.layout.from_school else words.RIGHT_TABLE
    faults = {*table.faults, *table.wet_counts, fault}
    firsts = [entries[0] for entries in table.history.values()]
    start = {first for first in firsts if not first.is_written and first not in faults}
    return Where(
        line=sighting.line if sighting else None,
        cell=list(marked) if marked else None,
        table=[
            [table.values.get((x, y)) for x in range(1, case.m + 1)] for y in range(1, case.n + 1)
        ],
        cause=cause,
        facts=facts,
        panels=(
            Panel(title(name=telling.shown(variable.name)), values, marked, source=source),
            Panel(right_title(), _right_values(table, fault), marked, is_right=True),
        ),
        size=(case.m, case.n),
        puddles=case.puddles,
        start={entry.cell: telling.shown(entry.event.value) for entry in start},
        steps=tuple(
            _step(table, entry, entry in faults, cause if entry == fault else None)
            for entry in table.entries
            if entry not in start
        ),
    )


def _right_values(table: OwnTable, fault: Entry | None) -> dict[Cell, str]:
    """Give remainders, unless the solution keeps whole counts: the two tables must compare."""
    lasts = [entries[-1] for entries in table.history.values()]
    unreduced = [last for last in lasts if last != fault and table.is_unreduced(last)]
    if any(last.event.number == table.counts[last.cell] for last in unreduced):
        return {cell: str(count) for cell, count in table.counts.items()}
    return {cell: str(table.problem.reduce(count)) for cell, count in table.counts.items()}


def _step(table: OwnTable, entry: Entry, wrong: bool, cause: CellCause | None) -> RecordedStep:
    caption = telling.what_happened(table, entry)
    if wrong:
        caption = BOTH(first=caption, second=telling.what_belongs(table, entry))
    if cause:
        caption = BOTH(first=caption, second=cause.facts[-1])
    value, source = telling.shown(entry.event.value), _source_of(cause)
    return RecordedStep(table.origin(entry).line, entry.cell, value, caption, wrong, source)


def _source_of(cause: CellCause | None) -> Cell | None:
    return (cause.source[0], cause.source[1]) if cause and cause.source else None
