"""A count outgrows its integer type before the remainder is taken."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.examples import PAST_64_BITS
from puddlepath.checking.mistakes.mistake import Detection, Mistake, efficiency_note
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.checking.mistakes.rewrites.remainders import TAKE_REMAINDERS
from puddlepath.checking.models import formulas
from puddlepath.checking.outcome import Cause
from puddlepath.messages import Message
from puddlepath.problems import Case
from puddlepath.syntax.code import (
    ParsedCode,
)
from puddlepath.syntax.edits import (
    Edits,
    rewrite,
    together,
)

TITLE = Message(en="the count overflows", ko="정수 오버플로")
WHY = Message(
    en="Counts grow very fast. Yours outgrows its integer type before the remainder is taken.",
    ko="경로 수는 매우 빠르게 커집니다. 나머지를 구하기 전에 값이 정수형의 범위를 넘습니다.",
)
HINT = Message(
    en="A wider type only fails later. The remainder of a sum is the same if you take remainders on the way.",
    ko="더 큰 자료형도 결국 넘칩니다. 더할 때마다 나머지를 구해 보세요.",
)
BITS = Message(
    en="Your answer is what is left after wrapping around in {bits} bits.",
    ko="내 결과는 {bits}비트 정수가 넘치고 남은 값입니다.",
)
WHY_FORMULA = Message(
    en="Your answers are those of the formula for combinations in {bits}-bit integers. Its products outgrow that type long before the count does.",
    ko="내 결과는 조합 공식을 {bits}비트 정수로 계산한 값과 같습니다. 경로 수가 커지기 훨씬 전에 곱셈 결과가 그 범위를 넘습니다.",
)
HINT_FORMULA = Message(
    en="A wider type only fails later, and a plain division does not work on remainders. A table needs only sums, so it can take the remainder at every step.",
    ko="더 큰 자료형도 결국 넘치고, 나머지끼리는 그냥 나눌 수 없습니다. 표를 채우는 방법은 덧셈만 쓰므로 매번 나머지를 구할 수 있습니다.",
)
WHY_ON_THE_WAY = Message(
    en="The answer fits an int, but a value on the way to it need not. This judge is reported to end a C++ program at a signed overflow, even in a cell that no route to the goal uses.",
    ko="답은 int에 들어가지만 도중의 값은 그렇지 않을 수 있습니다. 이 채점기는 답에 쓰이지 않는 칸이라도 부호 있는 정수가 넘치면 C++ 프로그램을 중단한다고 알려져 있습니다.",
)
MAY_NOT_BE_TESTED = Message(
    en="The statement allows this grid, but the judge's own tests may hold none like it.",
    ko="문제 조건에 맞는 격자이지만, 채점기의 테스트에는 이런 격자가 없을 수도 있습니다.",
)
HINT_WIDER = Message(
    en="Hold that value in a wider type, or keep it smaller.",
    ko="그 값을 더 큰 자료형에 담거나, 값이 커지지 않게 계산하세요.",
)
HINT_FORMULA_EXACT = Message(
    en="The formula needs two things: a 64-bit type, and to multiply and divide by turns, since even 21! is too much for 64 bits. See which your code lacks, or fill a table.",
    ko="공식으로 풀려면 64비트 정수를 써야 하고, 21!만 되어도 64비트를 넘으니 곱셈과 나눗셈도 번갈아 해야 합니다. 둘 중 빠진 것을 찾아보거나, 표를 채우세요.",
)
REASON = Message(
    en="A value on the way to the answer needs more than 32 bits.",
    ko="답을 구하는 도중의 값이 32비트를 넘습니다.",
)

_TYPES = list(product((32, 64), (True, False)))  # bits, and whether signed


def detect(evidence: Evidence) -> Detection | None:
    if evidence.outcome.cause is Cause.OVERFLOW:
        facts = [MAY_NOT_BE_TESTED()] if evidence.failed.puddles else []
        return Detection(why=WHY_ON_THE_WAY(), facts=facts, hint=HINT_WIDER())
    for bits, signed in _TYPES:
        if evidence.explained_by(partial(_wrapped_count, bits, signed), evidence.results):
            return Detection(facts=[BITS(bits=bits), *efficiency_note(evidence)])
    if evidence.explained_by(_without_negative_cells, evidence.dry):
        return Detection(facts=efficiency_note(evidence))
    if evidence.outcome.number is None or evidence.failed.puddles:
        return None
    for bits, signed in _TYPES:
        models = formulas.formulas(formulas.integers(bits, signed))
        if any(evidence.explained_by(model, evidence.dry) for model in models):
            hint = HINT_FORMULA if evidence.problem.modulus else HINT_FORMULA_EXACT
            return Detection(why=WHY_FORMULA(bits=bits), hint=hint())
    return None


def _wrapped_count(bits: int, signed: bool, case: Case) -> int | None:
    """Predict the first counts that overflow. Past them, code that tests a sign goes astray."""
    if not 2 ** (bits - 1) <= case.exact < 2 ** (bits + 1):
        return None
    return formulas.wrapped(case.exact, bits, signed)


def _without_negative_cells(case: Case) -> int | None:
    """Predict a 32-bit table that takes each cell that has wrapped below 0 for a puddle."""
    if case.puddles or case.is_vast:
        return None
    row = [0, 1] + [0] * (case.m - 1)
    for _, x in product(range(case.n), range(1, case.m + 1)):
        row[x] = formulas.wrapped(max(row[x], 0) + max(row[x - 1], 0), 32, True)
    return row[-1]


def _widen(code: ParsedCode) -> Iterator[Edits]:
    """Give the table a wider type."""
    if code.dialect.integers and code.problem.modulus is None:
        usual, wide = code.dialect.integers
        for statement in code.sizes:
            types = [node for node in statement.walk() if node.text == usual and not node.parts]
            yield together(rewrite(node, wide) for node in types)


OVERFLOW = Mistake(
    id="overflow",
    detect=detect,
    remedies=[
        TAKE_REMAINDERS,
        Remedy(propose=_widen, cures=Symptom.LARGE, reason=REASON, proves=True),
    ],
    exposed_by=lambda problem: [PAST_64_BITS] if problem.modulus else problem.suite.largest[:3],
    title=TITLE,
    why=WHY,
    hint=HINT,
)
