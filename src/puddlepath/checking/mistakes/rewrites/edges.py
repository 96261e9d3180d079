"""The edit for an index below 0, which Python lets wrap round and other languages do not."""

from collections.abc import Iterator

from puddlepath.syntax.code import ParsedCode
from puddlepath.syntax.edits import Edits, guard_by_line, offset_of
from puddlepath.syntax.tree import BRANCHES, Node


def guard_the_first_row(code: ParsedCode) -> Iterator[Edits]:
    """Read a neighbour before the first row or column as 0: in all lines, or in one."""
    forms: dict[Node, str] = {}
    for place in code.neighbours:
        before = [index.left.text for index in place.indexes if offset_of(index) == -1]
        tests = [branch.test for branch in place.node.above(*BRANCHES)]
        compared = [t.left.text for test in tests for t in test.walk() if t.operator in (">", ">=")]
        if len(before) == 1 and before[0] not in compared:  # else that test is the one to mend
            test = f"{before[0]} > 0"
            forms[place.node] = code.dialect.choice.format(test=test, yes="{}", no="0")
    yield from guard_by_line(forms)
