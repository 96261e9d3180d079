"""Edits to source in the languages with braces. Each keeps every offset, and so every line."""

import re

from puddlepath.checking.notes import Note, advice
from puddlepath.messages import running as words

_COMMENT_OR_LITERAL = re.compile(
    r"""  //[^\n]*
        | /\*.*?\*/
        | \"\"\".*?\"\"\"                  # Java's text block
        | "(?:\\.|[^"\\\n])*"
        | (?<!\d)'(?:\\.|[^'\\\n])*'       # a character, but not C++'s 1'000'000
    """,
    re.DOTALL | re.VERBOSE,
)


def code_only(source: str) -> str:
    """Blank out the comments and the literals."""
    return _COMMENT_OR_LITERAL.sub(lambda match: blanked(match[0]), source)


def blanked(text: str) -> str:
    """Return spaces in place of everything but the line breaks."""
    return re.sub(r"[^\n]", " ", text)


def blank_out(source: str, start: int, end: int) -> str:
    """Blank a stretch of the source."""
    return source[:start] + blanked(source[start:end]) + source[end:]


def closing_brace(code: str, start: int) -> int | None:
    """Return the offset of the brace that closes a block whose inside begins at `start`."""
    depth = 1
    for brace in re.compile(r"[{}]").finditer(code, start):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return brace.start()
    return None


def without_main(source: str, header: str) -> tuple[str, list[Note]]:
    """Empty the body of each function whose `header` matches, and note the first."""
    code = code_only(source)
    notes = []
    for match in re.finditer(header + r"[^{;]*\{", code):
        end = closing_brace(code, match.end())
        if end is not None:
            source = blank_out(source, match.end(), end)
            line = code.count("\n", 0, match.start()) + 1
            notes.append(advice(words.MAIN(line=line), line))
    return source, notes[:1]
