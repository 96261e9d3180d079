"""A puddle is read as [row, column]."""

import re
from collections.abc import Iterator

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.examples import LOPSIDED
from puddlepath.checking.mistakes.mistake import Detection, Mistake
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.checking.models import misreadings
from puddlepath.messages import Message
from puddlepath.problems import Case
from puddlepath.problems.notation import Y_AND_X
from puddlepath.syntax.code import ParsedCode, Place
from puddlepath.syntax.edits import (
    Edit,
    Edits,
    exchange,
    offset_of,
    rewrite,
    together,
)
from puddlepath.syntax.puddles import readings
from puddlepath.syntax.tree import Kind, Node

TITLE = Message(en="x and y are swapped", ko="x와 y를 바꿔 읽음")
WHY = Message(
    en="A puddle is [x, y]: its column first, then its row. Your answers are those of a puddle read as [row, column]. The judge's sample, [2, 2], cannot show this.",
    ko="물웅덩이는 [x, y], 곧 [열, 행] 순서입니다. 내 결과는 [행, 열]로 읽었을 때와 같습니다. 예제의 [2, 2]로는 드러나지 않는 실수입니다.",
)
HINT = Message(
    en="Look at the line that marks a puddle. Which index of your table runs up to m, and which number of the puddle does?",
    ko="물웅덩이를 표시하는 줄을 보세요. 표에서 m까지 가는 인덱스는 어느 쪽이고, 물웅덩이의 두 수 중 m까지 가는 것은 어느 쪽인가요?",
)
HINT_NO_TABLE = Message(
    en="A puddle's first number runs up to m, and its second up to n. Does every other pair in your code have that order?",
    ko="물웅덩이의 첫 번째 수는 m까지, 두 번째 수는 n까지 갑니다. 코드의 다른 좌표도 모두 그 순서인가요?",
)
WHY_MIRRORED = Message(
    en="Your answers are those of a grid in which each puddle's row and column are exchanged. A square grid cannot show this.",
    ko="내 결과는 물웅덩이의 행과 열을 서로 바꿔 읽었을 때와 같습니다. 정사각형 격자에서는 드러나지 않는 실수입니다.",
)
HINT_MIRRORED = Message(
    en="The input gives rows before columns. Do your sizes, your loops and the line that finds a puddle all use the same order?",
    ko="입력은 행이 먼저, 열이 나중입니다. 배열 크기, 반복문, 물웅덩이를 찾는 줄이 모두 같은 순서를 쓰나요?",
)
REASON = Message(
    en="A puddle's two numbers must be used in the order of your table's two indexes.",
    ko="물웅덩이의 두 수를 내 표의 인덱스 순서에 맞게 써야 합니다.",
)


def detect(evidence: Evidence) -> Detection | None:
    fault = misreadings.blame(evidence)
    if fault is None or not fault.swapped:
        return None
    if evidence.problem.notation.axes is Y_AND_X:  # the only one that gives the column first
        code = evidence.solution.code
        has_no_table = code is not None and not code.computed and not code.recursions
        return Detection(hint=HINT_NO_TABLE() if has_no_table else None)
    return Detection(why=WHY_MIRRORED(), hint=HINT_MIRRORED())


def _read_the_other_way(code: ParsedCode) -> Iterator[Edits]:
    for key in code.find(Kind.LITERAL):  # a template such as `${y},${x}`
        blanks = list(re.finditer(r"(?<=\{)[^{}]+(?=\})", key.text))
        if len(blanks) == 2 and code.repeats(key):
            pairs = zip(blanks, reversed(blanks), strict=True)
            yield tuple(Edit(key.start + a.start(), key.start + a.end(), b[0]) for a, b in pairs)
    for firsts, seconds, pattern in readings(code):
        if pattern and len(firsts + seconds) > 2:
            yield exchange(*pattern.parts)
            yield exchange(firsts[0], seconds[0])
            for place in code.places:  # of several uses, only one may be the wrong way round
                if _is_at_the_puddle(place, firsts, seconds):
                    yield exchange(*place.indexes)
        elif firsts[0].kind is Kind.INDEX:  # p[0] and p[1]
            yield together(
                rewrite(use.index, "1" if use in firsts else "0") for use in firsts + seconds
            )
        elif offset_of(firsts[0]) and offset_of(firsts[0]) == offset_of(seconds[0]):
            yield exchange(firsts[0].left, seconds[0].left)
        else:
            yield exchange(firsts[0], seconds[0])


def _is_at_the_puddle(place: Place, firsts: list[Node], seconds: list[Node]) -> bool:
    if len(place.indexes) != 2:
        return False
    return all(any(index in uses for index in place.indexes) for uses in (firsts, seconds))


def _has_room_for_the_swap(case: Case) -> bool:
    """Only then does the table show where each puddle landed."""
    landed = tuple((y, x) for x, y in case.puddles)
    is_inside = all(x <= case.m and y <= case.n for x, y in landed)
    return is_inside and case.exact not in (0, Case(case.m, case.n, landed).exact)


SWAPPED_XY = Mistake(
    id="swapped-xy",
    detect=detect,
    remedies=[
        Remedy(propose=_read_the_other_way, cures=Symptom.PUDDLES, reason=REASON, proves=True)
    ],
    exposed_by=[LOPSIDED],
    shows_in_answers=True,
    is_clear_on=_has_room_for_the_swap,
    title=TITLE,
    why=WHY,
    hint=HINT,
    occurs_in=lambda problem: problem.has_puddles() and not problem.limits.square,
)
