"""The answer never changes. Few such files are the untouched template: most have a fault in the loop."""

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.examples import PAST_THE_MODULUS, SHORTEST
from puddlepath.checking.mistakes.mistake import Finding, Mistake
from puddlepath.checking.outcome import Cause
from puddlepath.messages import Message
from puddlepath.messages import checking as words

TITLE = Message(en="the answer never changes", ko="항상 같은 값을 반환함")
WHY = Message(
    en="The solution gave the same result for every grid that was tried, small or large.",
    ko="작은 격자든 큰 격자든, 검사한 모든 입력에서 같은 결과가 나왔습니다.",
)
HINT = Message(
    en="Follow your code by hand on this input, from home's one route to the answer. Where does the count get lost? For the idea, see:\n  puddlepath explain 4 3 2,2",
    ko="이 입력으로 코드를 손으로 따라가 보세요. 집의 경로 수 1이 답에 이르기까지 어디에서 사라지나요? 풀이 방법이 궁금하다면:\n  puddlepath explain 4 3 2,2",
)
HINT_PRINTED = Message(
    en="The judge looks only at what the function returns. Return the value that you print.",
    ko="채점기는 함수가 return한 값만 봅니다. 출력한 그 값을 return하세요.",
)


def detect(evidence: Evidence) -> Finding | None:
    if not evidence.never_changes or evidence.outcome.cause is Cause.NOT_A_NUMBER:
        return None
    if evidence.problem.call is None and evidence.outcome.number is None:
        return None  # a program that prints nothing, or only a prompt, gave no answer at all
    if evidence.prints_answer and evidence.problem.call:
        return Finding(facts=[words.PRINTS_ANSWER()], hint=HINT_PRINTED())
    return Finding()


CONSTANT = Mistake(
    id="constant",
    detect=detect,
    exposed_by=[SHORTEST, PAST_THE_MODULUS],
    title=TITLE,
    why=WHY,
    hint=HINT,
)
