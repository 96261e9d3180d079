"""Programmers 42898, "등굣길"."""

from puddlepath.grid import MOD
from puddlepath.problems import notation
from puddlepath.problems.judge import Judge
from puddlepath.problems.limits import Limits
from puddlepath.problems.problem import Call, Parameter, Problem
from puddlepath.problems.suites.table import TableSuite

PROGRAMMERS = Problem(
    id="programmers-42898",
    judge=Judge(
        name="Programmers",
        libraries=("numpy", "scipy", "pandas"),
        has_efficiency_tests=True,
        reported_python=(3, 8),
        reported_java=14,
        reported_clang=True,
    ),
    title="42898 등굣길",
    limits=Limits(max_side=100, max_puddles=10),
    modulus=MOD,
    time_limit=1.0,  # the judge's own is not public; a table needs about a hundredth of this
    call=Call(
        name="solution",
        parameters={"m": Parameter.COLUMNS, "n": Parameter.ROWS, "puddles": Parameter.PUDDLES},
    ),
    notation=notation.ARGUMENTS,
    make_suite=TableSuite,
)
