"""Read a source by its tokens, which Pygments finds even in code that does not compile.

A pattern that decides anything about code should look at what is made here, so that a comment
cannot sway it. All that is taken out is replaced by spaces, so each offset and each line stays put.
"""

import re
from functools import lru_cache
from typing import NamedTuple


class Views(NamedTuple):
    """One source, with less and less in it."""

    uncommented: str
    code: str  # without its strings too


@lru_cache(maxsize=64)
def views_of(source: str, language: str) -> Views:
    """Blank a source's comments and strings, as the language with this id has them."""
    from pygments.lexers import get_lexer_by_name
    from pygments.token import Comment, String, is_token_subtype

    uncommented, code = [], []
    for _, kind, text in get_lexer_by_name(language).get_tokens_unprocessed(source + "\n"):
        is_directive = kind in (Comment.Preproc, Comment.PreprocFile)  # #include, #define
        is_comment = (is_token_subtype(kind, Comment) and not is_directive) or kind is String.Doc
        uncommented.append(blanked(text) if is_comment else text)
        code.append(blanked(text) if is_comment or is_token_subtype(kind, String) else text)
    return Views("".join(uncommented)[:-1], "".join(code)[:-1])


def code_only(source: str, language: str) -> str:
    """Return a source without its comments and strings."""
    return views_of(source, language).code


def blanked(text: str) -> str:
    """Return spaces in place of everything but the line breaks."""
    return re.sub(r"[^\n]", " ", text)


def blank_out(source: str, start: int, end: int) -> str:
    """Blank a stretch of the source."""
    return source[:start] + blanked(source[start:end]) + source[end:]


def line_at(source: str, offset: int) -> int:
    """Return the number of the line that an offset lies in."""
    return source.count("\n", 0, offset) + 1


def closing_brace(code: str, start: int) -> int | None:
    """Return the offset of the brace that closes a block whose inside begins at `start`."""
    depth = 1
    for brace in re.compile(r"[{}]").finditer(code, start):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return brace.start()
    return None


def without_bodies(source: str, language: str, header: str) -> tuple[str, list[int]]:
    """Empty each function whose `header` matches. Return the source, and their first lines."""
    code, lines = code_only(source, language), []
    for match in re.finditer(header + r"[^{;]*\{", code):
        end = closing_brace(code, match.end())
        if end is not None:
            source = blank_out(source, match.end(), end)
            lines.append(line_at(code, match.start()))
    return source, lines
