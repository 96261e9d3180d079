"""TypeScript: JavaScript, once its types are blanked. No type is checked."""

from dataclasses import replace

from puddlepath.languages import javascript
from puddlepath.languages.probes.trees import ParserFor
from puddlepath.languages.trees import as_ascii, read_tree
from puddlepath.languages.typescript.blanking import without_types
from puddlepath.syntax.tree import Node

JAVASCRIPT = javascript.LANGUAGE
assert JAVASCRIPT.editing


def _read_tree(source: str, parser_for: ParserFor) -> Node:
    """The tree is JavaScript's, but its text keeps the types, and so does each edit of it."""
    blanked = as_ascii(without_types(source, parser_for))
    return read_tree(JAVASCRIPT.id, source, parser_for, disguise=lambda _: blanked)


LANGUAGE = replace(
    JAVASCRIPT,
    id="typescript",
    suffixes=(".ts", ".mts", ".cts"),
    label="TypeScript",
    other_names=("ts",),
    extends=JAVASCRIPT,
    signs=r"""( (\bfunction \s* [\w$]* | = ) \s* \( \s* [\w$]+ \?? | \b(const|let|var) \s+ [\w$]+ )
        \s* : [\w\ <\[,]* \b(number|bigint|boolean|string|any)\b
        | \bfunction \s+ NAME \s* \( \s* [\w$]+ \s* :""",
    as_it_runs=without_types,
    editing=replace(JAVASCRIPT.editing, read_tree=_read_tree),
)
