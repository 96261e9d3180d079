"""The lines that read the puddles' coordinates, and that ask whether a cell is one."""

from puddlepath.checking.fixing.puddles import SEARCHES, readings
from puddlepath.checking.fixing.tree import Kind
from puddlepath.checking.recording import Act, ProbeHit
from puddlepath.checking.where import telling
from puddlepath.checking.where.study import Pointer, Study
from puddlepath.checking.where.survey import Run
from puddlepath.messages import Text
from puddlepath.messages import where as words
from puddlepath.problems.problem import Parameter


def reading_of_the_puddles(study: Study) -> Pointer | None:
    """Point at the line that puts a puddle's coordinates to use."""
    line = _first_use(study)
    if line is None:
        return None
    is_listed = study.problem.passes(Parameter.PUDDLES)
    use = words.READS_PUDDLES if is_listed else words.TESTS_PUDDLE
    facts = _where_the_mark_landed(study, line) if is_listed else []
    wrong = study.first_wrong
    is_told = wrong is not None and wrong.event.line == line and wrong.event.act is Act.WRITE
    return Pointer(
        line, [*(facts or [use(line=line)]), *([] if is_told else telling.first_wrong(study))]
    )


def search_for_a_puddle(study: Study) -> Pointer | None:
    """Point at the line that overwrites a puddle's mark, or that searches a collection."""
    if lost := _overwriting_of_the_mark(study):
        return lost
    for node in study.code.find(Kind.CALL, Kind.OPERATION) if study.code else []:
        if node.called in SEARCHES or node.operator in ("in", "not in"):
            facts = [words.TESTS_PUDDLE(line=node.line), *telling.first_wrong(study)]
            return Pointer(node.line, facts)
    return reading_of_the_puddles(study)


def _first_use(study: Study) -> int | None:
    """Prefer a line that an edit mends, and then one that writes a mark."""
    if study.code is None or not study.problem.has_puddles():
        return None
    lines = sorted({use.line for each in readings(study.code) for use in each.firsts})
    writers = {event.line for event in study.recording.writes}
    return min(lines, key=lambda line: (line not in study.lines, line not in writers), default=None)


def _overwriting_of_the_mark(study: Study) -> Pointer | None:
    """Point at a line that put a count where the puddle had been rightly marked."""
    table, marking = study.table, _first_use(study)
    if table is None:
        return None
    for puddle in study.run.case.puddles:
        writes = [entry.event for entry in table.history.get(puddle, []) if entry.is_written]
        if len(writes) > 1 and writes[0].line == marking and writes[0].value != writes[-1].value:
            mark, later = writes[0], next(w for w in writes if w.value != writes[0].value)
            marked = words.MARKED(line=mark.line, puddle=study.name(puddle), place=mark.place)
            lost = words.MARK_LOST(line=later.line, value=telling.shown(later.value))
            return Pointer(later.line, [marked, lost])
    return None


def _where_the_mark_landed(study: Study, line: int) -> list[Text]:
    """Say where a line put the only puddle's mark, and which cell of the table that is."""
    marks = [event for event in study.recording.writes if event.line == line]
    puddles = study.run.case.puddles
    if len(marks) != 1 or len(puddles) != 1 or len(marks[0].indexes) != 2:
        return []
    if study.plain and _writes_of(study.plain, line) != len(study.plain.case.puddles):
        return []  # it writes whether or not there is a puddle
    mark = marks[0]
    marked = words.MARKED(line=line, puddle=study.name(puddles[0]), place=mark.place)
    return [marked, *cell_at(study, mark)]


def _writes_of(run: Run, line: int) -> int:
    return sum(write.line == line for write in run.recording.writes)


def cell_at(study: Study, access: ProbeHit) -> list[Text]:
    """Say which cell some indexes stand for, if that is known and it is no puddle."""
    if not study.plain_table or len(access.indexes) != 2 or not _lies_as_the_table(study, access):
        return []
    case = study.run.case
    x, y = cell = study.plain_table.layout.cell(access.indexes, case)
    if not (1 <= x <= case.m and 1 <= y <= case.n):
        return [words.LANDED_OUTSIDE(cell=study.name(cell))]
    return [] if cell in case.puddles else [words.LANDED(cell=study.name(cell))]


def _lies_as_the_table(study: Study, mark: ProbeHit) -> bool:
    """Tell whether the array of marks is the table, or is read at the table's own indexes."""
    table = study.plain_table
    assert table
    layout = table.layout
    if layout.loop is not None or layout.variable.depth != 2:
        return False
    read = {e.indexes for e in table.run.recording.events if e.name == mark.name}
    cells = {layout.cell(indexes, table.run.case) for indexes in read if len(indexes) == 2}
    return len(table.counts.keys() - cells) <= 2  # the two ends may go unread
