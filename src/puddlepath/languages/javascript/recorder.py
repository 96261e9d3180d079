"""JavaScript's part of the recorder."""

from pathlib import Path

from puddlepath.languages.probes import trees
from puddlepath.languages.probes.plan import LOADED, PROBE, Instrumented, probe_source
from puddlepath.languages.probes.trees import Parse, Syntax

HERE = Path(__file__).parent

_SYNTAX = Syntax(
    language="javascript",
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


def instrument(source: str, parse: Parse) -> Instrumented | None:
    """Return a copy with probes."""
    copy = trees.instrument(source, _SYNTAX, parse)
    if copy is None:
        return None
    probe = probe_source(HERE / "probe.cjs")  # a declaration, which holds from the first line
    return copy._replace(source=f"{copy.source}\n;{PROBE}({LOADED}, 0);\n{probe}")
