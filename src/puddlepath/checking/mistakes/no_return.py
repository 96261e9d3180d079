"""Nothing is returned."""

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.examples import SHORTEST
from puddlepath.checking.mistakes.mistake import Finding, Mistake
from puddlepath.checking.outcome import Cause
from puddlepath.checking.where.suspects.cells import return_statement
from puddlepath.messages import Message
from puddlepath.messages import checking as words

TITLE = Message(en="nothing is returned", ko="반환값이 없음")
WHY = Message(
    en="The judge looks only at what the function returns, and yours gave nothing back.",
    ko="채점기는 함수가 return한 값만 보는데, 내 함수는 아무 값도 돌려주지 않았습니다.",
)
HINT = Message(
    en="Every way through the function, and through any helper whose result it uses, must end by returning a number.",
    ko="이 함수와, 결과를 가져다 쓰는 다른 함수 모두 어느 경우에든 수를 return하며 끝나야 합니다.",
)
HINT_PRINTED = Message(
    en="Return the value that you print.",
    ko="출력한 그 값을 return하세요.",
)


def detect(evidence: Evidence) -> Finding | None:
    if evidence.outcome.cause is not Cause.NO_RETURN:
        return None
    # None on a few grids may be a table's empty cell. A crash is the runtime's own word for it.
    returned = [got for got in evidence.results.values() if got.returned]
    if evidence.outcome.returned and any(got.cause is not Cause.NO_RETURN for got in returned):
        return None
    if evidence.prints_answer:
        return Finding(facts=[words.PRINTS_ANSWER()], hint=HINT_PRINTED())
    return Finding()


NO_RETURN = Mistake(
    id="no-return",
    detect=detect,
    suspect=return_statement,
    exposed_by=[SHORTEST],
    title=TITLE,
    why=WHY,
    hint=HINT,
    occurs_in=lambda problem: problem.call is not None,
)
