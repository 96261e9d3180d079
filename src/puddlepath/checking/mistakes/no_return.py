"""Nothing is returned."""

import re
from collections.abc import Iterator

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.fixing.code import Code
from puddlepath.checking.fixing.edits import Edit, Edits, wrap
from puddlepath.checking.fixing.remedy import Remedy, Symptom
from puddlepath.checking.fixing.results import likely_answers
from puddlepath.checking.fixing.tree import Kind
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
REASON = Message(
    en="Only a returned value reaches the caller.", ko="return한 값만 함수를 부른 쪽에 전달됩니다."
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


def _return_it(code: Code) -> Iterator[Edits]:
    """End a function by returning what it last printed or worked out, or else the last cell."""
    printed = dict(code.prints)
    for function in code.find(Kind.FUNCTION):
        body = function.parts[-1]
        if body.kind is not Kind.BLOCK or not body.parts or body.parts[-1].kind is Kind.RETURN:
            continue
        if function is code.entry and code.problem.call is None:
            continue
        last = body.parts[-1]
        void = re.compile(r"\bvoid\b").search(function.source, function.start, body.start)
        typed = (Edit(*void.span(), "int"),) if void and function is code.entry else ()
        if last in printed:
            value = printed[last]
            yield (
                *typed,
                Edit(last.start, value.start, "return "),
                Edit(value.end, last.end, code.line("")),
            )
        elif last.kind is Kind.STATEMENT and last.parts and last.parts[-1].kind is Kind.ASSIGNMENT:
            yield typed + code.after(last, code.line(f"return {last.parts[-1].parts[0].text}"))
        elif last.kind is Kind.STATEMENT:
            yield typed + wrap(last, "return ", "")
        if function is code.entry:
            yield from (
                typed + code.after(last, code.line(f"return {a}")) for a in likely_answers(code)
            )
        elif not void:
            for target in [node.parts[0] for node in body.find(Kind.ASSIGNMENT)][-1:]:
                yield code.after(last, code.line(f"return {target.text}"))


NO_RETURN = Mistake(
    id="no-return",
    detect=detect,
    remedies=[Remedy(propose=_return_it, cures=Symptom.DRY, reason=REASON, proves=True)],
    suspect=return_statement,
    exposed_by=[SHORTEST],
    title=TITLE,
    why=WHY,
    hint=HINT,
    occurs_in=lambda problem: problem.call is not None,
)
