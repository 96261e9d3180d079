"""The Check tab: a report as the data that app/report.js lays out."""

import re
from collections.abc import Sequence

from puddlepath.checking.fix import ListedMistake
from puddlepath.checking.mistakes import MISTAKES
from puddlepath.checking.notes import Note, Role, note
from puddlepath.checking.report import Counterexample, Report
from puddlepath.checking.table.where import Panel
from puddlepath.drawing.cropping import around
from puddlepath.drawing.reports.account import (
    FEWEST_COLUMNS,
    ROWS_OF_A_PART,
    CommandLine,
    Diff,
    Excerpt,
    Input,
    Paragraph,
    Sentence,
    Tables,
    Tone,
    Verbatim,
    account,
    fix_account,
    mistakes_counted,
    passed,
)
from puddlepath.messages import LANGUAGES, Text
from puddlepath.messages import page as words
from puddlepath.problems import Problem
from puddlepath.problems.generators import in_order
from puddlepath.problems.notation import Axes
from puddlepath.submission.submission import PASTED
from puddlepath.web.board import GridData
from puddlepath.web.data import Localized, PlayerData, in_both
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
    example, fix = report.counterexample, report.fix
    if len(report.mistakes) > 1:  # the page lists them all at the top instead
        paragraphs = [each for each in paragraphs if each != [mistakes_counted(report)]]
    if report.where is None:  # a build error has a line all the same
        paragraphs += [[Excerpt(dict(m.quoted), m.lines)] for m in report.mistakes[:1] if m.lines]
    return {
        "verdict": report.verdict,
        "label": in_both(report.verdict.label()),
        "mistake": report.mistake,
        "problem": report.problem,
        "paragraphs": _laid_out(paragraphs),
        "example": {"grid": _grid(example), "test": example.input} if example else None,
        "mistakes": [found.as_json() | {"title": _title(found)} for found in report.mistakes],
        "fix": {"paragraphs": _laid_out(fix_account(report)), "code": fix.code if fix else None},
        "replay": _replays(report),
    }


def _laid_out(paragraphs: list[Paragraph]) -> list[list[dict[str, object]]]:
    return [[_part(p) for p in parts if not isinstance(p, CommandLine)] for parts in paragraphs]


def _title(found: ListedMistake) -> Localized:
    return in_both(found.title or words.NO_NAME())


def _at_its_line(error: Note) -> Text:
    """Pasted code has no file, so write "Line 5:" for "<code>:5:"."""
    place = re.match(rf"{PASTED}(?::(\d+))?(?::\d+)?:?\s*", error)
    if place is None:
        return error
    rest = error[place.end() :].replace(f"{PASTED}:", "")
    return words.AT_LINE(line=place[1], error=rest) if place[1] else note(Role.ERROR, rest)


def tests_to_paste(rules: Problem) -> list[tuple[str, str]]:
    """Return the short inputs that expose known mistakes, each with its answer."""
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
            said = _at_its_line(text) if isinstance(text, Note) else text
            return {"kind": "sentence", "text": for_the_page(said), "tone": style}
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
        "source": panel.source,
        "isRight": panel.is_right,
    }


def _replays(report: Report) -> dict[str, PlayerData] | None:
    replays = {lang: data for lang in LANGUAGES if (data := replay_of(report, lang))}
    for data in replays.values():
        data["runs"][0]["about"] = []  # the report stands just above
    return replays or None
