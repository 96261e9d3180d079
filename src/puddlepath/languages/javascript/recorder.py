"""JavaScript's part of the recorder."""

from pathlib import Path

from puddlepath.languages.probes.plan import LOADED, PROBE
from puddlepath.languages.probes.trees import Syntax

SYNTAX = Syntax(
    language="javascript",
    probe_file=Path(__file__).with_name("probe.cjs"),
    layout=f"{{source}}\n;{PROBE}({LOADED}, 0);\n{{probe}}",  # a declaration holds from line 1
    subscript="subscript_expression",
    subscript_fields=("object", "index"),
    call="call_expression",
    member_fields={"member_expression": ("object", "property")},
    functions=frozenset(
        {"function_declaration", "function_expression", "arrow_function", "method_definition"}
    ),
    block="statement_block",
    loops=frozenset({"for_statement", "for_in_statement", "while_statement"}),
    rereads=True,  # an Int32Array wraps what it is given
)
