"""Source code as the player shows it: lines of coloured pieces. It is never HTML."""

import re
from typing import TypedDict

from pygments import token
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from puddlepath.languages import BY_ID

MAX_COLOURED = 100_000  # characters; a longer text is shown plain, and at once

Piece = tuple[str, str]  # a class of player.css, or "" for plain, and its text

_CLASSES = {  # the first that fits
    token.Comment.Preproc: "keyword",
    token.Comment.PreprocFile: "string",
    token.Comment: "comment",
    token.Keyword: "keyword",
    token.Operator.Word: "keyword",
    token.Number: "number",
    token.String: "string",
    token.Name.Function: "name",
    token.Name.Class: "name",
    token.Name.Builtin: "name",
}


class ListingData(TypedDict):
    """A `Listing` of player/data.js."""

    language: str
    label: str
    lines: list[list[Piece]]
    lit: list[int | None]


def listing_data(source: str, language: str, lit: list[int | None]) -> ListingData:
    """Describe a program, in which the run's kind of step number i lights line `lit[i]`."""
    source = re.sub(r"\r\n?", "\n", source).removesuffix("\n")
    lines: list[list[Piece]] = [[]]
    for colour, text in _pieces(source + "\n", language):
        for number, part in enumerate(text.split("\n")):
            if number:
                lines.append([])
            if part:
                lines[-1].append((colour, part))
    lines.pop()  # what follows the last line's end
    label = BY_ID[language].label if language in BY_ID else language
    return ListingData(language=language, label=label, lines=lines, lit=lit)


def _pieces(source: str, language: str) -> list[Piece]:
    if len(source) > MAX_COLOURED:
        return [("", source)]
    try:
        lexer = get_lexer_by_name(language, stripnl=False)
    except ClassNotFound:
        return [("", source)]
    return [(_class_of(kind), text) for kind, text in lexer.get_tokens(source)]


def _class_of(kind: "token._TokenType") -> str:
    for family, name in _CLASSES.items():
        if token.is_token_subtype(kind, family):
            return name
    return ""
