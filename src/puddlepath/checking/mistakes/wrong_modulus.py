"""The modulus is mistyped."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import product
from math import gcd

from puddlepath.checking.evidence import SEVERAL, Evidence, Model
from puddlepath.checking.mistakes.examples import PAST_64_BITS, PAST_THE_MODULUS
from puddlepath.checking.mistakes.mistake import Detection, Mistake, efficiency_note
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.checking.mistakes.rewrites.remainders import divisors, value_of
from puddlepath.grid import Cell
from puddlepath.messages import Message
from puddlepath.problems import Case
from puddlepath.syntax.code import (
    ParsedCode,
)
from puddlepath.syntax.edits import (
    Edits,
    offset_of,
    only,
    reshape,
    rewrite,
    together,
)
from puddlepath.syntax.tree import Kind

TITLE = Message(en="it takes the wrong remainder", ko="문제와 다른 나머지를 구함")
WHY = Message(
    en="The problem asks for the remainder modulo 1,000,000,007.",
    ko="문제는 1,000,000,007로 나눈 나머지를 요구합니다.",
)
HINT = Message(
    en="Print your modulus. It should have eight zeros between the 1 and the 7.",
    ko="나누는 수를 출력해 보세요. 1과 7 사이에 0이 여덟 개 있어야 합니다.",
)
MODULUS = Message(
    en="Your answers are remainders modulo {modulus:,}.",
    ko="내 결과는 모두 다음 수로 나눈 나머지입니다: {modulus:,}",
)
SEVEN_OUTSIDE = Message(
    en="Your answers add 7 after the remainder: a % 1e9 + 7 means (a % 1e9) + 7.",
    ko="나머지를 구한 뒤에 7을 더하고 있습니다. a % 1e9 + 7은 (a % 1e9) + 7로 계산됩니다.",
)
HINT_BRACKETS = Message(
    en="Put the modulus in brackets, or write it out as 1000000007.",
    ko="나누는 수를 괄호로 묶거나 1000000007로 풀어 쓰세요.",
)
HINT_TEN_BILLION = Message(
    en="That has one zero too many. If you wrote 10e9: it means 10 × 10^9.",
    ko="0이 하나 더 많습니다. 10e9라고 썼다면, 그것은 10 × 10^9입니다.",
)
HINT_CARET = Message(
    en="If you wrote 10^9: in code, ^ is exclusive or, not a power. Write out 1000000007.",
    ko="10^9라고 썼다면, 코드에서 ^는 거듭제곱이 아니라 XOR입니다. 1000000007로 풀어 쓰세요.",
)
WHY_NONE = Message(
    en="This problem asks for the count itself, not for a remainder.",
    ko="이 문제는 나머지가 아니라 경로 수 자체를 요구합니다.",
)
HINT_NONE = Message(
    en="The answer can be up to two billion, so a remainder by anything smaller changes it.",
    ko="답이 20억까지 커질 수 있어서, 그보다 작은 수로 나눈 나머지는 답과 다릅니다.",
)
REASON = Message(
    en="The problem asks for the remainder modulo exactly 1,000,000,007.",
    ko="문제는 정확히 1,000,000,007로 나눈 나머지를 요구합니다.",
)
REASON_NONE = Message(
    en="This problem asks for the whole count.", ko="이 문제는 경로 수 자체를 요구합니다."
)

_HINTS = {10**10 + 7: HINT_TEN_BILLION, 10 ^ 9 + 7: HINT_CARET, (10 ^ 9) + 7: HINT_CARET}
# A remainder that is taken late holds only until the count outgrows its type.
_EXACT_BELOW = (2**400, 2**63, 2**53, 2**31)


def detect(evidence: Evidence) -> Detection | None:
    if modulus := _other_modulus(evidence):
        facts = [MODULUS(modulus=modulus), *efficiency_note(evidence)]
        if evidence.problem.modulus is None:
            return Detection(facts=facts, why=WHY_NONE(), hint=HINT_NONE())
        return Detection(facts=facts, hint=_HINTS.get(modulus, HINT)())
    if evidence.problem.modulus is None:
        return None
    sevens: list[Model] = [
        lambda case: case.exact + 7 if case.exact else None,
        partial(_seven_in_each_cell, home=1),
        partial(_seven_in_each_cell, home=8),
    ]
    if any(evidence.reproduced_by(model, evidence.small) for model in sevens):
        return Detection(facts=[SEVEN_OUTSIDE()], hint=HINT_BRACKETS())
    return None


def _other_modulus(evidence: Evidence) -> int | None:
    """Find the modulus that gives every result. It divides each error, and so their gcd."""
    for limit in _EXACT_BELOW:
        pairs = [
            (case.exact, got.number)
            for case, got in evidence.results.items()
            if case.exact < limit and got.number is not None
        ]
        modulus = gcd(*(exact - got for exact, got in pairs))
        if modulus in (0, 1, evidence.problem.modulus, 2**32, 2**64):  # the last two: an overflow
            continue
        reduced = {exact for exact, _ in pairs if exact >= modulus}
        is_shown = len(reduced) >= SEVERAL and evidence.failed.exact < limit
        if is_shown and all(got == exact % modulus for exact, got in pairs):
            return modulus
    return None


def _seven_in_each_cell(case: Case, home: int) -> int | None:
    if case.puddles:
        return None
    ways: dict[Cell, int] = {(1, 1): home}
    for y, x in product(range(1, case.n + 1), range(1, case.m + 1)):
        if (x, y) != (1, 1):
            ways[x, y] = ways.get((x - 1, y), 0) + ways.get((x, y - 1), 0) + 7
    return ways[case.m, case.n]


def _bracket_the_modulus(code: ParsedCode) -> Iterator[Edits]:
    yield from code.dialect.bracket_constants(code)


def _write_the_modulus(code: ParsedCode) -> Iterator[Edits]:
    """Mend each number that remainders are taken by, where it is used or where it is defined."""
    modulus, used = code.problem.modulus, divisors(code)
    names = {divisor.text.rpartition(".")[2] for divisor in used}
    defined = [node.value for node in code.find(Kind.ASSIGNMENT) if node.target.text in names]
    edits: Edits = ()
    for written in used + defined if modulus else []:
        is_cast = written.called in code.dialect.casts and written.arguments
        node = written.arguments[0] if is_cast else written
        if value_of(node) in (None, modulus, 2):
            continue
        remainder, outer = node.above()[:2]
        if node in used and offset_of(outer) and outer.left is remainder:  # a % 1e9 + 7
            count = "({})" if remainder.left.operator else "{}"
            edits += reshape(outer, f"{count} % {modulus}", remainder.left)
        else:
            suffix = re.search(r"[a-zA-Z]*$", node.text)  # such as that of a BigInt
            edits += rewrite(node, f"{modulus}{suffix[0] if suffix else ''}")
    yield edits


def _take_no_remainder(code: ParsedCode) -> Iterator[Edits]:
    if code.problem.modulus is None:
        dropped = together(only(node, node.left) for node in code.operations("%"))
        yield dropped + together(code.dialect.without(n.statement) for n in code.operations("%="))


WRONG_MODULUS = Mistake(
    id="wrong-modulus",
    detect=detect,
    remedies=[
        Remedy(
            propose=_bracket_the_modulus,
            cures=Symptom.WRONG,
            reason=REASON,
            proves=True,
            is_telltale=True,
        ),
        Remedy(
            propose=_write_the_modulus,
            cures=Symptom.WRONG,
            reason=REASON,
            proves=True,
            is_telltale=True,
        ),
        Remedy(propose=_take_no_remainder, cures=Symptom.LARGE, reason=REASON_NONE, proves=True),
    ],
    exposed_by=lambda problem: [PAST_64_BITS if problem.modulus else PAST_THE_MODULUS],
    title=TITLE,
    why=WHY,
    hint=HINT,
)
