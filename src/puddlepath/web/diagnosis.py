"""The Check tab: a report as the data that app/report.js lays out."""

from collections.abc import Sequence

from puddlepath.checking.mistakes import MISTAKES
from puddlepath.checking.notes import Note
from puddlepath.checking.report import Counterexample, Report
from puddlepath.checking.where.result import Panel
from puddlepath.drawing.cropping import around
from puddlepath.drawing.reports.account import (
    FEWEST_COLUMNS,
    ROWS_OF_A_PART,
    CommandLine,
    Diff,
    Excerpt,
    Input,
    Sentence,
    Tables,
    Tone,
    Verbatim,
    account,
    passed,
)
from puddlepath.messages import LANGUAGES
from puddlepath.problems.generators import in_order
from puddlepath.problems.notation import Axes
from puddlepath.submission.settings import valid_settings
from puddlepath.web.board import GridData
from puddlepath.web.data import PlayerData, in_both
from puddlepath.web.report import replay_of
from puddlepath.web.wording import for_the_page

MOST_SIDE = 12  # cells shown of a larger grid
MOST_CHARACTERS = 32  # in a row of a table, so that two tables fit side by side
LONGEST_TEST = 400  # characters; nobody pastes a longer one by hand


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
        "paragraphs": [
            [_part(part) for part in paragraph if not isinstance(part, CommandLine)]
            for paragraph in paragraphs
        ],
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


def _part(part: Sentence | Verbatim | Input | Tables | Excerpt | Diff) -> dict[str, object]:
    match part:
        case Sentence(text, tone):
            is_a_tools = tone is Tone.WRONG and isinstance(text, Note)  # it keeps its columns
            style = "error" if is_a_tools else tone.name.lower()
            return {"kind": "sentence", "text": for_the_page(text), "tone": style}
        case Verbatim(lines):
            return {"kind": "verbatim", "lines": lines}
        case Input(title, example, axes):
            return {"kind": "input", "title": in_both(title), **_view(_grid(example), axes, ())}
        case Tables(panels, (width, height), puddles, axes):
            grid = GridData(width=width, height=height, puddles=list(puddles))
            view = _view(grid, axes, panels)
            return {"kind": "tables", "panels": [_panel(each) for each in panels], **view}
        case Excerpt(numbered, marked):
            return {"kind": "excerpt", "lines": list(numbered.items()), "marked": marked}
        case Diff(rows):
            return {"kind": "diff", "rows": rows}


def _view(grid: GridData, axes: Axes, panels: Sequence[Panel]) -> dict[str, object]:
    """Return a `View` of app/types.js: as much as fits round the cell that matters most."""
    width, height = grid["width"], grid["height"]
    digits = max((len(value) for panel in panels for value in panel.values.values()), default=0)
    centre = panels[0].marked if panels else next(iter(grid["puddles"]), None)
    x, y = centre or (width, height)
    fitting = min(MOST_SIDE, max(FEWEST_COLUMNS, MOST_CHARACTERS // (digits + 2)))
    columns = around(x, width, fitting)
    rows = around(y, height, ROWS_OF_A_PART if digits and len(columns) < width else MOST_SIDE)
    shown = {"columns": columns, "rows": rows, "characters": len(columns) * (digits + 2)}
    return {"grid": grid, "axes": axes._asdict(), **shown}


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
