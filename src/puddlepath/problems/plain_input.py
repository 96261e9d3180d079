"""A function's problem as a program's, for a language that we can only start by its own command."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial

from puddlepath.problems.case import Case
from puddlepath.problems.problem import Call, Parameter, Problem
from puddlepath.problems.suites.lean import LeanCappedSuite, LeanTableSuite

TIME_LIMIT = 2.0  # it now covers the start of a process, which may be a JVM


@cache
def as_a_program(problem: Problem) -> Problem:
    """Return the problem with its arguments on standard input, as plain numbers."""
    if problem.call is None:
        return problem
    return replace(
        problem,
        judge=replace(problem.judge, keeps_state=False),
        call=None,
        time_limit=TIME_LIMIT,
        notation=replace(problem.notation, write=partial(_write, problem.call)),
        make_suite=LeanTableSuite if problem.has_modulus() else LeanCappedSuite,
    )


def _write(call: Call, case: Case) -> str:
    return "".join(" ".join(map(str, line)) + "\n" for line in _lines(call, case))


def _lines(call: Call, case: Case) -> Iterator[list[int]]:
    takes = call.parameters.values()
    if Parameter.PUDDLES in takes:
        yield [case.m, case.n, len(case.puddles)]
        yield from case.pairs
        return
    yield [case.n, case.m]
    if Parameter.MATRIX in takes:
        yield from case.matrix()
