"""What can be said of a failure that fits no known mistake. Each sentence is an observation."""

import re
from collections.abc import Callable

from puddlepath.checking.evidence import FEW_ROUTES, SEVERAL, Evidence
from puddlepath.checking.outcome import Cause, Ending, Outcome
from puddlepath.checking.solution import Solution
from puddlepath.messages import Message, Text
from puddlepath.messages import checking as words
from puddlepath.messages.judges import MEMORY_LIMIT
from puddlepath.problems import Case, Problem
from puddlepath.problems.judge import Judge
from puddlepath.problems.problem import Parameter
from puddlepath.syntax.tree import Kind

MOST_CELLS = 10_000  # that a clue works a table out for
TINY_AREA = 10  # no sound method, however slow, takes long on so few cells

DEEP = 200  # moves; a sound recursion this deep may pass a language's limit

_WHOLE_FLOAT = re.compile(r"\d+\.0+|\d(\.\d+)?(e\+|E)\d+")  # 2.0, 9.65602e+08, 9.65601742E8

_ANYWHERE: dict[Cause | None, Message] = {
    Cause.ENDLESS_RECURSION: words.HINT_RECURSION,
    Cause.HUGE: words.CLUE_HUGE,
    Cause.NOT_A_NUMBER: words.CLUE_NAN,
    Cause.SEGFAULT: words.HINT_SEGFAULT,
}
_IN_FUNCTION = _ANYWHERE | {
    Cause.EXIT: words.HINT_EXIT,
    Cause.NO_RETURN: words.NOTHING_HERE,
}
_IN_PROGRAM = _ANYWHERE | {Cause.READS_INPUT: words.HINT_PAST_INPUT}

_KINDS_OF_GRID: dict[Message, Callable[[Case], bool]] = {  # the one that says most comes first
    words.CLUE_SINGLE: lambda case: len(case.puddles) < 2,
    words.CLUE_THICK: lambda case: min(case.m, case.n) > 1,
    words.CLUE_SQUARE: lambda case: case.m == case.n,
    words.CLUE_DRY: lambda case: not case.puddles,
}


def describe(evidence: Evidence, time_limit: float) -> list[Text]:
    """Say how the counterexample ended, and which kinds of grid the solution gets right."""
    if evidence.outcome.exhausted:
        return _exhaustion(evidence, time_limit)
    return _odd_result(evidence) or _zero_remainder(evidence) or right_kinds(evidence)


def not_about_counting(outcome: Outcome, solution: Solution, problem: Problem) -> Text | None:
    """Say so, if a crash comes of the solution's surroundings. It then has no mistake to name."""
    if outcome.cause is Cause.REFUSED:
        return words.REFUSED()
    if outcome.cause is Cause.READS_INPUT and problem.call:
        return words.HINT_INPUT()
    code = None if outcome.returned else solution.code
    for node in code.find(Kind.NAME, Kind.MEMBER) if code else []:
        if (
            code
            and node.line == outcome.line
            and re.search(code.dialect.reads_a_variable, node.text)
        ):
            return words.NO_VARIABLES()
    return None


def right_kinds(evidence: Evidence) -> list[Text]:
    """Name a kind of grid on which the solution never failed, if the counterexample is not one."""
    if evidence.failed not in evidence.small:
        return []  # the fault is one of size, not of kind
    for clue, is_of_kind in _KINDS_OF_GRID.items():
        results = evidence.on(is_of_kind)
        if len(results) > SEVERAL and evidence.all_right(results):
            return [clue()]
    return []


def _exhaustion(evidence: Evidence, time_limit: float) -> list[Text]:
    ending = evidence.outcome.ending
    if ending is Ending.STUCK:
        return [words.RAN_STUCK()]
    said = [words.RAN_SLOW(limit=f"{time_limit:g}")]
    if ending is Ending.MEMORY:
        said = [words.RAN_MEMORY(), *_memory_limit(evidence.problem.judge)]
    with_more_time = evidence.with_more_time
    if with_more_time and with_more_time.number == evidence.problem.answer(evidence.failed):
        said.append(words.RIGHT_BUT_SLOW(seconds=with_more_time.seconds))
    elif evidence.failed.area <= TINY_AREA and ending is Ending.SLOW:
        said.append(words.CLUE_ENDLESS())
    return said


def _memory_limit(judge: Judge) -> list[Text]:
    return [MEMORY_LIMIT(judge=judge.name, mib=judge.memory_mib)] if judge.memory_mib else []


def _odd_result(evidence: Evidence) -> list[Text]:
    """Describe a crash, or a result that no count of routes could be."""
    outcome, failed, problem = evidence.outcome, evidence.failed, evidence.problem
    is_program = problem.call is None
    if outcome.cause is Cause.BAD_INDEX and needs_a_puddle(evidence):
        return [words.CLUE_EMPTY()]
    if outcome.cause is Cause.ENDLESS_RECURSION and failed.m + failed.n > DEEP:
        return [words.CLUE_DEEP(moves=failed.m + failed.n - 2)]
    if outcome.cause is Cause.NO_RETURN and not evidence.returns_a_number:
        return [words.NOT_WHOLE()]
    if hint := (_IN_PROGRAM if is_program else _IN_FUNCTION).get(outcome.cause):
        return [hint()]
    if is_program and outcome.returned and _WHOLE_FLOAT.fullmatch(outcome.text.strip()):
        return [words.OUTPUT_NOT_WHOLE(), words.CLUE_FLOAT()]
    if outcome.number is None:
        not_whole = words.OUTPUT_NOT_WHOLE if is_program else words.NOT_WHOLE
        return [not_whole()] if outcome.returned else []
    if outcome.number < 0:
        return [words.CLUE_NEGATIVE()]
    if problem.modulus and failed in evidence.small:
        below_zero = outcome.number - problem.modulus
        if -FEW_ROUTES < below_zero < 0:
            return [words.CLUE_BELOW_ZERO(result=outcome.number, value=below_zero)]
    return []


def needs_a_puddle(evidence: Evidence) -> bool:
    """Tell whether the solution takes a list of puddles, and crashes just when that is empty."""
    if not evidence.problem.passes(Parameter.PUDDLES):
        return False
    return all(got.returned == bool(case.puddles) for case, got in evidence.small.items())


def _zero_remainder(evidence: Evidence) -> list[Text]:
    """Point at a cell that routes reach, though its remainder is 0."""
    modulus = evidence.problem.modulus
    if modulus is None or evidence.failed.area > MOST_CELLS:
        return []
    for y, row in enumerate(evidence.failed.table(), start=1):
        for x, routes in enumerate(row, start=1):
            if routes and routes % modulus == 0:
                cell = evidence.problem.name_cell((x, y))
                return [words.CLUE_ZERO_REMAINDER(cell=cell, modulus=modulus)]
    return []
