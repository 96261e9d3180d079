"""How each mark looks in a terminal. Every mark is a character, so colour only repeats it."""

from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from puddlepath.drawing import shades
from puddlepath.drawing.marks import Mark
from puddlepath.drawing.scene import Scene

DARK = 0.62  # on a shade warmer than this, text is white


class Glyph(NamedTuple):
    """A mark's characters, with {} where a cell's own text goes, and their Rich style."""

    text: str
    style: str


GLYPHS = {
    Mark.HOME: Glyph("H", "bold green"),
    Mark.SCHOOL: Glyph("S", "bold green"),
    Mark.PUDDLE: Glyph("~~", "bold blue"),
    Mark.CURRENT: Glyph("[{}]", "bold black on yellow"),
    Mark.SOURCE: Glyph("({})", "bold cyan"),
    Mark.ROUTE: Glyph("*{} ", "bold magenta"),
    Mark.QUEUED: Glyph("+{} ", "bold magenta"),
    Mark.WRONG: Glyph("!{}!", "bold red"),
    Mark.UNUSED: Glyph("-", "dim"),
    Mark.BOTTLENECK: Glyph("!", "bold"),
}


def heat_style(warmth: float) -> str:
    """Return the style of a place on the heat scale."""
    red, green, blue = shades.colour(warmth)
    ink = "#ffffff" if warmth > DARK else "#000000"
    return f"{ink} on rgb({red},{green},{blue})"


def legend(scene: Scene, width: int) -> list[Text]:
    """Return the lines that name a scene's marks."""
    lines = [Text()]
    for mark in scene.legend():
        if glyph := GLYPHS.get(mark):
            sample = glyph.text.format(" ").rstrip()
            item = Text.assemble((sample, glyph.style), f" {scene.label(mark)}   ")
            if cell_len(lines[-1].plain + item.plain) > width:
                lines.append(Text())
            lines[-1].append(item)
    return lines
