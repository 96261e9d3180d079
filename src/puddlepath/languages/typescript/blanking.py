"""Put spaces in place of TypeScript's types, so that every line and column stays where it was."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from puddlepath.errors import ToolchainError
from puddlepath.languages.probes.trees import ParserFor
from puddlepath.languages.tokens import blanked
from puddlepath.languages.trees import as_ascii
from puddlepath.messages import quote
from puddlepath.messages import scripts as words

if TYPE_CHECKING:
    from tree_sitter import Node

# The names of tree-sitter's nodes.
_TYPES = {
    *("type_annotation", "type_arguments", "type_parameters", "implements_clause"),
    *("type_predicate_annotation", "asserts_annotation", "accessibility_modifier"),
    "override_modifier",
}
_DECLARATIONS = {
    *("type_alias_declaration", "interface_declaration", "ambient_declaration", "index_signature"),
    *("function_signature", "method_signature", "abstract_method_signature"),
}
_CASTS = {"as_expression", "satisfies_expression", "non_null_expression"}
_PARAMETERS = {"required_parameter", "optional_parameter"}
_HAVE_MARKS = {"public_field_definition", "method_definition", "variable_declarator", *_PARAMETERS}
_MARKS = {"?", "!", "readonly"}
_MAKE_CODE = {
    "enum_declaration",
    "internal_module",
    "module",
    "decorator",
    "import_alias",
    "import_require_clause",
}


def without_types(source: str, parser_for: ParserFor) -> str:
    """Return the JavaScript that is left, or raise a ToolchainError if that would not be all."""
    pieces, done = [], 0
    for start, end in _spans(parser_for("typescript")(as_ascii(source)), source):
        pieces += [source[done:start], blanked(source[start:end])]
        done = end
    return "".join(pieces) + source[done:]


def _spans(node: Node, source: str) -> Iterator[tuple[int, int]]:
    """Yield the stretches of a node that are only about types, in order."""
    if _is_only_types(node):
        yield node.start_byte, node.end_byte
        return
    line, text = node.start_point[0] + 1, source[node.start_byte : node.end_byte]
    if node.is_named and _makes_code(node):
        cure = words.FOR_AN_ENUM if node.type == "enum_declaration" else words.AS_IN_JAVASCRIPT
        code = quote(text.partition("\n")[0])
        raise ToolchainError(words.NOT_ONLY_TYPES(line=line, code=code, cure=cure()))
    if node.type == "ERROR" and "\n" in text:  # types may be left in it, which Node would blame
        raise ToolchainError(words.UNREADABLE_TYPESCRIPT(line=line))
    if node.type in _CASTS:
        value = node.children[0]
        yield from _spans(value, source)
        yield value.end_byte, node.end_byte
        return
    for child in node.children:
        yield from _spans(child, source)


def _is_only_types(node: Node) -> bool:
    if not node.is_named:
        is_a_mark = node.type in _MARKS and node.parent and node.parent.type in _HAVE_MARKS
        return bool(is_a_mark) or node.type == "abstract"
    if node.type in ("import_statement", "export_statement", "public_field_definition"):
        only_declares = ("type", "declare", "abstract", *_DECLARATIONS - {"index_signature"})
        return any(child.type in only_declares for child in node.children)
    return node.type in _TYPES or node.type in _DECLARATIONS


def _makes_code(node: Node) -> bool:
    """A constructor's `private x` also makes a field, and `this: T` would shift the arguments."""
    if node.type in _PARAMETERS:
        return node.children[0].type in ("accessibility_modifier", "readonly", "this")
    return node.type in _MAKE_CODE
