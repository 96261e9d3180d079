"""The edits that keep counts small, which several mistakes share."""

import operator
from collections.abc import Callable, Iterator

from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.messages import fixing as words
from puddlepath.syntax.code import ParsedCode
from puddlepath.syntax.edits import (
    Edits,
    is_bracketed,
    reshape,
    together,
    with_operator,
    wrap,
)
from puddlepath.syntax.tree import Kind, Node

_ARITHMETIC: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "^": lambda left, right: int(left) ^ int(right),
}
LARGEST_EXPONENT = 20


def divisors(code: ParsedCode) -> list[Node]:
    """Return what the code takes remainders by."""
    return [node.right for node in code.operations("%", "%=")]


def modulus_in(code: ParsedCode) -> str:
    """Return the code's own name for the modulus, or else the number."""
    names = [each.text for each in divisors(code) if each.kind in (Kind.NAME, Kind.MEMBER)]
    for node in code.find(Kind.ASSIGNMENT):
        if node.target.kind is Kind.NAME and value_of(node.value) == code.problem.modulus:
            names.append(node.target.text)
    names += [each.text for each in divisors(code) if each.number == code.problem.modulus]
    return names[0] if names else str(code.problem.modulus)


def is_the_modulus(code: ParsedCode, node: Node) -> bool:
    """Tell whether a node is the problem's modulus, by its name or by its value."""
    return node.text == modulus_in(code) or value_of(node) == (code.problem.modulus or 0)


def value_of(node: Node) -> float | None:
    """Work out a constant such as `10**9 + 7`."""
    if node.kind is not Kind.OPERATION:
        return node.number
    left, right = map(value_of, node.operands)
    if left is None or right is None or max(abs(left), abs(right)) > 10**LARGEST_EXPONENT:
        return None
    if node.operator == "**":
        return left ** int(right) if 0 <= right < LARGEST_EXPONENT else None
    return _ARITHMETIC[node.operator](left, right) if node.operator in _ARITHMETIC else None


def _take_remainders(code: ParsedCode) -> Iterator[Edits]:
    """At one sum, at the result, or at all of them."""
    if code.problem.modulus is None:
        return
    modulus = modulus_in(code)
    at_sums = [edits for node in code.sums if (edits := _reduced_sum(node, modulus))]
    results = [each for each in code.results if each.names() and each.operator != "%"]
    at_results = together(_reduced(result, modulus) for result in results)
    yield from at_sums
    yield at_results
    yield together(at_sums)
    yield together(at_sums) + at_results


def _reduced_sum(node: Node, modulus: str) -> Edits:
    value = node.value
    if node.operator != "+=":
        if value.kind is Kind.CHOICE:
            branches = [branch for branch in value.arms if branch.operator == "+"]
            return together(_reduced(branch, modulus) for branch in branches)
        return () if value.operator == "%" else _reduced(value, modulus)
    assignment = with_operator(node, f"= ({node.target.text} +")
    if value.kind is Kind.CHOICE and not is_bracketed(value):
        assignment += wrap(value, "(", ")")
    return assignment + wrap(node, "", f") % {modulus}")


def _reduced(value: Node, modulus: str) -> Edits:
    if value.kind not in (Kind.OPERATION, Kind.CHOICE):
        return wrap(value, "", f" % {modulus}")
    if value.operator == "+":
        first, second = value.parts  # as they are written
        if second.operator == "%" and first.operator != "%" and not is_bracketed(second):
            # a + b % M needs only its brackets.
            return reshape(value, "({} + {}) % {}", first, *second.operands)
    return wrap(value, "(", f") % {modulus}")


TAKE_REMAINDERS = Remedy(
    propose=_take_remainders,
    cures=Symptom.LARGE,
    reason=words.REMAINDER_REASON,
    title=words.REMAINDER_TITLE,
    hint=words.REMAINDER_HINT,
)
