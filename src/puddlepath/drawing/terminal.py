"""A Scene as text. Every mark is a character, so colour only repeats what it says."""

from collections import Counter
from dataclasses import replace
from math import inf

from rich.cells import cell_len
from rich.text import Text

from puddlepath.drawing import shades
from puddlepath.drawing.scene import Scene
from puddlepath.grid import Cell
from puddlepath.messages import translate

MAX_ROWS = 30

_MARKS = {  # how a cell's text is wrapped, and its style
    "home": ("H", "bold green"),
    "school": ("S", "bold green"),
    "puddle": ("~~", "bold blue"),
    "padding": ("", "dim"),
    "current": ("[{}]", "bold black on yellow"),
    "source": ("({})", "bold cyan"),
    "route": ("*{} ", "bold magenta"),
    "queued": ("+{} ", "bold magenta"),
    "unused": ("-", "dim"),
    "bottleneck": ("!", "bold"),
}
_RAMP = ".:=+*#%@"


def render(scene: Scene, width: int, most_rows: int = MAX_ROWS) -> Text:
    """Draw a scene within `width` columns."""
    lines = [Text(translate(scene.title, scene.lang), "bold")] if scene.title else []
    lines += [Text(translate(line, scene.lang)) for line in scene.above] + [Text()]
    table, cut = (
        _table(scene, scene.text, width, most_rows) if scene.text or not scene.heat else ([], True)
    )
    if scene.heat and cut:
        lines += _shaded(scene, width)
    else:
        lines += table
        if scene.visits:
            visits = {cell: f"×{times}" for cell, times in scene.visits.items()}
            lines += [Text(), Text(f"× {scene.word('drawing.visits')}:")]
            lines += _table(replace(scene, roles={}), visits, width, most_rows)[0]
        lines += [
            Text(),
            *_legend(scene, width),
            *[Text(scene.word("drawing.corners"), "dim")] * cut,
        ]
    lines += [Text()] * bool(scene.below) + [
        Text(translate(line, scene.lang)) for line in scene.below
    ]
    return Text("\n").join(lines)


def _cell(scene: Scene, texts: dict[Cell, str], cell: Cell) -> Text:
    text, style = texts.get(cell, "."), "" if cell in texts else "dim"
    ends = "".join(_MARKS[end][0] for end in scene.end(cell))
    if cell in scene.grid.puddles:
        text, style = _MARKS["puddle"]
    elif 0 in cell:
        style = _MARKS["padding"][1]
    elif scene.heat and cell in texts:
        text = "!" * (cell in scene.heat.bottlenecks) + text
        style = _heat_style(shades.warmth(scene.heat.depths[cell[1] - 1][cell[0] - 1], scene.heat))
    elif scene.heat:
        text, style = _MARKS["unused"]
    elif ends:
        style = _MARKS["home"][1]
    wrap, style = _MARKS.get(scene.roles.get(cell, ""), ("{} ", style))
    return Text(wrap.format(ends if ends and text == "." else f"{ends} {text}".strip()), style)


def _table(
    scene: Scene, texts: dict[Cell, str], width: int, most_rows: int
) -> tuple[list[Text], bool]:
    """Lay out as many columns as fit, and tell whether any cell was cut."""
    rows = scene.window(1, most_rows if scene.grid.height < most_rows else min(most_rows, 15))
    margin = max(3, len(str(scene.grid.height)))
    for room in range(width // 3, 2, -1):
        columns = scene.window(0, room)
        cells = [
            [Text(f"{x} " if x is not None else "... ", "dim")]
            + [
                Text("... " if x is None else ": ", "dim")
                if x is None or y is None
                else _cell(scene, texts, (x, y))
                for y in rows
            ]
            for x in columns
        ]
        widths = [max(3, 1 + max(map(len, column))) for column in cells]
        if len(widths) * max(widths) + margin + 2 <= width:
            widths = [max(widths)] * len(widths)
        if sum(widths) + margin + 2 <= width:
            break
    lines = []
    for index, label in enumerate(["y\\x", *(":" if y is None else y for y in rows)]):
        line = Text.assemble((f"{label:>{margin}} │", "dim"))
        for column, room in zip(cells, widths, strict=True):
            cell = column[index]
            line.append(" " * (room - len(cell)), cell.style if scene.heat else "")
            line.append(cell)
        lines.append(line)
    lines.insert(1, Text("─" * (margin + 1) + "┼" + "─" * sum(widths), "dim"))
    return lines, None in columns or None in rows


def _legend(scene: Scene, width: int) -> list[Text]:
    lines = [Text()]
    for name in scene.legend():
        mark, style = _MARKS.get(name, ("", ""))
        if mark:
            item = Text.assemble(
                (mark.format(" ").rstrip(), style), f" {scene.word(f'drawing.{name}')}   "
            )
            if cell_len(lines[-1].plain + item.plain) > width:
                lines.append(Text())
            lines[-1].append(item)
    return lines


def _heat_style(warmth: float) -> str:
    return f"{'#ffffff' if warmth > 0.62 else '#000000'} on rgb{shades.colour(warmth)}".replace(
        ", ", ","
    )


def _shaded(scene: Scene, width: int) -> list[Text]:
    """Draw a heat map too large for numbers: two characters a cell, or a block of cells."""
    heat, grid = scene.heat, scene.grid
    assert heat
    margin = max(3, len(str(grid.height)))
    across, down = -(-grid.width // max(1, (width - margin - 2) // 2)), -(-grid.height // 40)
    special = dict.fromkeys(heat.bottlenecks, "bottleneck")
    special |= {(1, 1): "home", (grid.width, grid.height): "school"}
    marks = {((x - 1) // across, (y - 1) // down): name for (x, y), name in special.items()}
    wet = Counter(((x - 1) // across, (y - 1) // down) for x, y in grid.puddles)
    lefts = range(0, grid.width, across)
    axis = "".join(f"{left + 1:<10}" for left in lefts[: max(1, len(lefts) - 2) : 5])
    lines = [Text("y\\x".rjust(margin) + f" │{axis.rstrip()}", "dim")]
    for top in range(0, grid.height, down):
        line = Text.assemble((f"{top + 1:>{margin}} │", "dim"))
        for left in lefts:
            depth = min(min(row[left : left + across]) for row in heat.depths[top : top + down])
            if depth == inf:
                text, style = _MARKS["puddle" if (left + 1, top + 1) in grid.puddles else "unused"]
            else:
                warmth = shades.warmth(depth, heat)
                text, style = 2 * _shade(warmth), _heat_style(warmth)
            block = left // across, top // down
            if wet[block] >= min(across, down):  # enough for a wall
                text = text[0] + "~"
            if name := marks.get(block):
                text, style = _MARKS[name][0] + text[1:].strip(_RAMP), "bold reverse"
            line.append(text.ljust(2), style)
        lines.append(line)
    scale = Text()
    for level in reversed(range(len(_RAMP))):
        bound = shades.share(shades.depth_at(max(level, 1) / len(_RAMP), heat))
        scale.append(2 * _RAMP[level], _heat_style((level + 0.5) / len(_RAMP)))
        scale.append(f" {'≥' if level else '<'}{bound}  ")
    lines += [Text(), *[scale] * bool(heat.total), *_legend(scene, width)]
    if across * down > 1:
        lines.append(Text(scene.word("routes.pooled", across=across, down=down), "dim"))
    return lines


def _shade(warmth: float) -> str:
    return _RAMP[min(int(warmth * len(_RAMP)), len(_RAMP) - 1)]
