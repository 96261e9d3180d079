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
    root = read_tree(JAVASCRIPT.id, source, parser_for, disguise=lambda _: blanked)
    for node in root.walk():
        ends_in_an_assertion = source.startswith("!", node.end) and blanked[node.end] == ord(" ")
        if node.parts and ends_in_an_assertion:  # the ! of `dp[y][x]!` moves with its value
            node.end += 1
    return root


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
