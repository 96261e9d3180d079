"""Where a solution reads a puddle's coordinates, and how it asks whether a cell is one."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from puddlepath.problems.problem import Parameter
from puddlepath.syntax.code import ParsedCode, Place, place_of
from puddlepath.syntax.edits import Edits, offset_of, rewrite, text_with, together, with_operator
from puddlepath.syntax.tree import BRANCHES, LOOPS, Kind, Node

_OPPOSITES = {"==": "!=", "===": "!==", "in": "not in", "<": ">=", ">": "<="}
_OPPOSITES |= {opposite: sign for sign, opposite in _OPPOSITES.items()}


class Reading(NamedTuple):
    """The uses of a puddle's first number, and those of its second."""

    firsts: list[Node]
    seconds: list[Node]
    pattern: Node | None = None  # the `x, y` that gave them their names


def readings(code: ParsedCode) -> Iterator[Reading]:
    """Yield each place where coordinates meet the puddles."""
    if not code.problem.passes(Parameter.PUDDLES):
        yield from _looks_at_the_map(code)
        return
    lists = names_of_the_list(code)
    yield from _by_index(code, lists)
    for variable, scope in _each_puddle(code, lists):
        if variable.kind is Kind.LIST and len(variable.parts) == 2:
            uses = [name for name in scope.find(Kind.NAME) if name.parent is not variable]
            xs, ys = ([use for use in uses if use.text == each.text] for each in variable.parts)
            if xs and ys:
                yield Reading(xs, ys, variable)
    for pair in pairs_sought(code):
        first, second = pair.parts
        yield Reading([first], [second])


def names_of_the_list(code: ParsedCode) -> set[str]:
    """Return the parameter that holds the puddles, and the variables that are made of it."""
    names = set(code.parameters[-1:])
    for node in code.find(Kind.ASSIGNMENT):
        is_whole = (
            node.target.kind in (Kind.NAME, Kind.MEMBER) and node.value.kind is not Kind.INDEX
        )
        if is_whole and names & node.value.names() and not node.above(*LOOPS):
            names.add(node.target.text)
    for function in code.find(Kind.FUNCTION):
        for call in code.calls(function.title) if function.title else []:
            # From the right, since a method's `self` is not among its arguments.
            given = zip(reversed(call.arguments), reversed(function.parameters), strict=False)
            names |= {name.text for argument, name in given if argument.text in names}
    return names


def pairs_sought(code: ParsedCode) -> Iterator[Node]:
    """Yield the `[x, y]` of each `[x, y] in puddles`, and of the like."""
    lists = names_of_the_list(code)
    for pair in code.find(Kind.LIST):
        test = pair.parent
        if test is None or len(pair.parts) != 2:
            continue
        is_test = test.operator in ("in", "not in", "==") or test.called in code.dialect.searches
        if is_test and lists & test.names():
            yield pair


def marks(code: ParsedCode) -> Iterator[tuple[Place, Node]]:
    """Yield each cell of the table of counts that a puddle is written to, with its mark."""
    if not code.problem.passes(Parameter.PUDDLES):
        return
    tables, lists = {place.table for place in code.computed}, names_of_the_list(code)
    for node in code.find(Kind.ASSIGNMENT):
        cell = place_of(node.target)
        headers = [part for loop in node.above(*LOOPS)[:1] for part in loop.header]
        headers += [call.callee for call in node.above(Kind.CALL)]  # puddles.forEach(...)
        if cell and cell.table in tables and any(lists & part.names() for part in headers):
            yield cell, node.value


def _each_puddle(code: ParsedCode, lists: set[str]) -> Iterator[tuple[Node, Node]]:
    """Yield each variable or pattern that is given one puddle, with the code that can use it."""
    singles = set()
    for node in code.nodes:
        variable = scope = None
        if node.kind is Kind.EACH and lists & node.collection.names():
            variable, scope = node.variable, node.body
        elif node.parameters and node.parent and node.parent.kind is Kind.CALL:
            if lists & node.parent.callee.names():  # puddles.some(...)
                variable, scope = node.parameters[0], node.body
        elif node.kind is Kind.ASSIGNMENT:
            place = place_of(node.value)
            is_one = place and place.table in lists and len(place.indexes) == 1
            if is_one or node.value.text in singles:
                variable, scope = node.target, node.statement.parent
        if variable and scope:
            singles.add(variable.text)
            yield variable, scope


def _by_index(code: ParsedCode, lists: set[str]) -> Iterator[Reading]:
    """Yield the `p[0]` and `p[1]` of each loop."""
    singles = {variable.text for variable, _ in _each_puddle(code, lists)}
    by_loop: dict[Node, Reading] = {}
    for place in code.places:
        depth = 1 if place.table in singles else 2
        if place.table in singles | lists and len(place.indexes) == depth:
            loop = [*place.node.above(*LOOPS, Kind.FUNCTION), code.root][0]
            reading = by_loop.setdefault(loop, Reading([], []))
            if place.indexes[-1].number in (0, 1):
                uses = reading.seconds if place.indexes[-1].number else reading.firsts
                uses.append(place.node)
    return (reading for reading in by_loop.values() if reading.firsts and reading.seconds)


def _looks_at_the_map(code: ParsedCode) -> Iterator[Reading]:
    """A judge's matrix, or a program's map, is indexed by row and column."""
    for place in code.places:
        test = place.node.parent
        is_compared_with_a_symbol = test and any(p.kind is Kind.LITERAL for p in test.parts)
        is_map = place.table in code.parameters or is_compared_with_a_symbol
        is_inner = len(place.indexes) == 2 and all(index.names() for index in place.indexes)
        if is_map and is_inner and code.repeats(place.node):
            yield Reading(place.indexes[:1], place.indexes[1:])


def puddle_test_for(code: ParsedCode, cell: Place) -> str | None:
    """Return the main loop's own test for a puddle, written for another cell of the table."""
    for main in code.computed[:1]:
        variables = [index.text for index in main.indexes]
        values = dict(zip(variables, cell.indexes, strict=False))
        for branch in [*main.node.above(*LOOPS), code.root][0].find(*BRANCHES):
            test = branch.test.right if branch.test.operator == "&&" else branch.test
            if set(variables) <= test.names() and test.find(Kind.INDEX, Kind.LIST, Kind.CALL):
                adds = any("+" in node.operator for node in branch.then.walk())
                means_dry = adds or bool(branch.then.names() - {main.table, *variables})
                return _rewritten(code, test, values, negated=means_dry)
    return None


def _rewritten(code: ParsedCode, test: Node, values: Mapping[str, Node], *, negated: bool) -> str:
    names = [name for name in test.find(Kind.NAME) if name.text in values]
    edits = together(_substituted(name, values[name.text]) for name in names)
    if not negated:
        return text_with(test, edits)
    if test.kind is Kind.NOT:
        return text_with(test.value, edits)
    if test.sign and test.sign.text in _OPPOSITES:
        return text_with(test, edits + with_operator(test, _OPPOSITES[test.sign.text]))
    return code.dialect.negation.format(text_with(test, edits))


def _substituted(name: Node, value: Node) -> Edits:
    """Write `i + 1` for an i of 0 as `1`."""
    if name.parent and offset_of(name.parent) and value.number is not None:
        return rewrite(name.parent, str(int(value.number) + offset_of(name.parent)))
    return rewrite(name, value.text)
