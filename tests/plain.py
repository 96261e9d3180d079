"""Drives the search with a plain function: no process, no file and no clock."""

from puddlepath.checking.examine import examine
from puddlepath.checking.outcome import Ending, Outcome
from puddlepath.checking.requests import Manner, Reply, drive
from puddlepath.checking.solution import Solution
from puddlepath.problems import PROGRAMMERS
from puddlepath.syntax.traits import Traits

MOD = 1_000_000_007


def table(m, n, puddles, mod=MOD):
    row = [0, 1] + [0] * m
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            row[x] = 0 if [x, y] in puddles else (row[x] + row[x - 1]) % mod
    return row[m]


def examined(
    function, cost=lambda case: 0, sample=None, asked=None, problem=PROGRAMMERS, state=None
):
    """Check a function. `cost` gives a case's pretended seconds, and `sample` caps a sample.

    `state` is a container that the function keeps things in. It is emptied as a process would be.
    """

    def answer(request):
        if asked is not None:
            asked.append(request)
        if request.manner in (Manner.CLEARED, Manner.RECORDED):
            return Reply({})
        results = {}
        for case in request.cases[: sample if request.manner is Manner.SAMPLED else None]:
            if state is not None and (not results or request.manner is not Manner.IN_SEQUENCE):
                state.clear()
            if cost(case) > (request.time_limit or 1):
                results[case] = Outcome(Ending.SLOW)
            else:
                result = function(case.m, case.n, case.pairs)
                results[case] = Outcome(Ending.NUMBER, str(result), seconds=cost(case))
            if request.is_over(list(results.values())):
                break
        return Reply(results)

    solution = Solution(file="plain", source="", language="python", traits=Traits())
    return drive(examine(solution, problem, time_limit=1), answer)
