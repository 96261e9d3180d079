"""Python's words, and the slips that only it allows."""

from collections.abc import Iterator
from functools import partial

from puddlepath.syntax.code import ParsedCode
from puddlepath.syntax.dialect import Dialect
from puddlepath.syntax.edits import Edits, reshape
from puddlepath.syntax.keys import with_commas
from puddlepath.syntax.puddles import pairs_sought
from puddlepath.syntax.rows import copy_in_loops
from puddlepath.syntax.tree import Kind


def _separate_rows(code: ParsedCode) -> Iterator[Edits]:
    for node in code.operations("*"):  # [row] * n
        rows = node.left.parts if node.left.kind is Kind.LIST else []
        if len(rows) == 1 and code.is_row(row := rows[0]):
            fresh = "{}[:]" if row.kind is Kind.NAME else "{}"
            yield reshape(node, f"[{fresh} for _ in range({{}})]", row, node.right)
    yield from copy_in_loops(code, "{}[:]")


def _compare_pairs(code: ParsedCode) -> Iterator[Edits]:
    """A tuple is never equal to a list, so write the one for the other."""
    for pair in pairs_sought(code):
        yield reshape(pair, "({}, {})" if pair.text.startswith("[") else "[{}, {}]", *pair.parts)


def _take_oldest(code: ParsedCode) -> Iterator[Edits]:
    for call in code.calls("pop"):
        if not call.arguments and call.callee.kind is Kind.MEMBER:
            yield reshape(call, "{}.popleft()", call.callee.owner)
            yield reshape(call, "{}.pop(0)", call.callee.owner)


DIALECT = Dialect(
    prints=r"((pprint\.)?p?print|sys\.std(out|err)\.write)\s*\(",
    reads_a_variable="environ|getenv",
    row_makers=("zeros", "ones", "full"),
    searches=("count",),
    adds=("append", "appendleft", "add", "put"),
    takes=("pop", "popleft"),
    casts=("int",),
    blocks_by_indent=True,
    end="",
    nothing="pass",
    both="and",
    either="or",
    no="not ",
    yes="True",
    rounded="round({})",
    flags="{name} = [[False] * {size} for _ in range({size})]",
    negation="not ({})",
    when="if {test}: {then}",
    choice="{yes} if {test} else {no}",
    skip="0 and ",
    whole_division="//",
    at_least_zero="max({}, 0)",
    or_zero="({} or 0)",
    is_stored=(" is not None", " is None"),
    remembers=("from functools import lru_cache", "@lru_cache(maxsize=None)"),
    separate_rows=_separate_rows,
    compare_pairs=_compare_pairs,
    part_numbers=partial(with_commas, to_text=("str",)),
    take_oldest=_take_oldest,
)
