"""Edits to the values that code starts from, compares with, works out or prints."""

from collections.abc import Iterable, Iterator
from itertools import product

from puddlepath.checking.mistakes.rewrites.memos import fillings
from puddlepath.syntax.code import ParsedCode
from puddlepath.syntax.edits import Edits, blaming, offset_of, only, reshape, rewrite, together
from puddlepath.syntax.loops import start_of
from puddlepath.syntax.memos import memo_tests
from puddlepath.syntax.tree import LOOPS, Kind, Node


def first_one(code: ParsedCode) -> Iterator[Edits]:
    """Give home its 1, wherever home may lie."""
    for place in code.computed[:1]:
        for loop in place.node.above(*LOOPS)[-1:]:
            start = start_of(loop)
            likeliest_first = "10" if start and start.number else "01"
            for indexes in product(likeliest_first, repeat=min(len(place.indexes), 2)):
                cell = place.table + "".join(f"[{index}]" for index in indexes)
                yield code.dialect.before(loop, code.dialect.statement(f"{cell} = 1"))


def filled_with_0(code: ParsedCode) -> Iterator[Edits]:
    """Make the table of 0s, where it was made of another number."""
    for place in code.computed[:1]:
        sizes = [size for sizes in code.sizes.values() for size in sizes]
        numbers = [n for making in code.making_of(place.table) for n in making.find(Kind.NUMBER)]
        numbers = [n for n in numbers if n.number and n.parent and not offset_of(n.parent)]
        fillers = [n for n in numbers if not any(size.holds(n) for size in sizes)]
        if zeros := together(rewrite(filler, "0") for filler in fillers):
            starts = [()] if code.starts else [*first_one(code), ()]
            yield from (zeros + start + blaming(*fillers) for start in starts)


def number_for_text(code: ParsedCode) -> Iterator[Edits]:
    """Compare with 1 where it says "1", or the other way round."""
    for test in code.operations("==", "!="):
        value = test.right
        if value.kind is Kind.LITERAL and value.text[1:-1].isdecimal():
            yield rewrite(value, value.text[1:-1])
        elif value.number == 1 and test.left.kind is Kind.INDEX and code.problem.call is None:
            yield rewrite(value, "'1'")


def multiply_first(code: ParsedCode) -> Iterator[Edits]:
    """Turn `a *= b / c` and `a / c * b` into `a * b / c`."""
    for node in code.operations("*=", "*"):
        for quotient, other in node.parts, node.parts[::-1]:
            if quotient.operator in ("/", "//"):
                top, bottom = (f"({p.text})" if p.sign else p.text for p in quotient.operands)
                value = f"{other.text} * {top} {quotient.operator} {bottom}"
                yield rewrite(node, f"{other.text} = {value}" if node.operator == "*=" else value)


def rounded_result(code: ParsedCode) -> Iterator[Edits]:
    """Round a result to the nearest, where it was cut down."""
    for result in code.results if code.operations("/", "/=") else []:
        is_cast = result.kind is Kind.OTHER or result.called in (*code.dialect.casts, "floor")
        if is_cast and result.parts:
            yield reshape(result, code.dialect.rounded, result.parts[-1])
        else:
            yield reshape(result, code.dialect.rounded, result)


def one_print_less(code: ParsedCode) -> Iterator[Edits]:
    """Delete a print that was only for debugging, or all of them."""
    statements = list(code.printed)
    if code.problem.call is None:
        statements = statements[:-1]  # the last gives the answer
    deleted = [code.dialect.without(_with_its_test(each)) + blaming(each) for each in statements]
    yield from deleted
    yield together(deleted)


def _with_its_test(statement: Node) -> Node:
    """An `if` that holds nothing else goes too."""
    for branch in statement.above(Kind.IF)[:1]:
        if branch.then.statements == [statement] and not branch.otherwise:
            return branch
    return statement


def one_start_less(code: ParsedCode) -> Iterator[Edits]:
    """Where two places in the padding are given a 1, leave one."""
    padding = [start for start in code.starts if {i.number for i in start.indexes} == {0, 1}]
    if len(padding) == 2 and padding[0].table == padding[1].table:
        yield code.dialect.without(padding[1].node.statement)


def other_base_case(code: ParsedCode) -> Iterator[Edits]:
    """Make a recursion end with 1 where it has 0, or with 0 where it has another number."""
    for function in code.recursions:
        for end in [each for each in function.find(Kind.RETURN) if each.parts]:
            if end.value.number is not None:
                yield rewrite(end.value, "0" if end.value.number else "1")


def unset_memo(code: ParsedCode) -> Iterator[Edits]:
    """Fill a memo with the -1 that it is tested for, if no -1 is ever written."""
    for function in code.recursions:
        tests = list(memo_tests(function, unset=-1))
        minus_ones = [number for number in code.find(Kind.NUMBER) if number.number == -1]
        if tests and all(any(test.node.holds(one) for test in tests) for one in minus_ones):
            yield from (f + blaming(tests[0].node) for f in fillings(code, tests[0].table, "-1"))


def by_reference(code: ParsedCode) -> Iterable[Edits]:
    """Give a helper the array itself, where it got a copy."""
    return code.dialect.pass_by_reference(code)


def each_item(code: ParsedCode) -> Iterable[Edits]:
    """Go over a list as was meant, where the language has two ways that look alike."""
    return code.dialect.go_over_items(code)


def sorted_as_numbers(code: ParsedCode) -> Iterable[Edits]:
    """Say how to compare two puddles, where they would be compared as text."""
    return code.dialect.sort_as_numbers(code)


def start_at_1(code: ParsedCode) -> Iterator[Edits]:
    """Give the start a 1, where it is given a 0 and no cell is given a 1."""
    for place, value in [] if code.starts else code.cell_assignments:
        is_fixed = all(index.number is not None for index in place.indexes)
        if is_fixed and value.number == 0 and not code.repeats(place.node):
            yield rewrite(value, "1")


def no_step_added(code: ParsedCode) -> Iterator[Edits]:
    """Drop the + 1 from a sum of two counts."""
    steps = [node for node in code.operations("+") if offset_of(node) == 1]
    steps = [step for step in steps if step.left.operator == "+" and not step.above(Kind.INDEX)]
    yield from (only(step, step.left) for step in steps if step.above(Kind.ASSIGNMENT, Kind.RETURN))
