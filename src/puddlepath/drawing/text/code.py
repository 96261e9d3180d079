"""Lines of code in a terminal, each after a sign and its number."""

import re
import textwrap

from rich.cells import cell_len, chop_cells
from rich.text import Text

from puddlepath.drawing.excerpt import Excerpt

NARROWEST_CODE = 20
_SIGN_STYLES = {" ": "dim", ">": "bold yellow", "-": "red", "+": "green"}


def excerpt_text(excerpt: Excerpt, width: int) -> Text:
    """Quote lines, with ">" before those to look at."""
    rows = [
        (">" if n in excerpt.marked else " ", str(n), text) for n, text in excerpt.lines.items()
    ]
    return quoted(rows, width)


def quoted(rows: list[tuple[str, str, str]], width: int) -> Text:
    """Quote lines, each after a sign and a number, without their common indent.

    A long one goes on under itself.
    """
    digits = max((len(number) for _, number, _ in rows), default=0)
    room = max(NARROWEST_CODE, width - digits - len(">  │ "))
    code = textwrap.dedent("\n".join(text for _, _, text in rows)).split("\n")
    lines = []
    for (sign, number, _), text in zip(rows, code, strict=False):
        margin = f"{sign} {number:>{digits}}"
        for piece in _wrapped(text, room):
            lines.append(Text(f"{margin} │ {piece}".rstrip(), _SIGN_STYLES[sign]))
            margin = " " * len(margin)
    return Text("\n").join(lines)


def _wrapped(code: str, room: int) -> list[str]:
    """Break a line at its spaces, so that no name or number is cut in two if that can be helped."""
    pieces = [""]
    for word in re.findall(r"\s*\S+", code):
        if pieces[-1] and cell_len(pieces[-1] + word) > room:
            pieces.append("   ")
        pieces[-1] += word
    return [part for piece in pieces for part in chop_cells(piece, room) or [""]]
