"""A Scene as one SVG: the title, the board, the legend and the lines below."""

from collections.abc import Iterator
from html import escape

from rich.cells import cell_len

from puddlepath.drawing import shades, shapes
from puddlepath.drawing.board import Board
from puddlepath.drawing.scene import Scene
from puddlepath.drawing.shapes import INK, SOFT
from puddlepath.messages import translate
from puddlepath.routes.heat import Heat

MARGIN = 24
AXIS = 34  # room for the row numbers
NARROWEST = 500
LETTER = 0.54  # a generous average width of a letter, for its size; a Korean one counts twice


def render(scene: Scene) -> str:
    """Draw a scene."""
    board = Board(scene)
    width = max(NARROWEST, AXIS + board.width)
    parts, y = [], float(MARGIN)

    def write(message: str, size: int, fill: str = INK, bold: bool = False) -> None:
        nonlocal y
        for line in _wrapped(
            translate(message, scene.lang), min(width, 900) / size / LETTER / (1 + bold / 8)
        ):
            parts.append(shapes.text(MARGIN, y + size / 2, line, size, fill, bold=bold))
            y += 1.55 * size

    write(scene.title, 18, bold=True)
    for line in scene.above:
        write(line, 13, SOFT if line is scene.above[0] else INK)
    y = round(y + 30)
    parts += [f'<g transform="translate({MARGIN + AXIS} {y})">', *board.draw(), "</g>"]
    y += board.height + 26
    if scene.heat and scene.heat.total:
        parts += _scale(scene.heat, MARGIN + AXIS, y - 8, 420)
        y += 48
    x = 0.0
    for name in scene.legend():
        label = scene.word(f"drawing.{name}")
        room = 42 + cell_len(label) * 12 * LETTER
        if x + room > width:
            x, y = 0, y + 26
        parts += [
            shapes.swatch(name, MARGIN + x, y),
            shapes.text(MARGIN + x + 26, y, label, 12, SOFT),
        ]
        x += room
    y += 24
    if board.cut:
        write(scene.word("drawing.corners"), 13, SOFT)
    for line in scene.below:
        write(line, 14)
    size = round(width + 2 * MARGIN), round(y + MARGIN / 2)
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" '
        f'viewBox="0 0 {size[0]} {size[1]}" font-family="{shapes.FONTS[scene.lang]}" role="img">',
        f"<title>{escape(translate(scene.title, scene.lang))}</title>",
        shapes.box(0, 0, *size, "#ffffff", ""),
        *parts,
        "</svg>\n",
    ])  # fmt: skip


def _wrapped(text: str, letters: float) -> list[str]:
    lines = [""]
    for word in text.split(" "):
        if lines[-1] and cell_len(f"{lines[-1]} {word}") > letters:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".strip()
    return lines


def _scale(heat: Heat, x: float, y: float, width: float) -> Iterator[str]:
    stops = "".join(
        f'<stop offset="{i / 4}" stop-color="rgb{shades.colour(i / 4)}"/>' for i in range(5)
    )
    yield f'<linearGradient id="puddlepath-heat">{stops}</linearGradient>'
    yield shapes.box(x, y, width, 14, "url(#puddlepath-heat)")
    for warmth, label in shades.ticks(heat):
        yield shapes.box(x + warmth * width - 0.5, y + 14, 1, 4, SOFT, "")
        yield shapes.text(x + warmth * width, y + 26, label, 12, SOFT, "middle")
