"""The scene for a solution's own run: its finished table, or its state after a step."""

import os
from collections.abc import Sequence
from dataclasses import replace

from puddlepath.checking.fix import ListedMistake
from puddlepath.checking.table.own_run import OwnRun
from puddlepath.checking.table.where import Panel
from puddlepath.drawing.cropping import around
from puddlepath.drawing.excerpt import Excerpt, safe
from puddlepath.drawing.marks import Mark
from puddlepath.drawing.reports.account import headlines
from puddlepath.drawing.scene import Scene
from puddlepath.grid import Cell, Grid
from puddlepath.messages import Text, printable
from puddlepath.messages import explaining as lesson_words
from puddlepath.messages import own_run as words
from puddlepath.messages.report import HEADLINE

MOST_LINES = 50  # of the code
LONGEST_LINE = 110


def title_of(run: OwnRun) -> Text:
    """Name the file and the grid."""
    file = printable(os.path.basename(run.file))
    return words.TITLE(file=file, width=run.case.m, height=run.case.n)


def values_after(run: OwnRun, step: int | None) -> dict[Cell, str]:
    """Return what the cells hold after so many steps, or at the end."""
    return run.where.start | {done.cell: done.value for done in run.where.steps[:step]}


def own_scene(run: OwnRun, mistakes: Sequence[ListedMistake], step: int | None, lang: str) -> Scene:
    """Describe the run after `step` steps, or at its end. It holds all that a handout needs."""
    where, steps = run.where, run.where.steps
    listed = [HEADLINE(place=each.place, title=each.title) for each in headlines(mistakes)]
    above: list[str] = [*run.about, *listed]
    scene = Scene(Grid(*run.case), lang, title_of(run), above, axes=run.problem.notation.axes)
    scene.text = values_after(run, step)
    wrong = [done for done in steps[:step] if done.wrong]
    scene.roles = {done.source: Mark.SOURCE for done in wrong if done.source}
    scene.roles |= {done.cell: Mark.WRONG for done in wrong}
    if step is None:
        scene.below += where.facts
        scene.focus = [(where.cell[0], where.cell[1])] if where.cell else []
        lit = _lines_to_look_at(run, mistakes)
    else:
        current = steps[max(step - 1, 0) : step]  # there is none before the first step
        said = current[0].caption if current else lesson_words.BEFORE()
        position = lesson_words.STEP(step=f"{step:,}", steps=f"{len(steps):,}")
        scene.below.append(lesson_words.CAPTIONED(step=position, caption=said))
        scene.focus = [done.cell for done in current]
        scene.roles = dict.fromkeys(scene.focus, Mark.CURRENT) | scene.roles
        lit = [done.line for done in current if done.line]
    if step in (None, len(steps)):
        scene.below += run.result()
    scene.code = Excerpt(_listing(run), lit)
    if where.panels and not run.is_right:
        scene.caption, scene.beside = where.panels[0].title, _right_table(scene, where.panels[1])
    return scene


def _right_table(theirs: Scene, right: Panel) -> Scene:
    dry = {cell: count for cell, count in right.values.items() if cell not in theirs.grid.puddles}
    return replace(theirs, caption=right.title, text=dry, roles={}, code=None)


def _lines_to_look_at(run: OwnRun, mistakes: Sequence[ListedMistake]) -> list[int]:
    in_view = [found for found in mistakes if found.notebook_cell == run.where.notebook_cell]
    wrong = [done.line for done in run.where.steps if done.wrong and done.line]
    return [line for found in in_view for line in found.lines] or wrong[:1]


def _listing(run: OwnRun) -> dict[int, str]:
    """Return the code by line. Of a long one, that is the part round the line that ran last."""
    source = run.where.source.rstrip()
    lines = dict(enumerate(source.split("\n"), start=1))
    first = 1 + len(source) - len(source.lstrip("\n"))  # a post's code starts far down
    ran = [done.line for done in run.where.steps if done.line] or [first]
    shown = around(ran[-1] - first + 1, len(lines) - first + 1, MOST_LINES)
    return {first + place - 1: safe(lines[first + place - 1], LONGEST_LINE) for place in shown}
