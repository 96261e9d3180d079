"""What the recorder needs to know of a language with braces, in tree-sitter's words."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Syntax:
    """The names of a grammar's nodes and fields, where the three grammars differ."""

    grammar: Callable[[], object]
    probe: str  # how the copy names the probe
    subscript: str  # the node of a[i]
    subscript_fields: tuple[str, str]  # its array and its index
    call: str  # the node of a.get(i)
    functions: frozenset[str]
    block: str
    loops: frozenset[str]
    untouched: frozenset[str] = frozenset()  # nodes inside which a probe is not allowed
    disguise: Callable[[bytes], bytes] = bytes  # what the parser sees instead; every offset stays
    rereads: bool = False  # an assignment's value may differ from what the array then holds
    member_fields: Mapping[str, tuple[str, str]]  # the node of a.b -> its object and its name
