"""One solution's report as a page, with its own run in the player."""

import html

from puddlepath.checking.mistakes import BY_ID
from puddlepath.checking.notes import Role
from puddlepath.checking.report import Counterexample, Report
from puddlepath.checking.where.result import Where
from puddlepath.drawing.reports.account import answer_given
from puddlepath.grid import Grid
from puddlepath.messages import Text, printable, translate
from puddlepath.messages import report as words
from puddlepath.problems.lookup import problem_named
from puddlepath.web import replay, saved
from puddlepath.web.data import PlayerData
from puddlepath.web.replay import ReplayStep

LONGEST_INPUT = 120
_PLAIN_PAGE = """<!doctype html>
<html lang="{lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{title}</title>
<main>{report}</main>
</html>
"""


def render(report: Report, lang: str) -> str:
    """Return the page. With nothing to replay, it shows what the terminal does."""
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
        summary=_summary(report, example, where),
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


def _title(report: Report) -> Text:
    return words.HEADING(file=printable(report.file), verdict=report.verdict.label())


def _summary(report: Report, example: Counterexample, where: Where) -> list[str]:
    """Say the report in a few paragraphs, so that the player stays in view."""
    given = " / ".join(example.input.splitlines())
    if len(given) > LONGEST_INPUT:
        given = given[:LONGEST_INPUT] + "..."
    result = words.IN_BRIEF(input=given, expected=example.expected, got=answer_given(example))

    def notes(*roles: Role) -> list[Text]:
        return [note for role in roles for note in report.notes if note.role is role]

    why = notes(Role.WHY, Role.FINDING)
    if report.mistake:
        name = words.MISTAKE(title=BY_ID[report.mistake].title(), id=report.mistake)
        why.insert(0, words.AS_SENTENCE(words=name))
    printed = printable(" / ".join(report.printed.strip().splitlines())[:LONGEST_INPUT])
    paragraphs = [
        notes(Role.PREFACE),
        [result, *([words.PRINTED_IN_BRIEF(text=printed)] if printed else [])],
        notes(Role.ERROR),
        why,
        [words.IN_THE_GRID(title=where.panels[0].title)],
        list(where.facts),
        [words.HINT(hint=hint) for hint in notes(Role.HINT)],
        notes(Role.THROWS, Role.ADVICE),
    ]
    return [_joined(sentences) for sentences in paragraphs if sentences]


def _joined(sentences: list[Text]) -> Text:
    first, *rest = sentences
    return words.BOTH(first=first, second=_joined(rest)) if rest else first
