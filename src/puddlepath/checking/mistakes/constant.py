"""The answer never changes. Few such files are the untouched template: most have a fault in the loop."""

from collections.abc import Iterator

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.examples import PAST_THE_MODULUS, SHORTEST
from puddlepath.checking.mistakes.mistake import Detection, Mistake
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.checking.mistakes.rewrites.answers import likely_answers
from puddlepath.checking.outcome import Cause
from puddlepath.messages import Message
from puddlepath.messages import checking as words
from puddlepath.syntax.code import (
    ParsedCode,
    terms_of,
)
from puddlepath.syntax.edits import (
    Edits,
    rewrite,
)
from puddlepath.syntax.loops import (
    empty_loop,
)
from puddlepath.syntax.tree import LOOPS, Kind

TITLE = Message(en="the answer never changes", ko="항상 같은 값을 반환함")
WHY = Message(
    en="The solution gave the same result for every grid on which it gave one.",
    ko="결과가 나온 입력에서는 모두 같은 값이 나왔습니다.",
)
HINT = Message(
    en="Follow your code by hand on this input, from home's one route to the answer. Where does it stop depending on the grid?",
    ko="이 입력으로 코드를 손으로 따라가 보세요. 집의 경로 수 1에서 답까지 가는 동안, 어디부터 격자와 상관없는 값이 되나요?",
)
HINT_PRINTED = Message(
    en="The judge looks only at what the function returns. Return the value that you print.",
    ko="채점기는 함수가 return한 값만 봅니다. 출력한 그 값을 return하세요.",
)
REASON = Message(
    en="The function must return the count that it has worked out.",
    ko="함수는 계산한 경로 수를 return해야 합니다.",
)
WHY_UNREAD = Message(
    en="The program gave the same result for every grid, and nothing in it reads the input.",
    ko="모든 입력에서 같은 결과가 나왔고, 프로그램에 입력을 읽는 부분이 없습니다.",
)
HINT_UNREAD = Message(
    en="The judge gives each grid on standard input. Read it from there, in place of one that is typed into the code.",
    ko="채점기는 격자를 표준 입력으로 줍니다. 코드에 적어 둔 격자 대신 입력을 읽으세요.",
)
WHY_EMPTY = Message(
    en="The loop on line {line} is still empty, so no cell gets a count.",
    ko="{line}번째 줄의 반복문이 아직 비어 있어서 어느 칸에도 경로 수가 들어가지 않습니다.",
)
HINT_EMPTY = Message(
    en="A route enters a cell from above or from the left. If the cell above has 2 routes and the cell on the left 3, how many has this one? And what if it is a puddle?",
    ko="한 칸에는 위에서 오거나 왼쪽에서 옵니다. 위 칸의 경로가 2개, 왼쪽 칸의 경로가 3개라면 이 칸은 몇 개일까요? 물웅덩이라면요?",
)
WHY_NOT_BEGUN = Message(
    en="Nothing is counted yet: the code has no loop and no recursion.",
    ko="아직 아무것도 세지 않습니다. 코드에 반복문도 재귀도 없습니다.",
)
HINT_NOT_BEGUN = Message(
    en="Make a table with a count for each cell. Home has 1 route, and a route enters any other cell from above or from the left.",
    ko="칸마다 경로 수를 적을 표부터 만드세요. 집은 1이고, 다른 칸에는 위에서 오거나 왼쪽에서 옵니다.",
)


def detect(evidence: Evidence) -> Detection | None:
    if not evidence.never_changes or evidence.outcome.cause is Cause.NOT_A_NUMBER:
        return None
    if evidence.problem.call is None and evidence.outcome.number is None:
        return None  # a program that prints nothing, or only a prompt, gave no answer at all
    if evidence.prints_answer and evidence.problem.call:
        return Detection(facts=[words.PRINTS_ANSWER()], hint=HINT_PRINTED())
    if evidence.problem.call is None and not evidence.solution.reads_input:
        return Detection(why=WHY_UNREAD(), hint=HINT_UNREAD(), needs_a_rewrite=True)
    code = evidence.solution.code
    return (_what_is_missing(code) if code else None) or Detection()


def _what_is_missing(code: ParsedCode) -> Detection | None:
    if loop := empty_loop(code):
        return Detection(why=WHY_EMPTY(line=loop.line), hint=HINT_EMPTY(), needs_a_rewrite=True)
    if not code.find(*LOOPS, Kind.CALL):
        return Detection(why=WHY_NOT_BEGUN(), hint=HINT_NOT_BEGUN(), needs_a_rewrite=True)
    return None


def _return_the_count(code: ParsedCode) -> Iterator[Edits]:
    """Replace a last result that is a number, or a variable that is never changed."""
    assignments = code.find(Kind.ASSIGNMENT)
    targets = [node.target.text for node in assignments]
    constants = {node.target.text for node in assignments if node.value.number is not None}
    for result in code.results[-1:]:
        value = terms_of(result)[0]
        if value.number is not None or (value.text in constants and targets.count(value.text) == 1):
            yield from (rewrite(value, answer) for answer in likely_answers(code))


CONSTANT = Mistake(
    id="constant",
    detect=detect,
    remedies=[
        Remedy(
            propose=_return_the_count,
            cures=Symptom.NO_PUDDLES,
            reason=REASON,
            proves=True,
            is_telltale=True,
        )
    ],
    exposed_by=[SHORTEST, PAST_THE_MODULUS],
    title=TITLE,
    why=WHY,
    hint=HINT,
)
