"""Drives a whole diagnosis of a Python function in this process: no file, no clock, no runner."""

import signal
import warnings
from itertools import islice

from puddlepath.checking.examination import Depth
from puddlepath.checking.examine import examine
from puddlepath.checking.outcome import Ending, Outcome
from puddlepath.checking.requests import Manner, Reply, drive
from puddlepath.checking.solution import Solution
from puddlepath.hosts.native.host import NativeHost
from puddlepath.languages import BY_ID, BY_SUFFIX
from puddlepath.problems import PROGRAMMERS
from puddlepath.running.runner import Runner
from puddlepath.syntax.edits import applied

PYTHON = BY_ID["python"]


def parsed(text, suffix=".py", problem=PROGRAMMERS):
    return Runner(NativeHost(), BY_SUFFIX[suffix], text, problem, 1).parse(text)


def outcome_of(text, case):
    def too_slow(*_):
        raise TimeoutError

    names, before = {}, signal.signal(signal.SIGVTALRM, too_slow)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.3)
    try:
        with warnings.catch_warnings(action="ignore"):
            exec(text, names)
        result = names["solution"](case.m, case.n, case.pairs)
        return Outcome(Ending.NUMBER if type(result) is int else Ending.OTHER, str(result))
    except TimeoutError:
        return Outcome(Ending.SLOW)
    except Exception as error:
        said = f"{type(error).__name__}: {error}"
        return Outcome(Ending.ERROR, said, cause=PYTHON.cause_of(said))
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def results_of(text, cases):
    results = {}
    for case in cases:
        results[case] = outcome_of(text, case)
        if results[case].exhausted:
            break
    return results


def diagnosed(text):
    def answer(request):
        if request.copies:
            return Reply({}, by_copy=[results_of(applied(text, c), request.cases) for c in request.copies])  # fmt: skip
        if request.manner is Manner.RECORDED:
            return Reply({})
        cases = islice(request.cases, 20 if request.manner is Manner.SAMPLED else None)
        return Reply(results_of(request.source or text, cases))

    solution = Solution(file="a.py", source=text, language="python", traits=PYTHON.traits, parse=parsed)  # fmt: skip
    return drive(examine(solution, PROGRAMMERS, 1, Depth.FIX), answer)
