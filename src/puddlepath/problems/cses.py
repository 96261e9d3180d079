"""CSES's two Grid Paths. Both grids are square."""

from puddlepath.grid import MOD
from puddlepath.messages import problems as words
from puddlepath.problems import notation
from puddlepath.problems.judge import Judge
from puddlepath.problems.limits import Limits
from puddlepath.problems.problem import Problem
from puddlepath.problems.suites.formula import FormulaSuite
from puddlepath.problems.suites.lean import LeanTableSuite

CSES = Judge(name="CSES", memory_mib=512, defines_online_judge=True, offers_pypy=True)

CSES_1638 = Problem(
    id="cses-1638",
    judge=CSES,
    title="1638 Grid Paths I",
    limits=Limits(max_side=1000, square=True, single_cell=True, wet_ends=True),
    modulus=MOD,
    time_limit=1.0,
    call=None,
    notation=notation.character_map("{rows}", puddle="*"),
    puddle=words.TRAP,
    make_suite=LeanTableSuite,
)

CSES_1078 = Problem(
    id="cses-1078",
    judge=CSES,
    title="1078 Grid Paths II",
    limits=Limits(max_side=10**6, square=True, min_puddles=1, max_puddles=1000),
    modulus=MOD,
    time_limit=1.0,
    call=None,
    notation=notation.list_of_cells("{rows} {puddles}"),
    puddle=words.TRAP,
    make_suite=FormulaSuite,
)
