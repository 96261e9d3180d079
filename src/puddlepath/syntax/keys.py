"""A key that is made by joining two numbers as text."""

import re

from puddlepath.syntax.code import ParsedCode
from puddlepath.syntax.edits import Edit, Edits, rewrite, wrap
from puddlepath.syntax.tree import Kind

_EMPTY = ('""', "''")
_BETWEEN_TWO_BLANKS = re.compile(r"(?<=\})(?=\$?\{)")  # of a template, such as f"{x}{y}"


def with_commas(code: ParsedCode, to_text: tuple[str, ...]) -> list[Edits]:
    """Put a comma between each two. `to_text` are the functions that write a number."""
    commas: Edits = ()
    for text in code.find(Kind.LITERAL):
        seams = _BETWEEN_TWO_BLANKS.finditer(text.source, text.start, text.end)
        commas += tuple(Edit(*seam.span(), ",") for seam in seams)
    for node in code.operations("+"):
        first, second = node.parts  # as they are written, since texts are joined in that order
        if second.text in _EMPTY:
            commas += rewrite(second, '","')
        elif first.text in _EMPTY:
            commas += wrap(second, "", ' + ","')
        elif first.called in to_text and second.called in to_text:
            commas += wrap(first, "", ' + ","')
    return [commas]
