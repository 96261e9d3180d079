"""A Scene as text."""

from dataclasses import replace
from typing import NamedTuple

from rich.text import Text

from puddlepath.drawing import shades
from puddlepath.drawing.cropping import Window
from puddlepath.drawing.marks import Mark
from puddlepath.drawing.scene import Scene
from puddlepath.drawing.text import blocks, code
from puddlepath.drawing.text.arranging import side_by_side, stacked, width_of_all
from puddlepath.drawing.text.glyphs import GLYPHS, heat_style, legend
from puddlepath.grid import Cell
from puddlepath.messages import drawing as words

MAX_ROWS = 30
CORNERS_ROWS = 15  # the rows shown of a grid that has more than the most
NARROWEST_COLUMN = 3


class _Table(NamedTuple):
    lines: list[Text]
    cut: bool  # some cells are left out


def render(scene: Scene, width: int, most_rows: int = MAX_ROWS) -> Text:
    """Draw a scene within `width` columns."""
    if scene.bare:
        return Text("\n").join(_table(scene, width, most_rows).lines)
    lines = [Text(scene.say(scene.title), "bold")] if scene.title else []
    lines += [Text(scene.say(line)) for line in scene.above]
    lines += [Text(), *_body(scene, width, most_rows)]
    if scene.code:
        lines += [Text(), code.excerpt_text(scene.code, width)]
    if scene.below:
        lines += [Text(), *(Text(scene.say(line)) for line in scene.below)]
    return Text("\n").join(lines)


def _body(scene: Scene, width: int, most_rows: int) -> list[Text]:
    if scene.heat and scene.heat.total and not scene.text:  # too large to have numbers
        return blocks.render(scene, scene.heat, width)
    lines, cut = _table(scene, width, most_rows)
    if scene.heat and cut:
        return blocks.render(scene, scene.heat, width)
    if scene.beside:
        right = _table(scene.beside, width, most_rows).lines
        both = [[_caption(scene), *lines], [_caption(scene.beside), *right]]
        lines = side_by_side(both) if width_of_all(both) <= width else stacked(both)
    if scene.visits:
        visits = {cell: f"×{times}" for cell, times in scene.visits.items()}
        lines += [Text(), Text(f"× {scene.label(Mark.VISITS)}:")]
        lines += _table(replace(scene, text=visits, roles={}), width, most_rows).lines
    lines += [Text(), *legend(scene, width)]
    if cut:
        lines.append(Text(scene.say(words.CORNERS()), "dim"))
    return lines


def _caption(scene: Scene) -> Text:
    return Text(scene.say(scene.caption), "bold")


def _table(scene: Scene, width: int, most_rows: int) -> _Table:
    """Lay out as many columns as fit."""
    rows = scene.rows(most_rows if scene.grid.height < most_rows else min(most_rows, CORNERS_ROWS))
    margin = max(len(scene.axes.corner), len(str(scene.grid.height)))
    room = width - margin - len(" │")
    for most in range(width // NARROWEST_COLUMN, 2, -1):
        shown = scene.columns(most)
        columns = [_column(scene, x, rows) for x in shown]
        widths = [max(NARROWEST_COLUMN, 1 + max(map(len, column))) for column in columns]
        if len(widths) * max(widths) <= room:  # equal columns look more like a grid
            widths = [max(widths)] * len(widths)
        if sum(widths) <= room:
            break
    labels = [":" if y is None else scene.axes.label(y) for y in rows]
    lines = ruled(
        [scene.axes.corner.rjust(margin), *labels], columns, widths, is_shaded=bool(scene.heat)
    )
    return _Table(lines, cut=None in shown or None in rows)


def ruled(
    labels: list[str], columns: list[list[Text]], widths: list[int], is_shaded: bool = False
) -> list[Text]:
    """Line up columns, each a heading and its cells, beside the corner and the rows' labels."""
    margin, lines = max(map(len, labels)), []
    for label, cells in zip(labels, zip(*columns, strict=True), strict=True):
        line = Text.assemble((f"{label:>{margin}} │", "dim"))
        for cell, width in zip(cells, widths, strict=True):
            line.append(" " * (width - cell.cell_len), cell.style if is_shaded else "").append(cell)
        lines.append(line)
    lines.insert(1, Text("─" * (margin + 1) + "┼" + "─" * sum(widths), "dim"))
    return lines


def _column(scene: Scene, x: int | None, rows: Window) -> list[Text]:
    """Return a column's heading, and then its cells."""
    if x is None:
        return [Text("... ", "dim") for _ in range(1 + len(rows))]
    cells = [Text(": ", "dim") if y is None else _cell(scene, (x, y)) for y in rows]
    return [Text(f"{scene.axes.label(x)} ", "dim"), *cells]


def _cell(scene: Scene, cell: Cell) -> Text:
    text, style = _content(scene, cell)
    if ends := "".join(GLYPHS[end].text for end in scene.ends_at(cell)):
        text = ends if text == "." else f"{ends} {text}"
    if role := scene.roles.get(cell):
        return Text(GLYPHS[role].text.format(text), GLYPHS[role].style)
    return Text(f"{text} ", style)


def _content(scene: Scene, cell: Cell) -> tuple[str, str]:
    """Return what a cell holds, and its style."""
    (x, y), heat = cell, scene.heat
    text = scene.text.get(cell, ".")
    if cell in scene.grid.puddles:
        water, style = GLYPHS[Mark.PUDDLE]  # a solution may keep a number there
        return f"{water} {text}" if cell in scene.text else water, style
    if x == 0 or y == 0:
        return text, "dim"
    if heat:
        if cell not in scene.text:
            return GLYPHS[Mark.UNUSED]
        if cell in heat.bottlenecks:
            text = GLYPHS[Mark.BOTTLENECK].text + text
        return text, heat_style(shades.warmth(heat.depths[y - 1][x - 1], heat))
    if scene.ends_at(cell):
        return text, GLYPHS[Mark.HOME].style
    return text, "" if cell in scene.text else "dim"
