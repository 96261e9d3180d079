"""The remainder is never taken, or not of the last sum."""

from collections.abc import Iterator

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.examples import PAST_64_BITS, PAST_THE_MODULUS
from puddlepath.checking.mistakes.mistake import Detection, Mistake, efficiency_note
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.checking.mistakes.rewrites.remainders import TAKE_REMAINDERS, is_the_modulus
from puddlepath.messages import Message
from puddlepath.problems import Problem
from puddlepath.syntax.code import ParsedCode
from puddlepath.syntax.edits import Edits, together, with_operator

TITLE = Message(en="the remainder (%) is missing", ko="나머지 연산 누락")
WHY = Message(
    en="The answer is the count's remainder modulo 1,000,000,007, so it is always smaller than that. Yours is not: the remainder is never taken, or not of the last sum.",
    ko="답은 경로 수를 1,000,000,007로 나눈 나머지이므로 항상 그보다 작아야 합니다. 나머지 연산이 아예 없거나, 마지막 덧셈 뒤에 빠져 있습니다.",
)
HINT = Message(
    en="Take the remainder of each whole sum, as in (a + b) % 1000000007. Two numbers below the modulus can add up to more than it.",
    ko="(a + b) % 1000000007처럼 더한 결과 전체의 나머지를 구하세요. 나누는 수보다 작은 두 수도 더하면 그보다 커질 수 있습니다.",
)
TITLE_EQUAL = Message(en="the modulus itself is kept", ko="나누는 수와 같은 값이 그대로 남음")
WHY_EQUAL = Message(
    en="The answer is the count's remainder modulo 1,000,000,007, so it is always smaller than that. Yours is the modulus itself, whose remainder is 0.",
    ko="답은 경로 수를 1,000,000,007로 나눈 나머지이므로 항상 그보다 작아야 합니다. 내 결과는 나누는 수와 똑같고, 그 나머지는 0입니다.",
)
HINT_EQUAL = Message(
    en="What does your code do with a sum that is exactly 1,000,000,007?",
    ko="합이 정확히 1,000,000,007일 때 코드가 어떻게 처리하는지 보세요.",
)
REASON_EQUAL = Message(
    en="A sum that equals the modulus has the remainder 0, so it must be reduced too.",
    ko="합이 나누는 수와 같으면 나머지는 0이므로, 이때도 빼야 합니다.",
)
_WITH_MODULUS_ON_RIGHT = {">": ">=", "<=": "<"}
_WITH_MODULUS_ON_LEFT = {"<": "<=", ">=": ">"}


def detect(evidence: Evidence) -> Detection | None:
    got, exact, modulus = evidence.outcome.number, evidence.failed.exact, evidence.problem.modulus
    if got is None or modulus is None or min(got, exact) < modulus or (got - exact) % modulus:
        return None
    if got == modulus:
        return Detection(title=TITLE_EQUAL(), why=WHY_EQUAL(), hint=HINT_EQUAL())
    return Detection(facts=efficiency_note(evidence))


def _reduce_the_modulus_too(code: ParsedCode) -> Iterator[Edits]:
    """Turn `sum > MOD` into `sum >= MOD`, whichever way round the test is written."""
    edits = []
    for test in code.operations(*_WITH_MODULUS_ON_RIGHT, *_WITH_MODULUS_ON_LEFT):
        left, right = test.parts[0], test.parts[-1]
        if test.operator in _WITH_MODULUS_ON_RIGHT and is_the_modulus(code, right):
            edits.append(with_operator(test, _WITH_MODULUS_ON_RIGHT[test.operator]))
        elif test.operator in _WITH_MODULUS_ON_LEFT and is_the_modulus(code, left):
            edits.append(with_operator(test, _WITH_MODULUS_ON_LEFT[test.operator]))
    yield together(edits)


NO_MODULUS = Mistake(
    id="no-modulus",
    detect=detect,
    remedies=[
        Remedy(
            propose=_reduce_the_modulus_too,
            cures=Symptom.LARGE,
            reason=REASON_EQUAL,
            title=TITLE_EQUAL,
            hint=HINT_EQUAL,
        ),
        TAKE_REMAINDERS,
    ],
    exposed_by=[PAST_THE_MODULUS, PAST_64_BITS],
    title=TITLE,
    why=WHY,
    hint=HINT,
    occurs_in=Problem.has_modulus,
)
