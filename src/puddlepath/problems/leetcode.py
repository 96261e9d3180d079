"""LeetCode's two Unique Paths. Both want the count itself, and promise that it fits an int."""

from puddlepath.messages import problems as words
from puddlepath.problems import notation
from puddlepath.problems.judge import Judge
from puddlepath.problems.limits import Limits
from puddlepath.problems.problem import Call, Parameter, Problem
from puddlepath.problems.suites.capped import CappedSuite

LEETCODE = Judge(
    name="LeetCode",
    libraries=(
        *("numpy", "scipy", "pandas", "sortedcontainers"),
        *("_", "lodash", "Queue", "Deque", "PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"),
    ),
    supplies_imports=True,
    keeps_state=True,
    traps_overflow=True,
    offers_python_2=True,
    spares_forward_table=True,
    rounds_javascript=True,
    reported_clang=True,
)
MOST_ROUTES = 2 * 10**9
TIME_LIMIT = 1.0  # the judge's own is not public

LEETCODE_62 = Problem(
    id="leetcode-62",
    judge=LEETCODE,
    title="62 Unique Paths",
    limits=Limits(max_side=100, max_puddles=0, single_cell=True, most_routes=MOST_ROUTES),
    modulus=None,
    time_limit=TIME_LIMIT,
    call=Call(
        name="uniquePaths", parameters={"m": Parameter.ROWS, "n": Parameter.COLUMNS}, in_class=True
    ),
    notation=notation.TWO_SIDES,
    make_suite=CappedSuite,
)

LEETCODE_63 = Problem(
    id="leetcode-63",
    judge=LEETCODE,
    title="63 Unique Paths II",
    limits=Limits(max_side=100, single_cell=True, wet_ends=True, most_routes=MOST_ROUTES),
    modulus=None,
    time_limit=TIME_LIMIT,
    call=Call(
        name="uniquePathsWithObstacles",
        parameters={"obstacleGrid": Parameter.MATRIX},
        in_class=True,
    ),
    notation=notation.MATRIX,
    puddle=words.OBSTACLE,
    make_suite=CappedSuite,
)
