"""What a function may have meant to return."""

from collections.abc import Iterator
from itertools import permutations

from puddlepath.problems.problem import Parameter
from puddlepath.syntax.code import ParsedCode
from puddlepath.syntax.tree import Kind


def likely_answers(code: ParsedCode) -> Iterator[str]:
    """Yield the table's last cell, wherever that may lie, a recursion's result, or a variable."""
    sides = code.parameters[:2] if code.problem.passes(Parameter.ROWS) else []
    if code.entry:
        calls = [call for call in code.entry.find(Kind.CALL) if not code.repeats(call)]
        recursions = {function.title for function in code.recursions}
        yield from (call.text for call in calls if call.called in recursions)
    for place in code.computed[:1]:
        starts_at_0 = any({i.number for i in start.indexes} == {0} for start in code.starts)
        for chosen in permutations(sides[::-1], len(place.indexes)):
            for last in (" - 1", "") if starts_at_0 else ("", " - 1"):
                yield place.table + "".join(f"[{side}{last}]" for side in chosen)
        yield from (place.table + f"[{home}]" * len(place.indexes) for home in (0, 1))  # backwards
    for node in code.find(Kind.ASSIGNMENT):
        target, value = node.target, node.value
        if target.kind is Kind.NAME and (node in code.sums or not code.repeats(node)):
            reads_a_count = value.find(Kind.INDEX, Kind.CALL) and node.statement not in code.sizes
            yield from [target.text] if reads_a_count else []
