"""Ask for the recordings that show what a solution did inside."""

from dataclasses import dataclass, replace

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.fix import Fix
from puddlepath.checking.growth import Pace
from puddlepath.checking.hunks import line_before
from puddlepath.checking.requests import Asks, Manner, Request
from puddlepath.checking.table.own_table import OwnTable
from puddlepath.checking.table.survey import RecordedRun, find_layouts
from puddlepath.problems import Case, Problem
from puddlepath.problems.generators import home_walled, school_walled
from puddlepath.syntax.code import ParsedCode

# The first that the judge allows is the plain grid. Unequal sides tell rows from columns.
PLAIN_GRIDS = (Case(6, 4), Case(5, 5), Case(6, 4, ((5, 2),)), Case(5, 5, ((4, 2),)))


@dataclass(frozen=True)
class Inside:
    """The counterexample's run (a small grid's, if that is too slow), and a plain grid's."""

    evidence: Evidence
    run: RecordedRun | None = None
    plain: RecordedRun | None = None
    table: OwnTable | None = None

    @property
    def code(self) -> ParsedCode | None:
        """The solution's tree."""
        return self.evidence.solution.code


def look_inside(evidence: Evidence, nested_empty: bool) -> Asks[Inside]:
    """Record what can be recorded of a failure."""
    problem, failed = evidence.problem, evidence.failed
    if evidence.growth and evidence.growth.pace is not Pace.CELLS:
        # The counterexample never ends, so watch a small grid of its kind.
        run = plain = yield from record(plain_grid(problem), nested_empty)
        for walled in home_walled, school_walled:
            if plain and failed == walled(failed.m, failed.n):
                run = yield from record(walled(plain.case.m, plain.case.n), nested_empty)
        is_right = run and run.outcome.number == problem.answer(run.case)
        return Inside(evidence, run, plain) if is_right else Inside(evidence)
    if evidence.recording is None:
        return Inside(evidence)
    run = RecordedRun(failed, evidence.outcome, evidence.recording)
    plain = yield from record(plain_grid(problem), nested_empty)
    return Inside(evidence, run, plain, read_table(run, plain, problem) if plain else None)


def with_layout_of_the_mended(inside: Inside, fix: Fix, nested_empty: bool) -> Asks[Inside]:
    """A table of nothing but wrong values does not show how it lies, but the mended copy's does."""
    run, problem = inside.run, inside.evidence.problem
    if (
        inside.table
        or not run
        or not inside.evidence.outcome.returned
        or not run.recording.complete
    ):
        return inside
    plain = yield from record(plain_grid(problem), nested_empty, fix.code)
    for layout in find_layouts(plain)[:1] if plain else []:
        loop, fill = (line and line_before(line, fix.hunks) for line in (layout.loop, layout.fill))
        return replace(inside, table=OwnTable(replace(layout, loop=loop, fill=fill), run, problem))
    return inside


def read_table(run: RecordedRun, plain: RecordedRun, problem: Problem) -> OwnTable | None:
    """Return a run's table, in that layout of the plain grid's which leaves the fewest faults."""
    if not run.recording.complete:
        return None
    tables = [OwnTable(layout, run, problem) for layout in find_layouts(plain)]
    return min(tables, key=lambda table: len(table.faults), default=None)


def plain_grid(problem: Problem) -> Case:
    """Return the grid on which a solution shows how its table lies."""
    return next(filter(problem.is_legal, PLAIN_GRIDS), PLAIN_GRIDS[0])


def record(case: Case, nested_empty: bool, source: str | None = None) -> Asks[RecordedRun | None]:
    """Run a case with the recorder: on the solution, or on another source."""
    reply = yield Request([case], Manner.RECORDED, nested_empty, source=source)
    if reply.recording is None or case not in reply.results:
        return None
    return RecordedRun(case, reply.results[case], reply.recording)
