"""Codeforces 559C."""

from puddlepath.grid import MOD
from puddlepath.messages import problems as words
from puddlepath.problems import notation
from puddlepath.problems.judge import Judge
from puddlepath.problems.limits import Limits
from puddlepath.problems.problem import Problem
from puddlepath.problems.suites.formula import FormulaSuite

CODEFORCES_559C = Problem(
    id="codeforces-559c",
    judge=Judge(
        name="Codeforces",
        memory_mib=256,
        defines_online_judge=True,
        offers_pypy=True,
        long_is_64_bits=False,
    ),
    title="559C Gerald and Giant Chess",
    limits=Limits(max_side=10**5, min_puddles=1, max_puddles=2000),
    modulus=MOD,
    time_limit=2.0,
    call=None,
    notation=notation.list_of_cells("{rows} {columns} {puddles}"),
    puddle=words.BLACK_CELL,
    make_suite=FormulaSuite,
)
