"""What became of the puddles: where their marks landed, and whether they were kept."""

from collections.abc import Iterator
from dataclasses import replace

from puddlepath.checking.recording import Act, ProbeHit
from puddlepath.checking.table import telling
from puddlepath.checking.table.inside import Inside
from puddlepath.checking.table.own_table import OwnTable
from puddlepath.checking.table.telling import Sighting
from puddlepath.messages import Text
from puddlepath.messages import where as words
from puddlepath.problems.problem import Parameter
from puddlepath.syntax.puddles import readings


def mishandled_puddle(inside: Inside, table: OwnTable) -> Iterator[Sighting]:
    """Yield the line that gave a puddle a count, or that took the wrong cell for one."""
    case, marking, wrong = table.run.case, line_that_marks(inside), table.first_wrong
    for puddle in case.puddles:
        written = [entry for entry in table.history.get(puddle, []) if entry.is_written]
        counts = [entry for entry in written if (entry.event.number or 0) > 0]
        if not counts:
            continue
        mark, count = written[0].event, counts[0]
        if puddle in ((1, 1), (case.m, case.n)):
            facts = [telling.what_happened(table, count), words.IS_BLOCKED()]
            yield Sighting(table.origin(count).line, facts, fault=count)
        elif mark.line == marking != count.event.line and count is written[-1]:
            name = table.problem.name_cell(puddle)
            marked = words.MARKED(line=mark.line, puddle=name, place=mark.place)
            lost = words.MARK_LOST(line=count.event.line, value=telling.shown(count.event.value))
            yield Sighting(count.event.line, [marked, lost])
        elif counts == written and wrong and puddle in table.sources(wrong.cell):
            routes_in = sum(table.counts[cell] for cell in table.sources(puddle))
            if table.values[puddle] == str(routes_in):  # it was never seen to be a puddle
                yield from readings_of_the_puddles(inside)
    if wrong and wrong.event.line == marking and not table.problem.passes(Parameter.MATRIX):
        yield from readings_of_the_puddles(inside)


def readings_of_the_puddles(inside: Inside) -> Iterator[Sighting]:
    """Yield the line that first puts a puddle's coordinates to use."""
    line, table = line_that_marks(inside), inside.table
    if line is None or not inside.evidence.failed.puddles:
        return
    facts = [words.TESTS_PUDDLE(line=line)]
    if inside.evidence.problem.passes(Parameter.PUDDLES):
        facts = _where_the_mark_landed(inside, line) or [words.READS_PUDDLES(line=line)]
    wrong = table.first_wrong.event if table and table.first_wrong else None
    is_told = wrong is not None and (wrong.line, wrong.act) == (line, Act.WRITE) and len(facts) > 1
    yield Sighting(line, [*facts, *([] if is_told else telling.first_wrong(table))])


def line_that_marks(inside: Inside) -> int | None:
    """Return a line that reads the puddles, and if any of those writes a mark, that one."""
    if inside.code is None or inside.run is None or not inside.code.problem.has_puddles():
        return None
    lines = sorted({use.line for each in readings(inside.code) for use in each.firsts})
    writers = {event.line for event in inside.run.recording.writes}
    return min(lines, key=lambda line: line not in writers, default=None)


def _where_the_mark_landed(inside: Inside, line: int) -> list[Text]:
    """Say where a line put the only puddle's mark, and which cell of the table that is."""
    run, plain = inside.run, inside.plain
    assert run
    marks = [event for event in run.recording.writes if event.line == line]
    if len(marks) != 1 or len(run.case.puddles) != 1 or len(marks[0].indexes) != 2:
        return []
    if plain and sum(w.line == line for w in plain.recording.writes) != len(plain.case.puddles):
        return []  # it writes whether or not there is a puddle
    puddle = inside.evidence.problem.name_cell(run.case.puddles[0])
    return [
        words.MARKED(line=line, puddle=puddle, place=marks[0].place),
        *cell_at(inside, marks[0]),
    ]


def cell_at(inside: Inside, access: ProbeHit) -> list[Text]:
    """Say which cell some indexes stand for, if that is known and it is no puddle."""
    table, case = inside.table, inside.evidence.failed
    if table is None or inside.plain is None or len(access.indexes) != 2:
        return []
    if not _lies_as_the_table(replace(table, run=inside.plain), access):
        return []
    x, y = cell = table.layout.cell(access.indexes, case)
    if not (1 <= x <= case.m and 1 <= y <= case.n):
        return [words.LANDED_OUTSIDE(cell=table.problem.name_cell(cell))]
    return [] if cell in case.puddles else [words.LANDED(cell=table.problem.name_cell(cell))]


def _lies_as_the_table(plain: OwnTable, mark: ProbeHit) -> bool:
    """Tell whether the array of marks is the table, or is read at the table's own indexes."""
    layout = plain.layout
    if layout.loop is not None or layout.variable.depth != 2:
        return False
    read = {e.indexes for e in plain.run.recording.events if e.name == mark.name}
    cells = {layout.cell(indexes, plain.run.case) for indexes in read if len(indexes) == 2}
    return len(plain.counts.keys() - cells) <= 2  # the two ends may go unread
