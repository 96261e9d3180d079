"""A set of tests, as a table for a terminal."""

from rich.console import Group, RenderableType
from rich.text import Text

from puddlepath.checking.testset import Purpose, Test
from puddlepath.drawing.reports.summary import columns
from puddlepath.messages import summary, translate
from puddlepath.messages import testsets as words
from puddlepath.problems import PROGRAMMERS, Case, Problem

INPUT_WIDTH = 34
LONGEST_LINE = 140  # an input of one line is folded; this holds any of Programmers'
MOST_LINES = 8
_PURPOSES = {Purpose.LARGEST: words.LARGEST, Purpose.RANDOM: words.RANDOM}


def render(tests: list[Test], problem: Problem, lang: str) -> RenderableType:
    """Lay out each test's input, its answer, and what it is for."""
    headers = [translate(words.INPUT(), lang), translate(words.OUTPUT(), lang)]
    if problem is PROGRAMMERS:
        headers = ["m, n, puddles", "return"]  # as on its page
    table = columns(*headers, translate(summary.CATCHES(), lang))
    table.columns[0].max_width, table.columns[1].no_wrap = INPUT_WIDTH, True
    table.leading = 0 if problem.call else 1  # inputs of several lines must not run together
    footnotes = []
    for case, purpose, catches in tests:
        text = problem.write(case).rstrip()
        shown = Text(text)
        if not _fits(text):
            shown = Text(translate(_outline(case, problem), lang), "italic")
            footnotes = [Text(), Text(translate(words.OUTLINED(), lang))]
        use = ", ".join(catches) or translate(_PURPOSES[purpose](), lang)
        table.add_row(shown, str(problem.answer(case)), use)
    return Group(table, *footnotes)


def _fits(text: str) -> bool:
    lines = text.split("\n")
    if len(lines) == 1:
        return len(text) <= LONGEST_LINE
    return len(lines) <= MOST_LINES and max(map(len, lines)) <= INPUT_WIDTH


def _outline(case: Case, problem: Problem) -> str:
    size = problem.notation.size(columns=case.m, rows=case.n)
    return words.OUTLINE(size=size, blocked=len(case.puddles))
