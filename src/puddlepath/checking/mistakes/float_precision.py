"""Floating point holds the count."""

from collections.abc import Iterator

from puddlepath.checking.evidence import SEVERAL, Evidence
from puddlepath.checking.mistakes.examples import PAST_64_BITS
from puddlepath.checking.mistakes.mistake import Detection, Mistake, efficiency_note
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.checking.mistakes.rewrites.remainders import TAKE_REMAINDERS, value_of
from puddlepath.checking.models import formulas
from puddlepath.messages import Message
from puddlepath.problems import Case
from puddlepath.problems.generators import both_ways
from puddlepath.syntax.code import ParsedCode
from puddlepath.syntax.edits import Edits, rewrite, together, with_operator
from puddlepath.syntax.tree import Kind, Node

TITLE = Message(en="floating point loses digits", ko="부동소수점 오차로 값이 달라짐")
WHY = Message(
    en="Your answers are off by what floating point loses in rounding. Even a double is exact only up to about 16 digits.",
    ko="내 결과의 오차는 부동소수점의 반올림 오차와 같은 크기입니다. double도 약 16자리까지만 정확합니다.",
)
WHY_EVERY_NUMBER = Message(
    en="Every ordinary JavaScript number is floating point, which is exact only up to about 16 digits. Your answers are off by what it loses in rounding.",
    ko="JavaScript의 숫자는 모두 부동소수점이라 약 16자리까지만 정확합니다. 내 결과의 오차는 그 반올림 오차와 같은 크기입니다.",
)
TITLE_UNNAMED = Message(en="the modulus is floating point", ko="나누는 수가 부동소수점 수임")
HINT = Message(
    en="Keep every number whole and small: add, and take the remainder after each sum.",
    ko="모든 수를 작은 정수로 유지하세요. 덧셈만 쓰고, 더할 때마다 나머지를 구하면 됩니다.",
)
HINT_EXACT = Message(
    en="A quotient such as 79.99999999999999 is cut down to 79. Keep every number whole, or round the result to the nearest.",
    ko="79.99999999999999 같은 몫은 정수로 바꾸면 79가 됩니다. 정수만으로 계산하거나 결과를 반올림하세요.",
)
HINT_FORMULA = Message(
    en="Keep every number whole: divide exactly, in integers of any size, or else add in a table and take the remainder after each sum.",
    ko="모든 수를 정수로 유지하세요. 크기 제한이 없는 정수로 정확히 나누거나, 표에서 더하면서 그때마다 나머지를 구하면 됩니다.",
)
TITLE_QUOTIENT = Message(en="a quotient is floating point", ko="몫이 부동소수점 수임")
REASON_QUOTIENT = Message(
    en="This kind of division gives a whole number, and keeps all of its digits.",
    ko="이 나눗셈은 결과가 정수라서 모든 자리가 그대로 남습니다.",
)
REASON = Message(
    en="Written so, the modulus is a floating-point number, and makes each remainder one too.",
    ko="나누는 수를 이렇게 쓰면 부동소수점 수가 되고, 나머지도 부동소수점 수가 됩니다.",
)

DOUBLE_BITS = 44  # of a double's 53, those that hundreds of roundings leave right
FLOAT_BITS = 21  # the same of a 32-bit float's 24
TELLING = 10**5  # an error up to this, out of a billion remainders, is no coincidence


def detect(evidence: Evidence) -> Detection | None:
    if not (_is_nearly_whole(evidence) or _is_rounded(evidence) or _is_formula(evidence)):
        return None
    why = WHY_EVERY_NUMBER if evidence.solution.traits.only_floats else WHY
    return Detection(why=why(), facts=efficiency_note(evidence), hint=_hint_for(evidence)())


def _hint_for(evidence: Evidence) -> Message:
    code = evidence.solution.code
    if evidence.problem.modulus is None:
        return HINT_EXACT
    return HINT_FORMULA if code and code.operations("/", "/=") else HINT


def _is_nearly_whole(evidence: Evidence) -> bool:
    """Tell whether the result is a fraction such as 1352078.0000000002."""
    if evidence.outcome.number is not None or not evidence.outcome.returned:
        return False
    try:
        error = abs(float(evidence.outcome.text) - evidence.problem.answer(evidence.failed))
    except ValueError:
        return False
    return error > 0 and error * 2**DOUBLE_BITS <= evidence.failed.exact


def _is_rounded(evidence: Evidence) -> bool:
    """Tell whether the counterexample, and several other cases, are off by a rounding."""
    modulus = evidence.problem.modulus
    if modulus is None:
        return _is_cut_down(evidence)
    rounded = []
    for case, got in evidence.wrong(evidence.results).items():
        if got.number is not None:
            error = min((got.number - case.exact) % modulus, (case.exact - got.number) % modulus)
            if 0 < error <= min(_most_lost(case.exact, modulus), TELLING):
                rounded.append(case)
    telling = [case for case in rounded if _most_lost(case.exact, modulus) <= TELLING]
    return evidence.failed in rounded and len(telling) >= SEVERAL


def _is_cut_down(evidence: Evidence) -> bool:
    """Tell whether it divides, is mostly right on dry grids, and is otherwise just 1 short."""
    wrong, answer = evidence.wrong(evidence.results), evidence.problem.answer
    code = evidence.solution.code
    if code is None or not code.operations("/", "/="):
        return False
    if evidence.failed.puddles or not SEVERAL <= len(wrong) < len(evidence.dry) / 2:
        return False
    return all(got.number == answer(case) - 1 for case, got in wrong.items())


def _most_lost(count: int, modulus: int) -> int:
    if 2**24 < count < modulus:  # a float's error shows only until a remainder hides it
        return count >> FLOAT_BITS
    return count >> DOUBLE_BITS


def _is_formula(evidence: Evidence) -> bool:
    models = formulas.formulas(formulas.DOUBLES)
    return any(evidence.explained_by(model, evidence.dry) for model in models)


def _whole_modulus(code: ParsedCode) -> Iterator[Edits]:
    modulus = code.problem.modulus
    for node in [] if code.traits.only_floats else code.find(Kind.OPERATION, Kind.NUMBER):
        if modulus and value_of(node) == modulus and any(map(_is_a_float, node.find(Kind.NUMBER))):
            yield rewrite(node, str(modulus))


def _whole_quotients(code: ParsedCode) -> Iterator[Edits]:
    if sign := code.dialect.whole_division:
        divisions = code.operations("/", "/=")
        yield together(with_operator(node, node.operator.replace("/", sign)) for node in divisions)


def _is_a_float(number: Node) -> bool:
    return not set(number.text).isdisjoint("eE.")


FLOAT_PRECISION = Mistake(
    id="float-precision",
    detect=detect,
    remedies=[
        Remedy(
            propose=_whole_modulus,
            cures=Symptom.LARGE,
            reason=REASON,
            title=TITLE_UNNAMED,
            hint=HINT,
            is_telltale=True,
        ),
        Remedy(
            propose=_whole_quotients,
            cures=Symptom.WRONG,
            reason=REASON_QUOTIENT,
            title=TITLE_QUOTIENT,
            hint=HINT_FORMULA,
        ),
        TAKE_REMAINDERS,
    ],
    exposed_by=lambda problem: [PAST_64_BITS] if problem.modulus else both_ways([Case(80, 2)]),
    title=TITLE,
    why=WHY,
    hint=HINT,
)
