"""`puddlepath explain [GRID] --solution FILE`."""

import os
from argparse import Namespace
from functools import partial

from puddlepath.checking.fix import ListedMistake
from puddlepath.checking.outcome import Cause
from puddlepath.checking.report import Report
from puddlepath.checking.table.own_run import OwnRun
from puddlepath.cli import grids, output, scenes
from puddlepath.cli.check import interrupt_on_termination, read_solutions
from puddlepath.cli.terminal import Terminal
from puddlepath.drawing.own_run import own_scene, values_after
from puddlepath.drawing.text.terminal import render
from puddlepath.errors import InputError, PuddlepathError
from puddlepath.files import in_file
from puddlepath.grid import Grid
from puddlepath.lesson.stages import Stage, counted_from_the_start
from puddlepath.messages import cli as cli_words
from puddlepath.messages import explaining as words
from puddlepath.messages.files import FOLDER
from puddlepath.running.check import check_submission, native_host
from puddlepath.running.watch import grid_to_watch, watch_submission
from puddlepath.submission.settings import valid_settings
from puddlepath.submission.submission import Submission


def show(arguments: Namespace, stage: Stage | int | None, terminal: Terminal) -> None:
    """Run the solution, and show or save its table."""
    if stage is Stage.BORDERS:
        raise InputError(cli_words.CLASH(flag="--solution", other="--step borders"))
    grid = grids.load(arguments, terminal) if arguments.grid else None
    file, lang = arguments.output, terminal.lang
    has_words = not arguments.bare and (file is not None or not arguments.json)
    with interrupt_on_termination():
        run, mistakes = _run(_submission(arguments, terminal), grid, names_mistakes=has_words)

    total = len(run.where.steps)
    if stage is None:
        step = None
    elif stage is Stage.PUDDLES:
        step = 0
    else:
        step = counted_from_the_start(stage, total)
    scene = own_scene(run, mistakes, step, lang)
    scene.bare = arguments.bare
    if stage is Stage.PUDDLES:
        scene.text, scene.below, scene.beside = {}, [words.ONLY_PUDDLES()], None
    if file is not None and file.lower().endswith(scenes.PAGE):
        from puddlepath.web import document

        output.write_text(file, document.of_own_run(run, mistakes, step, lang).encode())
    elif file is not None:
        last = total if step is None else step
        scenes.save(file, scene, partial(own_scene, run, mistakes, lang=lang), last, terminal)
    if arguments.json:
        terminal.json(_as_json(run, step))
    elif file is None:
        terminal.show(render(scene, terminal.console().width))
    if run.where.table is None and (arguments.json or file is not None or scene.bare):
        terminal.note(run.about[0])
    terminal.wrote(file)


def _run(
    submission: Submission, grid: Grid | None, *, names_mistakes: bool
) -> tuple[OwnRun, list[ListedMistake]]:
    """Watch it on the grid, or else on its failing input. Check it only where that is needed."""
    host = native_host()
    if grid is None:
        report = check_submission(submission, host)
        return watch_submission(submission, grid_to_watch(report), host), _titled(report)
    run = watch_submission(submission, grid, host)
    if run.is_right or not names_mistakes:
        return run, []
    return run, _titled(check_submission(submission, host))


def _titled(report: Report) -> list[ListedMistake]:
    return [found for found in report.mistakes if found.title]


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
        for line, (x, y), value, _, wrong, _ in run.where.steps[:step]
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
