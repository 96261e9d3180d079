"""Turn tree-sitter's tree of Java, C++ or JavaScript into the one of `syntax/tree.py`."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from puddlepath.languages.probes.trees import ParserFor, function_name, parameters_of
from puddlepath.syntax.tree import Kind, Node

if TYPE_CHECKING:
    from tree_sitter import Node as Parsed

_TYPES = {
    Kind.NAME: "identifier field_identifier property_identifier",
    Kind.NUMBER: "number number_literal decimal_integer_literal decimal_floating_point_literal",
    Kind.LITERAL: """string string_literal char_literal character_literal template_string
        true false null null_literal undefined""",
    Kind.MEMBER: "member_expression field_expression field_access",
    Kind.INDEX: "subscript_expression array_access",
    Kind.SIZE: "array_declarator dimensions_expr",
    Kind.LIST: """array array_pattern array_initializer initializer_list
        structured_binding_declarator""",
    Kind.CALL: "call_expression new_expression method_invocation",
    Kind.OPERATION: "binary_expression",
    Kind.CHOICE: "ternary_expression conditional_expression",
    Kind.ASSIGNMENT: """assignment_expression augmented_assignment_expression
        variable_declarator init_declarator preproc_def""",
    Kind.STATEMENT: """expression_statement declaration field_declaration lexical_declaration
        local_variable_declaration variable_declaration""",
    Kind.RETURN: "return_statement",
    Kind.BREAK: "break_statement",
    Kind.CONTINUE: "continue_statement",
    Kind.IF: "if_statement",
    Kind.LOOP: "for_statement while_statement",
    Kind.EACH: "for_in_statement enhanced_for_statement for_range_loop",
    Kind.BLOCK: """block statement_block compound_statement class_body field_declaration_list
        program translation_unit""",
    Kind.FUNCTION: """function_declaration function_expression arrow_function method_definition
        method_declaration function_definition lambda_expression""",
}
_KINDS = {name: kind for kind, names in _TYPES.items() for name in names.split()}
_ONLY_GROUPS = """parenthesized_expression condition_clause else_clause arguments argument_list
    subscript_argument_list reference_declarator pointer_declarator""".split()  # noqa: SIM905


def read_tree(
    language: str, source: str, parser_for: ParserFor, disguise: Callable[[bytes], bytes] = bytes
) -> Node:
    """Return the root. `disguise` shows the parser something else, of the same length."""
    (root,) = _convert(parser_for(language)(disguise(as_ascii(source))), source)
    return root


def as_ascii(source: str) -> bytes:
    """With one byte for each character, a parser's offsets are offsets in the text."""
    plain_spaces = re.sub(r"[^\S\x00-\x7f]", " ", source)  # JavaScript allows a blog's other ones
    return re.sub(r"[^\x00-\x7f]", "_", plain_spaces).encode("ascii")


def _convert(parsed: Parsed, source: str) -> list[Node]:
    """Return the node that stands for one of the parser's: or its parts, or nothing."""
    if parsed.type.endswith("comment"):
        return []
    kind = _KINDS.get(parsed.type, Kind.OTHER)
    node = Node(kind, source, parsed.start_byte, parsed.end_byte)
    if kind is Kind.FUNCTION:
        return [_function(parsed, node)]
    if parsed.type == "preproc_arg":  # what a macro stands for
        text = re.split(r"\s*(?://|/\*|$)", node.text)[0]
        return [Node(Kind.NUMBER, source, node.start, node.start + len(text))]
    if kind in (Kind.NUMBER, Kind.LITERAL) and parsed.type != "template_string":
        return [node]
    parts = [part for child in parsed.named_children for part in _convert(child, source)]
    if parsed.type in _ONLY_GROUPS:
        return parts
    signs = [child for child in parsed.children if not child.is_named]
    if signs and kind in (Kind.OPERATION, Kind.ASSIGNMENT):
        node.sign = Node(Kind.OTHER, source, signs[0].start_byte, signs[0].end_byte)
    return [_regular(parsed, node, parts)]


def _regular(parsed: Parsed, node: Node, parts: list[Node]) -> Node:
    """Give a node the parts that its kind promises, where a grammar has others."""
    kind = node.kind
    if parsed.type == "unary_expression" and node.text.startswith("!"):
        kind = Kind.NOT
    elif parsed.type == "unary_expression" and parts and parts[0].kind is Kind.NUMBER:
        kind, parts = Kind.NUMBER, []
    elif parsed.type == "pair" and node.text.startswith("length"):  # Array.from({length: n})
        kind = Kind.SIZE
    elif parsed.type == "method_invocation" and parsed.child_by_field_name("object"):
        parts[:2] = [Node(Kind.MEMBER, node.source, parts[0].start, parts[1].end, parts[:2])]
    elif parsed.type == "init_declarator" and parsed.children[-1].type == "argument_list":
        kind = Kind.CALL  # vector<int> row(m, 0)
    elif kind is Kind.ASSIGNMENT and len(parts) == 1:
        return parts[0]  # a declaration that gives no value
    elif kind is Kind.ASSIGNMENT:
        parts = [parts[0], parts[-1]]
    elif kind is Kind.EACH:
        parts = parts[-3:]
    is_overfull = kind is Kind.OPERATION and len(parts) > 2
    if is_overfull or len(parts) < _FEWEST_PARTS.get(kind, 0):  # the parser could not follow it
        kind, node.sign = Kind.OTHER, None
    return Node(kind, node.source, node.start, node.end, parts, node.sign)


_FEWEST_PARTS = {
    Kind.MEMBER: 1,
    Kind.CALL: 1,
    Kind.LOOP: 1,
    Kind.NOT: 1,
    Kind.SIZE: 1,
    Kind.CHOICE: 3,
    Kind.EACH: 3,
}
_FEWEST_PARTS |= dict.fromkeys((Kind.OPERATION, Kind.ASSIGNMENT, Kind.IF, Kind.INDEX), 2)


def _function(parsed: Parsed, node: Node) -> Node:
    parameters = []
    for each in parameters_of(parsed):
        found = [n for part in _convert(each, node.source) for n in part.find(Kind.NAME, Kind.LIST)]
        parameters += found[:1]
    body = parsed.child_by_field_name("body")
    if body is None:
        return Node(Kind.OTHER, node.source, node.start, node.end)
    parts = [*parameters, *_convert(body, node.source)]
    return Node(node.kind, node.source, node.start, node.end, parts, title=function_name(parsed))
