"""What the recording shows of a line. None of this depends on what the mistake is called."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from puddlepath.checking.outcome import Cause
from puddlepath.checking.recording import Act
from puddlepath.checking.table import marks, repeats, telling
from puddlepath.checking.table.inside import Inside
from puddlepath.checking.table.own_table import Entry, OwnTable
from puddlepath.checking.table.survey import RecordedRun
from puddlepath.checking.table.telling import Sighting
from puddlepath.messages import Text
from puddlepath.messages import where as words
from puddlepath.syntax.loops import empty_loop
from puddlepath.syntax.tree import LOOPS, Kind


def line_of_the_first_fault(inside: Inside) -> int | None:
    """Return the line on which the run was first seen to go wrong."""
    return next((sighting.line for sighting in _faults(inside)), None)


def sighting_among(lines: Sequence[int], inside: Inside) -> Sighting | None:
    """Tell of the one among some lines that the run says most about."""
    if not lines:
        return None
    seen = [*_faults(inside), *marks.readings_of_the_puddles(inside), *_making(inside)]
    for sighting in seen:
        if sighting.line in lines:
            return sighting
    # A crash is still worth telling of. What another innocent line did is not.
    facts = next((crash.facts for crash in _crash(inside)), telling.first_wrong(inside.table))
    if inside.table and not inside.table.first_wrong:
        # The cell stays marked, though the sum may have reached it by way of another line.
        for unreduced in unreduced_count(inside.table):
            return Sighting(lines[0], facts, fault=unreduced.fault)
    return Sighting(lines[0], facts)


def _faults(inside: Inside) -> Iterator[Sighting]:
    """Yield what went wrong, starting nearest to its cause."""
    yield from _crash(inside)
    if inside.code and (loop := empty_loop(inside.code)):
        yield Sighting(loop.line, [])
    run, table = inside.run, inside.table
    if run and inside.evidence.growth:
        yield from repeats.repeated_work(inside, run)
        return
    if table:
        yield from marks.mishandled_puddle(inside, table)
        if table.first_wrong:
            yield from _first_wrong_cell(inside, table, table.first_wrong)
            return
        yield from unreduced_count(table)
    if run and run.recording.complete:
        yield from _result(inside, run)


def _crash(inside: Inside) -> Iterator[Sighting]:
    """Say which place the line was reaching for."""
    outcome, access = (
        inside.evidence.outcome,
        inside.run.recording.unfinished if inside.run else None,
    )
    line = outcome.line or (access.line if access else 0)
    if outcome.returned or outcome.exhausted or not inside.evidence.solution.line(line):
        return
    if inside.run and outcome.cause is Cause.NO_RETURN:
        return  # C++ stops at the function's first line, and `_result` knows its last
    if access and outcome.index is not None and outcome.index not in access.indexes:
        access = None  # C++ lets a probe go one past an array, so its run crashed a step later
    if access is None or access.line != line or outcome.cause is not Cause.BAD_INDEX:
        yield Sighting(line, [words.STOPPED(line=line)] if inside.run else [])
        return
    facts = [words.REACHED_FOR(line=line, place=access.place)]
    if access.act is Act.WRITE and line == marks.line_that_marks(inside):
        facts += marks.cell_at(inside, access)
    made = _line_that_makes(inside, access.name)
    if made and made != line:
        facts.append(words.MAKES(line=made, name=access.name))
    yield Sighting(line, facts)


def _first_wrong_cell(inside: Inside, table: OwnTable, entry: Entry) -> Iterator[Sighting]:
    """The line that gave it its value, or an odd read that fed that line."""
    told = telling.first_wrong(table)
    if not entry.is_written or (
        inside.plain and replace(table, run=inside.plain).changes_by_itself
    ):
        yield from _making(inside)
    if not entry.is_written:
        return
    for event in reversed(table.run.recording.events[: entry.time]):
        if event.act is not Act.READ:
            break
        if event.name != entry.event.name or not event.value:
            continue
        value = telling.shown(event.value)
        if event.wrapped:
            wrapped = words.WRAPPED(line=event.line, place=event.place, value=value)
            yield Sighting(event.line, [wrapped, *told])
        elif event.number is None and event.value != "?" and event.indexes != entry.event.indexes:
            found = words.FOUND(line=event.line, cell=event.place, value=value)
            yield Sighting(event.line, [found, *told])
    yield Sighting(table.origin(entry).line, told)


def unreduced_count(table: OwnTable) -> Iterator[Sighting]:
    """The line that first stored a count past the modulus and left it so, if the answer is too."""
    got, modulus = table.run.outcome.number, table.problem.modulus
    if got is None or modulus is None or got < modulus:
        return
    for entry in table.entries:
        if (
            entry is table.history[entry.cell][-1]
            and entry.is_written
            and table.is_unreduced(entry)
        ):
            facts = [telling.what_happened(table, entry), telling.what_belongs(table, entry)]
            yield Sighting(table.origin(entry).line, facts, fault=entry)
            return


def _result(inside: Inside, run: RecordedRun) -> Iterator[Sighting]:
    """With no wrong cell to be seen, all that is left is the line that gives the result."""
    code, table, outcome = inside.code, inside.table, run.outcome
    if code is None:
        return
    facts: list[Text] = []
    if table and not run.case.has_wet_end and (goal := table.layout.goal(run.case)) in table.values:
        value = telling.shown(table.values[goal])
        facts = [words.TABLE_IS_RIGHT(cell=code.problem.name_cell(goal), value=value)]
    last = run.recording.events[-1] if run.recording.events else None
    has_returned = last and code.entry and (last.act, last.name) == (Act.RETURN, code.entry.title)
    if outcome.cause is Cause.NO_RETURN and not (has_returned and outcome.returned):
        holders = [f for f in code.find(Kind.FUNCTION) if outcome.line in f.lines]
        function = holders[-1] if holders else code.entry
        for statement in function.body.statements[-1:] if function else []:
            end = max(node.line for node in statement.walk())
            yield Sighting(end, [*facts, words.ENDS_WITHOUT(line=end)])
    elif (
        table is None
        and inside.evidence.never_changes
        and code.find(*LOOPS)
        and last
        and has_returned
    ):
        yield Sighting(
            last.line, [words.RETURNED(line=last.line, value=telling.shown(outcome.text))]
        )
    elif table is None:  # a formula has no cell. With no puddle to blame, that leaves its division.
        divisions = [] if run.case.puddles else code.operations("/", "//", "/=", "//=")
        yield from (Sighting(each.line, [words.DIVIDES(line=each.line)]) for each in divisions)
    elif code.problem.call is None and code.prints:
        line = code.prints[-1].line
        yield Sighting(line, [*facts, words.LAST_PRINT(line=line)])
    elif last and has_returned:
        returned = words.RETURNED(line=last.line, value=telling.shown(outcome.text))
        yield Sighting(last.line, [*facts, returned])


def _making(inside: Inside) -> Iterator[Sighting]:
    """The line that gives the table its starting values, or that creates it."""
    table = inside.table
    if table is None or table.layout.variable.is_function:
        return
    name, told = table.layout.variable.name, telling.first_wrong(table)
    if fill := table.layout.fill:
        yield Sighting(fill, [words.FILLS(line=fill), *told])
    if line := _line_that_makes(inside, name):
        yield Sighting(line, [words.MAKES(line=line, name=name), *told])


def _line_that_makes(inside: Inside, name: str) -> int | None:
    if inside.code is None:
        return None
    assignments = [each for each in inside.code.find(Kind.ASSIGNMENT) if each.target.text == name]
    makings = inside.code.making_of(name) or assignments  # a helper may make it
    return makings[0].line if makings else None
