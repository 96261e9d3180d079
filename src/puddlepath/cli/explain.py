"""`puddlepath explain`."""

from argparse import Namespace

from rich.console import Group
from rich.text import Text

from puddlepath import drawing
from puddlepath.cli import grids
from puddlepath.cli.options import Parser, number
from puddlepath.cli.terminal import Terminal
from puddlepath.counting.plan import duration
from puddlepath.digits import brief
from puddlepath.drawing import lesson, page, reports
from puddlepath.drawing.picture import SUFFIXES
from puddlepath.drawing.terminal import render
from puddlepath.errors import InputError
from puddlepath.files import kind_of, write_whole
from puddlepath.grid import Grid
from puddlepath.messages import say
from puddlepath.messages.help import explain as help_text
from puddlepath.tracing import METHODS, Trace, as_table, explain, work


def configure(parser: Parser) -> None:
    parser.describe(help_text.DESCRIPTION, help_text.EXAMPLES)
    parser.takes_grid()
    parser.flag("--method", choices=list(METHODS), help=help_text.METHOD)
    parser.flag("--step", type=number, metavar="N", help=help_text.STEP)
    parser.flag("--compare", action="store_true", help=help_text.COMPARE)
    parser.flag("-o", "--output", metavar="FILE", help=help_text.OUTPUT)


def run(arguments: Namespace, terminal: Terminal) -> None:
    step, file = arguments.step, arguments.output
    kind = None if file is None else kind_of(file, (*SUFFIXES, ".html"))
    grid = grids.load(arguments, terminal)
    if arguments.compare:
        for flag, value in {"--method": arguments.method, "--step": step, "-o": file}.items():
            if value is not None:
                raise InputError(say("cli.clash", flag="--compare", other=flag))
        return _compare(grid, arguments.json, terminal)
    trace = explain(grid, method=arguments.method or "bottom-up")
    if kind == ".html":
        lesson.state_after(trace, step or 0)  # refuses a step that the run does not have
        write_whole(file, page.render(grid, trace.method, step or 0, terminal.lang).encode())
    elif kind:
        drawing.draw(trace, step=step, lang=terminal.lang).save(file)
    if arguments.json:
        terminal.json(_as_json(trace, step))
    elif not kind:
        scene = lesson.table_scene(trace, step, terminal.lang)
        terminal.show(render(scene, terminal.console().width))
        if step is None and terminal.attended:
            terminal.note(say("explaining.more-steps", steps=len(trace.steps)))
    terminal.wrote(file)


def _as_json(trace: Trace, step: int | None) -> dict[str, object]:
    def text(value: int | None) -> str | None:
        return None if value is None else str(value)

    table = trace.table
    if step is not None:
        table = as_table(lesson.state_after(trace, step).values, trace.width, trace.height)
    steps = [
        s._asdict() | {"value": text(s.value), "terms": list(map(text, s.terms))}
        for s in trace.steps[:step]
    ]
    return vars(trace) | {
        "answer": text(trace.answer),
        "table": [list(map(text, row)) for row in table],
        "steps": steps,
    }


def _compare(grid: Grid, as_json: bool, terminal: Terminal) -> None:
    def word(key: str, **values: object) -> str:
        return terminal.text(say(f"explaining.{key}", **values))

    done = work(grid)
    if as_json:
        return terminal.json({"work": {method: str(amount) for method, amount in done.items()}})
    table = reports.columns(word("method"), word("work"), "", word("law"))
    table.columns[1].justify = "right"
    for method, amount in done.items():
        shown = brief(amount, 15, grouped=True)
        unit = "n-calls" if method in lesson.RECURSIONS else "n-cells"
        table.add_row(method, shown, word(unit), word(f"{method}.law"))
    seconds = done["brute-force"] / 1e9
    verdict = [Text(), Text(word("forever", time=duration(seconds)))] if seconds > 2 else []
    title = Text(word("compare", width=grid.width, height=grid.height), "bold")
    terminal.show(Group(title, Text(), table, *verdict))
