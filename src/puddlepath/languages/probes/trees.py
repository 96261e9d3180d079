"""Put probes in Java, C++ and JavaScript. Text is only inserted, so every line keeps its number."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from puddlepath.checking.recording import Act
from puddlepath.languages.probes.plan import (
    MOST_KEYS,
    PROBE,
    Function,
    Instrumented,
    ProbePlan,
    Site,
    probe_source,
)

if TYPE_CHECKING:
    from tree_sitter import Node

_ASSIGNMENTS = {"assignment_expression", "augmented_assignment_expression"}
_JAVA_CALL = ("object", "name")
_GETTERS = {"get", "at"}
_SETTERS = {"put", "set"}
_BRACED_LIST = "initializer_list"  # C++'s {x, y}, which has no type and so cannot be passed on
_NOT_A_VALUE = {_BRACED_LIST, "lambda_expression", "method_reference"}
_SIDE_EFFECT = re.compile(r"\+\+|--|[(=]")


Parse = Callable[[bytes], "Node"]
ParserFor = Callable[[str], Parse]  # a host's, from a language's id


@dataclass(frozen=True, kw_only=True)
class Syntax:
    """The names of a grammar's nodes and fields, where the three grammars differ."""

    language: str
    probe: str = PROBE  # how the copy names the probe
    probe_file: Path
    layout: str  # of the copy, with the blanks {probe} and {source}
    expand: Callable[[str], str] = str  # writes out what the parser could not follow
    subscript: str  # the node of a[i]
    subscript_fields: tuple[str, str]  # its array and its index
    call: str  # the node of a.get(i)
    member_fields: Mapping[str, tuple[str, str]]  # the node of a.b -> its object and its name
    functions: frozenset[str]
    block: str
    loops: frozenset[str]
    untouched: frozenset[str] = frozenset()  # nodes inside which a probe is not allowed
    disguise: Callable[[bytes], bytes] = bytes  # what the parser sees instead; every offset stays
    rereads: bool = False  # an assignment's value may differ from what the array then holds


class _Place(NamedTuple):
    """The parts of name[i][j], or of name.get(i).get(j)."""

    name: str
    keys: list[Node]


def instrument(syntax: Syntax, source: str, parser_for: ParserFor) -> Instrumented | None:
    """Return a copy with probes, or None if the source is too deeply nested to rewrite."""
    source = syntax.expand(source)
    data = source.encode("utf-8", "replace")
    root = parser_for(syntax.language)(syntax.disguise(data))
    prober = _Prober(syntax, ProbePlan())
    try:
        prober.visit(root)
    except RecursionError:
        return None
    pieces, done = [], 0
    for offset, text in sorted(prober.insertions, key=lambda insertion: insertion[0]):
        pieces += [data[done:offset].decode(), text]
        done = offset
    probed = "".join(pieces) + data[done:].decode()
    copy = syntax.layout.format(probe=probe_source(syntax.probe_file), source=probed)
    return Instrumented(copy, prober.plan)


class _Prober:
    """Walks a tree. Insertions at one offset stay in the order made, which nests them rightly."""

    def __init__(self, syntax: Syntax, plan: ProbePlan) -> None:
        self.syntax, self.plan = syntax, plan
        self.insertions: list[tuple[int, str]] = []
        self.function: Function | None = None  # the one being walked, if it returns values
        self.references: dict[str, _Place] = {}  # from C++'s `int& ret = memo[y][x]`

    def visit(self, node: Node) -> None:
        if node.type in self.syntax.untouched:
            return
        if node.type in self.syntax.functions and _is_function(node):
            self._function(node)
        elif node.type in self.syntax.loops:
            self._loop(node)
        elif node.type == "return_statement" and (values := _parts(node)):
            self._return(values[0])
        elif not (self._write(node) or self._setter(node) or self._read(node)):
            self._visit_parts(node)

    def _visit_parts(self, node: Node) -> None:
        for part in _parts(node):
            self.visit(part)

    def _wrap(self, number: int, node: Node, place: _Place | None = None, then: str = "") -> None:
        """Put a probe round a node, and one round each of the keys of a place inside it."""
        self.insertions.append((node.start_byte, f" {self.syntax.probe}({number},("))
        if place:
            self._wrap_keys(number, place)
        else:
            self.visit(node)
        if place and node.type in _ASSIGNMENTS:
            self.visit(_parts(node)[-1])
        self.insertions.append((node.end_byte, f"{then}))"))

    def _wrap_keys(self, number: int, place: _Place) -> None:
        for key_number, key in enumerate(place.keys, start=number + 1):
            self._wrap(key_number, key)

    def _add(self, act: Act, node: Node, place: _Place, step: int = 0) -> int:
        return self.plan.add(Site(act, _line(node), place.name, len(place.keys), step=step))

    def _read(self, node: Node) -> bool:
        place, parent = self._place(node), node.parent
        if place is None or not place.keys or parent is None:
            return False
        if parent.type == "init_declarator" and _text(parent).startswith("&"):
            self.references[_name_in(parent)] = place
        if not _is_only_read(node, parent):
            return True
        self._wrap(self._add(Act.READ, node, place), node, place)
        return True

    def _write(self, node: Node) -> bool:
        if node.type not in _ASSIGNMENTS and node.type != "update_expression":
            return False
        target = _parts(node)[0]
        step = {"++": 1, "--": -1}.get(node.children[-1].type, 0)
        if place := self.references.get(_text(target)):
            number = self._add(Act.WRITE, node, place, step)
            keys = self._probes(number, [_text(key) for key in place.keys])
            opening = f"({','.join(keys)},{self.syntax.probe}({number},("
            self.insertions.append((node.start_byte, opening))
            self._visit_parts(node)
            self.insertions.append((node.end_byte, ")))"))
            return True
        place = self._place(target)
        if place is None or not place.keys:
            return False
        is_repeatable = not _SIDE_EFFECT.search(_text(target)) and "\n" not in _text(target)
        is_statement = node.parent is not None and node.parent.type == "expression_statement"
        rereads = self.syntax.rereads and is_repeatable and is_statement and not step
        then = f",{_text(target)}" if rereads else ""
        self._wrap(self._add(Act.WRITE, node, place, step), node, place, then)
        return True

    def _setter(self, node: Node) -> bool:
        match self._method_call(node):
            case (owner, name, [key, value]) if name in _SETTERS:
                if outer := self._place(owner):
                    place = _Place(outer.name, [*outer.keys, key])
                    number = self._add(Act.WRITE, node, place)
                    self._wrap_keys(number, place)
                    self._wrap(number, value)
                    return True
        return False

    def _place(self, node: Node) -> _Place | None:
        """Take an expression apart into a name and its keys, of which there may be none."""
        if node.type == "identifier":
            return _Place(_text(node), [])
        if node.type in self.syntax.member_fields:
            _, name = _fields(node, self.syntax.member_fields[node.type])
            return _Place(_text(name), []) if name else None
        owner = key = None
        if node.type == self.syntax.subscript:
            owner, key = _fields(node, self.syntax.subscript_fields)
        elif (call := self._method_call(node)) and call[1] in _GETTERS and len(call[2]) == 1:
            owner, key = call[0], call[2][0]
        outer = self._place(owner) if owner else None
        if outer is None or key is None:
            return None
        keys = [key]
        while len(keys) == 1 and keys[0].type in ("subscript_argument_list", _BRACED_LIST):
            keys = _parts(keys[0])
        keys = outer.keys + keys
        return _Place(outer.name, keys) if len(keys) <= MOST_KEYS else None

    def _method_call(self, node: Node) -> tuple[Node, str, list[Node]] | None:
        """Return the object, the method's name and the arguments."""
        if node.type != self.syntax.call:
            return None
        callee, arguments = _fields(node, ("function", "arguments"))
        member = callee or node  # Java's call holds the object and the name itself
        owner, name = _fields(member, self.syntax.member_fields.get(member.type, _JAVA_CALL))
        return (owner, _text(name), _parts(arguments)) if owner and name and arguments else None

    def _function(self, node: Node) -> None:
        body, returns = _fields(node, ("body", "type"))
        assert body
        names = filter(None, map(_name_in, parameters_of(node)))  # a pattern has no single one
        function = Function(function_name(node), _line(node), tuple(names)[:MOST_KEYS])
        keys = function.parameters
        number = self.plan.add(Site(Act.CALL, function.line, function.name, len(keys), function))
        entry = [*self._probes(number, list(keys)), f"{self.syntax.probe}({number},0)"]
        outer = self.function, self.references
        self.function = None if returns and _text(returns) == "void" else function
        self.references = {}
        if body.type == self.syntax.block:
            self.insertions.append((body.start_byte + 1, ";".join(entry) + ";"))
            self.visit(body)
        elif node.type == "arrow_function":
            self.insertions.append((body.start_byte, f"({','.join(entry)},"))
            self._return(body)
            self.insertions.append((body.end_byte, ")"))
        self.function, self.references = outer

    def _probes(self, number: int, keys: list[str]) -> list[str]:
        numbered = enumerate(keys, start=number + 1)
        return [f"{self.syntax.probe}({key_number},{key})" for key_number, key in numbered]

    def _return(self, value: Node) -> None:
        if self.function is None or value.type in _NOT_A_VALUE:
            self.visit(value)
            return
        site = Site(Act.RETURN, _line(value), self.function.name, function=self.function)
        self._wrap(self.plan.add(site), value)

    def _loop(self, node: Node) -> None:
        body = node.child_by_field_name("body")
        if body is None or not any(part.type in self.syntax.loops for part in _walk(body)):
            self._visit_parts(node)
            return
        number = self.plan.add(Site(Act.LAP, _line(node), ""))
        self.insertions.append((body.start_byte, f"{{{self.syntax.probe}({number},0);"))
        self._visit_parts(node)
        self.insertions.append((body.end_byte, "}"))


def _is_function(node: Node) -> bool:
    """Tell a function from a C++ macro such as `rep(i, n) {`, and from what takes no probe."""
    body = node.child_by_field_name("body")
    if body is None or any(_text(part) in ("constexpr", "consteval") for part in node.children[:3]):
        return False
    if node.type == "function_definition":
        is_nested = node.parent is not None and node.parent.type == "compound_statement"
        return node.child_by_field_name("type") is not None and not is_nested
    return body.type.endswith(("block", "statement")) or node.type == "arrow_function"


def _is_only_read(node: Node, parent: Node) -> bool:
    """Tell whether a place gives its value here, and is not called, deleted or filled."""
    if parent.child_by_field_name("function") == node or parent.type.endswith("pattern"):
        return False
    if parent.type in ("pointer_expression", "unary_expression"):
        return parent.children[0].type not in ("&", "delete")
    return not (parent.type == "binary_expression" and re.match(r"(std::)?cin\b", _text(parent)))


def function_name(node: Node) -> str:
    """Return a function's own name, or that of the variable that it is given to."""
    if name := node.child_by_field_name("name"):
        return _text(name)
    if node.type == "function_definition":
        return _name_in(node)
    parent = node.parent
    if parent and parent.type in ("variable_declarator", "init_declarator", *_ASSIGNMENTS):
        return _name_in(_parts(parent)[0])
    return ""


def parameters_of(function: Node) -> list[Node]:
    """Return a function's parameters, as they are declared."""
    holder: Node | None = function
    while holder and not any(_fields(holder, ("parameters", "parameter"))):
        holder = holder.child_by_field_name("declarator")
    if holder is None:
        return []
    several, single = _fields(holder, ("parameters", "parameter"))
    return [single] if single else _parts(several or holder)


def _name_in(node: Node) -> str:
    """Return the name that a declaration declares, or "" if it has no single one."""
    if node.type in ("identifier", "field_identifier"):
        return _text(node)
    inner = next(filter(None, _fields(node, ("declarator", "name", "left"))), None)
    if inner is None and node.type == "reference_declarator":
        inner = _parts(node)[0]
    return _name_in(inner) if inner else ""


def _walk(root: Node) -> Iterator[Node]:
    waiting = [root]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += reversed(node.named_children)


def _parts(node: Node) -> list[Node]:
    return [part for part in node.named_children if not part.type.endswith("comment")]


def _fields(node: Node, names: tuple[str, ...]) -> list[Node | None]:
    return [node.child_by_field_name(name) for name in names]


def _text(node: Node) -> str:
    return (node.text or b"").decode()


def _line(node: Node) -> int:
    return node.start_point[0] + 1
