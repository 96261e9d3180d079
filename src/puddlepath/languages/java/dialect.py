"""Java's words, and the slips that only it allows."""

from collections.abc import Iterator
from functools import partial

from puddlepath.syntax.code import ParsedCode
from puddlepath.syntax.dialect import Dialect
from puddlepath.syntax.edits import Edits, reshape
from puddlepath.syntax.keys import with_commas
from puddlepath.syntax.rows import copy_in_loops
from puddlepath.syntax.tree import Kind

# A lambda could not use the loops' variables, which change.
_SEARCH_BY_CONTENTS = "{}.stream().map(Arrays::toString).anyMatch(Arrays.toString({})::equals)"


def _separate_rows(code: ParsedCode) -> Iterator[Edits]:
    for call in code.calls("fill"):  # Arrays.fill(table, row)
        if len(call.arguments) == 2 and call.callee.kind is Kind.MEMBER:
            table, row = call.arguments
            fresh = "{}.clone()" if row.kind is Kind.NAME else "{}"
            if code.is_row(row):
                yield reshape(
                    call, f"{{}}.setAll({{}}, each -> {fresh})", call.callee.owner, table, row
                )
    yield from copy_in_loops(code, "{}.clone()")


def _compare_pairs(code: ParsedCode) -> Iterator[Edits]:
    """A new array is never found in a collection, so compare what it holds."""
    arrays = [a.target.text for a in code.find(Kind.ASSIGNMENT) if a.value.find(Kind.LIST)]
    for call in code.calls("contains"):
        if call.callee.kind is Kind.MEMBER and len(call.arguments) == 1:
            sought = call.arguments[0]
            if sought.find(Kind.LIST) or sought.text in arrays:
                yield reshape(call, _SEARCH_BY_CONTENTS, call.callee.owner, sought)


DIALECT = Dialect(
    prints=r"System\.(out|err)\.print",
    reads_a_variable="getenv",
    searches=("contains", "containsKey", "indexOf"),
    adds=("add", "addLast", "offer", "push"),
    takes=("poll", "pollFirst", "pop", "remove", "removeFirst"),
    skip="if (false) ",
    at_least_zero="Math.max({}, 0)",
    fill="for (var cells : {table}) java.util.Arrays.fill(cells, {value});",
    table="static {type}[][] {name} = new {type}[{size}][{size}];",
    rounded="(int) Math.round({})",
    flags="boolean[][] {name} = new boolean[{size}][{size}];",
    integers=("int", "long"),
    no_result="void",
    separate_rows=_separate_rows,
    compare_pairs=_compare_pairs,
    part_numbers=partial(with_commas, to_text=("toString", "valueOf")),
)
