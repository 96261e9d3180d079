"""JavaScript's words, and the slips that only it allows."""

from collections.abc import Iterator
from functools import partial

from puddlepath.syntax.code import ParsedCode
from puddlepath.syntax.dialect import Dialect
from puddlepath.syntax.edits import Edit, Edits, reshape, together, wrap
from puddlepath.syntax.keys import with_commas
from puddlepath.syntax.puddles import pairs_sought
from puddlepath.syntax.rows import copy_in_loops
from puddlepath.syntax.tree import Kind

_SEARCH_BY_A_TEST = {"includes": "{}.some", "has": "[...{}].some", "indexOf": "{}.findIndex"}


def _separate_rows(code: ParsedCode) -> Iterator[Edits]:
    for call in code.calls("fill"):  # Array(n).fill(row)
        if len(call.arguments) == 1 and code.is_row(row := call.arguments[0]):
            fresh = "[...{}]" if row.kind is Kind.NAME else "{}"
            yield reshape(call, f"{{}}().map(() => {fresh})", call.callee, row)
    yield from copy_in_loops(code, "[...{}]")


def _compare_pairs(code: ParsedCode) -> Iterator[Edits]:
    """A new array is never found in a collection, so compare its numbers."""
    for pair in pairs_sought(code):
        call = pair.parent
        if call and call.called in _SEARCH_BY_A_TEST and call.callee.kind is Kind.MEMBER:
            form = _SEARCH_BY_A_TEST[call.called] + "((each) => each[0] === {} && each[1] === {})"
            yield reshape(call, form, call.callee.owner, *pair.parts)


def _take_oldest(code: ParsedCode) -> Iterator[Edits]:
    for call in code.calls("pop"):
        if call.callee.kind is Kind.MEMBER:
            yield reshape(call, "{}.shift()", call.callee.owner)


def _sort_as_numbers(code: ParsedCode) -> Iterator[Edits]:
    for call in code.calls("sort", "toSorted"):
        if not call.arguments and call.callee.kind is Kind.MEMBER:
            yield reshape(call, "{}((a, b) => a[0] - b[0] || a[1] - b[1])", call.callee)


def _fill_arrays(code: ParsedCode) -> Iterator[Edits]:
    """`new Array(n)` holds no numbers. One that is only mapped or filled needs none."""
    made = [call for call in code.calls("Array") if call.arguments]
    bare = [c for c in made if c.parent and c.parent.kind is not Kind.MEMBER]
    bare = [
        c for c in bare if c.parent and c.parent.called != "from" and "..." not in c.parent.text
    ]
    yield from (wrap(call, "", ".fill(0)") for call in bare)
    yield together(wrap(call, "", ".fill(0)") for call in bare)


def _go_over_items(code: ParsedCode) -> Iterator[Edits]:
    """`for...in` gives indexes, and a `return` in `forEach` leaves only its callback."""
    for loop in code.find(Kind.EACH):
        word = loop.source.find(" in ", loop.variable.end, loop.collection.start)
        is_an_index = any(i.text == loop.variable.text for p in code.places for i in p.indexes)
        if word >= 0 and not is_an_index:
            yield (Edit(word, word + len(" in "), " of "),)
    for call in code.calls("forEach"):
        results = [each for each in call.find(Kind.RETURN) if each.parts]
        if results and call.callee.kind is Kind.MEMBER and call.arguments:
            search = f"if ({{}}.some({{}})) return {results[0].value.text}"
            yield reshape(call, search, call.callee.owner, call.arguments[0])


DIALECT = Dialect(
    prints=r"(console\.\w+|process\.stdout\.write)\s*\(",
    reads_a_variable=r"process\.env",
    row_makers=("Array", *(f"{kind}Array" for kind in ("Int32", "Uint32", "Float64", "BigInt64"))),
    searches=tuple(_SEARCH_BY_A_TEST),
    adds=("push", "add"),
    takes=("shift", "pop"),
    rounded="Math.round({})",
    flags="const {name} = Array.from({{ length: {size} }}, () => []);",
    table="const {name} = Array.from({{ length: {size} }}, () => Array({size}));",
    go_over_items=_go_over_items,
    fill_arrays=_fill_arrays,
    casts=("BigInt",),
    equal="===",
    unequal="!==",
    at_least_zero="Math.max({}, 0)",
    or_zero="({} ?? 0)",
    is_stored=(" !== undefined", " === undefined"),
    fill="for (const cells of {table}) cells.fill({value});",
    separate_rows=_separate_rows,
    compare_pairs=_compare_pairs,
    part_numbers=partial(with_commas, to_text=("String", "toString")),
    take_oldest=_take_oldest,
    sort_as_numbers=_sort_as_numbers,
)
