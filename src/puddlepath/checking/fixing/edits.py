"""Changes to a source's text.

Every edit is placed in the learner's own source, and touches as little of it as it can. So the
edits of several repairs can be made together, in any order, even within one line.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from puddlepath.checking.fixing.tree import Kind, Node

_TIGHTER_THAN_A_SUM = ("*", "/", "//", "%", "**")


class Edit(NamedTuple):
    """Text in place of `source[start:end]`."""

    start: int
    end: int
    text: str
    reach: int = 0  # the length of what an insertion opens, or minus that of what it closes

    @property
    def changes(self) -> bool:
        """Whether it does more than mark a line; see `about`."""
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


def exchange(one: Node, other: Node) -> Edits:
    """Put two nodes in each other's places."""
    return rewrite(one, other.text) + rewrite(other, one.text)


def with_operator(node: Node, operator: str) -> Edits:
    """Give an operation or an assignment another operator."""
    assert node.sign
    return rewrite(node.sign, operator)


def offset_of(node: Node) -> int:
    """Return the -1 of `i - 1`, or 0 if a node is no such sum."""
    if node.operator not in ("+", "-") or not (number := node.parts[1].number):
        return 0
    return int(number if node.operator == "+" else -number)


def shift(node: Node, by: int) -> Edits:
    """Add to a value as a person would: `i - 1` becomes `i`, and not `i - 1 + 1`."""
    parent = node.parent
    if parent and offset_of(parent) and node is parent.parts[0]:
        node, parent = parent, parent.parent
    if node.number is not None and node.text.lstrip("-").isdecimal():
        return rewrite(node, str(int(node.number) + by))
    if offset := offset_of(node):
        assert node.sign
        start = len(node.source[: node.sign.start].rstrip())
        return (Edit(start, node.end, _added(offset + by)),)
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


def about(*nodes: Node) -> Edits:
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
        if edit.reach < 0:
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
