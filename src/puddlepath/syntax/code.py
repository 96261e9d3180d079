"""A solution's tree, with the parts that every way of counting routes has."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from puddlepath.problems import Problem
from puddlepath.syntax.dialect import Dialect
from puddlepath.syntax.edits import offset_of
from puddlepath.syntax.loops import bounds_of, range_of
from puddlepath.syntax.traits import Traits
from puddlepath.syntax.tree import LOOPS, Kind, Node

EXTREMES = ("min", "max")


class Place(NamedTuple):
    """A cell of an array as the code writes it: `table[i][j]`, or `table[i, j]`."""

    node: Node
    table: str
    indexes: list[Node]

    @property
    def assignment(self) -> Node | None:
        """The assignment whose target it is, if there is one."""
        parent = self.node.parent
        is_target = parent and parent.kind is Kind.ASSIGNMENT and parent.target is self.node
        return parent if is_target else None


def place_of(node: Node) -> Place | None:
    """Take a node apart into its array and its indexes, if it has any."""
    array, indexes = node, list[Node]()
    while array.kind is Kind.INDEX:
        array, index = array.array, array.index
        indexes[:0] = index.parts if index.kind is Kind.LIST else [index]
    return Place(node, array.text, indexes) if indexes else None


def places_in(root: Node) -> list[Place]:
    """Return the places below a node. `table[i]` is none where it is part of `table[i][j]`."""
    nodes = root.find(Kind.INDEX)
    rows = {node.array for node in nodes}
    return [place for node in nodes if node not in rows and (place := place_of(node))]


def terms_of(value: Node) -> list[Node]:
    """Return what a value adds up, looking through remainders, casts and choices."""
    if value.operator == "+":
        return terms_of(value.left) + terms_of(value.right)
    if value.operator == "%":
        return terms_of(value.left)
    if value.kind is Kind.CHOICE or value.operator in ("&&", "||"):
        ways = map(terms_of, reversed(value.arms or value.operands))
        return max(ways, key=lambda terms: sum(term.kind is not Kind.NUMBER for term in terms))
    if value.kind is Kind.OTHER and value.text.startswith("(") and value.parts:  # a cast
        return terms_of(value.parts[-1])
    return [value]


def alternatives_in(test: Node) -> list[Node]:
    """Return the tests that `and` and `or` join."""
    if test.operator in ("&&", "||"):
        return alternatives_in(test.left) + alternatives_in(test.right)
    return [test]


@dataclass(frozen=True)
class ParsedCode:
    """A solution to a problem, in a language."""

    root: Node
    dialect: Dialect
    traits: Traits
    problem: Problem

    @cached_property
    def entry(self) -> Node | None:
        """The function that the judge calls, or a program's main."""
        name = self.problem.call.name if self.problem.call else "main"
        functions = [each for each in self.root.find(Kind.FUNCTION) if each.title == name]
        return functions[-1] if functions else None

    @cached_property
    def parameters(self) -> list[str]:
        """The solution's own names for the judge's arguments."""
        if self.entry is None or self.problem.call is None:
            return []
        names = [each.text for each in self.entry.parameters if each.text != "self"]
        return names[: len(self.problem.call.parameters)]

    @cached_property
    def uses_an_argument(self) -> bool:
        """Whether it does more with the judge's arguments than to print them."""
        declared = self.entry.parameters if self.entry else []
        names = [name for name in self.find(Kind.NAME) if name.text in self.parameters]
        return any(name not in declared and name.statement not in self.printed for name in names)

    @cached_property
    def sides(self) -> list[str]:
        """Its names for the grid's two sides: the judge's arguments, or else its loops' bounds."""
        if len(self.parameters) > 1:
            return self.parameters[:2]
        bounds = [bound for loop in self.find(*LOOPS) for bound in bounds_of(loop)]
        names = [name.text for bound in bounds for name in bound.find(Kind.NAME)]
        return list(dict.fromkeys(names))[:2]

    @cached_property
    def nodes(self) -> list[Node]:
        """Every node but those of the functions that the judge's call never comes to."""
        if self.entry is None or self.problem.call is None:
            return list(self.root.walk())
        unused = [f for f in self.root.find(Kind.FUNCTION) if f.title and not self.entry.holds(f)]
        mentioned = self.entry.names()
        while used := [f for f in unused if f.title in mentioned and f.title != self.entry.title]:
            mentioned = mentioned.union(*(function.names() for function in used))
            unused = [function for function in unused if function not in used]
        dead = {node for f in unused if not f.holds(self.entry) for node in f.walk()}
        return [node for node in self.root.walk() if node not in dead]

    def find(self, *kinds: Kind) -> list[Node]:
        """Return the nodes of some kinds."""
        return [node for node in self.nodes if node.kind in kinds]

    def operations(self, *operators: str) -> list[Node]:
        """Return the operations and assignments that have one of some operators."""
        return [node for node in self.nodes if node.operator in operators]

    def calls(self, *names: str) -> list[Node]:
        """Return the calls of some functions or methods."""
        return [node for node in self.find(Kind.CALL) if node.called in names]

    @cached_property
    def places(self) -> list[Place]:
        """Every mention of an array's cell."""
        live = set(self.nodes)
        return [place for place in places_in(self.root) if place.node in live]

    @cached_property
    def recursions(self) -> list[Node]:
        """The functions that call themselves."""
        functions = [function for function in self.find(Kind.FUNCTION) if function.title]
        return [f for f in functions if any(c.called == f.title for c in f.find(Kind.CALL))]

    def repeats(self, node: Node) -> bool:
        """Tell whether a node lies in a loop or a recursion."""
        return any(each.kind in LOOPS or each in self.recursions for each in node.above())

    @cached_property
    def sums(self) -> list[Node]:
        """The assignments and returns that add counts up, again and again."""
        indexes = [index for place in self.places for index in place.indexes]
        coordinates = {name for index in indexes for name in index.names()}
        sums = []
        for node in self.find(Kind.ASSIGNMENT, Kind.RETURN):
            if not node.parts or not self.repeats(node):
                continue
            if node.kind is Kind.ASSIGNMENT and node.target.text in coordinates:
                continue
            counts = [term for term in terms_of(node.value) if term.kind is not Kind.NUMBER]
            if len(counts) >= (1 if node.operator == "+=" else 2):
                sums.append(node)
        return sums

    @cached_property
    def computed(self) -> list[Place]:
        """The cells that a repeated line works out, those of the most deeply nested first."""
        places = [
            place
            for place in self.places
            if place.assignment
            and self.repeats(place.node)
            and all(part.names() for part in (*place.indexes, place.assignment.value))
        ]
        return sorted(places, key=lambda place: -len(place.node.above(*LOOPS)))

    @cached_property
    def neighbours(self) -> list[Place]:
        """The cells such as `table[i - 1][j]` whose counts a repeated line takes."""
        values = [node.value for node in self.find(Kind.ASSIGNMENT) if self.repeats(node)]
        terms = [term for value in values for term in terms_of(value)]
        terms += [each for term in terms if term.called in EXTREMES for each in term.arguments]
        return [p for p in self.places if p.node in terms and any(map(offset_of, p.indexes))]

    @cached_property
    def cell_assignments(self) -> list[tuple[Place, Node]]:
        """Each cell that is given a value by `=`, with that value."""
        written = [(place, place.assignment) for place in self.places]
        return [(place, node.value) for place, node in written if node and node.operator == "="]

    @cached_property
    def starts(self) -> list[Place]:
        """The cells that are given a 1 outside any loop."""
        ones = [place for place, value in self.cell_assignments if value.number == 1]
        return [place for place in ones if not place.node.above(*LOOPS)]

    @cached_property
    def sizes(self) -> dict[Node, list[Node]]:
        """The sizes in each statement that makes an array."""
        sizes: dict[Node, list[Node]] = {}
        for node in self.nodes:
            for size in self._sizes_in(node):
                sizes.setdefault(node.statement, []).append(size)
        return sizes

    def _sizes_in(self, node: Node) -> list[Node]:
        if node.kind is Kind.SIZE:
            return [node.value]
        if node.operator == "*":  # [0] * m
            return [node.right] if node.left.kind is Kind.LIST else []
        if node.kind is Kind.EACH and not node.is_statement:  # [... for _ in range(n)]
            return range_of(node)[-1:]
        is_declared_with_size = node.called and node.statement.text.startswith(
            self.dialect.row_types
        )
        if node.arguments and (node.called in self.dialect.row_makers or is_declared_with_size):
            first = node.arguments[0]
            return first.parts if first.kind is Kind.LIST else [first]
        return []

    def making_of(self, table: str) -> list[Node]:
        """Return the statements that make an array."""
        name = table.rpartition(".")[2]
        return [statement for statement in self.sizes if name in statement.names()]

    def is_row(self, node: Node) -> bool:
        """Tell whether a node makes an array, or names one that was made."""
        if node.kind is Kind.NAME:
            assignments = [a for each in self.sizes for a in each.find(Kind.ASSIGNMENT)]
            return any(assignment.target.text == node.text for assignment in assignments)
        return any(node.holds(size) for sizes in self.sizes.values() for size in sizes)

    @cached_property
    def prints(self) -> list[Node]:
        """The calls that print, and the whole of each chain such as `cout << a << b`."""
        chains = [n for n in self.operations("<<") if n.parent and n.parent.operator != "<<"]
        found = [
            n for n in [*self.find(Kind.CALL), *chains] if re.match(self.dialect.prints, n.text)
        ]
        return sorted(found, key=lambda node: node.start)

    @cached_property
    def printed(self) -> dict[Node, Node]:
        """Each statement that only prints, with the last value that it prints."""
        found = {}
        for node in self.prints:
            statement = node.parent
            while node.operator == "<<" and _is_line_end(node.right):
                node = node.left
            values = [node.right] if node.operator == "<<" else node.arguments
            if values and statement and statement.kind is Kind.STATEMENT:
                found[statement] = values[-1]
        return found

    @cached_property
    def results(self) -> list[Node]:
        """The values that the judge may be given."""
        if self.problem.call is None:
            return list(self.printed.values())
        returns = [node for node in self.find(Kind.RETURN) if node.parts]
        return [node.value for node in returns if node.above(Kind.FUNCTION)[:1] == [self.entry]]


def _is_line_end(node: Node) -> bool:
    return node.kind is Kind.LITERAL or node.text.endswith("endl")
