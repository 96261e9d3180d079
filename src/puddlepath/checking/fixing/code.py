"""A solution's tree, with the questions that repairs ask of it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from puddlepath.checking.fixing.dialect import Dialect
from puddlepath.checking.fixing.edits import Edit, Edits, offset_of, rewrite, wrap
from puddlepath.checking.fixing.tree import LOOPS, Kind, Node
from puddlepath.checking.traits import Traits
from puddlepath.problems import Problem

EXTREMES = ("min", "max")
_MAKERS_OF_ROWS = ("Array", "vector", "assign", "resize", "zeros", "ones", "full")
_PRINTS = ("print", "println", "log")


class Place(NamedTuple):
    """A cell of an array as the code writes it: `table[i][j]`, or `table[i, j]`."""

    node: Node
    table: str
    indexes: list[Node]

    @property
    def is_written(self) -> bool:
        """Whether it is the target of an assignment."""
        parent = self.node.parent
        return (
            parent is not None and parent.kind is Kind.ASSIGNMENT and parent.parts[0] is self.node
        )


def place_of(node: Node) -> Place | None:
    """Take a node apart into its array and its indexes, if it has any."""
    array, indexes = node, list[Node]()
    while array.kind is Kind.INDEX and len(array.parts) == 2:
        array, index = array.parts
        indexes[:0] = index.parts if index.kind is Kind.LIST else [index]
    return Place(node, array.bare, indexes) if indexes else None


def places_in(root: Node) -> list[Place]:
    """Return the places below a node. `table[i]` is none where it is part of `table[i][j]`."""
    nodes = root.find(Kind.INDEX)
    rows = {node.parts[0] for node in nodes}
    return [place for node in nodes if node not in rows and (place := place_of(node))]


def range_of(loop: Node) -> list[Node]:
    """Return the bounds of a loop over Python's `range`."""
    is_range = loop.kind is Kind.EACH and loop.parts[1].called == "range"
    return loop.parts[1].parts[1:3] if is_range else []


def start_of(loop: Node) -> Node | None:
    """Return the first value of a loop that counts, if it is written."""
    starts = range_of(loop)[:-1] or [each.parts[1] for each in loop.parts[0].find(Kind.ASSIGNMENT)]
    return starts[0] if starts else None


def terms_of(value: Node) -> list[Node]:
    """Return what a value adds up, looking through remainders, casts and choices."""
    if value.operator == "+":
        return terms_of(value.parts[0]) + terms_of(value.parts[1])
    if value.operator == "%":
        return terms_of(value.parts[0])
    if value.kind is Kind.CHOICE or value.operator in ("&&", "||"):
        return max(map(terms_of, reversed(value.parts[-2:])), key=len)
    if value.kind is Kind.OTHER and value.text.startswith("(") and value.parts:
        return terms_of(value.parts[-1])
    return [value]


@dataclass(frozen=True)
class Code:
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
        names = [each.text for each in self.entry.parts[:-1] if each.text != "self"]
        return names[: len(self.problem.call.parameters)]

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

    @cached_property
    def places(self) -> list[Place]:
        """Every mention of an array's cell."""
        live = set(self.nodes)
        return [place for place in places_in(self.root) if place.node in live]

    @cached_property
    def recursions(self) -> list[Node]:
        """The functions that call themselves."""
        functions = self.find(Kind.FUNCTION)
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
            if not node.parts or not self.repeats(node) or node.parts[0].text in coordinates:
                continue
            counts = [term for term in terms_of(node.parts[-1]) if term.kind is not Kind.NUMBER]
            if len(counts) >= (1 if node.operator == "+=" else 2):
                sums.append(node)
        return sums

    @cached_property
    def computed(self) -> list[Place]:
        """The cells that a repeated line works out, those of the most deeply nested first."""
        places = [
            place
            for place in self.places
            if place.is_written
            and self.repeats(place.node)
            and all(index.names() for index in place.indexes)
            and (place.node.statement.parts[-1].parts or [place.node])[-1].names()
        ]
        return sorted(places, key=lambda place: -len(place.node.above(*LOOPS)))

    @cached_property
    def neighbours(self) -> list[Place]:
        """The cells such as `table[i - 1][j]` whose counts a repeated line takes."""
        values = [node.parts[1] for node in self.find(Kind.ASSIGNMENT) if self.repeats(node)]
        terms = [term for value in values for term in terms_of(value)]
        terms += [each for term in terms if term.called in EXTREMES for each in term.parts[1:]]
        return [p for p in self.places if p.node in terms and any(map(offset_of, p.indexes))]

    @cached_property
    def cell_assignments(self) -> list[tuple[Place, Node]]:
        """Each cell that is given a value by `=`, with that value."""
        found = []
        for node in self.find(Kind.ASSIGNMENT):
            place, value = place_of(node.parts[0]), node.parts[1]
            if place and node.operator == "=":
                found.append((place, value))
        return found

    def assignments_of(self, number: float) -> list[tuple[Place, Node]]:
        """Return each cell that is given a number, with that number's node."""
        return [(place, value) for place, value in self.cell_assignments if value.number == number]

    @cached_property
    def starts(self) -> list[Place]:
        """The cells that are given a 1 outside any loop."""
        return [place for place, _ in self.assignments_of(1) if not place.node.above(*LOOPS)]

    @cached_property
    def sizes(self) -> dict[Node, list[Node]]:
        """The sizes in each statement that makes an array."""
        sizes: dict[Node, list[Node]] = {}
        for node in self.nodes:
            for size in _sizes_in(node):
                sizes.setdefault(node.statement, []).append(size)
        return sizes

    def making_of(self, table: str) -> list[Node]:
        """Return the statements that make an array."""
        name = table.rpartition(".")[2]
        return [statement for statement in self.sizes if name in statement.names()]

    @cached_property
    def prints(self) -> list[tuple[Node, Node]]:
        """Each statement that prints, with the last value that it prints."""
        found = []
        for statement in self.find(Kind.STATEMENT):
            for node in statement.parts[:1]:
                if node.called in (*_PRINTS, "printf") and len(node.parts) > 1:
                    found.append((statement, node.parts[-1]))
                while node.operator == "<<" and _is_line_end(node.parts[1]):
                    node = node.parts[0]
                if node.operator == "<<":
                    found.append((statement, node.parts[1]))
        return found

    @cached_property
    def results(self) -> list[Node]:
        """The values that the judge may be given."""
        if self.problem.call is None:
            return [value for _, value in self.prints]
        returns = [node for node in self.find(Kind.RETURN) if node.parts]
        return [node.parts[0] for node in returns if node.above(Kind.FUNCTION)[:1] == [self.entry]]

    # Writing, in the learner's language and layout.

    def line(self, statement: str) -> str:
        """End a statement."""
        return f"{statement};" if self.dialect.has_braces else statement

    def when(self, test: str, then: str) -> str:
        """Write an `if` on one line."""
        return self.dialect.when.format(test=test, then=self.line(then))

    def before(self, statement: Node, line: str) -> Edits:
        """Add a statement before another."""
        if _lacks_a_block(statement):
            return wrap(statement, f"{{ {line} ", " }")
        return wrap(statement, line + self._gap(statement), "")

    def after(self, statement: Node, line: str) -> Edits:
        """Add a statement after another, and after any comment that ends its line."""
        if _lacks_a_block(statement):
            return wrap(statement, "{ ", f" {line} }}")
        (edit,) = wrap(statement, "", self._gap(statement) + line)
        rest = statement.source[statement.end :].partition("\n")[0]
        if edit.text.startswith("\n") and rest.lstrip().startswith(("#", "//")):
            return (edit._replace(start=edit.start + len(rest), end=edit.end + len(rest)),)
        return (edit,)

    def otherwise(self, branch: Node, line: str) -> Edits:
        """Give an `if` an `else`."""
        if not self.dialect.has_braces:
            return wrap(branch, "", f"\n{indent_of(branch)}else: {line}")
        is_one_line = "\n" not in branch.text or branch.text.endswith("}")
        gap = " " if is_one_line else f"\n{indent_of(branch)}"
        return wrap(branch, "", f"{gap}else {line}")

    def without(self, statement: Node) -> Edits:
        """Delete a statement, and its line if it has that to itself."""
        assert statement.parent
        if len(statement.parent.parts) == 1 or _lacks_a_block(statement):
            return rewrite(statement, "{}" if self.dialect.has_braces else "pass")
        if _starts_its_line(statement) and statement.source.startswith("\n", statement.end):
            return (Edit(statement.start - len(indent_of(statement)), statement.end + 1, ""),)
        return rewrite(statement, "")

    def _gap(self, statement: Node) -> str:
        if _starts_its_line(statement):
            return f"\n{indent_of(statement)}"
        return " " if self.dialect.has_braces else "; "


def indent_of(node: Node) -> str:
    """Return the space at the start of a node's line."""
    line = node.source[: node.start + 1].rpartition("\n")[2]
    return line[: len(line) - len(line.lstrip())]


def _starts_its_line(node: Node) -> bool:
    return not node.source[: node.start].rpartition("\n")[2].strip()


def _lacks_a_block(statement: Node) -> bool:
    return statement.parent is not None and statement.parent.kind is not Kind.BLOCK


def _is_line_end(node: Node) -> bool:
    return node.kind is Kind.LITERAL or node.text.endswith("endl")


def _sizes_in(node: Node) -> list[Node]:
    if node.kind is Kind.SIZE:
        return node.parts[-1:]
    if node.operator == "*":  # [0] * m
        left, right = node.parts
        return [b for a, b in ((left, right), (right, left)) if a.kind is Kind.LIST]
    if node.kind is Kind.EACH and not node.is_statement and node.parts[1].called == "range":
        return node.parts[1].parts[1:][-1:]  # [... for _ in range(n)]
    is_declared_with_size = node.called and node.statement.text.startswith(("vector", "std::vec"))
    if len(node.parts) > 1 and (node.called.endswith(_MAKERS_OF_ROWS) or is_declared_with_size):
        first = node.parts[1]
        return first.parts if first.kind is Kind.LIST else [first]
    return []
