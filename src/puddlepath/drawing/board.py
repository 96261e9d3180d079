"""The grid itself as SVG: axes, cells, marks and routes."""

import io
from base64 import b64encode
from collections.abc import Iterator
from itertools import product
from math import inf, log1p

from puddlepath.drawing import shades, shapes
from puddlepath.drawing.scene import Scene
from puddlepath.drawing.shapes import ACCENT, FILLS, INK, SOFT
from puddlepath.grid import Cell

CELL = 52
WIDEST = 1000  # a board without numbers shrinks its cells to fit this
WIDEST_TABLE = 3300  # one with numbers keeps them readable, and shows its corners instead
FEW_PUDDLES = 2000  # up to here, a puddle too small to see is drawn larger
SMALLEST_CELL = 12  # below this, cells become the pixels of an image


class Board:
    """A scene's grid, laid out with its top left corner at (0, 0)."""

    def __init__(self, scene: Scene) -> None:
        self.scene, width, height = scene, scene.grid.width, scene.grid.height
        self.cell_width: float
        self.cell_height: float
        if scene.text or scene.above:
            self.cell_width = max(CELL, 20 + 10 * max(map(len, scene.text.values()), default=0))
            self.cell_height = CELL + 8 * bool(scene.heat)
            fits = (width + 1) * self.cell_width <= WIDEST_TABLE and height <= 40
            self.columns = scene.window(
                0, width + 1 if fits else min(21, int(1250 / self.cell_width))
            )
            self.rows = scene.window(1, height + 1 if fits or height <= 20 else 13)
        else:
            size = min(CELL, WIDEST // max(width, height) or WIDEST / max(width, height))
            # A thin grid is stretched, so that it stays visible.
            self.cell_width, self.cell_height = (
                max(size, min(SMALLEST_CELL, 60 / n)) for n in (width, height)
            )
            self.columns, self.rows = scene.window(0, width), scene.window(1, height)
        self.width, self.height = (
            len(self.columns) * self.cell_width,
            len(self.rows) * self.cell_height,
        )
        self.cut = None in self.columns or None in self.rows
        self._size = min(self.cell_width, self.cell_height)
        self._lefts = {x: i * self.cell_width for i, x in enumerate(self.columns)}
        self._tops = {y: i * self.cell_height for i, y in enumerate(self.rows)}

    def draw(self) -> Iterator[str]:
        """Yield the board's elements, back to front."""
        yield from self._axes()
        if self._size < SMALLEST_CELL:
            yield self._image()
        else:
            yield from self._cells()
        yield from self._routes()
        yield from self._marks()

    def _middle(self, cell: Cell) -> tuple[float, float]:
        x, y = cell
        return self._lefts[x] + self.cell_width / 2, self._tops[y] + self.cell_height / 2

    def _shown(self, cell: Cell) -> bool:
        return cell[0] in self._lefts and cell[1] in self._tops

    def _axes(self) -> Iterator[str]:
        yield shapes.text(-8, -12, "y \\ x", 11, SOFT, "end")
        for across, indexes, size in (
            (True, self.columns, self.cell_width),
            (False, self.rows, self.cell_height),
        ):
            steps = (m * 10**e for e in range(6) for m in (1, 2, 5))
            every = next(step for step in steps if step * size >= (22 if step == 1 else 50))
            for place, index in enumerate(indexes):
                if index in (None, 1) or index % every == 0:
                    label, at = "..." if index is None else str(index), (place + 0.5) * size
                    x, y, anchor = (at, -12, "middle") if across else (-8, at, "end")
                    yield shapes.text(x, y, label, 12, SOFT, anchor)

    def _cells(self) -> Iterator[str]:
        scene, size = self.scene, (self.cell_width, self.cell_height)
        for (j, y), (i, x) in product(enumerate(self.rows), enumerate(self.columns)):
            left, top = i * size[0], j * size[1]
            middle = left + size[0] / 2, top + size[1] / 2
            if x is None or y is None:
                yield shapes.text(*middle, "...", 14, SOFT, "middle")
                continue
            kind, fill, ink = self._ground((x, y))
            yield shapes.box(left, top, *size, FILLS.get(scene.roles.get((x, y), ""), fill))
            if kind in shapes.ICONS:
                yield shapes.icon(kind, *middle, self._size / 2)
            if label := scene.text.get((x, y)):
                bold = bool(scene.end((x, y))) or scene.roles.get((x, y)) == "current"
                yield shapes.text(
                    middle[0], middle[1] + 1, label, 15 - (len(label) > 3), ink, "middle", bold
                )
            if times := scene.visits.get((x, y)):
                yield shapes.text(
                    left + size[0] - 6, top + size[1] - 11, f"×{times}", 10, ACCENT, "end", True
                )

    def _ground(self, cell: Cell) -> tuple[str, str, str]:
        """Return a cell's kind, fill and ink."""
        heat, kind = self.scene.heat, "dry"
        if 0 in cell:
            kind = "padding"
        elif cell in self.scene.grid.puddles:
            kind = "puddle"
        elif heat and (depth := heat.depths[cell[1] - 1][cell[0] - 1]) != inf:
            warmth = shades.warmth(depth, heat)
            return kind, f"rgb{shades.colour(warmth)}", "#ffffff" if warmth > 0.66 else INK
        elif heat:
            kind = "unused"
        return kind, FILLS[kind], SOFT if kind == "padding" else INK

    def _image(self) -> str:
        from PIL import Image, ImageColor

        grid, heat, size = self.scene.grid, self.scene.heat, (self.width, self.height)
        pixels = bytearray()  # 0 to 252 are shades
        scale = 252 / log1p(max(heat.deepest, 1)) if heat else 0
        for y in range(grid.height):
            if heat:
                pixels += bytes(
                    [253 if d == inf else int(log1p(d) * scale) for d in heat.depths[y]]
                )
            else:
                pixels += b"\xfe" * grid.width
        for position in grid.puddles.positions():
            pixels[position] = 255
        colours = [shades.colour(1 - level / 252) for level in range(253)]
        fills = [ImageColor.getrgb(FILLS[kind]) for kind in ("unused", "dry", "puddle")]
        image = Image.frombytes("P", (grid.width, grid.height), bytes(pixels))
        image.putpalette([channel for colour in [*colours, *fills] for channel in colour])
        if max(image.size) > 2 * WIDEST:
            smaller = min(grid.width, 2 * round(size[0])), min(grid.height, 2 * round(size[1]))
            image = image.convert("RGB").resize(smaller, Image.Resampling.BOX)
        image.save(file := io.BytesIO(), "PNG")
        return (
            f'<image width="{size[0]:g}" height="{size[1]:g}" preserveAspectRatio="none" '
            'image-rendering="optimizeSpeed" style="image-rendering:pixelated" '
            f'href="data:image/png;base64,{b64encode(file.getvalue()).decode()}"/>'
        ) + shapes.box(0, 0, *size, "none")

    def _routes(self) -> Iterator[str]:
        routes = self.scene.routes
        thickness = max(1.5, min(4, self._size / (2 * len(routes) + 2)))
        for number, cells in enumerate(routes):
            shift = (
                ((number + 0.5) / len(routes) - 0.5) * self._size * 0.6
            )  # so that none hides another
            turns = [
                c
                for i, c in enumerate(cells)
                if self.cut or not 0 < i < len(cells) - 1 or _turns(cells, i)
            ]
            points = [self._middle(cell) for cell in turns if self._shown(cell)]
            path = " ".join(f"{x + shift:.1f},{y - shift:.1f}" for x, y in points)
            colour = shapes.ROUTE_COLOURS[number % len(shapes.ROUTE_COLOURS)]
            yield shapes.line(path, colour, thickness, 0.4 if self.scene.text else 0.9)

    def _marks(self) -> Iterator[str]:
        scene = self.scene
        for cell, role in scene.roles.items():
            if self._shown(cell):
                corner = self._lefts[cell[0]], self._tops[cell[1]]
                yield shapes.outline(role, *corner, self.cell_width, self.cell_height)
        for source in scene.focus[1:]:
            (x, y), (to_x, to_y) = self._middle(source), self._middle(scene.focus[0])
            turn = (0 if to_x > x else 180) if y == to_y else (90 if to_y > y else 270)
            yield shapes.icon("arrow", (x + to_x) / 2, (y + to_y) / 2, 13, turn)
        if self._size < 3 and len(scene.grid.puddles) <= FEW_PUDDLES:
            for x, y in map(self._middle, scene.grid.puddles):
                yield shapes.box(x - 2, y - 2, 4, 4, FILLS["puddle"], "")
        apart = {  # on a large grid, one to a badge's width
            sum(self._middle(cell)) // SMALLEST_CELL: ("bottleneck", cell)
            for cell in (scene.heat.bottlenecks if scene.heat else [])
        }
        badges = apart.values()
        for name, cell in [
            *badges,
            ("home", (1, 1)),
            ("school", (scene.grid.width, scene.grid.height)),
        ]:
            if scene.text or scene.above:  # in a corner, clear of the number
                x = self.cell_width - 11 if name == "school" else 11
                yield shapes.icon(name, self._lefts[cell[0]] + x, self._tops[cell[1]] + 11, 13)
            else:
                yield shapes.icon(
                    name,
                    *self._middle(cell),
                    max(14 - 5 * (name == "bottleneck"), self._size * 0.55),
                )


def _turns(cells: list[Cell], index: int) -> bool:
    return abs(cells[index + 1][0] - cells[index - 1][0]) == 1
