"""Run a teaching method on a grid, and keep its steps."""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice

from puddlepath.arguments import one_of
from puddlepath.errors import TooLargeError
from puddlepath.grid import MOD, Cell, Grid, next_row, require_grid
from puddlepath.messages import say
from puddlepath.tracing import methods
from puddlepath.tracing.steps import KINDS, Step, replay

__all__ = ["METHODS", "Step", "Trace", "explain", "listing", "work"]

METHODS: dict[str, Callable[[int, int, methods.Pairs], methods.Steps]] = {
    "brute-force": methods.brute_force,
    "memo": methods.memo,
    "bottom-up": methods.bottom_up,
    "border-first": methods.border_first,
    "bfs": methods.bfs,
}
MAX_SIDE = 200  # the recursions go m + n deep
MAX_STEPS = 50_000
MAX_BRUTE_FORCE_STEPS = 10_000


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


def explain(grid: Grid, *, method: str = "bottom-up") -> Trace:
    """Run "brute-force", "memo", "bottom-up", "border-first" or "bfs", and keep its steps."""
    one_of(method, "method", METHODS)
    if method == "brute-force":
        cap = MAX_BRUTE_FORCE_STEPS
        steps, answer = _run(grid, method, cap + 1)
        whole = steps
        if answer is None:  # it may never end, but the memo stores just what it would return
            whole, answer = _run(grid, "memo")
    else:
        cap, (steps, answer) = MAX_STEPS, _run(grid, method)
        whole = steps
    assert answer is not None
    table = as_table(replay(whole).values, grid.width, grid.height)
    puddles = [list(cell) for cell in grid.puddles]
    cut = len(steps) > cap
    return Trace(grid.width, grid.height, puddles, method, answer, table, steps[:cap], cut)


def as_table(values: dict[Cell, int], width: int, height: int) -> list[list[int | None]]:
    """Lay values out in rows, top first."""
    return [[values.get((x, y)) for x in range(1, width + 1)] for y in range(1, height + 1)]


def work(grid: Grid) -> dict[str, int]:
    """Return each method's calls or filled cells. Brute force's are computed, not run."""
    done = {name: replay(_run(grid, name)[0]).work for name in list(METHODS)[1:]}
    row, calls = [1] + [0] * (grid.width - 1), 0
    for y in range(1, grid.height + 1):  # it enters a cell once for each route from home to it
        row = next_row(row, grid.puddles.row(y))
        calls += sum(row)
    return {"brute-force": calls} | done


def listing(method: str) -> tuple[list[str], dict[str, int]]:
    """Return a method as a solution for the judge, and the line that each kind of step lights."""
    source = inspect.getsource(METHODS[method]).replace(METHODS[method].__name__, "solution", 1)
    code = ["from collections import deque"] * ("deque" in source) + [f"MOD = {MOD:_}", ""]
    lit: dict[str, int] = {}
    for line in source.splitlines():
        if line.lstrip().startswith("yield Step("):
            lit |= {kind: len(code) - 1 for kind in KINDS if f'"{kind}"' in line}
        else:
            line = re.sub(r"\(yield from (.*)\)$", r"\1", line).replace("yield from ", "")
            code.append(re.sub(r": (int|Table|Pairs)| -> Steps", "", line))
    return code, lit


def _run(grid: Grid, method: str, most: int | None = None) -> tuple[list[Step], int | None]:
    """Return up to `most` steps, and the answer if the method got that far."""
    if max(require_grid(grid).width, grid.height) > MAX_SIDE:
        size = {"width": grid.width, "height": grid.height, "limit": MAX_SIDE}
        raise TooLargeError(say("explaining.too-large", **size))
    answer = None

    def run() -> methods.Steps:
        nonlocal answer
        answer = yield from METHODS[method](grid.width, grid.height, grid.puddles)
        return answer

    return list(islice(run(), most)), answer
