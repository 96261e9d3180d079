"""Java's part of the recorder."""

from pathlib import Path

from puddlepath.languages.probes.plan import PROBE
from puddlepath.languages.probes.trees import Syntax

SYNTAX = Syntax(
    language="java",
    probe_file=Path(__file__).with_name("Probe.java"),
    layout="{source}\n{probe}",
    probe=f"PuddlepathProbe.{PROBE}",
    subscript="array_access",
    subscript_fields=("array", "index"),
    call="method_invocation",
    member_fields={"field_access": ("object", "field")},
    functions=frozenset({"method_declaration"}),
    block="block",
    loops=frozenset({"for_statement", "enhanced_for_statement", "while_statement"}),
)
