"""One syntax tree for every language, with only the kinds of node that a remedy looks for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property


class Kind(Enum):
    """What a node is, and its fields in the order of `parts`. Grouping brackets have no node."""

    NAME = auto()
    NUMBER = auto()  # with its minus sign
    LITERAL = auto()  # a string, a character, a truth value or null
    MEMBER = auto()  # owner
    INDEX = auto()  # array, index
    SIZE = auto()  # a dimension in the making of an array: the value last
    LIST = auto()  # the items of a list, a tuple or a pattern
    CALL = auto()  # callee, *arguments
    NOT = auto()  # value
    OPERATION = auto()  # left and right
    CHOICE = auto()  # test, then, otherwise
    ASSIGNMENT = auto()  # target, value; a declaration that gives a value is one too
    STATEMENT = auto()  # a simple one: an expression, or a type and what it declares
    RETURN = auto()  # value, if it has one
    BREAK = auto()
    CONTINUE = auto()
    IF = auto()  # test, then, and perhaps otherwise
    LOOP = auto()  # *header, body
    EACH = auto()  # variable, collection, body
    BLOCK = auto()  # *statements
    FUNCTION = auto()  # *parameters, body
    DEFINITION = auto()  # of a class, or of one name that is imported
    OTHER = auto()


LOOPS = (Kind.LOOP, Kind.EACH)
BRANCHES = (Kind.IF, Kind.CHOICE)
JUMPS = (Kind.RETURN, Kind.BREAK, Kind.CONTINUE)
COMMUTATIVE = ("+", "*", "==", "!=")

_PLAIN_OPERATORS = {"and": "&&", "or": "||", "===": "==", "!==": "!="}
_RANKS = {Kind.NUMBER: 0, Kind.LITERAL: 0, Kind.NAME: 1, Kind.MEMBER: 1, Kind.LIST: 3}
_USUAL_RANK = 2


class _Field:
    """One of a node's parts by its name, which only some kinds of node have."""

    def __init__(self, place: int, *kinds: Kind) -> None:
        self.place, self.kinds = place, kinds

    def __get__(self, node: "Node", owner: object = None) -> "Node":
        assert node.kind in self.kinds, f"{node.kind} has no such field"
        return node.parts[self.place]


@dataclass(eq=False)
class Node:
    """A stretch of the source, in characters."""

    kind: Kind
    source: str = field(repr=False)
    start: int
    end: int
    parts: list["Node"] = field(default_factory=list, repr=False)  # in the order of `Kind`
    sign: "Node | None" = None  # the operator of an operation or an assignment
    title: str = ""  # the name of a function or a definition
    parent: "Node | None" = field(default=None, repr=False)

    def __post_init__(self) -> None:
        for part in self.parts:
            part.parent = self

    owner = _Field(0, Kind.MEMBER)
    array, index = _Field(0, Kind.INDEX), _Field(-1, Kind.INDEX)
    callee = _Field(0, Kind.CALL)
    target = _Field(0, Kind.ASSIGNMENT)
    value = _Field(-1, Kind.ASSIGNMENT, Kind.RETURN, Kind.NOT, Kind.SIZE, Kind.STATEMENT)
    test, then = _Field(0, *BRANCHES), _Field(1, *BRANCHES)
    variable, collection = _Field(0, Kind.EACH), _Field(1, Kind.EACH)
    body = _Field(-1, *LOOPS, Kind.FUNCTION)

    @property
    def arguments(self) -> list["Node"]:
        return self.parts[1:] if self.kind is Kind.CALL else []

    @property
    def otherwise(self) -> "Node | None":
        return self.arms[1] if len(self.arms) > 1 else None

    @property
    def arms(self) -> list["Node"]:
        """`then`, and `otherwise` if it has one."""
        return self.parts[1:] if self.kind in BRANCHES else []

    @property
    def header(self) -> list["Node"]:
        """All of a loop but its body."""
        return self.parts[:-1] if self.kind in LOOPS else []

    @property
    def parameters(self) -> list["Node"]:
        return self.parts[:-1] if self.kind is Kind.FUNCTION else []

    @property
    def operands(self) -> tuple["Node", "Node"]:
        """Left and right. Where their order means nothing, the plainer one is the right one.

        So `1 + i`, `y + x * 10` and `n * [0]` are seen as `i + 1`, `x * 10 + y` and `[0] * n`.
        """
        assert self.kind in (Kind.OPERATION, Kind.ASSIGNMENT)
        first, second = self.parts
        ranks = [_RANKS.get(part.kind, _USUAL_RANK) for part in self.parts]
        is_turned = self.operator in COMMUTATIVE and ranks[0] < ranks[1]
        return (second, first) if is_turned else (first, second)

    @property
    def left(self) -> "Node":
        return self.operands[0]

    @property
    def right(self) -> "Node":
        return self.operands[1]

    # What it says.

    @property
    def text(self) -> str:
        """The code, as it is written."""
        return self.source[self.start : self.end]

    @cached_property
    def meaning(self) -> str:
        """A text that is equal for two nodes that differ only in how they are written."""
        if not self.parts or self.kind in (Kind.MEMBER, Kind.OTHER):
            return re.sub(r"[\s()]", "", self.text)
        parts = [part.meaning for part in self.parts]
        if self.operator in COMMUTATIVE:
            parts.sort()
        return f"{self.operator or self.kind.name}({','.join(parts)})"

    @cached_property
    def line(self) -> int:
        """The number of its first line."""
        return self.source.count("\n", 0, self.start) + 1

    @property
    def lines(self) -> range:
        """The numbers of all its lines."""
        return range(self.line, self.line + self.text.rstrip().count("\n") + 1)

    @cached_property
    def operator(self) -> str:
        """The operator as C writes it, or "" if there is none."""
        return _PLAIN_OPERATORS.get(self.sign.text, self.sign.text) if self.sign else ""

    @property
    def number(self) -> float | None:
        """The value of a number."""
        if self.kind is not Kind.NUMBER:
            return None
        try:
            return float(re.sub(r"[_'\s()]|[uUlLn]+$", "", self.text))
        except ValueError:  # it is not decimal
            return None

    @property
    def called(self) -> str:
        """The last word of what a call calls: `push` in `queue.push(x)`."""
        if self.kind is not Kind.CALL:
            return ""
        words = re.findall(r"[\w$]+", self.callee.text.partition("<")[0])
        return words[-1] if words else ""

    # Where it stands.

    @property
    def statements(self) -> list["Node"]:
        """The statements of a body, which needs no block if it has only one."""
        return self.parts if self.kind is Kind.BLOCK else [self]

    @property
    def statement(self) -> "Node":
        """The statement that this node is part of."""
        return next((node for node in (self, *self.above()) if node.is_statement), self)

    @property
    def is_statement(self) -> bool:
        """Whether it stands in a block, or is a whole body or branch."""
        parent = self.parent
        if parent is None or self.kind is Kind.BLOCK:
            return False
        if parent.kind is Kind.IF:
            return self is not parent.test
        if parent.kind in LOOPS:
            return self is parent.body and parent.is_statement
        return parent.kind is Kind.BLOCK

    def walk(self) -> Iterator["Node"]:
        """Yield this node and all below it, each before its parts."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.parts)

    def find(self, *kinds: Kind) -> list["Node"]:
        """Return the nodes of some kinds, from this one down."""
        return [node for node in self.walk() if node.kind in kinds]

    def above(self, *kinds: Kind) -> list["Node"]:
        """Return the nodes that hold this one, the nearest first. Kinds may narrow them."""
        holders, node = [], self.parent
        while node:
            holders.append(node)
            node = node.parent
        return [holder for holder in holders if not kinds or holder.kind in kinds]

    def holds(self, other: "Node") -> bool:
        """Tell whether another node is this one, or lies below it."""
        return other is self or self in other.above()

    def mentions(self, other: "Node") -> bool:
        """Tell whether anything in it means what another node does."""
        return any(node.meaning == other.meaning for node in self.find(other.kind))

    def names(self) -> set[str]:
        """Return the names that it mentions."""
        return {name.text for name in self.find(Kind.NAME)}
