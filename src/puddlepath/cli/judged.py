"""`count --problem`: a grid and a modulus, as one judge has them."""

from argparse import Namespace

from puddlepath.cli import grids
from puddlepath.cli.terminal import Terminal
from puddlepath.errors import InputError
from puddlepath.grid import Grid
from puddlepath.messages import problems as words
from puddlepath.problems import Problem
from puddlepath.problems.lookup import problem_named
from puddlepath.problems.notation import TWO_SIDES


def load(arguments: Namespace, terminal: Terminal) -> tuple[Grid, int | None]:
    """Return the grid and the modulus. The judge's limits on size do not apply."""
    problem = problem_named(arguments.problem)
    _require_agreement(arguments, problem)
    arguments.format = problem.notation.format
    if arguments.flooded is None:
        arguments.flooded = 1  # as every judge has it
    grid = grids.read_given(arguments, terminal, quietly=True)[1].grid
    if problem.notation is TWO_SIDES:
        if grid.puddles:
            raise InputError(words.HAS_NO_PUDDLES(id=problem.id))
        grid = Grid(grid.height, grid.width)  # its m is the rows
    if terminal.attended:
        size = problem.notation.size(columns=grid.width, rows=grid.height)
        terminal.note(words.READ_AS(id=problem.id, size=size, blocked=len(grid.puddles)))
    return grid, problem.modulus


def _require_agreement(arguments: Namespace, problem: Problem) -> None:
    format, modulus = problem.notation.format, problem.modulus
    clashes = {
        "--format": arguments.format not in (None, format),
        "--mod": arguments.mod not in (None, modulus),
        "--exact": arguments.exact and modulus is not None,
    }
    meaning = f"--format {format} " + ("--exact" if modulus is None else f"--mod {modulus}")
    for flag, clash in clashes.items():
        if clash:
            raise InputError(words.DISAGREES(flag=flag, id=problem.id, meaning=meaning))
