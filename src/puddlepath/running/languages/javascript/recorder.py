"""JavaScript's part of the recorder."""

from pathlib import Path

from puddlepath.running.recorder.plan import LOADED, PROBE, Instrumented, probe_source
from puddlepath.running.recorder.syntax import Syntax

HERE = Path(__file__).parent


def instrument(source: str) -> Instrumented | None:
    """Return a copy with probes. The parser is loaded only now, since a pass needs none."""
    import tree_sitter_javascript

    from puddlepath.running.recorder import trees

    syntax = Syntax(
        grammar=tree_sitter_javascript.language,
        probe=PROBE,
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
    copy = trees.instrument(source, syntax)
    if copy is None:
        return None
    probe = probe_source(HERE / "probe.cjs")  # a declaration, which holds from the first line
    return copy._replace(source=f"{copy.source}\n;{PROBE}({LOADED}, 0);\n{probe}")
