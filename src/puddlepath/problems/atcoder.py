"""Grid 1 and Grid 2, of AtCoder's Educational DP Contest."""

from puddlepath.grid import MOD
from puddlepath.messages import problems as words
from puddlepath.problems import notation
from puddlepath.problems.judge import Judge
from puddlepath.problems.limits import Limits
from puddlepath.problems.problem import Problem
from puddlepath.problems.suites.formula import FormulaSuite
from puddlepath.problems.suites.lean import LeanTableSuite

ATCODER = Judge(
    name="AtCoder",
    libraries=(
        *("atcoder", "acl_cpp", "numpy", "scipy", "numba", "gmpy2", "sympy", "mpmath", "networkx"),
        *("sortedcontainers", "more_itertools", "bitarray", "pandas", "sklearn", "torch", "cppyy"),
        *("lodash", "mathjs", "immutable", "tstl", "ac-library-js", "data-structure-typed"),
    ),
    defines_online_judge=True,
    offers_pypy=True,
)

ATCODER_DP_H = Problem(
    id="atcoder-dp-h",
    judge=ATCODER,
    title="DP H Grid 1",
    limits=Limits(min_side=2, max_side=1000),
    modulus=MOD,
    time_limit=2.0,
    call=None,
    notation=notation.character_map("{rows} {columns}", puddle="#"),
    puddle=words.WALL,
    make_suite=LeanTableSuite,
)

ATCODER_DP_Y = Problem(
    id="atcoder-dp-y",
    judge=ATCODER,
    title="DP Y Grid 2",
    limits=Limits(min_side=2, max_side=10**5, min_puddles=1, max_puddles=3000),
    modulus=MOD,
    time_limit=2.0,
    call=None,
    notation=notation.list_of_cells("{rows} {columns} {puddles}"),
    puddle=words.WALL,
    make_suite=FormulaSuite,
)
