"""A loop that counts, whether it has a header of three parts or goes over a `range`."""

import re
from typing import TYPE_CHECKING

from puddlepath.syntax.edits import Edit, Edits, shift, with_operator
from puddlepath.syntax.tree import JUMPS, LOOPS, Kind, Node

if TYPE_CHECKING:
    from puddlepath.syntax.code import ParsedCode

ONE_FURTHER = {"<": "<=", ">": ">="}
ONE_SHORTER = {"<=": "<", ">=": ">"}


def range_of(loop: Node) -> list[Node]:
    """Return the bounds of a loop over a `range`: its end, after any start."""
    is_range = loop.kind is Kind.EACH and loop.collection.called == "range"
    return loop.collection.arguments[:2] if is_range else []


def counter_of(loop: Node) -> str | None:
    """Return the name of the variable that it counts with."""
    names = [name for part in loop.header for name in part.find(Kind.NAME)]
    return names[0].text if names else None


def start_of(loop: Node) -> Node | None:
    """Return its first value, if that is written."""
    given = [each.value for part in loop.header[:1] for each in part.find(Kind.ASSIGNMENT)]
    return next(iter(range_of(loop)[:-1] or given), None)


def bounds_of(loop: Node) -> list[Node]:
    """Return what it counts up to, and what a `range` counts from."""
    return range_of(loop) + [part.right for part in loop.header if part.operator in ("<", "<=")]


def moved_end(loop: Node, step: int) -> Edits:
    """Make it stop one later, or one earlier."""
    if bounds := range_of(loop):
        return shift(bounds[-1], step)
    for part in loop.header:
        test = part.left if part.operator == "&&" else part
        if other := (ONE_FURTHER if step > 0 else ONE_SHORTER).get(test.operator):
            return with_operator(test, other)
    return ()


def moved_start(loop: Node, step: int) -> Edits:
    """Make it start one later, or one earlier if that is not below 0."""
    bounds = range_of(loop)
    if len(bounds) == 1:
        after_bracket = loop.source.index("(", loop.collection.callee.end) + 1
        return (Edit(after_bracket, after_bracket, "1, ", len(loop.text)),) if step > 0 else ()
    start = start_of(loop)
    if start is None or (start.number == 0 and step < 0):
        return ()
    return shift(start, step)


def header_text(loop: Node) -> str:
    """Return its first line up to its body, without any comment."""
    end = loop.header[-1].end
    closing = re.compile(r"[\s);:]*").match(loop.source, end, loop.body.start)
    return (loop.source[loop.start : end] + (closing[0] if closing else "")).rstrip()


def empty_loop(code: "ParsedCode") -> Node | None:
    """Return the first loop that has nothing in it."""
    loops = [loop for loop in code.find(*LOOPS) if loop.body.kind is Kind.BLOCK]
    return next((loop for loop in loops if not loop.body.find(Kind.NAME, *JUMPS)), None)
