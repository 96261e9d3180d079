"""One solution's report, laid out for a terminal."""

import textwrap

from rich.cells import chop_cells
from rich.console import Group, RenderableType
from rich.text import Text

from puddlepath.checking.report import Report
from puddlepath.checking.verdict import Verdict
from puddlepath.drawing.reports import panels
from puddlepath.drawing.reports.account import (
    CommandLine,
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
from puddlepath.drawing.scene import Scene
from puddlepath.drawing.text import terminal
from puddlepath.grid import Grid
from puddlepath.messages import printable, translate

MOST_ROWS = 12  # of the drawn grid
NARROWEST_CODE = 20
_VERDICT_STYLES = {
    Verdict.PASS: "bold green",
    Verdict.NOT_RUN: "bold yellow",
    Verdict.SKIPPED: "dim",
}
_TONE_STYLES = {
    Tone.PLAIN: "",
    Tone.HEADING: "bold",
    Tone.RIGHT: "green",
    Tone.WRONG: "red",
    Tone.MISTAKE: "bold yellow",
    Tone.QUIET: "dim",
}


def verdict_label(verdict: Verdict, lang: str) -> Text:
    """Return the verdict in words and colour."""
    return Text(translate(verdict.label(), lang), _VERDICT_STYLES.get(verdict, "bold red"))


def render(report: Report, lang: str, width: int) -> RenderableType:
    """Lay out the verdict, and then each paragraph of the report's account."""
    name = Text(printable(report.file), "bold")
    lines = [Text.assemble(name, ": ", verdict_label(report.verdict, lang))]
    if report.passed:
        lines.append(Text(translate(passed(report), lang)))
    for paragraph in account(report):
        lines += [Text(), *(_draw(part, lang, width) for part in paragraph)]
    return Group(*lines)


def _draw(part: Part, lang: str, width: int) -> Text:
    match part:
        case Sentence(text, tone):
            return Text(translate(text, lang), _TONE_STYLES[tone])
        case Verbatim(lines):
            return Text("\n".join(f"  {line}" for line in lines))
        case CommandLine(command, remarks):
            parts: list[Part] = [Verbatim([command]), *remarks]
            return Text("\n").join(_draw(each, lang, width) for each in parts)
        case Input(title, example, axes):
            grid = Grid(example.m, example.n, example.puddles)
            focus = [(x, y) for x, y in example.puddles[:2]]
            scene = Scene(grid, lang, translate(title, lang), focus=focus, axes=axes)
            return terminal.render(scene, width, most_rows=MOST_ROWS)
        case Tables():
            return panels.render(part, lang, width)
        case Excerpt():
            return _excerpt(part, width)


def _excerpt(excerpt: Excerpt, width: int) -> Text:
    """Quote lines without their common indent. A long one goes on under itself."""
    digits = len(str(max(excerpt.lines, default=0)))
    room = max(NARROWEST_CODE, width - digits - len(">  │ "))
    code = textwrap.dedent("\n".join(excerpt.lines.values())).split("\n")
    lines = []
    for number, text in zip(excerpt.lines, code, strict=False):
        pointer, style = (">", "bold yellow") if number == excerpt.marked else (" ", "dim")
        margin = f"{pointer} {number:>{digits}}"
        for piece in chop_cells(text, room) or [""]:
            lines.append(Text(f"{margin} │ {piece}".rstrip(), style))
            margin = " " * len(margin)
    return Text("\n").join(lines)
