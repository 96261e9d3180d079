"""Java's part of the recorder."""

from pathlib import Path

from puddlepath.running.recorder.plan import PROBE, Instrumented, probe_source
from puddlepath.running.recorder.syntax import Syntax

HERE = Path(__file__).parent


def instrument(source: str) -> Instrumented | None:
    """Return a copy with probes. The parser is loaded only now, since a pass needs none."""
    import tree_sitter_java

    from puddlepath.running.recorder import trees

    syntax = Syntax(
        grammar=tree_sitter_java.language,
        probe=f"PuddlepathProbe.{PROBE}",
        subscript="array_access",
        subscript_fields=("array", "index"),
        call="method_invocation",
        member_fields={"field_access": ("object", "field")},
        functions=frozenset({"method_declaration"}),
        block="block",
        loops=frozenset({"for_statement", "enhanced_for_statement", "while_statement"}),
    )
    copy = trees.instrument(source, syntax)
    if copy is None:
        return None
    return copy._replace(source=f"{copy.source}\n{probe_source(HERE / 'Probe.java')}")
