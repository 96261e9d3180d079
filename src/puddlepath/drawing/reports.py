"""A check's report, a class's table of them, and the list of cases, as text."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from puddlepath import messages
from puddlepath.checking.report import Counterexample, Report
from puddlepath.drawing import terminal
from puddlepath.drawing.scene import Scene
from puddlepath.grid import Grid
from puddlepath.messages import printable, say, translate

_ERRORS = ("checking.crash-at", "checking.compiler")
_ADVICE = ("aside", "own-call", "main", "export", "java-shape", "prints", "nested-empty", "thinned")
_BIG_NUMBERS = ("no-modulus", "wrong-modulus", "overflow", "float-precision")


def arguments(m: int, n: int, puddles: list[list[int]]) -> str:
    """Write an input as the judge does."""
    return f"{m}, {n}, {puddles}"


def full(report: Report, lang: str, width: int) -> RenderableType:
    """Lay out one report: what happened, on which input, why, and what to do before submitting."""

    def line(key: str, style: str = "", **values: object) -> Text:
        return Text(translate(say(key, **values), lang), style)

    errors: list[RenderableType] = []
    findings: list[RenderableType] = []
    advice: list[RenderableType] = []
    for key, note in zip(_keys(report), report.notes, strict=True):
        text = Text(translate(note, lang))
        if key == "checking.aside-throws" and report.verdict == "crash":  # perhaps the cause
            errors.insert(0, Text(text.plain, "red"))
        elif key in _ERRORS:
            errors.append(Text(text.plain, "red"))
        else:
            (advice if key.removeprefix("checking.").startswith(_ADVICE) else findings).append(text)
    head = Text.assemble((printable(report.file), "bold"), ": ", _verdict(report, lang))
    blocks: list[list[RenderableType]] = [[head], errors]
    if report.verdict == "pass":
        blocks[0].append(line("checking.passed", cases=report.cases))
    example, mistake = report.counterexample, report.mistake
    if example:
        blocks += _example(report, example, lang, width)
    blocks.append(findings)
    if mistake:
        title = say(f"mistakes.{mistake}")
        blocks.append(
            [
                line("checking.mistake", "bold yellow", title=title, id=mistake),
                line(f"mistakes.{mistake}.why"),
            ]
        )
        if mistake in _BIG_NUMBERS and example and example.m * example.n > 100:
            blocks[-1].append(line("checking.big-numbers"))
        blocks[-1].append(line("checking.hint", hint=say(f"mistakes.{mistake}.hint")))
    elif example and report.verdict == "wrong":
        puddles = "".join(f" {x},{y}" for x, y in example.puddles)
        command = Text(f"  puddlepath explain {example.m} {example.n}{puddles}")
        blocks.append([line("checking.unnamed"), command])
    spaced = [part for block in [*blocks, advice] if block for part in [Text(), *block]]
    return Group(*spaced[1:])


def _example(
    report: Report, example: Counterexample, lang: str, width: int
) -> Iterator[list[RenderableType]]:
    word = partial(_word, lang)
    m, n, puddles = example.m, example.n, example.puddles
    unfinished = "too-much" if report.verdict in ("slow", "memory") else "smallest-found"
    title = f"{word('smallest' if example.smallest else unfinished)}: {word('size', m=m, n=n)}"
    scene = Scene(Grid(m, n, puddles), lang, title, focus=[(x, y) for x, y in puddles[:2]])
    yield [terminal.render(scene, width, most_rows=12)]
    got = word("no-answer") if example.got is None else printable(example.got[:60])
    yield [
        Text(word("expected", value=example.expected), "green"),
        Text(word("got", value=got), "red"),
    ]
    yield [Text(word("paste")), Text(f"  {arguments(m, n, puddles)}  ->  {example.expected}")]


def summary(reports: list[Report], lang: str, width: int) -> RenderableType:
    """Lay out a row for each file, then a tally by mistake."""

    word = partial(_word, lang)
    headers = [word(key) for key in ("file", "verdict", "cause", "input")]
    rows = []
    tally: Counter[str] = Counter()
    for report in reports:
        example = report.counterexample
        shown = arguments(example.m, example.n, example.puddles).replace(" ", "") if example else ""
        rows.append(
            [
                Text(printable(report.file)),
                _verdict(report, lang) + "*" * _set_aside(report),
                Text(report.mistake or ""),
                Text(shown),
            ]
        )
        if report.mistake:
            tally[f"{report.mistake}: {translate(say(f'mistakes.{report.mistake}'), lang)}"] += 1
        elif report.verdict != "pass":
            verdict = word(report.verdict)
            tally[word("no-name", verdict=verdict) if example else verdict] += 1
    needed = sum(2 + max(cell.cell_len for cell in column) for column in zip(*rows, strict=True))
    table = columns(*headers[: 4 if needed <= width else 3])
    table.columns[1].no_wrap = table.columns[2].no_wrap = True
    for row in rows:
        table.add_row(*row[: len(table.columns)])
    lines = [word("tally", passed=len(reports) - tally.total(), files=len(reports))]
    lines += [f"{number:>4}  {cause}" for cause, number in tally.most_common()]
    starred = [word("starred")] * any(map(_set_aside, reports))
    lines += ["", *starred, word("one-by-one")] if tally or starred else []
    return Group(table, Text(), *map(Text, lines))


def columns(*headers: str) -> Table:
    """Start a plain table whose cells fold, so that nothing is cut off."""
    table = Table(box=None, pad_edge=False, header_style="bold")
    for header in headers:
        table.add_column(header, overflow="fold")
    return table


def _word(lang: str, key: str, **values: object) -> str:
    return translate(say(f"checking.{key}", **values), lang)


def _keys(report: Report) -> list[str]:
    return [vars(note)["key"] if isinstance(note, messages.Text) else "" for note in report.notes]


def _set_aside(report: Report) -> bool:
    return any(".aside-" in key for key in _keys(report))


def _verdict(report: Report, lang: str) -> Text:
    style = {"pass": "bold green", "not-run": "bold yellow"}.get(report.verdict, "bold red")
    return Text(_word(lang, report.verdict), style)
