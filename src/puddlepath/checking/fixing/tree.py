"""One syntax tree for every language, with only the kinds of node that a repair looks for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto


class Kind(Enum):
    """What a node is, and what its parts are. Brackets that only group have no node."""

    NAME = auto()
    NUMBER = auto()  # with its minus sign
    LITERAL = auto()  # a string, a character, a truth value or null
    MEMBER = auto()  # a.b: the object first
    INDEX = auto()  # array, index
    SIZE = auto()  # a dimension in the making of an array: the size last
    LIST = auto()  # the items of a list, a tuple or a pattern
    CALL = auto()  # function, *arguments
    NOT = auto()  # operand
    OPERATION = auto()  # left, right
    CHOICE = auto()  # test, if true, if false
    ASSIGNMENT = auto()  # target, value; a declaration that gives a value is one too
    STATEMENT = auto()  # a simple one: an expression or a declaration
    RETURN = auto()  # the value, if it has one
    BREAK = auto()
    CONTINUE = auto()
    IF = auto()  # test, then, and perhaps else
    LOOP = auto()  # *header, body
    EACH = auto()  # variable, collection, body
    BLOCK = auto()  # *statements
    FUNCTION = auto()  # *parameters, body
    OTHER = auto()


LOOPS = (Kind.LOOP, Kind.EACH)
_PLAIN_OPERATORS = {"and": "&&", "or": "||", "===": "==", "!==": "!="}


@dataclass(eq=False)
class Node:
    """A stretch of the source, in characters."""

    kind: Kind
    source: str = field(repr=False)
    start: int
    end: int
    parts: list["Node"] = field(default_factory=list, repr=False)
    sign: "Node | None" = None  # the operator of an operation or an assignment
    title: str = ""  # a function's name
    parent: "Node | None" = field(default=None, repr=False)

    def __post_init__(self) -> None:
        for part in self.parts:
            part.parent = self

    @property
    def text(self) -> str:
        """The code, as it is written."""
        return self.source[self.start : self.end]

    @property
    def line(self) -> int:
        """The number of its first line."""
        return self.source.count("\n", 0, self.start) + 1

    @property
    def bare(self) -> str:
        """The code without its spaces, by which two nodes are compared."""
        return "".join(self.text.split())

    @property
    def operator(self) -> str:
        """The operator as C writes it, or "" if there is none."""
        return _PLAIN_OPERATORS.get(self.sign.text, self.sign.text) if self.sign else ""

    @property
    def number(self) -> float | None:
        """The value of a number."""
        if self.kind is not Kind.NUMBER:
            return None
        try:
            return float(re.sub(r"[_'\s]|[uUlLn]+$", "", self.text))
        except ValueError:  # it is not decimal
            return None

    @property
    def called(self) -> str:
        """The last word of what a call calls: `push` in `queue.push(x)`."""
        if self.kind is not Kind.CALL:
            return ""
        words = re.findall(r"[\w$]+", self.parts[0].text.partition("<")[0])
        return words[-1] if words else ""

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
            return self is not parent.parts[0]
        if parent.kind in LOOPS:
            return self is parent.parts[-1] and parent.is_statement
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

    def names(self) -> set[str]:
        """Return the names that it mentions."""
        return {name.text for name in self.find(Kind.NAME)}
