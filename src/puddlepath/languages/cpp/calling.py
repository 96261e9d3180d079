"""Write the lines that follow a C++ solution, and call it as its judge does."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puddlepath.languages.cpp.toolchain import HERE
from puddlepath.languages.tokens import closing_brace, code_only
from puddlepath.problems.problem import Call, Parameter

_CASE = "case {}: return puddlepath_answer([&] {{ return {}; }}, puddlepath_callbacks);"
_BLOCK = re.compile(r"\b(namespace|class|struct)\s+(\w+)[^{};()]*\{")


class Block(NamedTuple):
    """A namespace, class or struct."""

    kind: str
    name: str
    line: int


def blocks_defining(name: str, source: str) -> Iterator[Block]:
    """Yield each block that has a function of this name inside, the outermost first."""
    code = code_only(source, "cpp")
    definition = re.compile(rf"\b{name}\s*\([^;{{]*\{{|\bint\s+{name}\s*\(")
    for block in _BLOCK.finditer(code):
        end = closing_brace(code, block.end()) or len(code)
        if definition.search(code, block.end(), end):
            yield Block(block[1], block[2], code.count("\n", 0, block.start()) + 1)


def owner_of(call: Call, source: str) -> str | None:
    """Name the class whose method is called: Solution, or else the last that has the method."""
    if not call.in_class:
        return None
    names = [each.name for each in blocks_defining(call.name, source) if each.kind != "namespace"]
    if not names:
        return None
    return "Solution" if "Solution" in names else names[-1]


def glue_for(call: Call, source: str, copies: Sequence[int] = ()) -> str:
    """Return glue.cpp with its blanks filled. Each of any `copies` is in a namespace."""
    owner = owner_of(call, source)
    function = f"{owner}().{call.name}" if owner else call.name
    takes = list(call.parameters.values())
    arguments = ", ".join(f"puddlepath_{parameter.name.lower()}" for parameter in takes)
    glue = (HERE / "glue.cpp").read_text("utf-8")
    glue = glue.replace("PUDDLEPATH_TAKES_MATRIX", f"{Parameter.MATRIX in takes:d}")
    functions = {copy: f"copy{copy}::{function}" for copy in copies} or {0: function}
    cases = [_CASE.format(copy, f"{name}({arguments})") for copy, name in functions.items()]
    return glue.replace("PUDDLEPATH_CASES", "\n".join(cases))
