"""One solution's report, laid out for a terminal."""

from collections.abc import Iterable

from rich.console import Group, RenderableType
from rich.text import Text

from puddlepath.checking.mistakes import BY_ID
from puddlepath.checking.notes import Role
from puddlepath.checking.report import Counterexample, Report
from puddlepath.checking.verdict import Verdict
from puddlepath.drawing import terminal
from puddlepath.drawing.scene import Scene
from puddlepath.grid import Grid
from puddlepath.messages import checking, printable, translate
from puddlepath.messages import report as words

Block = list[RenderableType]  # lines with no blank one between them

MOST_ROWS = 12  # of the drawn grid
LONGEST_RESULT = 60
_VERDICT_STYLES = {
    Verdict.PASS: "bold green",
    Verdict.NOT_RUN: "bold yellow",
    Verdict.SKIPPED: "dim",
}


def verdict_label(verdict: Verdict, lang: str) -> Text:
    """Return the verdict in words and colour."""
    return Text(translate(verdict.label(), lang), _VERDICT_STYLES.get(verdict, "bold red"))


def render(report: Report, lang: str, width: int) -> RenderableType:
    """Say what happened, on which input, why, and what to do before submitting."""
    view = _View(report, lang, width)
    # A statement that throws as the file loads may be the cause of a crash, so it leads.
    throws_first = report.verdict is Verdict.CRASH
    errors = [Role.THROWS, Role.ERROR] if throws_first else [Role.ERROR]
    advice = [Role.SET_ASIDE, Role.ADVICE]
    if not throws_first:
        advice.insert(0, Role.THROWS)

    blocks = [view.heading(), view.notes(errors, "red")]
    if report.counterexample:
        blocks += view.counterexample(report.counterexample)
    blocks += [view.diagnosis(), view.notes(advice)]
    spaced = [line for block in blocks if block for line in [Text(), *block]]
    return Group(*spaced[1:])


class _View:
    """The parts of a report, in one language."""

    def __init__(self, report: Report, lang: str, width: int) -> None:
        self.report, self.lang, self.width = report, lang, width

    def line(self, text: str, style: str = "") -> Text:
        return Text(translate(text, self.lang), style)

    def notes(self, roles: Iterable[Role], style: str = "") -> Block:
        notes = [note for role in roles for note in self.report.notes if note.role is role]
        return [self.line(note, style) for note in notes]

    def heading(self) -> Block:
        report = self.report
        name = Text(printable(report.file), "bold")
        block: Block = [Text.assemble(name, ": ", verdict_label(report.verdict, self.lang))]
        if report.passed:
            block.append(self.line(words.PASSED(cases=report.cases)))
        return block

    def counterexample(self, example: Counterexample) -> list[Block]:
        got = (
            checking.NO_ANSWER() if example.got is None else printable(example.got[:LONGEST_RESULT])
        )
        answers: Block = [
            self.line(words.EXPECTED(value=example.expected), "green"),
            self.line(words.GOT(value=got), "red"),
        ]
        paste: Block = [
            self.line(words.PASTE()),
            Text(f"  {example.input}  ->  {example.expected}"),
        ]
        return [[self._grid(example)], answers, paste]

    def _grid(self, example: Counterexample) -> RenderableType:
        kind = words.SMALLEST_FOUND
        if example.smallest:
            kind = words.SMALLEST
        elif self.report.verdict in (Verdict.SLOW, Verdict.MEMORY):
            kind = words.TOO_MUCH
        title = words.TITLE(kind=kind(), m=example.m, n=example.n)
        if not example.puddles and max(example.m, example.n) > MOST_ROWS:
            return self.line(words.DRY(title=title), "bold")  # it would be a page of dots
        grid = Grid(example.m, example.n, example.puddles)
        focus = [(x, y) for x, y in example.puddles[:2]]
        scene = Scene(grid, self.lang, translate(title, self.lang), focus=focus)
        return terminal.render(scene, self.width, most_rows=MOST_ROWS)

    def diagnosis(self) -> Block:
        report, example = self.report, self.report.counterexample
        block = self.notes([Role.WHY, Role.FINDING])
        if report.mistake:
            name = words.MISTAKE(title=BY_ID[report.mistake].title(), id=report.mistake)
            hints = [words.HINT(hint=note) for note in report.notes if note.role is Role.HINT]
            return [self.line(name, "bold yellow"), *block, *map(self.line, hints)]
        if example and report.verdict is Verdict.WRONG:
            puddles = "".join(f" {x},{y}" for x, y in example.puddles)
            command = f"  puddlepath explain {example.m} {example.n}{puddles}"
            block += [self.line(words.UNNAMED()), Text(command)]
        return block
