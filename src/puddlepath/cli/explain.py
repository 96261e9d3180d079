"""`puddlepath explain`."""

from argparse import Namespace

from puddlepath.cli import grids
from puddlepath.cli.options import Parser, number
from puddlepath.cli.terminal import Terminal
from puddlepath.drawing import comparison, draw, traces
from puddlepath.drawing.picture import SUFFIXES
from puddlepath.drawing.terminal import render
from puddlepath.errors import InputError
from puddlepath.files import kind_of, write_whole
from puddlepath.grid import Grid
from puddlepath.lesson import METHODS, Trace, explain, work
from puddlepath.lesson.state import as_table
from puddlepath.lesson.trace import state_after
from puddlepath.messages import cli as cli_words
from puddlepath.messages import explaining as words
from puddlepath.messages.help import explain as help_text
from puddlepath.web import lesson as page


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
                raise InputError(cli_words.CLASH(flag="--compare", other=flag))
        return _compare(grid, arguments.json, terminal)
    trace = explain(grid, method=arguments.method or "bottom-up")
    if kind == ".html":
        state_after(trace, step or 0)  # refuses a step that the run does not have
        write_whole(file, page.render(grid, trace.method, step or 0, terminal.lang).encode())
    elif kind:
        draw(trace, step=step, lang=terminal.lang).save(file)
    if arguments.json:
        terminal.json(_as_json(trace, step))
    elif not kind:
        scene = traces.table_scene(trace, step, terminal.lang)
        terminal.show(render(scene, terminal.console().width))
        if step is None and terminal.attended:
            terminal.note(words.MORE_STEPS(steps=len(trace.steps)))
    terminal.wrote(file)


def _as_json(trace: Trace, step: int | None) -> dict[str, object]:
    def text(value: int | None) -> str | None:
        return None if value is None else str(value)

    table = trace.table
    if step is not None:
        table = as_table(state_after(trace, step).values, trace.width, trace.height)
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
    if as_json:
        terminal.json({"work": {method: str(amount) for method, amount in work(grid).items()}})
    else:
        terminal.show(comparison.render(grid, terminal.lang))
