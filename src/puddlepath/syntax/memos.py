"""Where a recursion asks its memo whether a cell has been computed."""

from collections.abc import Iterator
from typing import NamedTuple

from puddlepath.syntax.code import alternatives_in, place_of
from puddlepath.syntax.tree import BRANCHES, Kind, Node

LONGEST_SIDE_OF_A_TABLE = 1002  # that an edit adds; a larger one would fill the memory
_MEANS_STORED = {"!=": True, ">": True, "==": False, "<=": False}  # compared with the unset value


class MemoTest(NamedTuple):
    """A test of whether `value`, a cell of the memo, has been computed."""

    node: Node
    value: Node
    table: str
    means_stored: bool


def memo_tests(function: Node, unset: int) -> Iterator[MemoTest]:
    """Yield the tests that take a number for "not computed"."""
    aliases = aliases_in(function)
    for branch in function.find(*BRANCHES):
        for node in alternatives_in(branch.test):
            value, means_stored = node, True
            if unset != 0 and node.kind is not Kind.OPERATION:
                continue  # `if memo[y][x]` and its negation test for 0
            if node.kind is Kind.NOT:
                value, means_stored = node.value, False
            elif node.operator in _MEANS_STORED and node.right.number == unset:
                value, means_stored = node.left, _MEANS_STORED[node.operator]
            if table := table_of(value) or aliases.get(value.text):
                yield MemoTest(node, value, table, means_stored)


def aliases_in(function: Node) -> dict[str, str]:
    """Return the array that each name stands for a cell of, as in `int& ret = memo[y][x]`."""
    named = [node for node in function.find(Kind.ASSIGNMENT) if node.target.kind is Kind.NAME]
    return {node.target.text: table for node in named if (table := table_of(node.value))}


def table_of(node: Node) -> str | None:
    """Return the name of the array or dictionary that a node reads."""
    if node.called == "get" and node.callee.kind is Kind.MEMBER:
        return node.callee.owner.text
    place = place_of(node)
    return place.table if place else None


def moving_parameters(function: Node) -> dict[str, str]:
    """Return the names that a recursion's own calls add to or take from, each with its sign."""
    calls = [call for call in function.find(Kind.CALL) if call.called == function.title]
    moves = [move for call in calls for move in call.arguments if move.operator in ("+", "-")]
    return {move.left.text: move.operator for move in sorted(moves, key=lambda m: m.left.text)}
