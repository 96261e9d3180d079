"""Run a teaching method on a grid, and keep its steps."""

from dataclasses import dataclass, field

from puddlepath.arguments import one_of, whole
from puddlepath.errors import InputError
from puddlepath.grid import MOD, Grid, exact_rows
from puddlepath.lesson.method import Method
from puddlepath.lesson.methods import METHODS
from puddlepath.lesson.state import State, as_table, replay
from puddlepath.lesson.steps import Step, StepKind
from puddlepath.messages import explaining as words
from puddlepath.messages import quote


@dataclass(frozen=True)
class Trace:
    """One method's run. `table[y-1][x-1]` is modulo 1,000,000,007, or None if never filled.

    If `truncated`, `steps` stops at the cap; `table` and `answer` are still the final ones.
    """

    width: int
    height: int
    puddles: list[list[int]] = field(repr=False)
    method: str
    answer: int
    table: list[list[int | None]] = field(repr=False)
    steps: list[Step] = field(repr=False)
    truncated: bool

    def _repr_svg_(self) -> str:
        """Show the finished table in a notebook."""
        from puddlepath.drawing.subjects import draw

        return draw(self)._repr_svg_()


def explain(grid: Grid, *, method: str = "bottom-up") -> Trace:
    """Run "brute-force", "memo", "bottom-up", "border-first" or "bfs", and keep its steps."""
    chosen = METHODS[one_of(method, "method", METHODS)]
    all_steps, answer = (chosen.finished_by or chosen).run(grid)
    assert answer is not None  # nothing cut that run short
    steps = all_steps
    if chosen.finished_by:
        steps, _ = chosen.run(grid, most=chosen.max_steps)
    truncated = len(steps) >= chosen.max_steps  # the closing step counts too
    closing = _closing_step(grid, chosen, answer, truncated)
    return Trace(
        width=grid.width,
        height=grid.height,
        puddles=[list(cell) for cell in grid.puddles],
        method=chosen.id,
        answer=answer,
        table=as_table(replay(all_steps).values, grid.width, grid.height),
        steps=[*steps[: chosen.max_steps - 1], closing],
        truncated=truncated,
    )


def _closing_step(grid: Grid, method: Method, answer: int, truncated: bool) -> Step:
    """Return the step that says why the run gives its answer."""
    home, school = (1, 1), (grid.width, grid.height)
    cell = home if method.recursive else school  # where the answer is
    *_, last_row = exact_rows(grid)
    routes = last_row[-1]  # with no modulus, since an answer of 0 may still stand for many
    if truncated:
        kind = StepKind.CUT_SHORT
    elif home in grid.puddles:
        kind, cell = StepKind.HOME_FLOODED, home
    elif school in grid.puddles:
        kind, cell = StepKind.SCHOOL_FLOODED, school
    elif routes == 0:
        kind, cell = StepKind.NO_ROUTE, school
    elif answer == 0:
        kind = StepKind.MULTIPLE
    elif routes > MOD:
        kind = StepKind.REMAINDER
    else:
        kind = StepKind.FINISH
    return Step(kind, *cell, terms=(answer,))


def grid_of(trace: Trace) -> Grid:
    """Return the grid that a trace ran on."""
    return Grid(trace.width, trace.height, trace.puddles)


def state_after(trace: Trace, step: int) -> State:
    """Replay a trace up to a step, which must be one that it has."""
    if not 0 <= whole(step, "step") <= len(trace.steps):
        raise InputError(words.STEP_RANGE(step=quote(step), steps=len(trace.steps)))
    return replay(trace.steps[:step])
