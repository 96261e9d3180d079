"""Edits to what runs, and in what order: tests, jumps, loops and queues."""

from collections.abc import Iterator
from itertools import pairwise, product

from puddlepath.checking.mistakes.rewrites.edges import guard_the_first_row
from puddlepath.syntax.code import ParsedCode, Place, alternatives_in, place_of, places_in
from puddlepath.syntax.edits import (
    Edit,
    Edits,
    blaming,
    exchange,
    indent_of,
    only,
    rewrite,
    together,
    with_operator,
)
from puddlepath.syntax.loops import moved_end, moved_start
from puddlepath.syntax.memos import LONGEST_SIDE_OF_A_TABLE, moving_parameters
from puddlepath.syntax.tree import BRANCHES, JUMPS, LOOPS, Kind, Node

LONGEST_MOVED = 4  # lines
_ORDERS = ("<", "<=", ">", ">=")


def if_for_else_if(code: ParsedCode) -> Iterator[Edits]:
    """Let two branches both run."""
    for branch in code.find(Kind.IF):
        second = branch.otherwise.statements[0] if branch.otherwise else None
        if second is None or second.kind is not Kind.IF or not code.repeats(branch):
            continue
        if second.text.startswith("elif"):
            yield (Edit(second.start, second.start + len("el"), ""),)
        elif second is branch.otherwise and branch.parent and branch.parent.kind is Kind.BLOCK:
            start = second.source.rindex("else", branch.then.end, second.start)
            yield (Edit(start, second.start, ""),)


def edges_before_the_index(code: ParsedCode) -> Iterator[Edits]:
    """Put the tests that guard an index before the one that uses it."""
    for branch in code.find(*BRANCHES):
        tests = alternatives_in(branch.test)
        in_order = sorted(tests, key=lambda test: bool(test.find(Kind.INDEX)))
        junctions = {test.parent.operator for test in tests if test.parent}
        indexes = {
            n for test in tests for p in places_in(test) for i in p.indexes for n in i.names()
        }
        is_guarded = any(indexes & test.names() for test in tests if not test.find(Kind.INDEX))
        if len(junctions) == 1 and is_guarded:
            yield together(
                rewrite(a, b.text) for a, b in zip(tests, in_order, strict=True) if a is not b
            )


def other_order(code: ParsedCode) -> Iterator[Edits]:
    """Exchange a test, or the setting of a cell, with the statement next to it."""
    for block in code.find(Kind.BLOCK):
        for one, other in pairwise(block.statements):
            is_short = max(len(one.lines), len(other.lines)) <= LONGEST_MOVED
            is_a_test = Kind.IF in (one.kind, other.kind) and code.repeats(block)
            shares_a_table = _tables_in(one) & _tables_in(other)
            declares = one.kind is Kind.STATEMENT and len(one.parts) > 1
            if is_short and (is_a_test or shares_a_table) and not declares:
                yield exchange(one, other)


def _tables_in(node: Node) -> set[str]:
    return {place.table for place in places_in(node) if place.assignment}


def one_test_less(code: ParsedCode) -> Iterator[Edits]:
    """Drop one side of an `and` or an `or`."""
    for node in code.operations("&&", "||"):
        yield from (only(node, kept) for kept in node.operands)


def comparison_for_assignment(code: ParsedCode) -> Iterator[Edits]:
    """Write == for an = that is a test."""
    tests = [test for branch in code.find(*BRANCHES) for test in alternatives_in(branch.test)]
    yield from (with_operator(test, code.dialect.equal) for test in tests if test.operator == "=")


def missing_continue(code: ParsedCode) -> Iterator[Edits]:
    """Go on to the next cell, after a branch has dealt with this one."""
    for branch in code.find(Kind.IF):
        is_followed = branch.parent and branch.parent.statements[-1] is not branch
        if branch.above(*LOOPS) and is_followed and not branch.otherwise:
            last = branch.then.statements[-1:]
            if last and not branch.find(*JUMPS) and _tables_in(branch):
                yield code.dialect.after(last[0], code.dialect.statement("continue"))


def stop_at_the_edges(code: ParsedCode) -> Iterator[Edits]:
    """Make a recursion return 0 outside the grid."""
    for function in code.recursions:
        names = moving_parameters(function)
        if len(names) != 2:
            continue
        edges = [["< 1"] * 2, ["< 0"] * 2]  # the tighter first, since one too loose may pass too
        if "+" in names.values():
            sides = code.sides if set(code.sides) <= function.names() else []
            orders = product((">=", ">"), (sides, sides[::-1])) if sides else ()
            edges = [[f"{past} {side}" for side in order] for past, order in orders]
        for edge in edges:
            tests = [f"{name} {limit}" for name, limit in zip(names, edge, strict=True)]
            yield _returning_0_first(code, function, tests)


def stop_past_the_goal(code: ParsedCode) -> Iterator[Edits]:
    """The same, where nothing bounds x, and the test `x == m` for the goal shows its last value."""
    for function in code.recursions:
        own_tests = [each for each in code.operations("==", *_ORDERS) if function.holds(each)]
        compared = [side for each in own_tests if each.operator in _ORDERS for side in each.parts]
        bounded = {name for side in compared if not side.find(Kind.INDEX) for name in side.names()}
        tests = []
        for name, sign in moving_parameters(function).items():
            goals = [each.right.text for each in own_tests if each.left.text == name]
            if goals and name not in bounded:
                tests.append(f"{name} {'>' if sign == '+' else '<'} {goals[0]}")
        yield _returning_0_first(code, function, tests)


def _returning_0_first(code: ParsedCode, function: Node, tests: list[str]) -> Edits:
    write, statements = code.dialect, function.body.statements
    if not tests or not statements:
        return ()
    guard = write.one_line_if(f" {write.either} ".join(tests), "return 0")
    return write.before(statements[0], guard)


def whole_grid(code: ParsedCode) -> Iterator[Edits]:
    """Let the loops take in the first row and column, with what that needs to work."""
    for cell in code.computed[:1]:
        loops, total = cell.node.above(*LOOPS)[:2], cell.assignment
        assert total
        guards = [(), *list(guard_the_first_row(code))[-1:]]
        keeps_home = [(), *([with_operator(total, "+=")] if total.operator == "=" else [])]
        for moved in loops, loops[:1]:
            starts = together(moved_start(loop, -1) for loop in moved)
            for guard, keeping in product(guards, keeps_home) if starts else ():
                if guard or keeping:
                    yield starts + guard + keeping + blaming(*moved)
        for keeping in keeps_home if len(loops) > 1 else ():
            widened = together(moved_start(loop, -1) + moved_end(loop, 1) for loop in loops)
            yield widened + keeping + blaming(*loops)


# A queue of cells.


def _queueings(code: ParsedCode) -> Iterator[tuple[Node, Place]]:
    """Yield each statement that queues a cell, and the sum for that cell beside it."""
    for call in code.calls(*code.dialect.adds):
        statement = call.statement
        takes = [c for loop in call.above(*LOOPS) for c in loop.find(Kind.CALL)]
        queues = {c.callee.text.rpartition(".")[0] for c in takes if c.called in code.dialect.takes}
        if statement.parent and call.callee.text.rpartition(".")[0] in queues:
            beside = [cell for cell in code.computed if statement.parent.holds(cell.node)]
            yield from ((statement, cell) for cell in beside[:1])


def queue_once(code: ParsedCode) -> Iterator[Edits]:
    """Queue a cell only when it is first reached."""
    write, size = code.dialect, code.problem.limits.max_side + 2
    queueings = [each for each in _queueings(code) if len(each[1].indexes) == 2]
    if not queueings or size > LONGEST_SIDE_OF_A_TABLE:
        return
    making = write.flags.format(name="queued", size=size)
    edits = write.before(queueings[0][0].above(*LOOPS)[-1], making)
    for statement, cell in queueings:
        flag = "queued" + "".join(f"[{index.text}]" for index in cell.indexes)
        edits += rewrite(statement, write.when.format(test=write.no + flag, then=statement.text))
        setting = f"\n{indent_of(statement)}" + write.statement(f"{flag} = {write.yes}")
        edits += (Edit(statement.end, statement.end, setting), *blaming(statement))
    yield edits


def guard_only_the_queue(code: ParsedCode) -> Iterator[Edits]:
    """A cell that has been reached must not be queued again, but still gets the second count."""
    found = [edits for each in _queueings(code) for edits in _with_the_test_moved(code, *each)]
    yield from found
    yield together(found)


def _with_the_test_moved(code: ParsedCode, queueing: Node, cell: Place) -> Iterator[Edits]:
    write, block = code.dialect, queueing.parent
    assert block
    others = [each for each in block.statements if each is not queueing]
    for branch in queueing.above(*LOOPS)[0].find(Kind.IF):
        skips = bool(branch.then.find(Kind.CONTINUE)) and not branch.holds(queueing)
        for test in alternatives_in(branch.test) if skips or branch.holds(queueing) else []:
            marking = next((each for each in others if _makes_true(each, test)), None)
            if marking is None or (test is branch.test and not skips):
                continue
            assert test.parent
            rest = [part for part in test.parent.parts if part is not test]
            dropped = write.without(branch) if test is branch.test else only(test.parent, rest[0])
            is_new = write.negation.format(test.text) if skips else test.text
            guarded = write.when.format(test=is_new, then=queueing.text)
            if queueing.start < marking.start:
                moved = rewrite(queueing, guarded)
            else:
                moved = write.before(marking, guarded) + write.without(queueing)
            yield dropped + moved + blaming(test)


def _makes_true(statement: Node, test: Node) -> bool:
    """Tell whether a statement writes to the place or the set that a test looks at."""
    for node in statement.parts[-1:] if statement.kind is Kind.STATEMENT else []:
        if node.kind is Kind.ASSIGNMENT and place_of(node.target):
            return test.mentions(node.target)
        if node.kind is Kind.CALL and node.callee.kind is Kind.MEMBER:
            return node.callee.owner.text in test.names()
    return False
