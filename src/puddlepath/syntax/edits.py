"""Changes to a source's text.

Every edit is placed in the learner's own source, and touches as little of it as it can. So the
edits of several patches can be made together, in any order, even within one line.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from puddlepath.syntax.tree import Kind, Node

_TIGHTER_THAN_A_SUM = ("*", "/", "//", "%", "**")


class Edit(NamedTuple):
    """Text in place of `source[start:end]`."""

    start: int
    end: int
    text: str
    reach: int = 0  # the length of what an insertion opens, or minus that of what it closes

    @property
    def changes(self) -> bool:
        """Whether it does more than mark a line; see `blaming`."""
        return bool(self.text) or self.start < self.end


Edits = tuple[Edit, ...]


def rewrite(node: Node, text: str) -> Edits:
    """Put text in a node's place."""
    return (Edit(node.start, node.end, text),)


def wrap(node: Node, before: str, after: str) -> Edits:
    """Put text round a node."""
    length = node.end - node.start
    opening = Edit(node.start, node.start, before, length)
    closing = Edit(node.end, node.end, after, -length)
    return tuple(edit for edit in (opening, closing) if edit.text)


def reshape(node: Node, form: str, *kept: Node) -> Edits:
    """Write a node anew, with a {} in `form` for each of the parts that it keeps."""
    texts = form.split("{}")
    if any(one.start > other.start for one, other in pairwise(kept)):
        filled = (text + part.text for text, part in zip(texts, kept, strict=False))
        return rewrite(node, "".join(filled) + texts[-1])
    starts = [node.start, *(part.end for part in kept)]
    ends = [*(part.start for part in kept), node.end]
    length = node.end - node.start
    reaches = [length, *[0] * (len(kept) - 1), -length]
    edits = map(Edit, starts, ends, texts, reaches)
    return tuple(edit for edit in edits if edit.text != node.source[edit.start : edit.end])


def only(node: Node, part: Node) -> Edits:
    """Put one part of a node in the place of the whole."""
    needs_brackets = part.kind in (Kind.OPERATION, Kind.CHOICE) and is_operand(node)
    return reshape(node, "({})" if needs_brackets else "{}", part)


def exchange(one: Node, other: Node) -> Edits:
    """Put two nodes in each other's places."""
    return rewrite(one, other.text) + rewrite(other, one.text)


def with_operator(node: Node, operator: str) -> Edits:
    """Give an operation or an assignment another operator."""
    assert node.sign
    return rewrite(node.sign, operator)


def offset_of(node: Node) -> int:
    """Return the -1 of `i - 1`, or 0 if a node is no such sum."""
    if node.operator not in ("+", "-") or not (number := node.right.number):
        return 0
    return int(number if node.operator == "+" else -number)


def shift(node: Node, by: int) -> Edits:
    """Add to a value as a person would: `i - 1` becomes `i`, and not `i - 1 + 1`."""
    parent = node.parent
    if parent and offset_of(parent) and node is parent.left:
        node, parent = parent, parent.parent
    if node.number is not None and node.text.lstrip("-").isdecimal():
        return rewrite(node, str(int(node.number) + by))
    if offset := offset_of(node):
        return reshape(node, "{}" + _added(offset + by), node.left)
    if parent and parent.operator in _TIGHTER_THAN_A_SUM and not is_bracketed(node):
        return wrap(node, "(", f"{_added(by)})")
    return wrap(node, "", _added(by))


def _added(number: int) -> str:
    if number == 0:
        return ""
    return f" + {number}" if number > 0 else f" - {-number}"


def is_bracketed(node: Node) -> bool:
    """Tell whether a node stands alone between round brackets."""
    before, after = node.source[: node.start].rstrip(), node.source[node.end :].lstrip()
    return before.endswith("(") and after.startswith(")")


def is_operand(node: Node) -> bool:
    """Tell whether a sum or a choice in a node's place would need brackets."""
    has_operator = node.parent is not None and node.parent.kind in (Kind.OPERATION, Kind.CHOICE)
    return has_operator and not is_bracketed(node)


def guard(node: Node, form: str) -> Edits:
    """Put a value into a format's {}, with brackets round the whole if it is an operand."""
    before, after = form.split("{}")
    has_own_brackets = form.endswith(")")  # as `max({}, 0)` has
    if is_operand(node) and not has_own_brackets:
        return wrap(node, f"({before}", f"{after})")
    return wrap(node, before, after)


def guard_by_line(forms: dict[Node, str]) -> Iterator[Edits]:
    """Guard values, each with its format: those of one line at a time, and then all."""
    by_line: dict[Node, Edits] = {}
    for node, form in forms.items():
        by_line[node.statement] = by_line.get(node.statement, ()) + guard(node, form)
    yield from by_line.values()
    yield together(by_line.values())


def blaming(*nodes: Node) -> Edits:
    """Change nothing, but say which lines are at fault where the edits only add another."""
    return tuple(Edit(node.start, node.start, "") for node in nodes)


def together(groups: Iterable[Edits]) -> Edits:
    """Join groups of edits."""
    return tuple(edit for group in groups for edit in group)


def clash(edits: Sequence[Edit]) -> bool:
    """Tell whether any two edits are the same, or one changes what the other replaces."""
    pairs = combinations([edit for edit in edits if edit.changes], 2)
    return any(a == b or (a.start < b.end and b.start < a.end) for a, b in pairs)


def applied(source: str, edits: Sequence[Edit]) -> str:
    """Return the source with edits made that do not clash."""

    def order(numbered: tuple[int, Edit]) -> tuple[int, ...]:
        # At one place: close the inner before the outer, open the outer before the inner, replace.
        number, edit = numbered
        if edit.reach < 0 and edit.start == edit.end:
            return edit.start, 0, -edit.reach, -number
        return edit.start, 1, edit.end, -edit.reach, number

    pieces, done = [], 0
    for _, edit in sorted(enumerate(each for each in edits if each.changes), key=order):
        pieces += [source[done : edit.start], edit.text]
        done = edit.end
    return "".join(pieces) + source[done:]


def text_with(node: Node, edits: Sequence[Edit]) -> str:
    """Return a node's text as it would be with edits inside it."""
    after = len(node.source) - node.end
    edited = applied(node.source, edits)
    return edited[node.start : len(edited) - after]


def lines_of(source: str, edits: Sequence[Edit]) -> list[int]:
    """Return the numbers of the lines that edits are about."""
    marks = [edit for edit in edits if not edit.changes]
    return sorted({source.count("\n", 0, edit.start) + 1 for edit in marks or edits})


def indent_of(node: Node) -> str:
    """Return the space at the start of a node's line."""
    line = node.source[: node.start + 1].rpartition("\n")[2]
    return line[: len(line) - len(line.lstrip())]


def indented_as(statement: Node, other: Node) -> Edits:
    """Give a statement the indent of another."""
    return (Edit(statement.start - len(indent_of(statement)), statement.start, indent_of(other)),)
