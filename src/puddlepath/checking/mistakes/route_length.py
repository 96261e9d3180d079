"""A route's length is returned, in place of the number of routes."""

from functools import partial

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.fixing.general import SUM_OF_BOTH
from puddlepath.checking.mistakes.examples import LOPSIDED
from puddlepath.checking.mistakes.mistake import Finding, Mistake
from puddlepath.checking.where.suspects.cells import recurrence
from puddlepath.messages import Message
from puddlepath.problems import Case, Problem

TITLE = Message(en="it returns a route's length", ko="경로의 길이를 반환함")
WHY = Message(
    en="The problem asks how many shortest routes there are, not how long one is. Every right/down route has the same length.",
    ko="문제는 최단 경로의 길이가 아니라 개수를 묻습니다. 오른쪽과 아래로만 가는 경로는 길이가 모두 같습니다.",
)
HINT = Message(
    en="If 2 routes reach the cell above and 3 reach the cell on the left, how many reach this one?",
    ko="위 칸까지 2가지, 왼쪽 칸까지 3가지 길이 있다면 이 칸까지는 몇 가지일까요?",
)


def detect(evidence: Evidence) -> Finding | None:
    # Moves, or the cells of a route with both its ends or with neither.
    models = [partial(_length, extra) for extra in (0, 1, -1)]
    if not any(evidence.reproduced_by(model, evidence.dry) for model in models):
        return None
    code = evidence.solution.code
    return Finding(needs_a_rewrite=code is None or not any(SUM_OF_BOTH.proposals(code)))


def _length(extra: int, case: Case) -> int:
    return case.m + case.n - 2 + extra


ROUTE_LENGTH = Mistake(
    id="route-length",
    detect=detect,
    remedies=[SUM_OF_BOTH],
    suspect=recurrence,
    exposed_by=[LOPSIDED],
    title=TITLE,
    why=WHY,
    hint=HINT,
    occurs_in=Problem.has_table,
)
