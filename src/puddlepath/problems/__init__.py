"""One record for each judge's problem: its limits, its modulus and its cases."""

from puddlepath.problems.atcoder import ATCODER_DP_H, ATCODER_DP_Y
from puddlepath.problems.case import Case
from puddlepath.problems.codeforces import CODEFORCES_559C
from puddlepath.problems.cses import CSES_1078, CSES_1638
from puddlepath.problems.leetcode import LEETCODE_62, LEETCODE_63
from puddlepath.problems.problem import Problem
from puddlepath.problems.programmers import PROGRAMMERS

PROBLEMS = (
    PROGRAMMERS,  # the default
    LEETCODE_62,
    LEETCODE_63,
    CSES_1638,
    CSES_1078,
    ATCODER_DP_H,
    ATCODER_DP_Y,
    CODEFORCES_559C,
)

__all__ = ["PROBLEMS", "PROGRAMMERS", "Case", "Problem"]
