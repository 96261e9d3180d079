"""C++'s part of the recorder."""

import re
from pathlib import Path

from puddlepath.languages.cpp.loop_macros import expand_loops
from puddlepath.languages.probes.trees import Syntax

_LOOP_MACRO = re.compile(rb"#\s*define\s+(\w+)\([^)]*\)\s*for\b")
_ARGUMENTS = rb"\((?:[^()\n]|\([^()\n]*\))*\)"


def _with_plain_loops(source: bytes) -> bytes:
    """Show the parser a loop where a macro such as `rep(i, n)` stands for one."""

    def as_loop(use: re.Match[bytes]) -> bytes:
        fitting = [header for header in (b"for(;;)", b"if(1)") if len(header) <= len(use[0])]
        return fitting[0].ljust(len(use[0])) if fitting else use[0]

    for name in _LOOP_MACRO.findall(source):
        source = re.sub(rb"(?<!define )\b" + name + rb" ?" + _ARGUMENTS, as_loop, source)
    return source


SYNTAX = Syntax(
    language="cpp",
    probe_file=Path(__file__).with_name("probe.hpp"),
    layout="{probe}#line 1\n{source}",
    expand=expand_loops,
    subscript="subscript_expression",
    subscript_fields=("argument", "indices"),
    call="call_expression",
    member_fields={"field_expression": ("argument", "field")},
    functions=frozenset({"function_definition", "lambda_expression"}),
    block="compound_statement",
    loops=frozenset({"for_statement", "for_range_loop", "while_statement"}),
    disguise=_with_plain_loops,
    untouched=frozenset({"sizeof_expression", "decltype", "static_assert_declaration"}),
)
