"""A syntax tree from tree-sitter's WebAssembly build. See web/standalone/syntax.js."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any


@dataclass(eq=False, kw_only=True)
class BrowserNode:
    """What the probes use of tree-sitter's `Node`."""

    type: str
    is_named: bool
    field_name: str | None
    start_byte: int
    end_byte: int
    start_point: tuple[int, int]
    end_point: tuple[int, int]
    parent: "BrowserNode | None"
    source: bytes
    children: list["BrowserNode"] = field(default_factory=list)

    @property
    def text(self) -> bytes:
        return self.source[self.start_byte : self.end_byte]

    @property
    def named_children(self) -> list["BrowserNode"]:
        return [child for child in self.children if child.is_named]

    def child_by_field_name(self, name: str) -> "BrowserNode | None":
        return next((child for child in self.children if child.field_name == name), None)


def parse(list_nodes: Callable[[str], str], source: bytes) -> Any:
    """Return the root of the tree whose nodes `list_nodes` gives as JSON."""
    # With a letter for each other byte, JavaScript's offsets are offsets in bytes.
    plain = re.sub(rb"[\x80-\xff]", b"_", source).decode("ascii")
    nodes: list[BrowserNode] = []
    for fields in json.loads(list_nodes(plain)):
        above = fields.pop("above")
        node = BrowserNode(parent=None if above is None else nodes[above], source=source, **fields)
        if node.parent:
            node.parent.children.append(node)
        nodes.append(node)
    return nodes[0]
