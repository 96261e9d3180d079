"""State is left from the last test, on a judge that loads a solution only once."""

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.mistake import Detection, Mistake
from puddlepath.messages import Message
from puddlepath.problems import Case

TITLE = Message(en="state is left from the last test", ko="초기화 누락: 이전 테스트의 값이 남음")
WHY = Message(
    en="This judge loads your code once and runs every test in it. Your answer is right when this input comes first, and not when another has run before.",
    ko="이 채점기는 코드를 한 번만 불러와서 모든 테스트를 실행합니다. 이 입력을 맨 처음 실행하면 맞는데, 다른 입력 뒤에 실행하면 틀립니다.",
)
HINT = Message(
    en="Look for a global, a static or class field, or a default argument that keeps a table or a memo. Make it anew in each call.",
    ko="표나 메모를 담아 두는 전역 변수, static 필드나 클래스 변수, 기본 인자가 있는지 보세요. 호출할 때마다 새로 만들어야 합니다.",
)
AFTER = Message(
    en="To see it, run this test first: {input}", ko="이 테스트를 먼저 실행하면 재현됩니다: {input}"
)
AFTER_MANY = Message(
    en="Here it failed after {number} smaller tests.",
    ko="여기서는 더 작은 테스트 {number}개를 실행한 뒤에 틀렸습니다.",
)


def detect(evidence: Evidence) -> Detection | None:
    earlier = evidence.earlier
    if len(earlier) == 1:
        return Detection(facts=[AFTER(input=evidence.problem.write(earlier[0]))])
    return Detection(facts=[AFTER_MANY(number=len(earlier))]) if earlier else None


STALE_STATE = Mistake(
    id="stale-state",
    detect=detect,
    exposed_by=[Case(2, 2), Case(3, 3, ((2, 2),))],
    occurs_in=lambda problem: problem.judge.keeps_state,
    title=TITLE,
    why=WHY,
    hint=HINT,
)
