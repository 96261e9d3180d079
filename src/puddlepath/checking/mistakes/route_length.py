"""A route's length is returned, in place of the number of routes."""

from collections.abc import Iterator
from functools import partial

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.examples import LOPSIDED
from puddlepath.checking.mistakes.mistake import Detection, Mistake
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.messages import Message
from puddlepath.messages.slips import ARITHMETIC
from puddlepath.problems import Case, Problem
from puddlepath.syntax.code import (
    EXTREMES,
    ParsedCode,
)
from puddlepath.syntax.edits import (
    Edits,
    is_operand,
    offset_of,
    reshape,
    rewrite,
)
from puddlepath.syntax.tree import Kind

TITLE = Message(en="it returns a route's length", ko="경로의 길이를 반환함")
WHY = Message(
    en="The problem asks how many shortest routes there are, not how long one is. Every right/down route has the same length.",
    ko="문제는 최단 경로의 길이가 아니라 개수를 묻습니다. 오른쪽과 아래로만 가는 경로는 길이가 모두 같습니다.",
)
HINT = Message(
    en="If 2 routes reach the cell above and 3 reach the cell on the left, how many reach this one?",
    ko="위 칸까지 2가지, 왼쪽 칸까지 3가지 길이 있다면 이 칸까지는 몇 가지일까요?",
)


def detect(evidence: Evidence) -> Detection | None:
    # Moves, or the cells of a route with both its ends or with neither.
    models = [partial(_length, extra) for extra in (0, 1, -1)]
    if not any(evidence.reproduced_by(model, evidence.dry) for model in models):
        return None
    code = evidence.solution.code
    return Detection(needs_a_rewrite=code is None or not any(_count_routes(code)))


def _length(extra: int, case: Case) -> int:
    return case.m + case.n - 2 + extra


def _count_routes(code: ParsedCode) -> Iterator[Edits]:
    yield from _sum_of_both(code)
    yield from _sum_for_a_step(code)


def _sum_for_a_step(code: ParsedCode) -> Iterator[Edits]:
    """Where a cell becomes its neighbour plus 1, add the neighbour to what the cell holds."""
    for cell in code.computed:
        for step in cell.assignment.value.find(Kind.OPERATION) if cell.assignment else []:
            is_an_index = step.parent and step.parent.kind is Kind.INDEX
            if offset_of(step) == 1 and step.left.kind is Kind.INDEX and not is_an_index:
                yield rewrite(step.right, cell.node.text)


def _sum_of_both(code: ParsedCode) -> Iterator[Edits]:
    """Add two neighbours up where the smaller or the larger was taken, with or without a step."""
    for call in code.calls(*EXTREMES):
        kinds = {argument.kind for argument in call.arguments}
        if len(call.arguments) == 2 and kinds in ({Kind.INDEX}, {Kind.CALL}) and code.repeats(call):
            whole = call.parent if call.parent and offset_of(call.parent) else call
            yield reshape(whole, "({} + {})" if is_operand(whole) else "{} + {}", *call.arguments)


ROUTE_LENGTH = Mistake(
    id="route-length",
    detect=detect,
    remedies=[
        Remedy(
            propose=_count_routes,
            cures=Symptom.NO_PUDDLES,
            title=ARITHMETIC.title,
            hint=ARITHMETIC.hint,
            reason=ARITHMETIC.reason,
        )
    ],
    exposed_by=[LOPSIDED],
    title=TITLE,
    why=WHY,
    hint=HINT,
    occurs_in=Problem.has_table,
)
