"""One solution's report as a page, with its own run in the player."""

import html

from puddlepath.checking.notes import VERBATIM
from puddlepath.checking.report import Report
from puddlepath.checking.table.own_run import OwnRun
from puddlepath.drawing.own_run import title_of
from puddlepath.drawing.reports.account import (
    Excerpt,
    Part,
    Sentence,
    Tables,
    Tone,
    Verbatim,
    account,
    passed,
)
from puddlepath.grid import Grid
from puddlepath.messages import Text, printable, translate
from puddlepath.messages import report as words
from puddlepath.problems.lookup import problem_named
from puddlepath.web import replay, saved
from puddlepath.web.data import PlayerData
from puddlepath.web.replay import ReplayStep

_UNFINISHED = (Tone.MISTAKE, Tone.RIGHT)  # a title, or a number, has no full stop of its own
_PLAIN_PAGE = """<!doctype html>
<html lang="{lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{title}</title>
<main>{report}</main>
</html>
"""


def render(report: Report, lang: str, sample: OwnRun | None = None) -> str:
    """Return the page. With nothing to replay, it shows what the terminal does.

    A solution that passed has no counterexample, so it is replayed on a `sample`.
    """
    if sample and sample.where.steps:
        return saved.render(own_run_data(sample, lang, 0, report))
    if data := replay_of(report, lang):
        return saved.render(data)
    # It needs Rich, which the static site leaves out.
    from puddlepath.drawing.reports import transcript

    heading = html.escape(translate(_title(report), lang))
    return _PLAIN_PAGE.format(lang=lang, title=heading, report=transcript.as_html(report, lang))


def replay_of(report: Report, lang: str) -> PlayerData | None:
    """Return the player's data for the solution's own run, if that was recorded."""
    where, example = report.where, report.counterexample
    if where is None or example is None or not where.steps:
        return None
    steps = [ReplayStep(*step) for step in where.steps]
    wrong = [number for number, step in enumerate(steps) if step.wrong]
    return replay.replay_data(
        grid=Grid(*where.size, where.puddles),
        title=_title(report),
        summary=_summary(report),
        source=where.source,
        language=report.language or "",
        start=where.start,
        right=next((panel.values for panel in where.panels if panel.is_right), None),
        steps=steps,
        opening=wrong[0] if wrong else len(steps) - 1,
        look_at=where.line,
        lang=lang,
        axes=problem_named(report.problem).notation.axes,
    )


def own_run_data(
    run: OwnRun, lang: str, step: int | None = 0, report: Report | None = None
) -> PlayerData:
    """Return the player's data for a run, opened after `step` steps or at its end."""
    where = run.where
    done = len(where.steps) if step is None else step
    summary = [_joined(run.result()), _joined(run.about)]
    return replay.replay_data(
        grid=Grid(*run.case),
        title=_title(report) if report else title_of(run),
        summary=[passed(report), *summary, *report.notes] if report else [*summary, *where.facts],
        source=where.source,
        language=run.solution.language,
        start=where.start,
        right=next((panel.values for panel in where.panels if panel.is_right), None),
        steps=[ReplayStep(*each) for each in where.steps],
        opening=done - 1 if done else None,
        look_at=None,
        lang=lang,
        axes=run.problem.notation.axes,
    )


def _title(report: Report) -> Text:
    return words.HEADING(file=printable(report.file), verdict=report.verdict.label())


def _summary(report: Report) -> list[str]:
    """Say the report's account in words alone, since the player shows its grid and its code."""
    said = (
        [text for part in paragraph for text in _words_of(part)] for paragraph in account(report)
    )
    return [_joined(sentences) for sentences in said if sentences]


def _words_of(part: Part) -> list[Text]:
    match part:
        case Sentence(text, tone):
            return [words.AS_SENTENCE(words=text) if tone in _UNFINISHED else VERBATIM(words=text)]
        case Verbatim(lines):
            return [VERBATIM(words=" / ".join(lines))]
        case Tables(panels):
            return [words.IN_THE_GRID(title=panels[0].title)]
        case Excerpt(lines, marked):
            return [VERBATIM(words=f"{line}: {lines[line].strip()}") for line in marked]
    return []


def _joined(sentences: list[Text]) -> Text:
    first, *rest = sentences
    return words.BOTH(first=first, second=_joined(rest)) if rest else first
