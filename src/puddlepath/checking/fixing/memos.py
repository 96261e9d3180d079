"""The repairs of a memo. Most take edits in several places."""

from collections.abc import Iterator
from typing import NamedTuple

from puddlepath.checking.fixing.code import Code, place_of, places_in
from puddlepath.checking.fixing.edits import Edit, Edits, rewrite, together, with_operator
from puddlepath.checking.fixing.tree import Kind, Node

_MEANS_STORED = {"!=": True, ">": True, "==": False, "<=": False}  # compared with the unset value


class MemoTest(NamedTuple):
    """A test of whether `value`, a cell of the memo, has been computed."""

    node: Node
    value: Node
    table: str
    means_stored: bool


def mark_the_uncomputed(code: Code) -> Iterator[Edits]:
    """Start the memo with a number that no count can be, and test for that number."""
    unset = _free_number(code)
    for function in code.recursions:
        tests = list(_memo_tests(function, unset=0))
        for table in dict.fromkeys(test.table for test in tests):
            own = [test for test in tests if test.table == table]
            retested = together(_compare_with(code, test, unset) for test in own)
            for filling in _fillings(code, table, unset):
                yield filling + retested + _reset(code, function, own[0])
            if code.dialect.is_stored and not code.making_of(table):  # a dictionary
                yield together(_ask_if_stored(code, test) for test in own)


def start_the_sum_at_0(code: Code) -> Iterator[Edits]:
    """Clear the -1 of "not computed" before a cell is added to."""
    for function in code.recursions:
        for test in _memo_tests(function, unset=-1):
            yield _reset(code, function, test)


def use_the_memo(code: Code) -> Iterator[Edits]:
    """Finish a memo that is looked in but never written, or written but never looked in."""
    for function in code.recursions:
        written = [place for place in places_in(function) if place.is_written]
        given = [each.parts[0] for each in function.find(Kind.RETURN) if each.parts]
        looked_up = [value for value in given[:-1] if place_of(value)]
        if looked_up and not written:
            cell, last = looked_up[0].text, given[-1]
            storing = Edit(last.statement.start, last.start, f"{cell} = ")
            yield (storing, *code.after(last.statement, code.line(f"return {cell}")))
        elif written and not looked_up:
            place, unset = written[0], _free_number(code)
            work = next(s for s in function.parts[-1].statements if s.holds(place.node))
            asking = f"{place.node.text} {code.dialect.unequal} {unset}"
            looking = code.before(work, code.when(asking, f"return {place.node.text}"))
            if _is_added_to(function, place.node):
                looking += code.before(work, code.line(f"{place.node.text} = 0"))
            yield from (filling + looking for filling in _fillings(code, place.table, unset))


def _free_number(code: Code) -> str:
    is_taken = any(node.number == -1 for node in code.find(Kind.NUMBER) if _is_stored(node))
    return "-2" if is_taken else "-1"


def _is_stored(number: Node) -> bool:
    parent = number.parent
    return parent is not None and parent.operator == "=" and parent.parts[0].kind is Kind.INDEX


def _memo_tests(function: Node, unset: int) -> Iterator[MemoTest]:
    assignments = [node.parts for node in function.find(Kind.ASSIGNMENT)]
    # As in `int& ret = memo[y][x]`.
    aliases = {
        a.text: table for a, b in assignments if a.kind is Kind.NAME and (table := _table(b))
    }
    for branch in function.find(Kind.IF, Kind.CHOICE):
        for node in _alternatives(branch.parts[0]):
            value, means_stored = node, True
            if unset != 0 and node.kind is not Kind.OPERATION:
                continue  # `if memo[y][x]` and its negation test for 0
            if node.kind is Kind.NOT:
                value, means_stored = node.parts[0], False
            elif node.operator in _MEANS_STORED and node.parts[1].number == unset:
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
    narrowed = _only_puddles_are_negative(code, table)
    if zeros:
        yield together(rewrite(zero, unset) for zero in zeros) + narrowed
    if code.dialect.fill and makings:
        line = code.dialect.fill.format(table=table, value=unset)
        if makings[-1].above(Kind.FUNCTION):
            yield code.after(makings[-1], line) + narrowed
        elif code.entry:
            yield code.before(code.entry.parts[-1].statements[0], line) + narrowed


def _only_puddles_are_negative(code: Code, table: str) -> Edits:
    """Write `== -1` for `< 0`, which would take the cells that are not computed for puddles."""
    tests = [node for node in code.find(Kind.OPERATION) if node.operator == "<"]
    tests = [test for test in tests if test.parts[1].number == 0 and _table(test.parts[0]) == table]
    return together(
        with_operator(test, code.dialect.equal) + rewrite(test.parts[1], "-1") for test in tests
    )


def _is_added_to(function: Node, cell: Node) -> bool:
    sums = [node for node in function.find(Kind.ASSIGNMENT) if node.operator == "+="]
    return any(node.parts[0].bare == cell.bare for node in sums)


def _reset(code: Code, function: Node, test: MemoTest) -> Edits:
    """A cell that is added to must first go back to 0."""
    branch = test.node.statement
    if branch.kind is not Kind.IF or not _is_added_to(function, test.value):
        return ()
    line = code.line(f"{test.value.text} = 0")
    if test.means_stored:
        return code.after(branch, line)
    return code.before(branch.parts[1].statements[0], line)
