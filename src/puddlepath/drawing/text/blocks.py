"""A heat map too large for numbers, in a terminal: two characters for each block of cells."""

from collections import Counter
from math import ceil, inf

from rich.text import Text

from puddlepath.drawing import shades
from puddlepath.drawing.marks import Mark
from puddlepath.drawing.scene import Scene
from puddlepath.drawing.text.glyphs import GLYPHS, Glyph, heat_style, legend
from puddlepath.grid import Cell
from puddlepath.messages import routes as words
from puddlepath.routes.heat import Heat

MAX_ROWS = 40
BLOCKS_A_LABEL = 5
_RAMP = ".:=+*#%@"  # from the coldest to the warmest


def render(scene: Scene, heat: Heat, width: int) -> list[Text]:
    """Draw the map, its scale and its legend within `width` columns."""
    grid = scene.grid
    margin = max(3, len(str(grid.height)))
    blocks = _Blocks(scene, heat, most_across=max(1, (width - margin - 2) // 2))
    lefts = range(0, grid.width, blocks.across)
    labelled = lefts[: max(1, len(lefts) - 2) : BLOCKS_A_LABEL]  # none may pass the right edge
    axis = "".join(str(left + 1).ljust(2 * BLOCKS_A_LABEL) for left in labelled)
    lines = [Text("y\\x".rjust(margin) + f" │{axis.rstrip()}", "dim")]
    for top in range(0, grid.height, blocks.down):
        line = Text.assemble((f"{top + 1:>{margin}} │", "dim"))
        for left in lefts:
            text, style = blocks.glyph(left, top)
            line.append(text.ljust(2), style)
        lines.append(line)
    lines.append(Text())
    if heat.total:
        lines.append(_scale(heat))
    lines += legend(scene, width)
    if blocks.across * blocks.down > 1:
        lines.append(Text(scene.say(words.POOLED(across=blocks.across, down=blocks.down)), "dim"))
    return lines


class _Blocks:
    """A grid cut into blocks, each `across` by `down` cells."""

    def __init__(self, scene: Scene, heat: Heat, most_across: int) -> None:
        self.heat = heat
        self.across = ceil(scene.grid.width / most_across)
        self.down = ceil(scene.grid.height / MAX_ROWS)
        self._marks = {self._block(cell): Mark.BOTTLENECK for cell in heat.bottlenecks}
        self._marks |= {self._block(cell): mark for mark, cell in scene.ends.items()}
        self._puddles = Counter(map(self._block, scene.grid.puddles))

    def _block(self, cell: Cell) -> tuple[int, int]:
        x, y = cell
        return (x - 1) // self.across, (y - 1) // self.down

    def glyph(self, left: int, top: int) -> Glyph:
        """Draw the block with `left` columns before it and `top` rows above, by its best cell."""
        corner = left + 1, top + 1
        rows = self.heat.depths[top : top + self.down]
        depth = min(min(row[left : left + self.across]) for row in rows)
        if depth == inf:
            text, style = GLYPHS[Mark.PUDDLE if corner in self.heat.grid.puddles else Mark.UNUSED]
        else:
            warmth = shades.warmth(depth, self.heat)
            level = min(int(warmth * len(_RAMP)), len(_RAMP) - 1)
            text, style = 2 * _RAMP[level], heat_style(warmth)
        block = self._block(corner)
        if self._puddles[block] >= min(self.across, self.down):  # enough for a wall
            text = text[0] + "~"
        if mark := self._marks.get(block):
            text, style = GLYPHS[mark].text + text[1:].strip(_RAMP), "bold reverse"
        return Glyph(text, style)


def _scale(heat: Heat) -> Text:
    scale = Text()
    for level in reversed(range(len(_RAMP))):
        # The coldest shade has no floor, so it is told by the floor of the next.
        bound = shades.share(shades.depth_at(max(level, 1) / len(_RAMP), heat))
        scale.append(2 * _RAMP[level], heat_style((level + 0.5) / len(_RAMP)))
        scale.append(f" {'≥' if level else '<'}{bound}  ")
    return scale
