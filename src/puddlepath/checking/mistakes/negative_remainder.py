"""A difference goes below zero, and `%` leaves it there."""

from collections.abc import Iterator

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.mistake import Detection, Mistake, detected_if
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.checking.mistakes.rewrites.remainders import modulus_in
from puddlepath.messages import Message
from puddlepath.problems import Case, Problem
from puddlepath.syntax.code import (
    ParsedCode,
)
from puddlepath.syntax.edits import (
    Edits,
    together,
    wrap,
)

TITLE = Message(en="the remainder is negative", ko="나머지가 음수임")
WHY = Message(
    en="Your answer differs from the right one by a multiple of 1,000,000,007, but is below zero. A difference of two remainders can be negative, and in C++, Java and JavaScript, % leaves it negative.",
    ko="내 결과는 정답과 1,000,000,007의 배수만큼 다른 음수입니다. 나머지끼리 빼면 음수가 될 수 있고, C++, Java, JavaScript에서는 %를 해도 음수로 남습니다.",
)
TITLE_UNNAMED = Message(en="a difference may go below zero", ko="뺀 값이 음수가 될 수 있음")
HINT = Message(
    en="After a subtraction, add the modulus before you take the remainder.",
    ko="뺄셈 뒤에는 나누는 수를 한 번 더한 다음 나머지를 구하세요.",
)
REASON = Message(
    en="Adding the modulus changes no remainder, and keeps the difference from going below zero.",
    ko="나누는 수를 더해도 나머지는 같고, 뺀 결과가 음수가 되지 않습니다.",
)

# The routes through its puddle have a larger remainder than all the routes of the grid.
BELOW_ZERO = Case(18, 18, ((9, 9),))


def detect(evidence: Evidence) -> Detection | None:
    got, problem = evidence.outcome.number, evidence.problem
    return detected_if(
        got is not None and got < 0 and problem.reduce(got) == problem.answer(evidence.failed)
    )


def _add_the_modulus(code: ParsedCode) -> Iterator[Edits]:
    modulus = modulus_in(code)
    for node in code.operations("%"):
        if node.left.operator == "-":
            yield wrap(node.left, "", f" + {modulus}")
    if code.operations("-="):
        yield together(
            wrap(each, "(", f" % {modulus} + {modulus}) % {modulus}") for each in code.results
        )


NEGATIVE_REMAINDER = Mistake(
    id="negative-remainder",
    detect=detect,
    remedies=[
        Remedy(
            propose=_add_the_modulus,
            cures=Symptom.LARGE,
            reason=REASON,
            title=TITLE_UNNAMED,
            hint=HINT,
        )
    ],
    exposed_by=[BELOW_ZERO],
    occurs_in=Problem.has_modulus,
    title=TITLE,
    why=WHY,
    hint=HINT,
)
