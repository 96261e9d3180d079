"""Edits to which cell, bound, side, sign or number a line uses."""

from collections.abc import Iterable, Iterator
from itertools import pairwise, product

from puddlepath.checking.experiments.slips import values
from puddlepath.checking.mistakes.rewrites.remainders import is_the_modulus
from puddlepath.syntax.code import (
    ParsedCode,
    Place,
    alternatives_in,
    places_in,
)
from puddlepath.syntax.edits import (
    Edits,
    exchange,
    guard,
    indented_as,
    offset_of,
    only,
    rewrite,
    shift,
    together,
    with_operator,
)
from puddlepath.syntax.loops import (
    ONE_FURTHER,
    ONE_SHORTER,
    moved_end,
    moved_start,
)
from puddlepath.syntax.tree import BRANCHES, LOOPS, Kind, Node

STEPS = (1, -1)
LONGEST_DELETED = 3  # lines


def _loop_groups(code: ParsedCode) -> Iterator[list[Node]]:
    """Yield each nest of loops, each single loop, and all of them, since a slip is often copied."""
    puddles = set(code.parameters[2:])
    loops = [loop for loop in code.find(*LOOPS) if loop.is_statement]
    loops = [loop for loop in loops if not any(puddles & part.names() for part in loop.header)]
    nests = [[each for each in loops if outer.holds(each)] for outer in loops]
    yield from (nest for nest in nests if len(nest) > 1)
    yield from ([loop] for loop in loops)
    yield [loop for loop, nest in zip(loops, nests, strict=True) if nest == [loop]][:2]
    yield loops
    yield from ([loop] for loop in code.find(*LOOPS) if loop.is_statement and loop not in loops)


def loop_bounds(code: ParsedCode) -> Iterator[Edits]:
    for loops in _loop_groups(code):
        for step, move in product(STEPS, (moved_end, moved_start)):
            yield together(move(loop, step) for loop in loops)


def _other_side(code: ParsedCode, nodes: Iterable[Node]) -> Edits:
    others = dict(zip(code.sides, reversed(code.sides), strict=True))
    names = [name for node in nodes for name in node.find(Kind.NAME) if name.text in others]
    return together(rewrite(name, others[name.text]) for name in names)


def sides_exchanged(code: ParsedCode) -> Iterator[Edits]:
    """In the making of the arrays, in the loops, or in the result."""
    yield from (_other_side(code, sizes) for sizes in code.sizes.values())
    yield _other_side(code, [size for sizes in code.sizes.values() for size in sizes])
    for loops in _loop_groups(code):
        yield _other_side(code, [part for loop in loops for part in loop.header])
    yield _other_side(code, code.results)
    yield from (_other_side(code, [loop]) for loop in code.find(*LOOPS) if not loop.above(*LOOPS))


def other_result(code: ParsedCode) -> Iterator[Edits]:
    """Read the answer from the next cell along."""
    names = {name for value in code.results for name in value.names()}
    given = [each.value for each in code.find(Kind.ASSIGNMENT) if each.target.text in names]
    for value in [*code.results, *given]:
        for place, step in product([] if code.repeats(value) else places_in(value), STEPS):
            yield together(shift(index, step) for index in place.indexes)


def moved_start_cell(code: ParsedCode) -> Iterator[Edits]:
    for start, step in product(code.starts, STEPS):
        yield together(shift(index, step) for index in start.indexes)


def missing_start(code: ParsedCode) -> Iterator[Edits]:
    """Give home its 1."""
    is_set = any(place.assignment and not code.repeats(place.node) for place in code.places)
    yield from [] if is_set else values.first_one(code)


def other_jump(code: ParsedCode) -> Iterator[Edits]:
    for kind, other in (Kind.BREAK, "continue"), (Kind.CONTINUE, "break"):
        yield from (rewrite(node, code.dialect.statement(other)) for node in code.find(kind))


def return_after_the_loop(code: ParsedCode) -> Iterator[Edits]:
    """Where indentation alone put a `return` inside a loop."""
    returns = [node for node in code.find(Kind.RETURN) if node.parent and node.parent.parts[1:]]
    for node in returns if code.dialect.blocks_by_indent else []:  # each leaves a block behind
        yield from (indented_as(node, loop) for loop in node.above(*LOOPS) if loop.end == node.end)


def other_condition(code: ParsedCode) -> Iterator[Edits]:
    dialect = code.dialect
    others = {"==": [dialect.unequal], "!=": [dialect.equal]}
    others |= {"in": ["not in"], "not in": ["in"]}
    others |= {"<": ["<=", ">"], "<=": ["<"], ">": [">=", "<"], ">=": [">"]}
    for node in code.operations(*others):
        yield from (with_operator(node, other) for other in others[node.operator])
    for operator in "<", "<=", ">", ">=":  # a slip is often copied to the other neighbour
        alike = [test for test in code.operations(operator) if test.statement.kind is Kind.IF]
        yield together(with_operator(test, others[operator][0]) for test in alike)
    for branch, moved in product(code.find(*BRANCHES), (ONE_FURTHER, ONE_SHORTER)):
        alike = [test for test in branch.test.walk() if test.operator in moved]
        for pair in pairwise(alike):  # both halves of a test of the grid's edges
            yield together(with_operator(test, moved[test.operator]) for test in pair)


def other_arithmetic(code: ParsedCode) -> Iterator[Edits]:
    for node in code.operations("=", "+="):
        is_declaration = node.start != node.statement.start
        if (
            code.repeats(node)
            and node.value.names()
            and not is_declaration
            and node.target.kind is Kind.NAME
        ):
            yield with_operator(node, "+=" if node.operator == "=" else "=")
    for node in code.operations("+", "-", "*"):
        if node.statement not in code.sizes:
            yield _other_sign(node)
        if node.operator == "+" and any(each in code.sums for each in node.above()):
            yield only(node, node.left)


def _other_sign(node: Node) -> Edits:
    if offset_of(node):
        return shift(node, -2 * offset_of(node))
    return with_operator(node, "-" if node.operator == "+" else "+")


def remainder_for_quotient(code: ParsedCode) -> Iterator[Edits]:
    for node in code.operations("/", "//", "/=", "//="):
        if is_the_modulus(code, node.right):
            yield with_operator(node, "%=" if node.kind is Kind.ASSIGNMENT else "%")


def unfilled_as_0(code: ParsedCode) -> Iterator[Edits]:
    """Read a neighbour that was never given a value as 0."""
    if form := code.dialect.or_zero:
        yield together(guard(place.node, form) for place in code.neighbours)
        yield together(guard(result, form) for result in code.results if result.kind is Kind.INDEX)


def out_of_its_branch(code: ParsedCode) -> Iterator[Edits]:
    """Do a sum whether or not the test round it holds."""
    for total in code.sums:
        statement = total.statement
        for branch in statement.above(Kind.IF)[:1]:
            others = branch.then.statements
            is_one_test = len(alternatives_in(branch.test)) == 1  # else it also guards the edges
            if branch.otherwise or statement not in others or len(others) == 1 or not is_one_test:
                continue
            if statement.end == branch.end:  # only its indentation holds it there
                yield indented_as(statement, branch)
            else:
                yield code.dialect.without(statement) + code.dialect.after(branch, statement.text)


def _coordinates(code: ParsedCode) -> Iterator[list[Node]]:
    """Yield the indexes of each cell, each pair, and the arguments of each call of its own."""
    yield from (place.indexes for place in code.places)
    yield from (pair.parts for pair in code.find(Kind.LIST) if len(pair.parts) == 2)
    own = {function.title for function in code.find(Kind.FUNCTION)}
    yield from (call.arguments for call in code.calls(*own))


def other_cell(code: ParsedCode) -> Iterator[Edits]:
    twins: dict[str, list[Place]] = {}  # a cell that is written and then returned, say
    for place in code.places:
        twins.setdefault(place.node.meaning, []).append(place)
    for places in twins.values():
        if len(places) > 1 and len(places[0].indexes) == 2:
            yield together(exchange(*place.indexes) for place in places)
    for coordinates in _coordinates(code):
        for one, other in pairwise(coordinates):
            yield exchange(one, other)
            yield from (shift(one, step) + shift(other, step) for step in STEPS)
    for coordinates in _coordinates(code):
        yield from (shift(one, step) for one, step in product(coordinates, STEPS))


def other_variable(code: ParsedCode) -> Iterator[Edits]:
    """Write m for n, or i for j, in one place or one test."""
    indexes = [[index.text for index in place.indexes] for place in code.computed[:1]]
    for pair in code.sides, *indexes:
        others = dict(zip(pair, reversed(pair), strict=True))
        for name in code.find(Kind.NAME):
            is_declared = name.parent and name.parent.kind in (Kind.FUNCTION, Kind.EACH)
            is_in_header = any(part.holds(name) for part in _counting_parts(name))
            if name.text in others and not is_declared and not is_in_header:
                yield rewrite(name, others[name.text])
    yield from (_other_side(code, [branch.test]) for branch in code.find(Kind.IF))


def _counting_parts(name: Node) -> list[Node]:
    """Return what moves the nearest loop on. An edit there would mostly make it endless."""
    headers = [part for loop in name.above(Kind.LOOP)[:1] for part in loop.header]
    return [part.left if part.kind is Kind.OPERATION else part for part in headers]


def other_number(code: ParsedCode) -> Iterator[Edits]:
    for node in code.find(Kind.NUMBER):
        parent = node.parent
        if parent and not offset_of(parent) and parent.kind is not Kind.INDEX:
            others = [n for n in (0, 1, -1) if n != node.number and abs(node.number or 0) < 10]
            yield from (rewrite(node, str(other)) for other in others)


def cleared_puddle(code: ParsedCode) -> Iterator[Edits]:
    """Write 0 before a cell is skipped, which a row that is used again needs."""
    for place in code.computed[:1]:
        clearing = code.dialect.statement(f"{place.node.text} = 0")
        for loop in place.node.above(*LOOPS)[:1]:
            yield from (code.dialect.before(jump, clearing) for jump in loop.find(Kind.CONTINUE))


def never_filled(code: ParsedCode) -> Iterable[Edits]:
    return code.dialect.fill_arrays(code)


def oldest_first(code: ParsedCode) -> Iterable[Edits]:
    return code.dialect.take_oldest(code)


def one_statement_less(code: ParsedCode) -> Iterator[Edits]:
    for node in code.find(Kind.STATEMENT, Kind.IF):
        is_short = node.is_statement and len(node.lines) <= LONGEST_DELETED
        declares = node.kind is Kind.STATEMENT and len(node.parts) > 1  # it has a type
        if is_short and not declares and node not in code.sizes:
            yield code.dialect.without(node)
