"""Nothing is returned."""

import re
from collections.abc import Iterator

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.examples import SHORTEST
from puddlepath.checking.mistakes.mistake import Detection, Mistake
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.checking.mistakes.rewrites.answers import likely_answers
from puddlepath.checking.outcome import Cause
from puddlepath.messages import Message
from puddlepath.messages import checking as words
from puddlepath.syntax.code import (
    ParsedCode,
)
from puddlepath.syntax.edits import (
    Edit,
    Edits,
    reshape,
    wrap,
)
from puddlepath.syntax.tree import Kind, Node

TITLE = Message(en="nothing is returned", ko="return 누락")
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


def detect(evidence: Evidence) -> Detection | None:
    if evidence.outcome.cause is not Cause.NO_RETURN:
        return None
    # None on a few grids may be a table's empty cell. A crash is the runtime's own word for it.
    returned = [got for got in evidence.results.values() if got.returned]
    if evidence.outcome.returned and any(got.cause is not Cause.NO_RETURN for got in returned):
        return None
    code = evidence.solution.code
    if code and code.results and all(result.kind is Kind.INDEX for result in code.results):
        last = code.entry.body.statements[-1] if code.entry else None
        if last and last.kind is Kind.RETURN and not code.recursions:
            return None  # it does return, a cell that was never filled
    if evidence.prints_answer:
        return Detection(facts=[words.PRINTS_ANSWER()], hint=HINT_PRINTED())
    return Detection()


def _return_it(code: ParsedCode) -> Iterator[Edits]:
    """End a function by returning what it last printed or worked out, or else the last cell."""
    for function in code.find(Kind.FUNCTION):
        last = function.body.parts[-1:] if function.body.kind is Kind.BLOCK else []
        is_a_programs_main = function is code.entry and code.problem.call is None
        if last and last[0].kind is not Kind.RETURN and not is_a_programs_main:
            typed = _with_a_result(code, function)
            if function is code.entry:
                yield from (typed + edits for edits in _returns(code, function, last[0]))
            elif not typed:  # a helper that says it returns nothing means that
                yield from _returns(code, function, last[0])


def _returns(code: ParsedCode, function: Node, last: Node) -> Iterator[Edits]:
    write, answers = code.dialect, []
    if last in code.printed:
        yield reshape(last, write.statement("return {}"), code.printed[last])
    elif last.kind is Kind.STATEMENT and last.parts and last.value.kind is Kind.ASSIGNMENT:
        answers.append(last.value.target.text)
    elif last.kind is Kind.STATEMENT:
        yield wrap(last, "return ", "")
    if function is code.entry:
        answers += likely_answers(code)
    else:
        answers += [node.target.text for node in function.find(Kind.ASSIGNMENT)[-1:]]
    yield from (write.after(last, write.statement(f"return {answer}")) for answer in answers)


def _with_a_result(code: ParsedCode, function: Node) -> Edits:
    """Give a type to a function that is declared to return nothing."""
    no_result, integers = code.dialect.no_result, code.dialect.integers
    if no_result is None or integers is None:
        return ()
    word = re.compile(rf"\b{no_result}\b").search(
        function.source, function.start, function.body.start
    )
    return (Edit(*word.span(), integers[0]),) if word else ()


NO_RETURN = Mistake(
    id="no-return",
    detect=detect,
    remedies=[Remedy(propose=_return_it, cures=Symptom.NO_PUDDLES, reason=REASON, proves=True)],
    exposed_by=[SHORTEST],
    title=TITLE,
    why=WHY,
    hint=HINT,
    occurs_in=lambda problem: problem.call is not None,
)
