"""The Check tab: a report as the data that app/report.js lays out."""

from puddlepath.checking.mistakes import MISTAKES
from puddlepath.checking.notes import Note
from puddlepath.checking.report import Counterexample, Report
from puddlepath.checking.where.result import Panel
from puddlepath.drawing.account import (
    Excerpt,
    Input,
    Part,
    Sentence,
    Tables,
    Tone,
    Verbatim,
    account,
    passed,
)
from puddlepath.messages import LANGUAGES
from puddlepath.problems import PROBLEMS
from puddlepath.problems.generators import in_order
from puddlepath.problems.lookup import problem_named
from puddlepath.web.board import GridData
from puddlepath.web.data import PlayerData, in_both
from puddlepath.web.report import replay_of


def describe(report: Report) -> dict[str, object]:
    """Return a `Diagnosis` of app/types.js."""
    paragraphs = account(report)
    if report.passed:
        paragraphs.insert(0, [Sentence(passed(report))])
    example = report.counterexample
    return {
        "verdict": report.verdict,
        "label": in_both(report.verdict.label()),
        "mistake": report.mistake,
        "problem": report.problem,
        "paragraphs": [[_part(part) for part in paragraph] for paragraph in paragraphs],
        "example": example and {"grid": _grid(example), "test": example.input},
        "line": report.where.line if report.where else None,
        "replay": _replays(report),
    }


def tests_to_paste(problem: str | None) -> list[tuple[str, str]]:
    """Return the inputs that together expose every known mistake, each with its answer."""
    rules = PROBLEMS[0] if problem is None else problem_named(problem)
    cases = in_order(case for mistake in MISTAKES for case in mistake.examples(rules))
    return [(rules.write(case), str(rules.answer(case))) for case in cases]


def _part(part: Part) -> dict[str, object]:
    match part:
        case Sentence(text, tone):
            is_a_tools = tone is Tone.WRONG and isinstance(text, Note)  # it keeps its columns
            style = "error" if is_a_tools else tone.name.lower()
            return {"kind": "sentence", "text": in_both(text), "tone": style}
        case Verbatim(lines):
            return {"kind": "verbatim", "lines": lines}
        case Input(title, example):
            return {"kind": "input", "title": in_both(title), "grid": _grid(example)}
        case Tables(panels, (width, height), puddles):
            grid = GridData(width=width, height=height, puddles=list(puddles))
            return {"kind": "tables", "grid": grid, "panels": [_panel(each) for each in panels]}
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
