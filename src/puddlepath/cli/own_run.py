"""`puddlepath explain GRID --solution FILE`."""

import os
from argparse import Namespace
from functools import partial

from puddlepath.checking.outcome import Cause
from puddlepath.checking.table.own_run import OwnRun
from puddlepath.cli import grids, output, scenes
from puddlepath.cli.check import interrupt_on_termination, read_solutions
from puddlepath.cli.terminal import Terminal
from puddlepath.drawing.own_run import own_scene, values_after
from puddlepath.drawing.text.terminal import render
from puddlepath.errors import InputError, PuddlepathError
from puddlepath.files import in_file
from puddlepath.lesson.stages import Stage, counted_from_the_start
from puddlepath.messages import cli as cli_words
from puddlepath.messages import explaining as words
from puddlepath.messages.files import FOLDER
from puddlepath.running.check import native_host
from puddlepath.running.watch import watch_submission
from puddlepath.submission.settings import valid_settings
from puddlepath.submission.submission import Submission


def show(arguments: Namespace, stage: Stage | int | None, terminal: Terminal) -> None:
    """Run the solution, and show or save its table."""
    if not arguments.grid:
        raise InputError(
            cli_words.USAGE(problem=cli_words.REQUIRED(name="GRID"), command="explain")
        )
    if stage is Stage.BORDERS:
        raise InputError(cli_words.CLASH(flag="--solution", other="--step borders"))
    grid, file, lang = grids.load(arguments, terminal), arguments.output, terminal.lang
    with interrupt_on_termination():
        run = watch_submission(_submission(arguments, terminal), grid, native_host())

    total = len(run.where.steps)
    if stage is None:
        step = None
    elif stage is Stage.PUDDLES:
        step = 0
    else:
        step = counted_from_the_start(stage, total)
    scene = own_scene(run, step, lang)
    scene.bare = arguments.bare
    if stage is Stage.PUDDLES:
        scene.text, scene.below = {}, [words.ONLY_PUDDLES()]
    if file is not None and file.lower().endswith(scenes.PAGE):
        from puddlepath.web import report, saved

        output.write_text(file, saved.render(report.own_run_data(run, lang, step)).encode())
    elif file is not None:
        last = total if step is None else step
        scenes.save(file, scene, partial(own_scene, run, lang=lang), last, terminal)
    if arguments.json:
        terminal.json(_as_json(run, step))
    elif file is None:
        terminal.show(render(scene, terminal.console().width))
    if run.where.table is None and (arguments.json or file is not None or scene.bare):
        terminal.note(run.about[0])
    terminal.wrote(file)


def _submission(arguments: Namespace, terminal: Terminal) -> Submission:
    settings = valid_settings(None, arguments.problem, arguments.language)
    if os.path.isdir(arguments.solution):
        raise InputError(in_file(arguments.solution, FOLDER()))
    (found,) = read_solutions(arguments.solution, settings, terminal)
    if isinstance(found, Submission):
        return found
    assert isinstance(found.why, PuddlepathError), "a file that is named is never skipped"
    raise found.why


def _as_json(run: OwnRun, step: int | None) -> dict[str, object]:
    m, n, _ = case = run.case
    values = values_after(run, step)
    table = [[values.get((x, y)) for x in range(1, m + 1)] for y in range(1, n + 1)]
    steps = [
        {"line": line, "x": x, "y": y, "value": value, "wrong": wrong}
        for line, (x, y), value, _, wrong in run.where.steps[:step]
    ]
    has_answer = run.outcome.returned and run.outcome.cause is not Cause.NO_RETURN
    return {
        "width": m,
        "height": n,
        "puddles": case.pairs,
        "method": None,
        "answer": run.outcome.text if has_answer else None,
        "expected": str(run.problem.answer(case)),
        "table": table if run.where.table else None,
        "steps": steps,
        "truncated": False,
    }
