"""The memo takes 0 for "not computed". Random grids miss this: it needs a wall."""

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.growth import Pace
from puddlepath.checking.mistakes.mistake import Detection, Mistake
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.checking.mistakes.rewrites.memos import mark_the_uncomputed
from puddlepath.messages import Message
from puddlepath.problems import Problem

TITLE = Message(
    en='the memo takes 0 for "not computed"',
    ko="메모의 0을 '아직 계산 안 함'으로 봄",
)
WHY = Message(
    en="It is quick on an open grid, but behind a wall every cell's true count is 0. Your memo forgets those cells, and walks every route through them.",
    ko="트인 격자에서는 빠르지만, 길이 막히면 모든 칸의 실제 경로 수가 0입니다. 메모가 그 칸들을 기억하지 못해 모든 경로를 다시 탐색합니다.",
)
HINT = Message(
    en='Mark "not computed" with something that no count can be.',
    ko="'아직 계산 안 함'은 경로 수가 될 수 없는 값으로 표시하세요.",
)
REASON = Message(
    en='0 is a real count behind a wall, so "not computed" needs a mark of its own.',
    ko="길이 막힌 칸은 실제 경로 수가 0이므로, '아직 계산 안 함'은 다른 값으로 표시해야 합니다.",
)


def detect(evidence: Evidence) -> Detection | None:
    # The largest dry grid runs first, so only a solution that remembers gets as far as a wall.
    if evidence.growth is None or evidence.growth.pace is not Pace.DEAD_ENDS:
        return None
    return Detection(facts=[evidence.growth.describe()])


ZERO_MEMO = Mistake(
    id="zero-memo",
    detect=detect,
    remedies=[Remedy(propose=mark_the_uncomputed, cures=Symptom.SLOW, reason=REASON, proves=True)],
    exposed_by=lambda problem: [case for case in problem.suite.largest if len(case.puddles) == 2],
    title=TITLE,
    why=WHY,
    hint=HINT,
    occurs_in=Problem.has_table_and_puddles,
    is_slowness=True,
)
