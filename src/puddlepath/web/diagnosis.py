"""The Check tab: a report as the data that app/report.js shows."""

from puddlepath.checking.mistakes import MISTAKES
from puddlepath.checking.report import Counterexample, Report
from puddlepath.drawing.reports.account import account, fix_account, headlines
from puddlepath.drawing.reports.parts import Paragraph
from puddlepath.messages import LANGUAGES
from puddlepath.problems import Problem
from puddlepath.problems.generators import in_order
from puddlepath.web.board import GridData
from puddlepath.web.card import Card
from puddlepath.web.data import Localized, in_both
from puddlepath.web.report import replay_of

LONGEST_TEST = 400  # characters; nobody pastes a longer one by hand


def describe(report: Report) -> dict[str, object]:
    """Return a `Diagnosis` of app/types.js."""
    example, fix = report.counterexample, report.fix
    replays = {lang: data for lang in LANGUAGES if (data := replay_of(report, lang))}
    titled = headlines(report.mistakes)
    return {
        "verdict": report.verdict,
        "label": in_both(report.verdict.label()),
        "mistake": report.mistake,
        "problem": report.problem,
        "html": _html(account(report)),
        "example": {"grid": _grid(example), "test": example.input} if example else None,
        "mistakes": [each.mistake.as_json() | {"title": in_both(each.title)} for each in titled],
        "fix": {"html": _html(fix_account(report)), "code": fix.code if fix else None},
        "replay": replays or None,
    }


def tests_to_paste(rules: Problem) -> list[tuple[str, str]]:
    """Return the short inputs that expose known mistakes, each with its answer."""
    cases = in_order(case for mistake in MISTAKES for case in mistake.examples(rules))
    inputs = {case: rules.write(case) for case in cases}
    return [
        (text, str(rules.answer(case)))
        for case, text in inputs.items()
        if len(text) <= LONGEST_TEST
    ]


def _html(paragraphs: list[Paragraph]) -> Localized:
    return {lang: Card(lang, has_buttons=True).paragraphs(paragraphs) for lang in LANGUAGES}


def _grid(example: Counterexample) -> GridData:
    return GridData(width=example.m, height=example.n, puddles=[(x, y) for x, y in example.puddles])
