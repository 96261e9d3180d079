"""`explain --solution`: build a submission, and watch it on one grid."""

from dataclasses import replace

from puddlepath.checking.report import Report, case_of
from puddlepath.checking.requests import drive
from puddlepath.checking.table.own_run import OwnRun, watch
from puddlepath.checking.verdict import Verdict
from puddlepath.errors import InputError, TooLargeError
from puddlepath.grid import Grid
from puddlepath.hosts.host import Host
from puddlepath.languages.build_errors import BuildError
from puddlepath.messages import own_run as words
from puddlepath.messages import printable
from puddlepath.messages.problems import HAS_NO_PUDDLES
from puddlepath.problems import Case, Problem
from puddlepath.problems.suites.table import SAMPLE
from puddlepath.running.doubts import solution_of
from puddlepath.running.our_faults import never_a_verdict
from puddlepath.running.renumbering import where_in_cells
from puddlepath.running.run_all import after_run_all
from puddlepath.running.runner import Runner
from puddlepath.submission.submission import Submission

MAX_SIDE = 100  # the recorder keeps about so large a table


def watch_submission(submission: Submission, grid: Grid | None, host: Host) -> OwnRun:
    """Return a solution's run on a grid, or on the sample."""
    settings, file = submission.settings, submission.file
    problem = settings.problem
    case = problem.limits.nearest(SAMPLE) if grid is None else _case_of(grid, problem)
    with never_a_verdict():
        code = after_run_all(submission, host).code
    with (
        never_a_verdict(),
        Runner(host, code.language, code.text, problem, settings.time_limit) as runner,
    ):
        try:
            runner.prepare()
        except BuildError:
            raise InputError(words.DOES_NOT_BUILD(file=printable(file))) from None
        solution = replace(solution_of(submission), source=code.text)
        run = drive(watch(solution, problem, case), runner.answer)
    if code.cells and run.where.steps:
        busiest = replace(run.where, line=run.where.steps[-1].line)  # picks the cell to show
        return replace(run, where=replace(where_in_cells(busiest, code.cells), line=None))
    return run


def grid_to_watch(report: Report) -> Grid | None:
    """Return a report's failing input, if a run on it ends and can be recorded."""
    example = report.counterexample
    if example is None or report.verdict in (Verdict.SLOW, Verdict.MEMORY):
        return None
    return Grid(*case_of(example)) if max(example.m, example.n) <= MAX_SIDE else None


def _case_of(grid: Grid, problem: Problem) -> Case:
    """Refuse a grid that the judge's input could not even express."""
    if max(grid.width, grid.height) > MAX_SIDE:
        raise TooLargeError(words.TOO_LARGE(limit=MAX_SIDE))
    if problem.limits.square and grid.width != grid.height:
        raise InputError(words.ONLY_SQUARE(id=problem.id))
    if grid.puddles and not problem.has_puddles():
        raise InputError(HAS_NO_PUDDLES(id=problem.id))
    return Case(grid.width, grid.height, tuple(grid.puddles))
