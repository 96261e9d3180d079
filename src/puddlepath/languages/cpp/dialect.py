"""C++'s words, and the slips that only it allows."""

import re
from collections.abc import Iterator
from functools import partial

from puddlepath.syntax.code import ParsedCode, places_in
from puddlepath.syntax.dialect import Dialect
from puddlepath.syntax.edits import Edit, Edits, blaming, together, wrap
from puddlepath.syntax.keys import with_commas
from puddlepath.syntax.tree import Kind, Node

_SETS_ITSELF = re.compile(
    r"static|(std::)?(vector|string|pair|tuple|\w*(map|set|queue)|deque|stack)\b"
)
_READS_INPUT = re.compile(r"\s*(std::)?(cin|scanf)\b[^;]*")
_MACRO_OF_A_SUM = re.compile(r"#define +\w+ +(?P<value>[\w.()]*\w *\+ *\w+)")
_FILL = "for (auto& cells : {table}) for (auto& cell : cells) cell = {value};"


def _separate_rows(code: ParsedCode) -> Iterator[Edits]:
    """`vector<int*> table(n, new int[m]())` makes one row, and n pointers to it."""
    for made in code.find(Kind.CALL):
        if made.parent and made.parent.kind is Kind.STATEMENT and len(made.arguments) == 2:
            row = made.arguments[1]
            if row.kind is Kind.CALL and row.text.startswith("new "):
                each_anew = f"for (auto& cells : {made.callee.text}) cells = {row.text};"
                yield blaming(made) + code.dialect.after(made.statement, each_anew)


def _declared_without_values(code: ParsedCode) -> list[Node]:
    """Return the local variables and arrays that are declared so."""
    local = [each for each in code.find(Kind.STATEMENT) if each.above(Kind.FUNCTION)]
    declared = [node for statement in local for node in statement.parts[1:]]  # after the type
    return [node for node in declared if node.kind in (Kind.NAME, Kind.SIZE)]


def _may_read_unset_memory(code: ParsedCode) -> bool:
    """This only saves a second build, so it errs towards "it may"."""
    takes_raw_memory = code.calls("malloc", "realloc") or any(
        call.text.startswith("new") for call in code.find(Kind.CALL)
    )
    local = [each for each in code.find(Kind.STATEMENT) if len(each.parts) > 1]
    return bool(takes_raw_memory) or any(map(_leaves_unset, local))


def _leaves_unset(declaration: Node) -> bool:
    is_global = not declaration.above(Kind.FUNCTION) and declaration.above()[0].parent is None
    type_, *declared = declaration.parts
    bare = {node.text for node in declared if node.kind in (Kind.NAME, Kind.SIZE)}
    if reading := _READS_INPUT.match(declaration.source, declaration.end):  # int n; cin >> n;
        bare -= set(re.findall(r"[>&]\s*(\w+)", reading[0]))
    return bool(bare) and not is_global and not _SETS_ITSELF.match(type_.text)


def _give_values(code: ParsedCode) -> Iterator[Edits]:
    """To one declaration, or to all."""
    mended = []
    for declared in _declared_without_values(code):
        if declared.kind is Kind.NAME:
            mended.append(wrap(declared, "", " = 0"))
        elif not any(size.value.names() for size in declared.find(Kind.SIZE)):
            mended.append(wrap(declared, "", " = {}"))
        else:  # clang refuses = {} where a size is a variable
            filling = _FILL.format(table=declared.find(Kind.NAME)[0].text, value=0)
            mended.append(code.dialect.after(declared.statement, filling))
    yield from mended
    yield together(mended)


def _pass_by_reference(code: ParsedCode) -> Iterator[Edits]:
    """Share each array that a helper is given, where it got a copy."""
    copied = [
        parameter
        for function in code.find(Kind.FUNCTION)
        for parameter in function.parameters
        if function is not code.entry and function.source[: parameter.start].rstrip().endswith(">")
        if any(place.assignment and place.table == parameter.text for place in places_in(function))
    ]
    yield together(wrap(parameter, "&", "") for parameter in copied)


def _bracket_macros(code: ParsedCode) -> Iterator[Edits]:
    for node in code.root.parts:
        if macro := _MACRO_OF_A_SUM.match(node.source, node.start, node.end):
            yield (Edit(*macro.span("value"), f"({macro['value']})"),)


DIALECT = Dialect(
    prints=r"(std::)?(c(out|err)\s*<<|(printf|puts)\s*\()",
    redirects=("freopen",),
    reads_a_variable="getenv",
    row_makers=("vector", "assign", "resize"),
    row_types=("vector", "std::vector"),
    searches=("count", "contains"),
    adds=("push", "push_back", "emplace", "emplace_back"),
    takes=("pop", "pop_front"),
    fill=_FILL,
    rounded="(int) ({} + 0.5)",  # round() would need <cmath>
    flags="bool {name}[{size}][{size}] = {{}};",
    table="{type} {name}[{size}][{size}];",
    bracket_constants=_bracket_macros,
    pass_by_reference=_pass_by_reference,
    integers=("int", "long long"),
    no_result="void",
    separate_rows=_separate_rows,
    part_numbers=partial(with_commas, to_text=("to_string",)),
    may_read_unset_memory=_may_read_unset_memory,
    give_values=_give_values,
)
