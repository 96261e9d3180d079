"""How a language says the few things that are looked for or added. The defaults are those of C."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from puddlepath.syntax.edits import Edit, Edits, indent_of, rewrite, wrap
from puddlepath.syntax.tree import Kind, Node

if TYPE_CHECKING:
    from puddlepath.syntax.code import ParsedCode

Rewrite = Callable[["ParsedCode"], Iterable[Edits]]  # yields each way to do it, the likeliest first


def _never(code: "ParsedCode") -> Iterable[Edits]:
    return ()


@dataclass(frozen=True, kw_only=True, eq=False)
class Dialect:
    """A language's words. A format has a {} for each part, and is None where it has no use."""

    # What is looked for: the names of functions, unless it says otherwise.
    prints: str  # a pattern for the start of an expression that prints
    redirects: tuple[str, ...] = ()  # they point input or output at a file
    reads_a_variable: str  # a pattern for the environment, within a name or a member
    row_makers: tuple[str, ...] = ()  # their first argument is the size of an array
    row_types: tuple[str, ...] = ()  # so is that of a variable which is declared as one of these
    searches: tuple[str, ...]  # they ask whether a collection has something
    adds: tuple[str, ...]  # to a list or a queue
    takes: tuple[str, ...]  # from a queue
    casts: tuple[str, ...] = ()  # to a whole number

    # What is added.
    blocks_by_indent: bool = False
    end: str = ";"  # of a statement
    nothing: str = "{}"  # an empty body
    both: str = "&&"
    either: str = "||"
    equal: str = "=="
    unequal: str = "!="
    no: str = "!"  # before a name
    yes: str = "true"
    negation: str = "!({})"
    when: str = "if ({test}) {then}"
    choice: str = "{test} ? {yes} : {no}"
    skip: str = "0 && "  # before a call, so that it is not made
    rounded: str  # to the nearest whole number
    flags: str  # a statement that makes {name} a square of that {size}, false throughout
    whole_division: str | None = None  # its sign, where `/` gives a fraction of two integers
    at_least_zero: str | None = None
    or_zero: str | None = None  # for a cell that may hold no number at all
    is_stored: tuple[str, str] | None = None  # after what a dictionary gave: it had it, or had not
    fill: str | None = None  # a statement that puts {value} in every cell of {table}
    table: str | None = (
        None  # a statement outside any function: a square {name} of {type} and {size}
    )
    integers: tuple[str, str] | None = None  # the usual type, and one of 64 bits
    no_result: str | None = None  # the type of a function that returns nothing
    remembers: tuple[str, ...] = ()  # the lines before a function that give it a memo

    # What only this language can get wrong in just this way.
    separate_rows: Rewrite = _never  # make a new row wherever the same one was given again
    compare_pairs: Rewrite = _never  # seek a puddle in a way that can find it
    part_numbers: Rewrite = _never  # put a comma between two numbers that are joined as text
    take_oldest: Rewrite = _never  # from a queue, in place of the newest
    sort_as_numbers: Rewrite = _never  # pairs that are sorted as text
    fill_arrays: Rewrite = _never  # with 0, where they are made with nothing in them
    pass_by_reference: Rewrite = _never  # an array of which a helper gets a copy
    go_over_items: Rewrite = _never  # where a loop gives indexes, or cannot be left
    bracket_constants: Rewrite = _never  # that are put in as text
    give_values: Rewrite = _never  # to variables that are declared without one
    may_read_unset_memory: Callable[["ParsedCode"], bool] = lambda code: False

    def statement(self, text: str) -> str:
        """End a statement."""
        return text + self.end

    def one_line_if(self, test: str, then: str) -> str:
        """Write an `if` on one line."""
        return self.when.format(test=test, then=self.statement(then))

    def before(self, statement: Node, line: str) -> Edits:
        """Add a statement before another."""
        if _lacks_a_block(statement):
            return wrap(statement, f"{{ {line} ", " }")
        return wrap(statement, line + self._gap(statement), "")

    def after(self, statement: Node, line: str) -> Edits:
        """Add a statement after another, and after any comment that ends its line."""
        if _lacks_a_block(statement):
            return wrap(statement, "{ ", f" {line} }}")
        gap = self._gap(statement)
        return (
            _past_any_comment(statement, gap + line)
            if "\n" in gap
            else wrap(statement, "", gap + line)
        )

    def with_else(self, branch: Node, line: str) -> Edits:
        """Give an `if` an `else`."""
        if self.blocks_by_indent:
            inner = branch.then.statements[0]
            gap = f"\n{indent_of(inner)}" if _starts_its_line(inner) else " "
            return _past_any_comment(branch, f"\n{indent_of(branch)}else:{gap}{line}")
        if "\n" not in branch.text or branch.text.endswith("}"):
            return wrap(branch, "", f" else {line}")
        return _past_any_comment(branch, f"\n{indent_of(branch)}else {line}")

    def without(self, statement: Node) -> Edits:
        """Delete a statement, and its line if it has that to itself."""
        assert statement.parent
        if len(statement.parent.parts) == 1 or _lacks_a_block(statement):
            return rewrite(statement, self.nothing)
        rest = _REST_OF_A_LINE.match(statement.source, statement.end)
        if _starts_its_line(statement) and rest:
            return (Edit(statement.start - len(indent_of(statement)), rest.end() + 1, ""),)
        return rewrite(statement, self.nothing if self.blocks_by_indent else "")

    def _gap(self, statement: Node) -> str:
        if _starts_its_line(statement):
            return f"\n{indent_of(statement)}"
        return " " if self.end else "; "


_REST_OF_A_LINE = re.compile(r"[ \t]*(?:(?:#|//).*)?(?=\n)")  # if it has no more code


def _past_any_comment(statement: Node, text: str) -> Edits:
    rest = _REST_OF_A_LINE.match(statement.source, statement.end)
    end = rest.end() if rest else statement.end
    return (Edit(end, end, text, statement.start - statement.end),)


def _starts_its_line(node: Node) -> bool:
    return not node.source[: node.start].rpartition("\n")[2].strip()


def _lacks_a_block(statement: Node) -> bool:
    return statement.parent is not None and statement.parent.kind is not Kind.BLOCK
