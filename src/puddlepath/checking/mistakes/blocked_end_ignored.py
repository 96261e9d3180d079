"""Home or school is a puddle, and routes are counted all the same."""

from collections.abc import Iterator

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.mistake import Detection, Mistake
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.messages import Message
from puddlepath.problems import Case
from puddlepath.problems.generators import fitted
from puddlepath.problems.problem import Parameter
from puddlepath.syntax.code import (
    ParsedCode,
)
from puddlepath.syntax.edits import (
    Edits,
    blaming,
    rewrite,
)
from puddlepath.syntax.puddles import puddle_test_for
from puddlepath.syntax.tree import Kind

TITLE = Message(en="a blocked start or end is ignored", ko="출발 칸이나 도착 칸이 막힌 경우를 놓침")
WHY = Message(
    en="In this problem the first or the last cell may itself be blocked, and then there is no route. Your answer here is that of the same grid with that cell open.",
    ko="이 문제에서는 첫 칸이나 마지막 칸도 막혀 있을 수 있고, 그러면 경로가 없습니다. 내 결과는 그 칸이 열려 있을 때의 답과 같습니다.",
)
HINT = Message(
    en="Find where your code gives a cell its first 1, or counts a finished route. Has it looked at that cell by then?",
    ko="처음으로 1을 넣는 곳, 또는 경로 하나를 세는 곳을 찾아보세요. 그 전에 그 칸이 막혔는지 확인하나요?",
)
NOT_ONLY = Message(
    en="That is not all: it also fails on grids whose first and last cells are open.",
    ko="이것만이 아닙니다. 첫 칸과 마지막 칸이 열려 있는 격자에서도 틀립니다.",
)
REASON = Message(
    en="If the first or the last cell is blocked, there is no route.",
    ko="첫 칸이나 마지막 칸이 막혀 있으면 경로가 없습니다.",
)


def detect(evidence: Evidence) -> Detection | None:
    failed = evidence.failed
    if not failed.has_wet_end or not evidence.all_right(evidence.small_dry):
        return None
    if _passes_any_puddle_on_a_line(evidence):  # then the end is not what it misses
        return None
    if _miscounts_with_that_end_blocked(evidence):
        return None
    opened = fitted(*failed)
    if evidence.outcome.number != evidence.problem.answer(opened):
        return None
    fails_elsewhere = any(not case.has_wet_end for case in evidence.wrong(evidence.small))
    return Detection(facts=[NOT_ONLY()] if fails_elsewhere else [])


def _miscounts_with_that_end_blocked(evidence: Evidence) -> bool:
    """Where that is the only puddle, to ignore it gives the dry grid's count, and to see it 0."""
    answer, is_home = evidence.problem.answer, (1, 1) in evidence.failed.puddles
    return any(
        got.number not in (None, 0, answer(fitted(*case)))
        for case, got in evidence.small.items()
        if case.puddles == ((1, 1) if is_home else (case.m, case.n),)
    )


def _passes_any_puddle_on_a_line(evidence: Evidence) -> bool:
    """Tell whether it fails on one row or column, and counts a route past a puddle in mid-line."""
    failed = evidence.failed
    if failed.area == 1 or min(failed.m, failed.n) > 1:
        return False
    column = Case(1, 3, ((1, 2),))
    got = evidence.results.get(column if failed.m == 1 else column.transposed())
    return got is not None and got.number == 1


def _look_at_the_start(code: ParsedCode) -> Iterator[Edits]:
    """Give the first cell its 1 only if it is open."""
    write = code.dialect
    for start, one in code.cell_assignments:
        if start in code.starts and (test := puddle_test_for(code, start)):
            yield rewrite(one, write.choice.format(test=test, yes="0", no="1"))
    if code.entry and code.problem.passes(Parameter.MATRIX) and code.parameters:
        is_blocked = f"{code.parameters[0]}[0][0] {write.equal} 1"
        given = [each.value for each in code.find(Kind.RETURN) if each.parts]
        given += [value for _, value in code.cell_assignments]
        ones = [value for value in given if value.number == 1]  # the first is home's
        for first in code.entry.body.statements[:1]:
            yield write.before(first, write.one_line_if(is_blocked, "return 0")) + blaming(
                *ones[:1]
            )


BLOCKED_END_IGNORED = Mistake(
    id="blocked-end-ignored",
    detect=detect,
    remedies=[
        Remedy(propose=_look_at_the_start, cures=Symptom.PUDDLES, reason=REASON, proves=True)
    ],
    exposed_by=[Case(2, 2, ((1, 1),)), Case(2, 2, ((2, 2),))],
    occurs_in=lambda problem: problem.limits.wet_ends,
    title=TITLE,
    why=WHY,
    hint=HINT,
)
