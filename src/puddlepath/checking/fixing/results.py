"""What a function may have meant to return."""

from collections.abc import Iterator
from itertools import permutations

from puddlepath.checking.fixing.code import Code
from puddlepath.checking.fixing.tree import Kind
from puddlepath.problems.problem import Parameter


def likely_answers(code: Code) -> Iterator[str]:
    """Yield the last cell of the table, wherever that may lie, and each variable that counts."""
    sides = code.parameters[:2] if code.problem.passes(Parameter.ROWS) else []
    for place in code.computed[:1]:
        for chosen in permutations(sides[::-1], len(place.indexes)):
            yield place.table + "".join(f"[{side}]" for side in chosen)
            yield place.table + "".join(f"[{side} - 1]" for side in chosen)
    for node in code.find(Kind.ASSIGNMENT):
        target, value = node.parts
        if target.kind is Kind.NAME and (node in code.sums or not code.repeats(node)):
            reads_a_count = value.find(Kind.INDEX, Kind.CALL) and node.statement not in code.sizes
            yield from [target.text] if reads_a_count else []
