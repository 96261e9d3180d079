"""`puddlepath explain`."""

from argparse import Namespace
from functools import partial

from puddlepath.cli import grids, output, scenes
from puddlepath.cli.options import Parser, number
from puddlepath.cli.scenes import PAGE, SUFFIXES
from puddlepath.cli.terminal import Terminal
from puddlepath.drawing import traces
from puddlepath.drawing.scene import Scene
from puddlepath.drawing.text import comparison
from puddlepath.drawing.text.terminal import render
from puddlepath.errors import InputError
from puddlepath.files import kind_of
from puddlepath.grid import Grid
from puddlepath.lesson import METHODS, CodeLanguage, Method, Trace, explain, work
from puddlepath.lesson.listing import listing
from puddlepath.lesson.methods.border_first import BORDER_FIRST
from puddlepath.lesson.methods.bottom_up import BOTTOM_UP
from puddlepath.lesson.stages import Stage, steps_until
from puddlepath.lesson.state import as_table
from puddlepath.lesson.trace import grid_of, state_after
from puddlepath.messages import cli as cli_words
from puddlepath.messages import explaining as words
from puddlepath.messages import quote
from puddlepath.messages.help import check as check_help
from puddlepath.messages.help import explain as help_text


def configure(parser: Parser) -> None:
    parser.describe(help_text.DESCRIPTION, help_text.EXAMPLES)
    parser.takes_grid(optional=True)
    parser.flag("--method", choices=list(METHODS), help=help_text.METHOD)
    parser.flag("--solution", metavar="FILE", help=help_text.SOLUTION)
    parser.flag("--as", dest="language", metavar="LANGUAGE", help=check_help.AS)
    parser.flag("--problem", metavar="ID", help=check_help.PROBLEM)
    parser.flag("--step", metavar="STAGE", help=help_text.STEP)
    parser.flag(
        "--code",
        type=_language_id,
        choices=[language.value for language in CodeLanguage],
        help=help_text.CODE,
    )
    parser.flag("--compare", action="store_true", help=help_text.COMPARE)
    parser.flag("--bare", action="store_true", help=help_text.BARE)
    parser.flag("-o", "--output", metavar="FILE", help=help_text.OUTPUT)


def run(arguments: Namespace, terminal: Terminal) -> None:
    file = arguments.output
    _refuse_clashes(arguments)
    output.require_safe(file, SUFFIXES)
    stage = _read_stage(arguments.step)
    if arguments.solution is not None:
        from puddlepath.cli import own_run

        return own_run.show(arguments, stage, terminal)
    usual = BORDER_FIRST if stage is Stage.BORDERS else BOTTOM_UP
    method = METHODS[arguments.method or usual.id]
    if arguments.code and file is None:
        return _print_code(method, CodeLanguage(arguments.code), arguments.json, terminal)
    if not arguments.grid:
        raise _usage(cli_words.REQUIRED(name="GRID"))
    grid = grids.load(arguments, terminal)
    if arguments.compare:
        return _compare(grid, arguments.json, terminal)
    trace = explain(grid, method=method.id)
    step = None if stage is None else steps_until(trace, stage)
    if stage is Stage.PUDDLES:
        scene = traces.puddles_scene(trace, terminal.lang)
    else:
        scene = traces.table_scene(trace, step, terminal.lang)
    scene.bare = arguments.bare
    if file is not None:
        _save(trace, step, scene, arguments, terminal)
    if arguments.json:
        terminal.json(_as_json(trace, step))
    elif file is None:
        terminal.show(render(scene, terminal.console().width))
        if step is None and terminal.attended and not scene.bare:
            terminal.note(words.MORE_STEPS(steps=len(trace.steps)))
    terminal.wrote(file)


def _refuse_clashes(arguments: Namespace) -> None:
    """Refuse a flag that another would make meaningless."""
    given = {
        "--method": arguments.method is not None,
        "--step": arguments.step is not None,
        "--code": arguments.code is not None,
        "--bare": arguments.bare,
        "-o": arguments.output is not None,
    }

    def refuse(flag: str, *others: str) -> None:
        for other in others:
            if given[other]:
                raise InputError(cli_words.CLASH(flag=flag, other=other))

    if arguments.compare:
        refuse("--compare", *given)
    if arguments.solution is not None:
        given["--compare"] = arguments.compare
        refuse("--solution", "--method", "--code", "--compare")
    elif arguments.language or arguments.problem:
        flag = "--as" if arguments.language else "--problem"
        raise InputError(cli_words.NEEDS(flag=flag, other="--solution"))
    if arguments.output is not None:
        is_page = arguments.output.lower().endswith(PAGE)
        if is_page:
            refuse(f"-o FILE{PAGE}", "--bare")
        elif arguments.code:
            raise InputError(words.CODE_FILE())
    elif arguments.code:
        refuse("--code", "--step", "--bare")


def _language_id(name: str) -> str:
    """Take a language by any of its names, such as c++."""
    from puddlepath.submission.recognition import language_named

    language = language_named(name)
    return language.id if language else name


def _usage(problem: str) -> InputError:
    return InputError(cli_words.USAGE(problem=problem, command="explain"))


def _read_stage(text: str | None) -> Stage | int | None:
    if text is None:
        return None
    if text in list(Stage):
        return Stage(text)
    try:
        return number(text)
    except ValueError:
        raise _usage(words.BAD_STAGE(value=quote(text))) from None


def _save(
    trace: Trace, step: int | None, scene: Scene, arguments: Namespace, terminal: Terminal
) -> None:
    file = arguments.output
    suffix = kind_of(file, SUFFIXES)
    if suffix == PAGE:
        from puddlepath.web import lesson

        language = CodeLanguage(arguments.code or CodeLanguage.PYTHON)
        page = lesson.render(grid_of(trace), trace.method, step or 0, scene.lang, language)
        output.write_text(file, page.encode())
    else:
        last = len(trace.steps) if step is None else step
        scenes.save(
            file, scene, partial(traces.table_scene, trace, lang=scene.lang), last, terminal
        )


def _as_json(trace: Trace, step: int | None) -> dict[str, object]:
    def text(value: int | None) -> str | None:
        return None if value is None else str(value)

    table = trace.table
    if step is not None:
        table = as_table(state_after(trace, step).values, trace.width, trace.height)
    steps = [
        done._asdict() | {"value": text(done.value), "terms": list(map(text, done.terms))}
        for done in trace.steps[:step]
    ]
    return vars(trace) | {
        "answer": text(trace.answer),
        "table": [list(map(text, row)) for row in table],
        "steps": steps,
    }


def _print_code(method: Method, language: CodeLanguage, as_json: bool, terminal: Terminal) -> None:
    code = listing(method, language).code
    if as_json:
        terminal.json({"method": method.id, "language": language, "code": code})
    else:
        terminal.result(code)


def _compare(grid: Grid, as_json: bool, terminal: Terminal) -> None:
    if as_json:
        terminal.json({"work": {method: str(amount) for method, amount in work(grid).items()}})
    else:
        terminal.show(comparison.render(grid, terminal.lang))
