"""The Check tab: a report as the data that app/report.js lays out."""

from puddlepath.checking.mistakes import MISTAKES
from puddlepath.checking.notes import Note
from puddlepath.checking.report import Counterexample, Report
from puddlepath.checking.where.result import Panel
from puddlepath.drawing.reports.account import (
    Excerpt,
    Input,
    Paragraph,
    Part,
    Sentence,
    Tables,
    Tone,
    Verbatim,
    account,
    passed,
)
from puddlepath.messages import LANGUAGES
from puddlepath.messages.report import UNNAMED
from puddlepath.problems.generators import in_order
from puddlepath.running.job import valid_settings
from puddlepath.web.board import GridData
from puddlepath.web.data import PlayerData, in_both
from puddlepath.web.report import replay_of
from puddlepath.web.wording import for_the_page

LONGEST_TEST = 400  # characters; nobody pastes a longer one by hand


def describe(report: Report) -> dict[str, object]:
    """Return a `Diagnosis` of app/types.js."""
    paragraphs = [_without_command(paragraph) for paragraph in account(report)]
    if report.passed:
        paragraphs.insert(0, [Sentence(passed(report))])
    example = report.counterexample
    return {
        "verdict": report.verdict,
        "label": in_both(report.verdict.label()),
        "mistake": report.mistake,
        "problem": report.problem,
        "paragraphs": [[_part(part) for part in paragraph] for paragraph in paragraphs],
        "example": {"grid": _grid(example), "test": example.input} if example else None,
        "line": report.where.line if report.where else None,
        "replay": _replays(report),
    }


def tests_to_paste(problem: str | None) -> list[tuple[str, str]]:
    """Return the short inputs that expose known mistakes, each with its answer."""
    rules = valid_settings(None, problem, None).problem
    cases = in_order(case for mistake in MISTAKES for case in mistake.examples(rules))
    inputs = {case: rules.write(case) for case in cases}
    return [
        (text, str(rules.answer(case)))
        for case, text in inputs.items()
        if len(text) <= LONGEST_TEST
    ]


def _without_command(paragraph: Paragraph) -> Paragraph:
    """Leave out the command that draws the right table, since the page has a button for it."""
    offer = Sentence(UNNAMED())
    return paragraph[: paragraph.index(offer) + 1] if offer in paragraph else paragraph


def _part(part: Part) -> dict[str, object]:
    match part:
        case Sentence(text, tone):
            is_a_tools = tone is Tone.WRONG and isinstance(text, Note)  # it keeps its columns
            style = "error" if is_a_tools else tone.name.lower()
            return {"kind": "sentence", "text": for_the_page(text), "tone": style}
        case Verbatim(lines):
            return {"kind": "verbatim", "lines": lines}
        case Input(title, example, axes):
            labelled = {"grid": _grid(example), "axes": axes._asdict()}
            return {"kind": "input", "title": in_both(title), **labelled}
        case Tables(panels, (width, height), puddles, axes):
            grid = GridData(width=width, height=height, puddles=list(puddles))
            labelled = {"grid": grid, "axes": axes._asdict()}
            return {"kind": "tables", "panels": [_panel(each) for each in panels], **labelled}
        case Excerpt(numbered, marked):
            return {"kind": "excerpt", "lines": list(numbered.items()), "marked": marked}


def _grid(example: Counterexample) -> GridData:
    return GridData(width=example.m, height=example.n, puddles=[(x, y) for x, y in example.puddles])


def _panel(panel: Panel) -> dict[str, object]:
    return {
        "title": in_both(panel.title),
        "values": [(x, y, value) for (x, y), value in panel.values.items()],
        "marked": panel.marked,
        "isRight": panel.is_right,
    }


def _replays(report: Report) -> dict[str, PlayerData] | None:
    replays = {lang: data for lang in LANGUAGES if (data := replay_of(report, lang))}
    for data in replays.values():
        data["runs"][0]["about"] = []  # the report stands just above
    return replays or None
