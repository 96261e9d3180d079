"""The edits that mend a memo. Most are in several places."""

from collections.abc import Iterator

from puddlepath.syntax.code import ParsedCode, place_of, places_in
from puddlepath.syntax.edits import Edits, blaming, reshape, rewrite, together, with_operator, wrap
from puddlepath.syntax.memos import (
    LONGEST_SIDE_OF_A_TABLE,
    MemoTest,
    memo_tests,
    moving_parameters,
    table_of,
)
from puddlepath.syntax.tree import Kind, Node


def mark_the_uncomputed(code: ParsedCode) -> Iterator[Edits]:
    """Start the memo with a number that no count can be, and test for that number."""
    dialect, unset = code.dialect, _free_number(code)
    comparisons = f" {dialect.unequal} {unset}", f" {dialect.equal} {unset}"
    for function in code.recursions:
        tests = list(memo_tests(function, unset=0))
        for table in dict.fromkeys(test.table for test in tests):
            own = [test for test in tests if test.table == table]
            is_filled = any(number.text == unset for number in code.find(Kind.NUMBER))
            for filling in *([()] if is_filled else []), *fillings(code, table, unset):
                yield filling + _retested(own, *comparisons) + _reset(code, function, own[0])
            if dialect.is_stored and not code.making_of(table):  # a dictionary
                yield _retested(own, *dialect.is_stored)


def start_the_sum_at_0(code: ParsedCode) -> Iterator[Edits]:
    """Clear the -1 of "not computed" before a cell is added to."""
    for function in code.recursions:
        for test in memo_tests(function, unset=-1):
            yield _reset(code, function, test)


def use_the_memo(code: ParsedCode) -> Iterator[Edits]:
    """Finish a memo that is looked in but never written, or written but never looked in."""
    write = code.dialect
    for function in code.recursions:
        written = [place for place in places_in(function) if place.assignment]
        given = [each.value for each in function.find(Kind.RETURN) if each.parts]
        looked_up = [value for value in given[:-1] if place_of(value)]
        if looked_up and not written:
            cell, last = looked_up[0].text, given[-1]
            storing = reshape(last.statement, write.statement(f"{cell} = {{}}"), last)
            yield storing + write.after(last.statement, write.statement(f"return {cell}"))
        elif written and not looked_up:
            place, unset = written[0], _free_number(code)
            cell = place.node.text
            work = next(each for each in function.body.statements if each.holds(place.node))
            asking = write.one_line_if(f"{cell} {write.unequal} {unset}", f"return {cell}")
            looking = write.before(work, asking)
            if _is_added_to(function, place.node):
                looking += write.before(work, write.statement(f"{cell} = 0"))
            yield from (filling + looking for filling in fillings(code, place.table, unset))


def add_a_memo(code: ParsedCode) -> Iterator[Edits]:
    """Give a recursion a table of its results, which each call of the solution clears."""
    write, size = code.dialect, code.problem.limits.max_side + 2
    if not write.table or not write.fill or not code.entry or size > LONGEST_SIDE_OF_A_TABLE:
        return
    for function in [each for each in code.recursions if each is not code.entry]:
        statements, moving = function.body.statements, moving_parameters(function)
        work = [s for s in statements if any(c.called == function.title for c in s.find(Kind.CALL))]
        if len(moving) != 2 or not work or statements[-1].kind is not Kind.RETURN:
            continue
        cell, result = "memo[{}][{}]".format(*moving), statements[-1]
        is_long = "long" in function.source[function.start : function.body.start].partition("(")[0]
        type_ = write.integers[is_long] if write.integers else ""
        first = code.entry.body.statements[0]
        outermost = min(function, code.entry, key=lambda each: each.start).statement
        yield (
            write.before(outermost, write.table.format(name="memo", type=type_, size=size))
            + write.before(first, write.fill.format(table="memo", value=-1))
            + write.before(
                work[0], write.one_line_if(f"{cell} {write.unequal} -1", f"return {cell}")
            )
            + together(wrap(value, f"{cell} = ", "") for value in result.parts)
            + blaming(work[0])
        )


def _free_number(code: ParsedCode) -> str:
    return "-2" if any(value.number == -1 for _, value in code.cell_assignments) else "-1"


def _retested(tests: list[MemoTest], if_stored: str, if_missing: str) -> Edits:
    """Keep each test's value, and put one of these after it."""
    forms = {True: "{}" + if_stored, False: "{}" + if_missing}
    return together(reshape(test.node, forms[test.means_stored], test.value) for test in tests)


def fillings(code: ParsedCode, table: str, unset: str) -> Iterator[Edits]:
    """Change the 0 that the memo is made with, or else fill it once it is made."""
    write, makings = code.dialect, code.making_of(table)
    zeros = [node for each in makings for node in each.find(Kind.NUMBER) if node.number == 0]
    narrowed = _only_puddles_are_negative(code, table)
    if zeros:
        items = [z.parent if z.parent and z.parent.kind is Kind.OPERATION else z for z in zeros]
        yield together(rewrite(item, unset) for item in items) + narrowed
    if write.fill and makings:
        line = write.fill.format(table=table, value=unset)
        if makings[-1].above(Kind.FUNCTION):
            yield write.after(makings[-1], line) + narrowed
        elif code.entry and code.entry.body.statements:
            yield write.before(code.entry.body.statements[0], line) + narrowed


def _only_puddles_are_negative(code: ParsedCode, table: str) -> Edits:
    """Write `== -1` for `< 0`, which would take the cells that are not computed for puddles."""
    tests = [t for t in code.operations("<") if t.right.number == 0 and table_of(t.left) == table]
    return together(with_operator(t, code.dialect.equal) + rewrite(t.right, "-1") for t in tests)


def _is_added_to(function: Node, cell: Node) -> bool:
    sums = [node for node in function.find(Kind.ASSIGNMENT) if node.operator == "+="]
    return any(node.target.meaning == cell.meaning for node in sums)


def _reset(code: ParsedCode, function: Node, test: MemoTest) -> Edits:
    """A cell that is added to must first go back to 0."""
    branch = test.node.statement
    if branch.kind is not Kind.IF or not _is_added_to(function, test.value):
        return ()
    line = code.dialect.statement(f"{test.value.text} = 0")
    if test.means_stored:  # as late as can be, since a base case may lie between
        later = [each for each in function.body.statements if _is_added_to(each, test.value)]
        return code.dialect.before(later[0], line) if later else code.dialect.after(branch, line)
    return together(code.dialect.before(first, line) for first in branch.then.statements[:1])
