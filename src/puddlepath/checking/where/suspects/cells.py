"""Suspects that start from the first wrong cell, or from the lack of one."""

import re
from collections import Counter

from puddlepath.checking.recording import Act
from puddlepath.checking.where import code, telling
from puddlepath.checking.where.study import Pointer, Study
from puddlepath.checking.where.suspects.making import making_of_the_table
from puddlepath.checking.where.suspects.puddles import reading_of_the_puddles
from puddlepath.checking.where.table import Entry, Table
from puddlepath.messages import where as words

_PRINT = r"\bprint(f|ln)?\s*\(|\bcout\b|console\.log|stdout\.write"


def whatever_went_wrong_first(study: Study) -> Pointer | None:
    """With no mistake to go by, let the table say which kind of line is at fault."""
    if _took_a_puddle_for_dry(study) or _marked_a_dry_cell(study):
        return reading_of_the_puddles(study) or writer_of_the_wrong_cell(study)
    return writer_of_the_wrong_cell(study)


def writer_of_the_wrong_cell(study: Study) -> Pointer | None:
    """Point at the line that gave the first wrong cell its value; at the result, if none did."""
    table, entry = study.table, study.first_wrong
    if table is None:
        return None
    if entry is None:
        return giving_of_the_result(study)
    if entry.is_written:
        return Pointer(table.origin(entry).line, telling.first_wrong(study))
    return _what_skipped(study, table, entry) or making_of_the_table(study)


def giving_of_the_result(study: Study) -> Pointer | None:
    """Point at the `return`, or at the `print` of a program."""
    recording, outcome, table = study.recording, study.run.outcome, study.table
    if not recording.complete:
        return None
    facts = []
    if table and not table.faults and (goal := table.layout.goal(study.run.case)) in table.values:
        facts = [words.TABLE_IS_RIGHT(cell=study.name(goal), value=table.values[goal])]
    outermost = recording.functions[0] if recording.functions else None
    returns = recording.only(Act.RETURN)
    is_program = outermost is None or not outermost.parameters or outermost.name == "main"
    if outermost and not is_program and returns and returns[-1].name == outermost.name:
        last = returns[-1]
        return Pointer(last.line, [*facts, words.RETURNED(line=last.line, value=_result(study))])
    prints = code.lines_with(recording, _PRINT)
    if is_program and outcome.returned and prints:
        return Pointer(prints[-1], [*facts, words.LAST_PRINT(line=prints[-1])])
    if outermost and not is_program:
        end = code.lines_with(recording, r"\w", outermost.lines)[-1]
        return Pointer(end, [*facts, words.ENDS_WITHOUT(line=end)])
    return None


def recurrence(study: Study) -> Pointer | None:
    """Point at the line that computes most of the cells, when the table counts something else."""
    line = _busiest_line(study.plain_table)
    if line is None or study.table is None:
        return None
    for entry in study.table.faults:
        if study.table.origin(entry).line == line:
            happened = telling.what_happened(study, study.table, entry)
            return Pointer(line, [happened, telling.what_belongs(study.table, entry)])
    return Pointer(line, [words.FILLS_MOST(line=line), *telling.first_wrong(study)])


def wrapped_index(study: Study) -> Pointer | None:
    """Point at the first line whose index went below 0, and so came round from the other end."""
    for event in study.recording.events:
        if event.wrapped and (
            study.table is None or event.name == study.table.layout.variable.name
        ):
            fact = words.WRAPPED(
                line=event.line, place=event.place, value=telling.shown(event.value)
            )
            return Pointer(event.line, [fact, *telling.first_wrong(study)])
    return None


def list_of_moves(study: Study) -> Pointer | None:
    """Point at the line that lists a step back beside a step forward."""
    plain_list = r"[\[{(]\s*(-?\s*[01]\s*[,\]})][\s,\[{(]*){3,}"
    for line, text in study.recording.code.items():
        is_list = re.search(plain_list, text) or re.search(
            r"\b(\w+) ?\+ ?1\b.*,.*\b\1 ?- ?1\b", text
        )
        is_pairs = len(re.findall(r"[({\[]\s*-?[01],\s*-?[01]\s*[)}\]]", text)) > 2
        if (is_list or is_pairs) and re.search(r"-\s*1\b", text):
            return Pointer(line, [words.MOVES(line=line), *telling.first_wrong(study)])
    return None


def _result(study: Study) -> str:
    return telling.shown(study.run.outcome.text)


def _busiest_line(table: Table | None) -> int | None:
    """Return the line that changes the most cells."""
    if table is None:
        return None
    changes: Counter[int] = Counter()
    for entries in table.history.values():
        by_value = {entry.event.value: entry for entry in reversed(entries) if entry.is_written}
        changes.update(table.origin(entry).line for entry in by_value.values())
    return max(changes, key=changes.__getitem__, default=None)


def _took_a_puddle_for_dry(study: Study) -> bool:
    """Tell whether the first wrong cell comes after a puddle that holds the routes into it."""
    table, entry = study.table, study.first_wrong
    if table is None or entry is None:
        return False
    for puddle in set(table.sources(entry.cell)) & set(study.run.case.puddles):
        routes_in = sum(table.counts[cell] for cell in table.sources(puddle))
        writes = [e for e in table.history.get(puddle, []) if e.is_written]
        if routes_in and table.values.get(puddle) == str(routes_in):
            return all((e.event.number or 0) > 0 for e in writes)  # it was never marked
    return False


def _marked_a_dry_cell(study: Study) -> bool:
    """Tell whether the first wrong value came from the very line that reads the puddles."""
    entry, reading = study.first_wrong, reading_of_the_puddles(study)
    return entry is not None and reading is not None and entry.event.line == reading.line


def _what_skipped(study: Study, table: Table, entry: Entry) -> Pointer | None:
    """Point at what kept the loops from a cell that routes reach: a range, or a `break`."""
    plain, recording = study.plain_table, study.recording
    line = _busiest_line(plain)
    if plain is None or line is None or table.counts[entry.cell] == 0:
        return None
    function = code.function_at(recording, line)
    above = range(function.lines[0] if function else 1, line + 1)
    loops = code.lines_with(recording, code.LOOP, above)[-2:]
    facts = [words.NEVER_WRITTEN(cell=study.name(entry.cell)), telling.what_belongs(table, entry)]
    if not loops:
        return None
    if not plain.faults:  # only puddles make it skip
        breaks = code.lines_with(recording, r"\bbreak\b", range(loops[0], line + 1))
        return Pointer(breaks[-1], facts) if breaks else None
    written = [e.cell for e in plain.entries if e.is_written and e.event.line == line]
    if len(loops) < 2 or len(written) < 2:
        return None
    inner_axis = (
        0 if written[0][0] != next(c for c in [*written, (0, 0)] if c != written[0])[0] else 1
    )
    missed = plain.faults[0].cell
    for axis, loop in (inner_axis, loops[1]), (1 - inner_axis, loops[0]):
        if missed != plain.layout.start(plain.run.case) and all(
            c[axis] != missed[axis] for c in written
        ):
            return Pointer(loop, facts)
    return None
