"""The repair of a memo that takes 0 for "not computed". It takes edits in several places."""

from collections.abc import Iterator
from typing import NamedTuple

from puddlepath.checking.fixing.code import Code, place_of
from puddlepath.checking.fixing.edits import Edit, Edits, rewrite, together
from puddlepath.checking.fixing.tree import Kind, Node

_MEANS_STORED = {"!=": True, ">": True, "==": False, "<=": False}  # when compared with 0


class MemoTest(NamedTuple):
    """A test of whether `value`, a cell of the memo, has been computed."""

    node: Node
    value: Node
    table: str
    means_stored: bool


def mark_the_uncomputed(code: Code) -> Iterator[Edits]:
    """Start the memo with a number that no count can be, and test for that number."""
    is_taken = any(node.number == -1 for node in code.find(Kind.NUMBER) if _is_stored(node))
    unset = "-2" if is_taken else "-1"
    for function in code.recursions:
        tests = list(_memo_tests(function))
        for table in dict.fromkeys(test.table for test in tests):
            own = [test for test in tests if test.table == table]
            retested = together(_compare_with(code, test, unset) for test in own)
            for filling in _fillings(code, table, unset):
                yield filling + retested + _reset(code, function, own[0])
            if code.dialect.is_stored and not code.making_of(table):  # a dictionary
                yield together(_ask_if_stored(code, test) for test in own)


def _is_stored(number: Node) -> bool:
    parent = number.parent
    return parent is not None and parent.operator == "=" and parent.parts[0].kind is Kind.INDEX


def _memo_tests(function: Node) -> Iterator[MemoTest]:
    assignments = [node.parts for node in function.find(Kind.ASSIGNMENT)]
    # As in `int& ret = memo[y][x]`.
    aliases = {
        a.text: table for a, b in assignments if a.kind is Kind.NAME and (table := _table(b))
    }
    for branch in function.find(Kind.IF, Kind.CHOICE):
        for node in _alternatives(branch.parts[0]):
            value, means_stored = node, True
            if node.kind is Kind.NOT:
                value, means_stored = node.parts[0], False
            elif node.operator in _MEANS_STORED and node.parts[1].number == 0:
                value, means_stored = node.parts[0], _MEANS_STORED[node.operator]
            if table := _table(value) or aliases.get(value.text):
                yield MemoTest(node, value, table, means_stored)


def _alternatives(test: Node) -> list[Node]:
    if test.operator in ("&&", "||"):
        return _alternatives(test.parts[0]) + _alternatives(test.parts[1])
    return [test]


def _table(node: Node) -> str | None:
    if node.called == "get" and node.parts[0].parts:
        return node.parts[0].parts[0].bare
    place = place_of(node)
    return place.table if place else None


def _compare_with(code: Code, test: MemoTest, unset: str) -> Edits:
    sign = code.dialect.unequal if test.means_stored else code.dialect.equal
    return _new_test(test, f" {sign} {unset}")


def _ask_if_stored(code: Code, test: MemoTest) -> Edits:
    assert code.dialect.is_stored
    stored, missing = code.dialect.is_stored
    return _new_test(test, stored if test.means_stored else missing)


def _new_test(test: MemoTest, after: str) -> Edits:
    """Keep the value, and replace what stands round it."""
    node, value = test.node, test.value
    edits = Edit(node.start, value.start, ""), Edit(value.end, node.end, after)
    return tuple(edit for edit in edits if edit.changes)


def _fillings(code: Code, table: str, unset: str) -> Iterator[Edits]:
    """Change the 0 that the memo is made with, or else fill it once it is made."""
    makings = code.making_of(table)
    zeros = [node for each in makings for node in each.find(Kind.NUMBER) if node.number == 0]
    if zeros:
        yield together(rewrite(zero, unset) for zero in zeros)
    if code.dialect.fill and makings:
        line = code.dialect.fill.format(table=table, value=unset)
        if makings[-1].above(Kind.FUNCTION):
            yield code.after(makings[-1], line)
        elif code.entry:
            yield code.before(code.entry.parts[-1].statements[0], line)


def _reset(code: Code, function: Node, test: MemoTest) -> Edits:
    """A cell that is added to must first go back to 0."""
    sums = [node for node in function.find(Kind.ASSIGNMENT) if node.operator == "+="]
    branch = test.node.statement
    if branch.kind is not Kind.IF or not any(n.parts[0].bare == test.value.bare for n in sums):
        return ()
    line = code.line(f"{test.value.text} = 0")
    if test.means_stored:
        return code.after(branch, line)
    return code.before(branch.parts[1].statements[0], line)
