"""Count a grid's routes by the cheapest method that can serve."""

from collections.abc import Iterable

from puddlepath import machine
from puddlepath.arguments import one_of, whole
from puddlepath.counting import binomials, plan, rows, sparse
from puddlepath.counting.costs import Plan
from puddlepath.counting.judge import count_judge_size
from puddlepath.grid import MOD, Grid, require_grid
from puddlepath.messages import say

__all__ = ["METHODS", "MOD", "carry_out", "count", "make_plan", "solution"]

METHODS = ("auto", "rows", "wavefront", "sparse")


def solution(m: int, n: int, puddles: Iterable[Iterable[int]]) -> int:
    """Answer the judge's question: the routes across m columns and n rows, modulo MOD."""
    answer = count_judge_size(m, n, puddles)
    return count(Grid(m, n, puddles)) if answer is None else answer


def count(
    grid: Grid, *, mod: int | None = MOD, method: str = "auto", threads: int | None = None
) -> int:
    """Count the routes from home to school, modulo `mod`, or exactly if it is None.

    `method` is "auto", "rows", "wavefront" or "sparse". `threads` caps the threads used.
    Raises InputError if a forced method cannot serve, and TooLargeError, before any work,
    if the job would pass an hour or the memory at hand.
    """
    return carry_out(grid, mod, make_plan(grid, mod, method, threads)[0])


def make_plan(grid: Grid, mod: int | None, method: str, threads: int | None) -> list[Plan]:
    """Check the arguments, and return the plans that can serve, best first."""
    require_grid(grid)
    one_of(method, "method", METHODS)
    if mod is not None:
        mod = whole(mod, say("counting.modulus"), least=1)
    return plan.choose(grid, mod, method, machine.threads(threads))


def carry_out(grid: Grid, mod: int | None, chosen: Plan) -> int:
    """Count as planned."""
    mod = None if mod is None else int(mod)
    if chosen.engine == "settled":
        return 0
    if chosen.method == "rows":
        return rows.count(grid, mod)
    if mod is None or chosen.engine == "binomials":
        return sparse.count_exactly(grid, mod)
    if chosen.engine == "factorials":
        return sparse.count_by_factorials(grid, mod, binomials.multiply_runs)

    from puddlepath.counting.kernels import pairs, sweep, wavefront

    if chosen.method == "wavefront":
        return wavefront.count(grid, mod, chosen.threads)
    if chosen.engine == "pairs":
        return pairs.count(grid, mod, chosen.threads)
    return sparse.count_by_factorials(grid, mod, sweep.multiplier(chosen.threads))
