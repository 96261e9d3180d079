"""The scene for a Trace: its finished table, or its state after a step."""

from itertools import pairwise

from puddlepath.drawing.marks import Mark
from puddlepath.drawing.scene import Scene, cell_list
from puddlepath.grid import MOD, Cell
from puddlepath.lesson import METHODS, Method, Trace
from puddlepath.lesson.state import State
from puddlepath.lesson.steps import RULES, caption, cells_read
from puddlepath.lesson.trace import grid_of, state_after
from puddlepath.messages import Message, Text
from puddlepath.messages import explaining as words

MAX_MOVES = 50  # of the route so far, only the last are written out


def table_scene(trace: Trace, step: int | None, lang: str) -> Scene:
    """Describe the table after `step` steps, or the finished one."""
    method = METHODS[trace.method]
    scene = _empty_table(trace, lang)
    state = state_after(trace, len(trace.steps) if step is None else step)
    values = _filled(trace.table) if step is None else state.values
    if method.padding:
        scene.padding = True
        values = method.padding(trace.width, trace.height) | values
    scene.text = {cell: str(value) for cell, value in values.items()}
    if step is not None:
        _mark_step(scene, trace, step, state)
    if step is not None or not trace.truncated:  # or `state` falls short of the table shown
        scene.below.append(work_message(method)(work=f"{state.work:,}"))
        if method.revisits:
            scene.visits = dict(state.visits)
    if trace.truncated:
        scene.below.append(words.CUT(steps=f"{len(trace.steps):,}"))
    elif step is None and trace.answer == 0:
        scene.below.append(caption(trace.steps[-1], visits=0))  # why
    if step in (None, len(trace.steps)):
        scene.below.append(answer_line(trace))
    return scene


def puddles_scene(trace: Trace, lang: str) -> Scene:
    """Describe the table with only its puddles marked: no numbers, and no padding."""
    scene = _empty_table(trace, lang)
    scene.below.append(words.ONLY_PUDDLES())
    return scene


def _empty_table(trace: Trace, lang: str) -> Scene:
    method = METHODS[trace.method]
    title = words.TITLE(name=method.name(), width=trace.width, height=trace.height)
    return Scene(grid_of(trace), lang, title, above=[method.idea(), method.rule()])


def work_message(method: Method) -> Message:
    """Return the line that counts a method's work."""
    return words.CALLS if method.recursive else words.CELLS


def answer_line(trace: Trace) -> Text:
    """Give the answer, with the modulus only where a remainder may have changed a sum."""
    if any(2 * value >= MOD for value in _filled(trace.table).values()):
        return words.ANSWER_MOD(answer=trace.answer)
    return words.ANSWER(answer=trace.answer)


def _filled(table: list[list[int | None]]) -> dict[Cell, int]:
    return {
        (x, y): value
        for y, row in enumerate(table, 1)
        for x, value in enumerate(row, 1)
        if value is not None
    }


def _mark_step(scene: Scene, trace: Trace, number: int, state: State) -> None:
    """Mark the cells that step `number` touches, and say below what it did."""
    scene.roles = dict.fromkeys(state.route, Mark.ROUTE) | dict.fromkeys(state.queue, Mark.QUEUED)
    route = state.route
    if number:
        step = trace.steps[number - 1]
        sources = [cell for cell in cells_read(step) if cell in scene.text]
        scene.roles |= dict.fromkeys(sources, Mark.SOURCE) | {step.cell: Mark.CURRENT}
        scene.focus = [step.cell, *sources]
        said = caption(step, state.visits[step.cell])
        if step.cell not in route and not RULES[step.kind].closes:
            route = [*route, step.cell]
    else:
        said = words.BEFORE()
    position = words.STEP(step=f"{number:,}", steps=f"{len(trace.steps):,}")
    scene.below.append(words.CAPTIONED(step=position, caption=said))
    if METHODS[trace.method].has_queue:
        scene.below.append(words.QUEUE(cells=cell_list(list(state.queue)) or words.EMPTY()))
    if len(route) > 1:
        scene.below.append(words.ROUTE(moves=_moves(route)))


def _moves(route: list[Cell]) -> str:
    moves = "".join("R" if next_x > x else "D" for (x, _), (next_x, _) in pairwise(route))
    return f"...{moves[-MAX_MOVES:]}" if len(moves) > MAX_MOVES else moves
