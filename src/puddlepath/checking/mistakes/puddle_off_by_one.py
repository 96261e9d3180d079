"""Puddles count from 1 and the table from 0, or the reverse."""

from collections.abc import Iterator
from itertools import product

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.examples import LOPSIDED
from puddlepath.checking.mistakes.mistake import Detection, Mistake
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.checking.models import misreadings
from puddlepath.messages import Message
from puddlepath.problems import Case, Problem
from puddlepath.syntax.code import (
    ParsedCode,
)
from puddlepath.syntax.edits import (
    Edits,
    shift,
    together,
)
from puddlepath.syntax.puddles import readings

TITLE = Message(en="puddles are one cell off", ko="물웅덩이 위치가 한 칸 어긋남")
WHY = Message(
    en="Your answers are those of puddles moved by one cell. That happens when the input counts from 1 and the table from 0, or the reverse.",
    ko="내 결과는 물웅덩이를 한 칸 옮겼을 때와 같습니다. 입력은 1부터 세는데 표는 0부터 세거나, 그 반대일 때 생기는 일입니다.",
)
HINT = Message(
    en="Is home at index 0 or 1 in your table? Mark the puddles by the same rule.",
    ko="내 표에서 집의 인덱스는 0인가요, 1인가요? 물웅덩이도 같은 기준으로 표시하세요.",
)
WHY_MAP = Message(
    en="Your answers are those of puddles moved by one cell. That happens when the table counts from 1 and the grid that you are given from 0, or the reverse.",
    ko="내 결과는 물웅덩이를 한 칸 옮긴 격자의 답과 같습니다. 표는 1부터, 주어진 격자는 0부터 세거나 그 반대일 때 생깁니다.",
)
REASON = Message(
    en="The puddles and your table must count from the same number.",
    ko="물웅덩이 좌표와 내 표의 인덱스는 같은 수부터 세야 합니다.",
)


def detect(evidence: Evidence) -> Detection | None:
    fault = misreadings.blame(evidence)
    if fault is None or fault.shift is None:
        return None
    is_drawn = evidence.problem.notation.format in ("matrix", "map")  # it has no coordinates
    return Detection(why=WHY_MAP()) if is_drawn else Detection()


def _move_the_puddles(code: ParsedCode) -> Iterator[Edits]:
    for firsts, seconds, _ in readings(code):
        for uses, step in product((firsts + seconds, firsts, seconds), (-1, 1)):
            yield together(shift(use, step) for use in uses)


def _has_room_for_the_move(case: Case) -> bool:
    """Only then does the table show where each puddle landed."""
    is_inside = all(1 < x < case.m and 1 < y < case.n for x, y in case.puddles)
    return is_inside and bool(case.puddles) and case.exact > 0


PUDDLE_OFF_BY_ONE = Mistake(
    id="puddle-off-by-one",
    detect=detect,
    remedies=[Remedy(propose=_move_the_puddles, cures=Symptom.PUDDLES, reason=REASON, proves=True)],
    exposed_by=[LOPSIDED],
    is_clear_on=_has_room_for_the_move,
    shows_in_answers=True,
    title=TITLE,
    why=WHY,
    hint=HINT,
    occurs_in=Problem.has_puddles,
)
