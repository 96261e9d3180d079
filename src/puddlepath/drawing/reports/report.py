"""One solution's report, laid out for a terminal."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from puddlepath.checking.report import Report
from puddlepath.checking.verdict import Verdict
from puddlepath.drawing.excerpt import Excerpt, safe
from puddlepath.drawing.reports import panels
from puddlepath.drawing.reports.account import account
from puddlepath.drawing.reports.parts import (
    Answers,
    Diff,
    Headline,
    Input,
    Lesson,
    Paragraph,
    Part,
    Sentence,
    Tables,
    Tone,
    Verbatim,
)
from puddlepath.drawing.scene import Scene
from puddlepath.drawing.text import code, terminal
from puddlepath.drawing.text.glyphs import legend
from puddlepath.grid import Grid
from puddlepath.messages import printable, translate
from puddlepath.messages import report as words

MOST_ROWS = 7  # of the drawn grid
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


def render(
    report: Report, lang: str, width: int, ending: Sequence[Paragraph] = ()
) -> RenderableType:
    """Lay out the verdict, each paragraph of the report's account, and any that end it."""
    name = Text(printable(report.file), "bold")
    lines = [Text.assemble(name, ": ", verdict_label(report.verdict, lang))]
    for number, paragraph in enumerate([*account(report), *ending]):
        lines += [Text()] if number else []
        lines += [_draw(part, lang, width) for part in paragraph]
    return Group(*lines)


def _draw(part: Part, lang: str, width: int) -> Text:
    match part:
        case Sentence(text, tone):
            return Text(translate(text, lang), _TONE_STYLES[tone])
        case Verbatim(lines):
            return Text("\n".join(f"  {line}" for line in lines))
        case Headline():
            return _headline(part, lang)
        case Answers(right, given):
            return Text.assemble(
                (translate(right, lang), "green"), "   ", (translate(given, lang), "red")
            )
        case Lesson():
            return Text(f"{translate(words.LESSON(), lang)}\n  {_command(part)}")
        case Input():
            return _grid(part, lang, width)
        case Tables():
            return panels.render(part, lang, width)
        case Excerpt():
            return code.excerpt_text(part, width)
        case Diff(rows):
            return code.quoted([(sign, str(n or ""), safe(text)) for sign, n, text in rows], width)


def _headline(headline: Headline, lang: str) -> Text:
    place, title, mistake, number = headline
    said = translate(words.HEADLINE(place=place, title=title), lang)
    line = Text.assemble(f"{number}. " if number else "", (said, _TONE_STYLES[Tone.MISTAKE]))
    return line.append(f" ({mistake.id})", "dim") if mistake.id else line


def _command(lesson: Lesson) -> str:
    m, n, puddles = lesson.case
    grid = " ".join([str(m), str(n), *(f"{x},{y}" for x, y in puddles)])
    return f"puddlepath explain {grid} --method {lesson.method} --code {lesson.language} -o dp.html"


def _grid(part: Input, lang: str, width: int) -> Text:
    focus = list(part.case.puddles[:2])
    scene = Scene(Grid(*part.case), lang, focus=focus, axes=part.axes, bare=True)
    return Text("\n").join([terminal.render(scene, width, MOST_ROWS), *legend(scene, width)])
