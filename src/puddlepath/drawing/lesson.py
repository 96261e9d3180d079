"""The scene for a Trace: its finished table, or its state after a step."""

from itertools import pairwise

from puddlepath.arguments import whole
from puddlepath.drawing.scene import Scene, cell_list
from puddlepath.errors import InputError
from puddlepath.grid import MOD, Cell, Grid
from puddlepath.messages import Text, quote, say
from puddlepath.tracing import Trace
from puddlepath.tracing.steps import KINDS, State, Step, replay

RECURSIONS = ("brute-force", "memo")  # their work is calls


def state_after(trace: Trace, step: int) -> State:
    """Replay a trace up to a step, which must be one that it has."""
    if not 0 <= whole(step, "step") <= len(trace.steps):
        raise InputError(say("explaining.step-range", step=quote(step), steps=len(trace.steps)))
    return replay(trace.steps[:step])


def table_scene(trace: Trace, step: int | None, lang: str) -> Scene:
    """Describe the table after `step` steps, or the finished one."""
    size, name = {"width": trace.width, "height": trace.height}, f"explaining.{trace.method}"
    scene = Scene(Grid(trace.width, trace.height, trace.puddles), lang)
    scene.title = say("explaining.title", name=say(name), **size)
    scene.above = [say(f"{name}.idea"), say(f"{name}.rule")]
    scene.text = {cell: str(value) for cell, value in padding(trace).items()}
    scene.padding = bool(scene.text)
    state = state_after(trace, len(trace.steps) if step is None else step)
    if step is None:
        for y, row in enumerate(trace.table, 1):
            scene.text |= {
                (x, y): str(value) for x, value in enumerate(row, 1) if value is not None
            }
    else:
        scene.text |= {cell: str(value) for cell, value in state.values.items()}
        _mark_step(scene, trace, step, state)
    if step is not None or not trace.truncated:
        unit = "calls" if trace.method in RECURSIONS else "cells"
        scene.below.append(say(f"explaining.{unit}", work=f"{state.work:,}"))
        scene.visits = dict(state.visits) if trace.method == "brute-force" else {}
    if trace.truncated:
        scene.below.append(say("explaining.cut", steps=f"{len(trace.steps):,}"))
    if step in (None, len(trace.steps)):
        scene.below.append(say(f"explaining.{answer_key(trace)}", answer=trace.answer))
    return scene


def padding(trace: Trace) -> dict[Cell, int]:
    """Return the row and column that `bottom-up` keeps above and left of the grid."""
    cells = [(x, 0) for x in range(trace.width + 1)] + [(0, y + 1) for y in range(trace.height)]
    return {cell: int(cell == (1, 0)) for cell in cells if trace.method == "bottom-up"}


def answer_key(trace: Trace) -> str:
    """Mention the modulus only where a remainder may have changed a sum."""
    wraps = any(value and 2 * value >= MOD for row in trace.table for value in row)
    return "answer-mod" if wraps else "answer"


def caption(step: Step, visits: int) -> Text:
    """Say what a step did, with its real numbers."""
    a, b, *_ = *step.terms, 0, 0
    numbers = {"x": step.x, "y": step.y, "value": step.value, "a": a, "b": b, "sum": a + b}
    text = say(f"explaining.{step.kind}", visits=visits, **numbers)
    return say("explaining.wrapped", caption=text, value=step.value) if a + b >= MOD else text


def _mark_step(scene: Scene, trace: Trace, number: int, state: State) -> None:
    scene.roles = dict.fromkeys(state.route, "route") | dict.fromkeys(state.queue, "queued")
    text = say("explaining.before" if trace.steps else "explaining.flooded")
    if number:
        step = trace.steps[number - 1]
        cell = step.x, step.y
        sources = [(step.x + right, step.y + down) for right, down in KINDS[step.kind].reads]
        sources = [source for source in sources if source in scene.text]
        scene.roles |= dict.fromkeys(sources, "source") | {cell: "current"}
        scene.focus, text = [cell, *sources], caption(step, state.visits[cell])
    count = say("explaining.step", step=f"{number:,}", steps=f"{len(trace.steps):,}")
    scene.below.append(say("explaining.captioned", step=count, caption=text))
    if trace.method == "bfs":
        waiting = cell_list(list(state.queue)) or say("explaining.empty")
        scene.below.append(say("explaining.queue", cells=waiting))
    route = dict.fromkeys([*state.route, *scene.focus[:1]])
    if len(route) > 1:
        moves = "".join("DR"[b[0] - a[0]] for a, b in pairwise(route))
        scene.below.append(say("explaining.route", moves="..." * (len(moves) > 50) + moves[-50:]))
