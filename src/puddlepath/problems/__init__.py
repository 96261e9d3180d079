"""One record for each judge's problem: its limits, its modulus and its cases."""

from puddlepath.problems.case import Case
from puddlepath.problems.problem import Problem
from puddlepath.problems.programmers import PROGRAMMERS

PROBLEMS = (PROGRAMMERS,)  # the first is the default

__all__ = ["PROBLEMS", "PROGRAMMERS", "Case", "Problem"]
