"""Edits to code that is one keystroke from what was meant."""

from collections.abc import Iterator
from itertools import combinations, product

from puddlepath.syntax.code import ParsedCode, alternatives_in
from puddlepath.syntax.edits import (
    Edit,
    Edits,
    blaming,
    only,
    rewrite,
    together,
    with_operator,
    wrap,
)
from puddlepath.syntax.loops import ONE_FURTHER, ONE_SHORTER, counter_of
from puddlepath.syntax.tree import BRANCHES, LOOPS, Kind, Node

_LENGTHS = (".length", ".size")


def stray_semicolon(code: ParsedCode) -> Iterator[Edits]:
    """Delete a semicolon that is the whole body of an `if` or a loop."""
    bodies = [*(b.then for b in code.find(Kind.IF)), *(loop.body for loop in code.find(*LOOPS))]
    yield from (rewrite(body, "") for body in bodies if body.text == ";")


def own_counter(code: ParsedCode) -> Iterator[Edits]:
    """Make a loop test and step its own variable, and not that of the loop round it."""
    for loop in code.find(Kind.LOOP):
        own, outer = counter_of(loop), {counter_of(each) for each in loop.above(*LOOPS)}
        for part in loop.header[1:]:
            for name in part.find(Kind.NAME)[:1]:
                if own and name.text in outer and own not in part.names():
                    yield rewrite(name, own)


def sum_for_increment(code: ParsedCode) -> Iterator[Edits]:
    """Pass `x + 1` to a call, where `x++` passed x."""
    for function in code.recursions:
        steps = [a for call in code.calls(function.title) for a in call.arguments]
        steps = [step for step in steps if "++" in step.text or "--" in step.text]
        signs = {step: "+" if "++" in step.text else "-" for step in steps}
        yield together(rewrite(s, f"{s.text.strip('+-')} {sign} 1") for s, sign in signs.items())


def other_length(code: ParsedCode) -> Iterator[Edits]:
    """Take the length of a list of rows for that of one row, or the other way round."""
    measured = [node.owner for node in code.find(Kind.MEMBER) if node.text.endswith(_LENGTHS)]
    measured += [argument for call in code.calls("len") for argument in call.arguments]
    for node in measured:
        if node.kind is Kind.INDEX and node.array.text in code.parameters:
            yield only(node, node.array)
        elif node.text in code.parameters[:1]:
            yield wrap(node, "", "[0]")


def other_junction(code: ParsedCode) -> Iterator[Edits]:
    """Write `and` for `or`, or `or` for `and`."""
    others = {"&&": code.dialect.either, "||": code.dialect.both}
    for node in code.operations(*others):
        if node.above(*BRANCHES, Kind.RETURN, Kind.CALL) and not _tests_for_the_goal(code, node):
            yield with_operator(node, others[node.operator])


def _tests_for_the_goal(code: ParsedCode, junction: Node) -> bool:
    """With `or`, a recursion stops on the border. That suits dry grids, and is a new mistake."""
    is_one_cell = junction.operator == "&&" and all(t.operator == "==" for t in junction.operands)
    return is_one_cell and any(function.holds(junction) for function in code.recursions)


def past_line_breaks(code: ParsedCode) -> Iterator[Edits]:
    """Put a space before scanf's %c, so that it skips the end of a line."""
    formats = [call.arguments[0] for call in code.calls("scanf") if call.arguments]
    starts = [each.start + 1 for each in formats if each.text.startswith('"%c')]
    yield tuple(Edit(start, start, " ") for start in starts)


def add_for_assign(code: ParsedCode) -> Iterator[Edits]:
    """Add to a cell, where it was written over, or the other way round."""
    sums = [cell.assignment for cell in code.computed if cell.assignment]
    for old, new in ("=", "+="), ("+=", "="):
        changes = [_with_sign(node, new) for node in sums if node.operator == old]
        yield from changes
        yield together(changes)


def _with_sign(assignment: Node, operator: str) -> Edits:
    """Keep a remainder round the whole sum, or the edit would make a new mistake."""
    if operator == "+=" and assignment.value.operator == "%":
        return wrap(assignment.value.left, f"({assignment.target.text} + ", ")")
    return with_operator(assignment, operator)


def return_after_the_search(code: ParsedCode) -> Iterator[Edits]:
    """Where a loop returns either way in its first round, return the second result after it."""
    for loop in code.find(*LOOPS):
        for branch in [each for each in loop.body.statements if each.kind is Kind.IF]:
            last = branch.otherwise.statements[-1:] if branch.otherwise else []
            if last and last[0].kind is Kind.RETURN and branch.then.find(Kind.RETURN):
                skipping = rewrite(last[0], code.dialect.statement("continue"))
                yield skipping + code.dialect.after(loop, last[0].text) + blaming(last[0])


def unused_result(code: ParsedCode) -> Iterator[Edits]:
    """Return a test that stands alone at the end of a function."""
    for function in code.find(Kind.FUNCTION):
        for last in function.body.statements[-1:]:
            value = last.value if last.kind is Kind.STATEMENT and last.parts else None
            if value and value.operator in ("&&", "||", "==", "!="):
                yield wrap(last, "return ", "")


def own_name(code: ParsedCode) -> Iterator[Edits]:
    """Stop an inner variable from hiding, or overwriting, an outer one of the same name."""
    for loop in code.find(Kind.EACH):
        taken = loop.variable.names() & set(code.parameters)
        uses = [name for part in (loop.variable, loop.body) for name in part.find(Kind.NAME)]
        yield together(rewrite(name, f"{name.text}2") for name in uses if name.text in taken)
    declared = [a for a in code.find(Kind.ASSIGNMENT) if a.statement.kind is Kind.STATEMENT]
    declared = [a for a in declared if a.parent is a.statement and a.start > a.statement.start]
    for outer, inner in combinations(declared, 2):
        block = outer.statement.parent
        if outer.target.text == inner.target.text and block and block.holds(inner):
            yield (Edit(inner.statement.start, inner.start, ""),)


def other_edge(code: ParsedCode) -> Iterator[Edits]:
    """Move a test of the grid's edges by one: both of its halves, or either."""
    for branch, moved in product(code.find(*BRANCHES), (ONE_FURTHER, ONE_SHORTER)):
        alike = [test for test in alternatives_in(branch.test) if test.operator in moved]
        edits = [with_operator(t, moved[t.operator]) for t in alike if t.right.kind is Kind.NAME]
        yield together(edits)
        yield from edits
