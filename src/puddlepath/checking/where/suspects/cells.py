"""Suspects that start from the first wrong cell, or from the lack of one."""

from puddlepath.checking.outcome import Cause
from puddlepath.checking.recording import Act
from puddlepath.checking.where import code, telling
from puddlepath.checking.where.study import Pointer, Study
from puddlepath.checking.where.suspects.making import making_of_the_table
from puddlepath.checking.where.suspects.puddles import reading_of_the_puddles
from puddlepath.messages import where as words
from puddlepath.problems.problem import Parameter

_PRINT = r"\bprint(f|ln)?\s*\(|\bcout\b|console\.log|stdout\.write"


def whatever_went_wrong_first(study: Study) -> Pointer | None:
    """With no mistake to go by, let the table say which kind of line is at fault."""
    if pointer := _reading_of_undefined(study):
        return pointer
    if _took_a_puddle_for_dry(study) or _marked_a_dry_cell(study):
        return reading_of_the_puddles(study) or writer_of_the_wrong_cell(study)
    return writer_of_the_wrong_cell(study)


def writer_of_the_wrong_cell(study: Study) -> Pointer | None:
    """Point at the line that gave the first wrong cell its value; at the result, if none did."""
    table, entry = study.table, study.first_wrong
    if table is None:
        return None
    if entry is None:
        return return_statement(study)
    if entry.is_written:
        return Pointer(table.origin(entry).line, telling.first_wrong(study))
    return making_of_the_table(study)


def count_in_a_blocked_end(study: Study) -> Pointer | None:
    """Point at the line that gave routes to home or school, though it is a puddle."""
    table, case = study.table, study.run.case
    if table is None:
        return None
    ends = {(1, 1), (case.m, case.n)}.intersection(case.puddles)
    for entry in table.entries:
        if entry.cell in ends and entry.is_written and (entry.event.number or 0) > 0:
            facts = [telling.what_happened(study, table, entry), words.IS_BLOCKED()]
            return Pointer(table.origin(entry).line, facts, fault=entry)
    return None


def return_statement(study: Study) -> Pointer | None:
    """Point at the `return`, or at the `print` of a program."""
    recording, outcome, table = study.recording, study.run.outcome, study.table
    if not recording.complete:
        return None
    facts = []
    if table and not table.faults and not study.run.case.has_wet_end:
        goal = table.layout.goal(study.run.case)
        if goal in table.values:
            value = telling.shown(table.values[goal])
            facts = [words.TABLE_IS_RIGHT(cell=study.name(goal), value=value)]
    function = study.entry
    if not outcome.returned:  # C++ stops in whichever function ended without a return
        function = code.function_at(recording, outcome.line)
    elif study.problem.call is None:
        prints = code.lines_with(recording, _PRINT)
        return Pointer(prints[-1], [*facts, words.LAST_PRINT(line=prints[-1])]) if prints else None
    if function is None:
        return None
    last = recording.events[-1]
    if outcome.returned and last.act is Act.RETURN and last.name == function.name:
        result = telling.shown(outcome.text)
        return Pointer(last.line, [*facts, words.RETURNED(line=last.line, value=result)])
    if outcome.cause is not Cause.NO_RETURN:
        return None
    end = code.lines_with(recording, r"\w", function.lines)[-1]
    return Pointer(end, [*facts, words.ENDS_WITHOUT(line=end)])


def recurrence(study: Study) -> Pointer | None:
    """Point at the line that computes most of the cells, when the table counts something else."""
    line = study.plain_table.busiest_line if study.plain_table else None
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
        may_be_the_table = study.table is None or event.name == study.table.layout.variable.name
        if event.wrapped and may_be_the_table:
            fact = words.WRAPPED(
                line=event.line, place=event.place, value=telling.shown(event.value)
            )
            return Pointer(event.line, [fact, *telling.first_wrong(study)])
    return None


def _reading_of_undefined(study: Study) -> Pointer | None:
    """Point at the read that found nothing, just before the first wrong cell became NaN."""
    entry = study.first_wrong
    if entry is None or entry.event.act is not Act.WRITE or entry.event.value != "NaN":
        return None
    for event in reversed(study.recording.events[: entry.time]):
        if event.act is not Act.READ:
            break
        is_neighbour = event.name == entry.event.name and event.indexes != entry.event.indexes
        if is_neighbour and event.value == "undefined":
            found = words.FOUND(line=event.line, cell=event.place, value=event.value)
            return Pointer(event.line, [found, *telling.first_wrong(study)])
    return None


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
    if study.problem.passes(Parameter.MATRIX):  # the judge has marked them
        return False
    entry, reading = study.first_wrong, reading_of_the_puddles(study)
    return entry is not None and reading is not None and entry.event.line == reading.line
