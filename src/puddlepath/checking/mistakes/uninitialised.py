"""A C++ table is read before it is set."""

from collections.abc import Iterable

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.examples import PAST_THE_MODULUS, SHORTEST
from puddlepath.checking.mistakes.mistake import Detection, Mistake
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.messages import Message
from puddlepath.syntax.code import (
    ParsedCode,
)
from puddlepath.syntax.edits import (
    Edits,
)

TITLE = Message(en="a value is read before it is set", ko="초기화하지 않은 값을 읽음")
WHY = Message(
    en="In C++, a local variable or array holds whatever was left in its memory until you set it. Your result depends on that, so your own build may show another number, or the right one by luck.",
    ko="C++의 지역 변수와 배열에는 값을 넣기 전까지 쓰레기 값이 들어 있습니다. 내 결과는 그 값에 따라 달라지므로, 직접 실행하면 다른 수가 나오거나 우연히 맞을 수도 있습니다.",
)
HINT = Message(
    en="Give each variable and array a value where you declare it. int a[101][101] = {{}}; starts every cell at 0.",
    ko="변수와 배열은 선언할 때 초기화하세요. int a[101][101] = {{}};라고 쓰면 모든 칸이 0으로 시작합니다.",
)
RIGHT_IF_CLEARED = Message(
    en="With 0 in all the memory that was never set, it gives the right answer here.",
    ko="초기화하지 않은 메모리를 모두 0으로 채우고 실행하면 이 입력에서 정답이 나옵니다.",
)
REASON = Message(
    en="A local variable holds anything until it is given a value.",
    ko="지역 변수에는 값을 넣기 전까지 쓰레기 값이 들어 있습니다.",
)


def detect(evidence: Evidence) -> Detection | None:
    cleared, outcome = evidence.cleared, evidence.outcome
    if cleared is None or not cleared.returned or cleared.text == outcome.text:
        return None
    if cleared.number == evidence.problem.answer(evidence.failed):
        return Detection(facts=[RIGHT_IF_CLEARED()])
    return Detection()


def _start_at_0(code: ParsedCode) -> Iterable[Edits]:
    return code.dialect.give_values(code)


UNINITIALISED = Mistake(
    id="uninitialised",
    detect=detect,
    remedies=[Remedy(propose=_start_at_0, cures=Symptom.SMALL, reason=REASON, proves=True)],
    exposed_by=[SHORTEST, PAST_THE_MODULUS],
    title=TITLE,
    why=WHY,
    hint=HINT,
)
