"""What the recorder uses of `tree_sitter`, which has no build for Pyodide.

The same parser and grammar run beside it as WebAssembly; see standalone/syntax.js.
"""

import json
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from types import ModuleType
from typing import NamedTuple

Parse = Callable[[str], str]  # from JavaScript source to its nodes, as JSON


class Point(NamedTuple):
    row: int


@dataclass(eq=False, kw_only=True)
class Node:
    """A node of a syntax tree, under tree-sitter's own names."""

    type: str
    is_named: bool
    field_name: str | None
    start_byte: int
    end_byte: int
    start_point: Point
    end_point: Point
    parent: "Node | None"
    source: bytes
    children: list["Node"] = field(default_factory=list)

    @property
    def text(self) -> bytes:
        return self.source[self.start_byte : self.end_byte]

    @property
    def named_children(self) -> list["Node"]:
        return [child for child in self.children if child.is_named]

    def child_by_field_name(self, name: str) -> "Node | None":
        return next((child for child in self.children if child.field_name == name), None)


class Tree(NamedTuple):
    root_node: Node


class Parser(NamedTuple):
    """A parser of JavaScript."""

    language: Parse

    def parse(self, source: bytes) -> Tree:
        # With a letter for each other byte, JavaScript's offsets are offsets in bytes.
        plain = re.sub(rb"[\x80-\xff]", b"_", source).decode("ascii")
        nodes: list[Node] = []
        for fields in json.loads(self.language(plain)):
            above, rows = fields.pop("above"), fields.pop("rows")
            node = Node(
                parent=None if above is None else nodes[above],
                start_point=Point(rows[0]),
                end_point=Point(rows[1]),
                source=source,
                **fields,
            )
            if node.parent:
                node.parent.children.append(node)
            nodes.append(node)
        return Tree(nodes[0])


def install(parse: Parse) -> None:
    """Stand in for the two modules."""
    parser = sys.modules["tree_sitter"] = ModuleType("tree_sitter")
    vars(parser).update(Language=lambda grammar: grammar, Node=Node, Parser=Parser)
    javascript = sys.modules["tree_sitter_javascript"] = ModuleType("tree_sitter_javascript")
    vars(javascript).update(language=lambda: parse)
