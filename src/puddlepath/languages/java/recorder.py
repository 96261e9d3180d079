"""Java's part of the recorder."""

from pathlib import Path

from puddlepath.languages.probes import trees
from puddlepath.languages.probes.plan import PROBE, Instrumented, probe_source
from puddlepath.languages.probes.trees import Parse, Syntax

HERE = Path(__file__).parent

_SYNTAX = Syntax(
    language="java",
    probe=f"PuddlepathProbe.{PROBE}",
    subscript="array_access",
    subscript_fields=("array", "index"),
    call="method_invocation",
    member_fields={"field_access": ("object", "field")},
    functions=frozenset({"method_declaration"}),
    block="block",
    loops=frozenset({"for_statement", "enhanced_for_statement", "while_statement"}),
)


def instrument(source: str, parse: Parse) -> Instrumented | None:
    """Return a copy with probes."""
    copy = trees.instrument(source, _SYNTAX, parse)
    if copy is None:
        return None
    return copy._replace(source=f"{copy.source}\n{probe_source(HERE / 'Probe.java')}")
