"""One solution's report, laid out for a terminal."""

import re
import textwrap
from collections.abc import Sequence

from rich.cells import cell_len, chop_cells
from rich.console import Group, RenderableType
from rich.text import Text

from puddlepath.checking.report import Report
from puddlepath.checking.verdict import Verdict
from puddlepath.drawing.reports import panels
from puddlepath.drawing.reports.account import (
    CommandLine,
    Diff,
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
    safe,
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
_SIGN_STYLES = {" ": "dim", ">": "bold yellow", "-": "red", "+": "green"}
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


def render(
    report: Report, lang: str, width: int, ending: Sequence[Paragraph] = ()
) -> RenderableType:
    """Lay out the verdict, each paragraph of the report's account, and any that end it."""
    name = Text(printable(report.file), "bold")
    lines = [Text.assemble(name, ": ", verdict_label(report.verdict, lang))]
    if report.passed:
        lines.append(Text(translate(passed(report), lang)))
    for paragraph in [*account(report), *ending]:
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
        case Diff():
            return _diff(part, width)


def _excerpt(excerpt: Excerpt, width: int) -> Text:
    rows = [
        (">" if n in excerpt.marked else " ", str(n), text) for n, text in excerpt.lines.items()
    ]
    return _quoted(rows, width)


def _diff(diff: Diff, width: int) -> Text:
    return _quoted(
        [(sign, str(number or ""), safe(text)) for sign, number, text in diff.rows], width
    )


def _quoted(rows: list[tuple[str, str, str]], width: int) -> Text:
    """Quote lines, each after a sign and a number, without their common indent.

    A long one goes on under itself.
    """
    digits = max((len(number) for _, number, _ in rows), default=0)
    room = max(NARROWEST_CODE, width - digits - len(">  │ "))
    code = textwrap.dedent("\n".join(text for _, _, text in rows)).split("\n")
    lines = []
    for (sign, number, _), text in zip(rows, code, strict=False):
        margin = f"{sign} {number:>{digits}}"
        for piece in _wrapped(text, room):
            lines.append(Text(f"{margin} │ {piece}".rstrip(), _SIGN_STYLES[sign]))
            margin = " " * len(margin)
    return Text("\n").join(lines)


def _wrapped(code: str, room: int) -> list[str]:
    """Break a line at its spaces, so that no name or number is cut in two if that can be helped."""
    pieces = [""]
    for word in re.findall(r"\s*\S+", code):
        if pieces[-1] and cell_len(pieces[-1] + word) > room:
            pieces.append("   ")
        pieces[-1] += word
    return [part for piece in pieces for part in chop_cells(piece, room) or [""]]
