"""A solution's own run, as the player's data: that of a report, or one on any grid."""

from puddlepath.checking.report import Report
from puddlepath.checking.table.own_run import OwnRun
from puddlepath.checking.table.where import Where
from puddlepath.drawing.own_run import title_of
from puddlepath.grid import Grid
from puddlepath.messages import Text, printable
from puddlepath.messages import report as words
from puddlepath.problems.lookup import problem_named
from puddlepath.web import replay
from puddlepath.web.data import PlayerData
from puddlepath.web.replay import ReplayStep


def replay_of(report: Report, lang: str) -> PlayerData | None:
    """Return the run on the failing input, if it was recorded, opened at the first wrong cell."""
    where = report.where
    if where is None or not where.steps:
        return None
    return replay.replay_data(
        grid=Grid(*where.size, where.puddles),
        title=heading_of(report),
        summary=[],
        source=where.source,
        language=report.language or "",
        start=where.start,
        right=next((panel.values for panel in where.panels if panel.is_right), None),
        steps=[ReplayStep(*step) for step in where.steps],
        opening=steps_to_the_fault(where) - 1,
        look_at=where.line,
        lang=lang,
        axes=problem_named(report.problem).notation.axes,
    )


def own_run_data(run: OwnRun, lang: str, done: int, summary: list[Text]) -> PlayerData:
    """Return a run on any grid, opened after so many steps."""
    where = run.where
    return replay.replay_data(
        grid=Grid(*run.case),
        title=title_of(run),
        summary=summary,
        source=where.source,
        language=run.language,
        start=where.start,
        right=next((panel.values for panel in where.panels if panel.is_right), None),
        steps=[ReplayStep(*each) for each in where.steps],
        opening=done - 1 if done else None,
        look_at=None,
        lang=lang,
        axes=run.problem.notation.axes,
    )


def steps_to_the_fault(where: Where) -> int:
    """Count the steps up to the one that made the first wrong cell, or else all of them."""
    steps = enumerate(where.steps, start=1)
    faults = (done for done, step in steps if step.wrong and list(step.cell) == where.cell)
    return next(faults, len(where.steps))


def heading_of(report: Report) -> Text:
    """Name the file and its verdict."""
    return words.HEADING(file=printable(report.file), verdict=report.verdict.label())
