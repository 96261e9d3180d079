"""The two public ways to ask for a count."""

from collections.abc import Iterable

from puddlepath.counting import judge_size, tiny
from puddlepath.counting.legs import Place, legs, product
from puddlepath.counting.planner import AUTO, Planner, checked_modulus, describe
from puddlepath.grid import MOD, Grid, require_grid

# The kernels are loaded once for a whole process, so all its calls to `count` share one planner.
SHARED_PLANNER = Planner()


def solution(m: int, n: int, puddles: Iterable[Iterable[int]]) -> int:
    """Answer the judge's question: the routes across m columns and n rows, modulo MOD."""
    answer = judge_size.count(m, n, puddles)
    return count(Grid(m, n, puddles)) if answer is None else answer


def count(
    grid: Grid,
    *,
    mod: int | None = MOD,
    method: str = AUTO,
    threads: int | None = None,
    start: Place | None = None,
    end: Place | None = None,
    via: Iterable[Place] = (),
) -> int:
    """Count the routes from home to school, modulo `mod`, or exactly if it is None.

    They run from `start` to `end` if those cells (x, y) are given, and pass every cell of `via`.
    `method` is "auto", "rows", "wavefront" or "sparse". `threads` caps the threads used.
    Raises InputError if a forced method cannot serve, and TooLargeError, before any work,
    if the job would pass an hour or the memory at hand.
    """
    if start is not None or end is not None or not (isinstance(via, tuple) and not via):
        parts = legs(require_grid(grid), start, end, via)
        for part in parts[1:]:  # so that any refusal comes before any work
            SHARED_PLANNER.rank(describe(part, mod, threads), method)
        return product(
            (count(part, mod=mod, method=method, threads=threads) for part in parts), mod
        )
    if method == AUTO and threads is None:
        answer = _without_planning(require_grid(grid), checked_modulus(mod))
        if answer is not None:
            return answer
    return SHARED_PLANNER.count(describe(grid, mod, threads), method)


def _without_planning(grid: Grid, mod: int | None) -> int | None:
    """Count a grid so small that choosing an engine would cost as much. Return None for others."""
    if tiny.suits(grid):
        routes = tiny.count_exactly(grid)
        return routes if mod is None else routes % mod
    if mod == MOD and judge_size.suits(grid):
        return judge_size.count(grid.width, grid.height, list(grid.puddles))
    return None
