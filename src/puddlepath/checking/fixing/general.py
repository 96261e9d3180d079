"""Small edits that belong to no named mistake."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise, product

from puddlepath.checking.fixing.code import (
    EXTREMES,
    Code,
    Place,
    indent_of,
    places_in,
    range_of,
    start_of,
)
from puddlepath.checking.fixing.edits import (
    Edit,
    Edits,
    exchange,
    guard,
    is_operand,
    offset_of,
    rewrite,
    shift,
    together,
    with_operator,
)
from puddlepath.checking.fixing.remainders import is_the_modulus
from puddlepath.checking.fixing.remedy import Remedy, Symptom
from puddlepath.checking.fixing.tree import LOOPS, Kind, Node
from puddlepath.messages import Message
from puddlepath.messages import fixing as words

_STEPS = (1, -1)
_ONE_FURTHER = {"<": "<=", ">": ">="}
_ONE_SHORTER = {"<=": "<", ">=": ">"}


def _loop_groups(code: Code) -> Iterator[list[Node]]:
    """Yield each nest of loops, each single loop, and all of them, since a slip is often copied."""
    loops = [loop for loop in code.find(*LOOPS) if loop.is_statement]
    loops = [loop for loop in loops if not set(code.parameters[2:]) & _header_names(loop)]
    nests = [[each for each in loops if outer.holds(each)] for outer in loops]
    yield from (nest for nest in nests if len(nest) > 1)
    yield from ([loop] for loop in loops)
    yield [loop for loop, nest in zip(loops, nests, strict=True) if nest == [loop]][:2]
    yield loops


def _header_names(loop: Node) -> set[str]:
    return {name for part in loop.parts[:-1] for name in part.names()}


def _moved_end(loop: Node, step: int) -> Edits:
    if bounds := range_of(loop):
        return shift(bounds[-1], step)
    for test in loop.parts[:-1]:
        test = test.parts[0] if test.operator == "&&" else test
        if other := (_ONE_FURTHER if step > 0 else _ONE_SHORTER).get(test.operator):
            return with_operator(test, other)
    return ()


def _moved_start(loop: Node, step: int) -> Edits:
    bounds = range_of(loop)
    if len(bounds) == 1:
        return (Edit(bounds[0].start, bounds[0].start, "1, ", len(loop.text)),) if step > 0 else ()
    start = start_of(loop)
    is_below_zero = start and start.number == 0 and step < 0
    return shift(start, step) if start and not is_below_zero else ()


def _loop_bounds(code: Code) -> Iterator[Edits]:
    for loops in _loop_groups(code):
        for step, move in product(_STEPS, (_moved_end, _moved_start)):
            yield together(move(loop, step) for loop in loops)


def _sides(code: Code) -> list[str]:
    """Return the names of the grid's two sides."""
    if len(code.parameters) > 1:
        return code.parameters[:2]
    names = [name.text for loop in code.find(*LOOPS) for name in _bound_names(loop)]
    return list(dict.fromkeys(names))[:2]


def _bound_names(loop: Node) -> list[Node]:
    tests = [part.parts[1] for part in loop.parts[:-1] if part.operator in ("<", "<=")]
    return [name for bound in range_of(loop) + tests for name in bound.find(Kind.NAME)]


def _other_side(code: Code, nodes: Iterable[Node]) -> Edits:
    sides = _sides(code)
    others = dict(zip(sides, reversed(sides), strict=True))
    names = [name for node in nodes for name in node.find(Kind.NAME) if name.text in others]
    return together(rewrite(name, others[name.text]) for name in names)


def _sides_exchanged(code: Code) -> Iterator[Edits]:
    """In the making of the arrays, in the loops, or in the result."""
    yield from (_other_side(code, sizes) for sizes in code.sizes.values())
    yield _other_side(code, [size for sizes in code.sizes.values() for size in sizes])
    for loops in _loop_groups(code):
        yield _other_side(code, [part for loop in loops for part in loop.parts[:-1]])
    yield _other_side(code, code.results)


def _other_result(code: Code) -> Iterator[Edits]:
    """Read the answer from the next cell along."""
    values = list(code.results)
    names = {name for value in values for name in value.names()}
    values += [each.parts[1] for each in code.find(Kind.ASSIGNMENT) if each.parts[0].text in names]
    for value in values:
        for place, step in product(places_in(value), _STEPS):
            if not code.repeats(value):
                yield together(shift(index, step) for index in place.indexes)


def _moved_start_cell(code: Code) -> Iterator[Edits]:
    for start, step in product(code.starts, _STEPS):
        yield together(shift(index, step) for index in start.indexes)


def _missing_start(code: Code) -> Iterator[Edits]:
    """Give home its 1."""
    is_set = any(p.is_written and not code.repeats(p.node) for p in code.places)
    for place in [] if is_set else code.computed[:1]:
        for loop in place.node.above(*LOOPS)[-1:]:
            for indexes in product("01", repeat=min(len(place.indexes), 2)):
                cell = place.table + "".join(f"[{index}]" for index in indexes)
                yield code.before(loop, code.line(f"{cell} = 1"))


def _other_jump(code: Code) -> Iterator[Edits]:
    for node in code.find(Kind.BREAK):
        yield rewrite(node, node.text.replace("break", "continue"))
    for node in code.find(Kind.CONTINUE):
        yield rewrite(node, node.text.replace("continue", "break"))


def _return_after_the_loop(code: Code) -> Iterator[Edits]:
    """Where indentation alone put a `return` inside a loop."""
    for node in [] if code.dialect.has_braces else code.find(Kind.RETURN):
        for loop in node.above(*LOOPS):
            if loop.end == node.end:
                yield _indented_as(node, loop)


def _indented_as(statement: Node, other: Node) -> Edits:
    return (Edit(statement.start - len(indent_of(statement)), statement.start, indent_of(other)),)


def _other_condition(code: Code) -> Iterator[Edits]:
    dialect = code.dialect
    others = {"&&": [dialect.either], "||": [dialect.both]}
    others |= {"==": [dialect.unequal], "!=": [dialect.equal]}
    others |= {"in": ["not in"], "not in": ["in"]}
    others |= {"<": ["<=", ">"], "<=": ["<"], ">": [">=", "<"], ">=": [">"]}
    for node in code.find(Kind.OPERATION):
        yield from (with_operator(node, other) for other in others.get(node.operator, []))
    for branch in code.find(Kind.IF, Kind.CHOICE):  # both halves of a test of the grid's edges
        tests = branch.parts[0].find(Kind.OPERATION)
        for moved in _ONE_FURTHER, _ONE_SHORTER:
            alike = [test for test in tests if test.operator in moved]
            for one, other in pairwise(alike):
                yield together(with_operator(t, moved[t.operator]) for t in (one, other))


def _other_arithmetic(code: Code) -> Iterator[Edits]:
    for node in code.find(Kind.ASSIGNMENT):
        is_declaration = node.start != node.statement.start
        is_worked_out = code.repeats(node) and bool(node.parts[1].names())
        if is_worked_out and node.operator in ("=", "+=") and not is_declaration:
            yield with_operator(node, "+=" if node.operator == "=" else "=")
    for node in code.find(Kind.OPERATION):
        if node.operator in ("+", "-", "*") and node.statement not in code.sizes:
            yield with_operator(node, "-" if node.operator == "+" else "+")
        if node.sign and node.operator == "+" and any(each in code.sums for each in node.above()):
            without_its_right = len(node.source[: node.sign.start].rstrip())
            yield (Edit(without_its_right, node.end, ""),)


def _sum_of_both(code: Code) -> Iterator[Edits]:
    """Add two neighbours up where the smaller or the larger was taken, with or without a step."""
    for call in code.find(Kind.CALL):
        if call.called in EXTREMES and len(call.parts) == 3 and code.repeats(call):
            one, other = call.parts[1:]
            if one.kind is other.kind and one.kind in (Kind.INDEX, Kind.CALL):
                whole = call.parent if call.parent and offset_of(call.parent) else call
                yield (
                    Edit(call.start, one.start, "(" if is_operand(whole) else ""),
                    Edit(one.end, other.start, " + "),
                    Edit(other.end, whole.end, ")" if is_operand(whole) else ""),
                )


def _remainder_for_quotient(code: Code) -> Iterator[Edits]:
    for node in code.find(Kind.OPERATION, Kind.ASSIGNMENT):
        if node.operator in ("/", "//", "/=", "//=") and is_the_modulus(code, node.parts[1]):
            yield with_operator(node, "%=" if node.kind is Kind.ASSIGNMENT else "%")


def _unfilled_as_0(code: Code) -> Iterator[Edits]:
    """Read a neighbour that was never given a value as 0."""
    if form := code.dialect.or_zero:
        yield together(guard(place.node, form) for place in code.neighbours)


def _out_of_its_branch(code: Code) -> Iterator[Edits]:
    """Do a sum whether or not the test round it holds."""
    for total in code.sums:
        statement = total.statement
        for branch in statement.above(Kind.IF)[:1]:
            others = branch.parts[1].statements
            if len(branch.parts) > 2 or statement not in others or len(others) == 1:
                continue
            if statement.end == branch.end:  # only its indentation holds it there
                yield _indented_as(statement, branch)
            else:
                yield code.without(statement) + code.after(branch, statement.text)


def _coordinates(code: Code) -> Iterator[list[Node]]:
    """Yield the indexes of each cell, each pair, and the arguments of each call of its own."""
    own = {function.title for function in code.find(Kind.FUNCTION)}
    yield from (place.indexes for place in code.places)
    yield from (pair.parts for pair in code.find(Kind.LIST) if len(pair.parts) == 2)
    yield from (call.parts[1:] for call in code.find(Kind.CALL) if call.called in own)


def _other_cell(code: Code) -> Iterator[Edits]:
    twins: dict[str, list[Place]] = {}  # a cell that is written and then returned, say
    for place in code.places:
        twins.setdefault(place.node.bare, []).append(place)
    for places in twins.values():
        if len(places) > 1 and len(places[0].indexes) == 2:
            yield together(exchange(*place.indexes) for place in places)
    for coordinates in _coordinates(code):
        for one, other in pairwise(coordinates):
            yield exchange(one, other)
            yield from (shift(one, step) + shift(other, step) for step in _STEPS)
    for coordinates in _coordinates(code):
        yield from (shift(one, step) for one, step in product(coordinates, _STEPS))


def _other_variable(code: Code) -> Iterator[Edits]:
    """Write m for n, or i for j, in one place or one test."""
    indexes = [[index.text for index in place.indexes] for place in code.computed[:1]]
    for pair in _sides(code), *indexes:
        others = dict(zip(pair, reversed(pair), strict=True))
        for name in code.find(Kind.NAME):
            is_declared = name.parent and name.parent.kind in (Kind.FUNCTION, Kind.EACH)
            is_in_header = any(part.holds(name) for part in _counting_parts(name))
            if name.text in others and not is_declared and not is_in_header:
                yield rewrite(name, others[name.text])
    yield from (_other_side(code, branch.parts[:1]) for branch in code.find(Kind.IF))


def _counting_parts(name: Node) -> list[Node]:
    """Return what moves the nearest loop on. An edit there would mostly make it endless."""
    headers = [part for loop in name.above(Kind.LOOP)[:1] for part in loop.parts[:-1]]
    return [part.parts[0] if part.kind is Kind.OPERATION else part for part in headers]


def _other_number(code: Code) -> Iterator[Edits]:
    for node in code.find(Kind.NUMBER):
        parent = node.parent
        if parent and not offset_of(parent) and parent.kind is not Kind.INDEX:
            others = [n for n in (0, 1, -1) if n != node.number and abs(node.number or 0) < 10]
            yield from (rewrite(node, str(other)) for other in others)


def _cleared_puddle(code: Code) -> Iterator[Edits]:
    """Write 0 before a cell is skipped, which a row that is used again needs."""
    for place in code.computed[:1]:
        for loop in place.node.above(*LOOPS)[:1]:
            for jump in loop.find(Kind.CONTINUE):
                yield code.before(jump, code.line(f"{place.node.text} = 0"))


def _oldest_first(code: Code) -> Iterator[Edits]:
    for call in code.find(Kind.CALL):
        if call.text.endswith(".pop()") and code.dialect.takes_oldest:
            yield (Edit(call.end - len("pop()"), call.end, code.dialect.takes_oldest),)


def _one_statement_less(code: Code) -> Iterator[Edits]:
    for node in code.find(Kind.STATEMENT, Kind.IF):
        is_short = node.is_statement and node.text.count("\n") <= 2
        declares = code.dialect.has_braces and node.kind is Kind.STATEMENT and len(node.parts) > 1
        if is_short and not declares and node not in code.sizes:
            yield code.without(node)


def _remedy(
    propose: Callable[[Code], Iterable[Edits]],
    said: tuple[Message, Message],
    cures: Symptom = Symptom.WRONG,
) -> Remedy:
    hint, reason = said
    return Remedy(propose=propose, cures=cures, hint=hint, reason=reason)


MOVED_START = _remedy(_moved_start_cell, words.START, Symptom.DRY)
SUM_OF_BOTH = _remedy(_sum_of_both, words.ARITHMETIC, Symptom.DRY)
# Slips so common that they are tried together with the named mistakes.
COMMON = [
    _remedy(_other_result, words.RESULT, Symptom.DRY),
    _remedy(_missing_start, words.START, Symptom.DRY),
    MOVED_START,
    _remedy(_return_after_the_loop, words.EARLY_RETURN, Symptom.DRY),
    _remedy(_sides_exchanged, words.SIDES, Symptom.DRY),
    _remedy(_loop_bounds, words.BOUNDS, Symptom.DRY),
    _remedy(_other_jump, words.JUMP, Symptom.SMALL),
    _remedy(_oldest_first, words.ORDER, Symptom.SMALL),
    _remedy(_remainder_for_quotient, words.QUOTIENT),
    SUM_OF_BOTH,
    _remedy(_out_of_its_branch, words.BRANCH, Symptom.DRY),
]
RARER = [
    _remedy(_unfilled_as_0, words.UNFILLED, Symptom.SMALL),
    _remedy(_other_condition, words.CONDITION),
    _remedy(_other_arithmetic, words.ARITHMETIC),
    _remedy(_cleared_puddle, words.SKIPPED_CELL, Symptom.WET),
    _remedy(_loop_bounds, words.BOUNDS, Symptom.WET),
    _remedy(_sides_exchanged, words.SIDES, Symptom.WET),
    _remedy(_other_number, words.NUMBER, Symptom.SMALL),
    _remedy(_one_statement_less, words.STATEMENT),
    _remedy(_other_cell, words.CELL, Symptom.SMALL),
    _remedy(_other_variable, words.VARIABLE, Symptom.SMALL),
]
