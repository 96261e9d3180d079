"""The remainder is never taken, or not of the last sum."""

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.examples import PAST_64_BITS, PAST_THE_MODULUS
from puddlepath.checking.mistakes.mistake import Detection, Mistake, efficiency_note
from puddlepath.checking.mistakes.rewrites.remainders import TAKE_REMAINDERS
from puddlepath.messages import Message
from puddlepath.problems import Problem

TITLE = Message(en="the remainder (%) is missing", ko="나머지 연산 누락")
WHY = Message(
    en="The answer is the count's remainder modulo 1,000,000,007, so it is always smaller than that. Yours is not: the remainder is never taken, or not of the last sum.",
    ko="답은 경로 수를 1,000,000,007로 나눈 나머지이므로 항상 그보다 작아야 합니다. 나머지 연산이 아예 없거나, 마지막 덧셈 뒤에 빠져 있습니다.",
)
HINT = Message(
    en="Take the remainder of each whole sum, as in (a + b) % 1000000007. Two numbers below the modulus can add up to more than it.",
    ko="(a + b) % 1000000007처럼 더한 결과 전체의 나머지를 구하세요. 나누는 수보다 작은 두 수도 더하면 그보다 커질 수 있습니다.",
)
HINT_EQUAL = Message(
    en="Your answer is the modulus itself. What does your code do with a sum that is exactly 1,000,000,007?",
    ko="내 결과가 나누는 수와 똑같습니다. 합이 정확히 1,000,000,007일 때 코드가 어떻게 처리하는지 보세요.",
)


def detect(evidence: Evidence) -> Detection | None:
    got, exact, modulus = evidence.outcome.number, evidence.failed.exact, evidence.problem.modulus
    if got is None or modulus is None or min(got, exact) < modulus or (got - exact) % modulus:
        return None
    if got == modulus:
        return Detection(hint=HINT_EQUAL())
    return Detection(facts=efficiency_note(evidence))


NO_MODULUS = Mistake(
    id="no-modulus",
    detect=detect,
    remedies=[TAKE_REMAINDERS],
    exposed_by=[PAST_THE_MODULUS, PAST_64_BITS],
    title=TITLE,
    why=WHY,
    hint=HINT,
    occurs_in=Problem.has_modulus,
)
