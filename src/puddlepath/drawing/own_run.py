"""The scene for a solution's own run: its finished table, or its state after a step."""

import os

from puddlepath.checking.table.own_run import OwnRun
from puddlepath.drawing.marks import Mark
from puddlepath.drawing.scene import Scene
from puddlepath.grid import Cell, Grid
from puddlepath.messages import Text, printable
from puddlepath.messages import explaining as lesson_words
from puddlepath.messages import own_run as words


def title_of(run: OwnRun) -> Text:
    """Name the file and the grid."""
    file = printable(os.path.basename(run.solution.file))
    return words.TITLE(file=file, width=run.case.m, height=run.case.n)


def values_after(run: OwnRun, step: int | None) -> dict[Cell, str]:
    """Return what the cells hold after so many steps, or at the end."""
    return run.where.start | {done.cell: done.value for done in run.where.steps[:step]}


def own_scene(run: OwnRun, step: int | None, lang: str) -> Scene:
    """Describe the table after `step` steps, or the finished one."""
    steps = run.where.steps
    scene = Scene(
        Grid(*run.case), lang, title_of(run), list(run.about), axes=run.problem.notation.axes
    )
    scene.text = values_after(run, step)
    wrong = [done.cell for done in steps[:step] if done.wrong]
    scene.roles = dict.fromkeys(wrong, Mark.WRONG)
    scene.focus = wrong[:1]
    if step is None:
        scene.below += run.where.facts
    else:
        said = steps[step - 1].caption if step else lesson_words.BEFORE()
        position = lesson_words.STEP(step=f"{step:,}", steps=f"{len(steps):,}")
        scene.below.append(lesson_words.CAPTIONED(step=position, caption=said))
        scene.focus = [steps[step - 1].cell] if step else []
        scene.roles = dict.fromkeys(scene.focus, Mark.CURRENT) | scene.roles
    if step in (None, len(steps)):
        scene.below += run.result()
    return scene
