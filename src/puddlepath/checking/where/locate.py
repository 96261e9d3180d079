"""Ask for the recordings, and put together what the report shows of them."""

from dataclasses import replace

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.fixing.patches import line_before
from puddlepath.checking.fixing.result import Fix
from puddlepath.checking.outcome import Cause
from puddlepath.checking.requests import Manner, Request, Search
from puddlepath.checking.where import telling
from puddlepath.checking.where.result import Panel, RecordedStep, Where
from puddlepath.checking.where.study import Pointer, Study, Suspect
from puddlepath.checking.where.survey import Run, find_layouts
from puddlepath.checking.where.suspects.cells import whatever_went_wrong_first
from puddlepath.checking.where.suspects.crash import line_of_the_crash
from puddlepath.checking.where.table import Entry, Table
from puddlepath.checking.where.visits import with_visits
from puddlepath.grid import Cell
from puddlepath.messages import where as words
from puddlepath.messages.report import BOTH
from puddlepath.problems import Case, Problem
from puddlepath.problems.generators import home_walled, school_walled

# The first that the judge allows is the plain grid. Unequal sides tell rows from columns.
PLAIN_GRIDS = (Case(6, 4), Case(5, 5), Case(6, 4, ((5, 2),)), Case(5, 5, ((4, 2),)))


def locate(
    evidence: Evidence,
    suspect: Suspect | None,
    lines: list[int],
    nested_empty: bool,
    fix: Fix | None,
) -> Search[Where | None]:
    """Return what can be shown of a failure. `suspect` is the named mistake's, if there is one.

    `lines` are those that an edit mends, if there is a `fix`, or else those that one might.
    """
    is_tested = fix is not None

    def point(study: Study) -> Pointer | None:
        pointer = _point(replace(study, code=evidence.solution.code, lines=lines), suspect)
        if not lines or (pointer and (pointer.line in lines or not is_tested)):
            return pointer
        # A crash is still worth telling of. What another innocent line did is not.
        has_crashed = pointer is not None and not study.run.outcome.returned
        return Pointer(
            lines[0], pointer.facts if pointer and has_crashed else telling.first_wrong(study)
        )

    if evidence.outcome.exhausted:
        where = yield from _locate_slowness(evidence, point if suspect else None, nested_empty)
    else:
        where = yield from _locate_result(evidence, point, nested_empty, fix)
    if lines and (where is None or (is_tested and where.line not in lines)):
        where = Where(line=lines[0], cell=None, table=None)
    return replace(where, source=evidence.solution.source) if where else None


def read_table(run: Run, plain: Run, problem: Problem) -> Table | None:
    """Return a run's table, in that layout of the plain grid's which leaves the fewest faults."""
    if not run.recording.complete:
        return None
    tables = [Table(layout, run, problem) for layout in find_layouts(plain)]
    return min(tables, key=lambda table: len(table.faults), default=None)


def plain_grid(problem: Problem) -> Case:
    """Return the grid on which a solution shows how its table lies."""
    return next(filter(problem.is_legal, PLAIN_GRIDS), PLAIN_GRIDS[0])


def record(case: Case, nested_empty: bool, source: str | None = None) -> Search[Run | None]:
    """Run a case with the recorder: on the solution, or on another source."""
    reply = yield Request([case], Manner.RECORDED, nested_empty, source=source)
    if reply.recording is None or case not in reply.results:
        return None
    return Run(case, reply.results[case], reply.recording)


def _locate_result(
    evidence: Evidence, point: Suspect, nested_empty: bool, fix: Fix | None
) -> Search[Where | None]:
    problem, outcome = evidence.problem, evidence.outcome
    if evidence.recording is None:
        crashed = not outcome.returned and evidence.solution.line(outcome.line) is not None
        return Where(line=outcome.line, cell=None, table=None) if crashed else None
    run = Run(evidence.failed, outcome, evidence.recording)
    plain = yield from record(plain_grid(problem), nested_empty)
    study = Study(problem=problem, run=run, plain=plain)
    if plain and (table := read_table(run, plain, problem)):
        study = replace(study, table=table, plain_table=replace(table, run=plain))
    elif fix and outcome.returned and run.recording.complete:
        study = replace(study, table=(yield from _table_as_mended(run, fix, problem, nested_empty)))
    pointer = point(study)
    if study.table and study.table.entries:
        return with_table(study, study.table, pointer)
    return _line_alone(pointer) if pointer else None


def _table_as_mended(
    run: Run, fix: Fix, problem: Problem, nested_empty: bool
) -> Search[Table | None]:
    """A table of nothing but wrong values does not show how it lies, but the mended copy's does."""
    plain = yield from record(plain_grid(problem), nested_empty, fix.code)
    for layout in find_layouts(plain)[:1] if plain else []:
        loop, fill = (
            line and line_before(line, fix.changes) for line in (layout.loop, layout.fill)
        )
        return Table(replace(layout, loop=loop, fill=fill), run, problem)
    return None


def _line_alone(pointer: Pointer) -> Where:
    return Where(line=pointer.line, cell=None, table=None, facts=tuple(pointer.facts))


def _point(study: Study, suspect: Suspect | None) -> Pointer | None:
    outcome = study.run.outcome
    if not outcome.returned and outcome.cause is not Cause.NO_RETURN:
        return line_of_the_crash(study)
    if suspect and (pointer := suspect(study)):
        return pointer
    return None if study.lines else whatever_went_wrong_first(study)


def with_table(study: Study, table: Table, pointer: Pointer | None) -> Where:
    """Lay out a table beside the right one, with each step that filled it."""
    case, variable = study.run.case, table.layout.variable
    fault = pointer.fault if pointer and pointer.fault else table.first_wrong
    marked = fault.cell if fault else None
    values = {cell: telling.shown(value) for cell, value in table.values.items()}
    title = words.YOUR_RESULTS if variable.is_function else words.YOUR_TABLE
    right_title = words.RIGHT_TO_SCHOOL if table.layout.from_school else words.RIGHT_TABLE
    faults = {*table.faults, fault}
    firsts = [entries[0] for entries in table.history.values()]
    start = {first for first in firsts if not first.is_written and first not in faults}
    return Where(
        line=pointer.line if pointer else None,
        cell=list(marked) if marked else None,
        table=[
            [table.values.get((x, y)) for x in range(1, case.m + 1)] for y in range(1, case.n + 1)
        ],
        facts=tuple(pointer.facts if pointer else telling.first_wrong(study)),
        panels=(
            Panel(title(name=telling.shown(variable.name)), values, marked),
            Panel(right_title(), _right_values(table, fault), marked, is_right=True),
        ),
        size=(case.m, case.n),
        puddles=case.puddles,
        start={entry.cell: telling.shown(entry.event.value) for entry in start},
        steps=tuple(_step(study, table, e, e in faults) for e in table.entries if e not in start),
    )


def _right_values(table: Table, fault: Entry | None) -> dict[Cell, str]:
    """Give remainders, unless the solution keeps whole counts: the two tables must compare."""
    lasts = [entries[-1] for entries in table.history.values()]
    keeps_whole = any(table.is_unreduced(last) for last in lasts if last != fault)
    if keeps_whole:
        return {cell: str(count) for cell, count in table.counts.items()}
    return {cell: str(table.problem.reduce(count)) for cell, count in table.counts.items()}


def _step(study: Study, table: Table, entry: Entry, wrong: bool) -> RecordedStep:
    caption = telling.what_happened(study, table, entry)
    if wrong:
        caption = BOTH(first=caption, second=telling.what_belongs(table, entry))
    value = telling.shown(entry.event.value)
    return RecordedStep(table.origin(entry).line, entry.cell, value, caption, wrong)


def _locate_slowness(
    evidence: Evidence, suspect: Suspect | None, nested_empty: bool
) -> Search[Where | None]:
    """The counterexample never ends, so watch a small grid of its kind."""
    if suspect is None:
        return None
    problem, failed = evidence.problem, evidence.failed
    run = plain = yield from record(plain_grid(problem), nested_empty)
    for walled in home_walled, school_walled:
        if plain and failed == walled(failed.m, failed.n):
            run = yield from record(walled(plain.case.m, plain.case.n), nested_empty)
    if plain is None or run is None or run.outcome.number != problem.answer(run.case):
        return None
    pointer = suspect(Study(problem=problem, run=run))
    if pointer is None:
        return None
    return with_visits(_line_alone(pointer), problem, run, plain)
