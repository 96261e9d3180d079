"""The grid itself as SVG: axes, cells, marks and routes."""

from collections.abc import Iterator
from itertools import product
from math import inf

from puddlepath.drawing import shades
from puddlepath.drawing.cropping import Window
from puddlepath.drawing.marks import Mark
from puddlepath.drawing.pictures import raster, shapes
from puddlepath.drawing.pictures.shapes import ACCENT, FILLS, INK, SOFT, WHITE
from puddlepath.drawing.scene import Scene
from puddlepath.grid import Cell
from puddlepath.problems.notation import Axes

# Lengths are in the SVG's points.
CELL = 52
DIGIT = 10
SMALLEST_CELL = 12  # below this, cells become the pixels of an image
SPECK = 3  # below this, a puddle is too small to see, and is drawn larger...
FEW_PUDDLES = 2000  # ...unless there are more than these
THINNEST = 60  # a thin grid is stretched to this, so that it stays visible
WIDEST = 1000  # a board without numbers shrinks its cells to fit this
WIDEST_TABLE = 3300  # one with numbers keeps them readable, and shows its corners instead
CORNERS_WIDTH = 1250
CORNER_BADGE = 11  # from a cell's corner to the middle of its icon

MAX_TABLE_ROWS = 40
FEW_ROWS = 20  # so many are kept whole even when columns are cut
CORNERS_COLUMNS, CORNERS_ROWS = 21, 13
DARK = 0.66  # on a shade warmer than this, text is white

Point = tuple[float, float]


class Board:
    """A scene's grid, laid out with its top left corner at (0, 0)."""

    cell_width: float
    cell_height: float
    columns: Window
    rows: Window

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._is_table = bool(scene.text or scene.above)
        if self._is_table:
            self._lay_out_table()
        else:
            self._lay_out_map()
        self.width = len(self.columns) * self.cell_width
        self.height = len(self.rows) * self.cell_height
        self.cut = None in self.columns or None in self.rows
        self._size = min(self.cell_width, self.cell_height)
        self._lefts = {x: i * self.cell_width for i, x in enumerate(self.columns)}
        self._tops = {y: i * self.cell_height for i, y in enumerate(self.rows)}

    def _lay_out_table(self) -> None:
        """Size the cells for their numbers, and cut out the middle if they then do not fit."""
        scene = self.scene
        columns, rows = scene.grid.width + 1, scene.grid.height + 1  # with any padding
        self.cell_width = max(CELL, (scene.digits() + 2) * DIGIT)
        self.cell_height = CELL + 8 if scene.heat else CELL  # a bottleneck's badge needs room
        if columns * self.cell_width > WIDEST_TABLE or scene.grid.height > MAX_TABLE_ROWS:
            columns = min(CORNERS_COLUMNS, int(CORNERS_WIDTH / self.cell_width))
            if scene.grid.height > FEW_ROWS:
                rows = CORNERS_ROWS
        self.columns, self.rows = scene.columns(columns), scene.rows(rows)

    def _lay_out_map(self) -> None:
        """Show every cell, however small that makes them."""
        width, height = self.scene.grid.width, self.scene.grid.height
        size = min(CELL, WIDEST / max(width, height))
        if size >= 1:
            size = int(size)  # whole points keep the lines sharp
        self.cell_width = max(size, min(SMALLEST_CELL, THINNEST / width))
        self.cell_height = max(size, min(SMALLEST_CELL, THINNEST / height))
        self.columns, self.rows = self.scene.columns(width), self.scene.rows(height)

    def draw(self) -> Iterator[str]:
        """Yield the board's elements, back to front."""
        yield from self._axes()
        if self._size < SMALLEST_CELL:
            image = raster.image(self.scene.grid, self.scene.heat, self.width, self.height)
            yield image + shapes.box(0, 0, self.width, self.height, "none")
        else:
            yield from self._cells()
        yield from self._routes()
        yield from self._roles()
        yield from self._specks()
        yield from self._badges()

    def _corner(self, cell: Cell) -> Point:
        return self._lefts[cell[0]], self._tops[cell[1]]

    def _middle(self, cell: Cell) -> Point:
        left, top = self._corner(cell)
        return left + self.cell_width / 2, top + self.cell_height / 2

    def _shown(self, cell: Cell) -> bool:
        return cell[0] in self._lefts and cell[1] in self._tops

    def _axes(self) -> Iterator[str]:
        axes = self.scene.axes
        yield shapes.text(-8, -12, axes.corner.replace("\\", " \\ "), 11, SOFT, "end")
        for x, label in _axis_labels(self.columns, self.cell_width, axes):
            yield shapes.text(x, -12, label, 12, SOFT, "middle")
        for y, label in _axis_labels(self.rows, self.cell_height, axes):
            yield shapes.text(-8, y, label, 12, SOFT, "end")

    def _cells(self) -> Iterator[str]:
        for (row, y), (column, x) in product(enumerate(self.rows), enumerate(self.columns)):
            if x is None or y is None:
                middle = (column + 0.5) * self.cell_width, (row + 0.5) * self.cell_height
                yield shapes.text(*middle, "...", 14, SOFT, "middle")
            else:
                yield from self._cell((x, y))

    def _cell(self, cell: Cell) -> Iterator[str]:
        scene = self.scene
        (left, top), (x, y) = self._corner(cell), self._middle(cell)
        ground, fill, ink = self._ground(cell)
        role = scene.roles.get(cell)
        yield shapes.box(
            left, top, self.cell_width, self.cell_height, FILLS[role] if role else fill
        )
        label = scene.text.get(cell)
        if ground in shapes.ICONS and label:  # a solution may keep a number in a puddle
            yield shapes.icon(shapes.ICONS[ground], left + CORNER_BADGE, top + CORNER_BADGE, 13)
        elif ground in shapes.ICONS:
            yield shapes.icon(shapes.ICONS[ground], x, y, self._size / 2)
        if label:
            bold = bool(scene.ends_at(cell)) or role == Mark.CURRENT
            yield shapes.text(x, y + 1, label, 14 if len(label) > 3 else 15, ink, "middle", bold)
        if times := scene.visits.get(cell):
            right, bottom = left + self.cell_width, top + self.cell_height
            yield shapes.text(right - 6, bottom - 11, f"×{times}", 10, ACCENT, "end", bold=True)

    def _ground(self, cell: Cell) -> tuple[Mark | None, str, str]:
        """Return what a cell is before any step touches it, and its fill and ink."""
        (x, y), heat = cell, self.scene.heat
        if x == 0 or y == 0:
            return Mark.PADDING, FILLS[Mark.PADDING], SOFT
        if cell in self.scene.grid.puddles:
            return Mark.PUDDLE, FILLS[Mark.PUDDLE], INK
        if not heat:
            return None, WHITE, INK
        depth = heat.depths[y - 1][x - 1]
        if depth == inf:
            return Mark.UNUSED, FILLS[Mark.UNUSED], INK
        warmth = shades.warmth(depth, heat)
        return None, f"rgb{shades.colour(warmth)}", WHITE if warmth > DARK else INK

    def _routes(self) -> Iterator[str]:
        routes = self.scene.routes
        thickness = max(1.5, min(4, self._size / (2 * len(routes) + 2)))
        opacity = 0.4 if self.scene.text else 0.9  # numbers must show through
        for number, cells in enumerate(routes):
            # Routes run side by side across the middle of a cell, so that none hides another.
            shift = ((number + 0.5) / len(routes) - 0.5) * self._size * 0.6
            through = cells if self.cut else _turns(cells)
            points = [self._middle(cell) for cell in through if self._shown(cell)]
            path = " ".join(f"{x + shift:.1f},{y - shift:.1f}" for x, y in points)
            colour = shapes.ROUTE_COLOURS[number % len(shapes.ROUTE_COLOURS)]
            yield shapes.line(path, colour, thickness, opacity)

    def _roles(self) -> Iterator[str]:
        """Outline the cells that have a role, and point from those read to the current one."""
        scene = self.scene
        for cell, role in scene.roles.items():
            if self._shown(cell):
                yield shapes.outline(role, *self._corner(cell), self.cell_width, self.cell_height)
        for source in scene.focus[1:]:
            yield shapes.arrow(self._middle(source), self._middle(scene.focus[0]))

    def _specks(self) -> Iterator[str]:
        puddles = self.scene.grid.puddles
        if self._size < SPECK and len(puddles) <= FEW_PUDDLES:
            for x, y in map(self._middle, puddles):
                yield shapes.box(x - 2, y - 2, 4, 4, FILLS[Mark.PUDDLE], "")

    def _badges(self) -> Iterator[str]:
        bottlenecks = self.scene.heat.bottlenecks if self.scene.heat else []
        # Each has its own anti-diagonal. On a large grid, keep one to a badge's width.
        apart = {sum(self._middle(cell)) // SMALLEST_CELL: cell for cell in bottlenecks}
        for cell in apart.values():
            yield self._badge(Mark.BOTTLENECK, cell, least=9)
        for mark, cell in self.scene.ends.items():
            yield self._badge(mark, cell, least=14)

    def _badge(self, mark: Mark, cell: Cell, least: int) -> str:
        icon = shapes.ICONS[mark]
        if not self._is_table:
            return shapes.icon(icon, *self._middle(cell), max(least, self._size * 0.55))
        left, top = self._corner(cell)  # in a corner, clear of the number
        inset = self.cell_width - CORNER_BADGE if mark == Mark.SCHOOL else CORNER_BADGE
        return shapes.icon(icon, left + inset, top + CORNER_BADGE, 13)


def _axis_labels(window: Window, size: float, axes: Axes) -> Iterator[tuple[float, str]]:
    """Label every index if there is room, or else every 2nd, 5th, 10th, 20th and so on."""
    strides = (digit * 10**power for power in range(6) for digit in (2, 5, 10))
    stride = 1 if size >= 22 else next(stride for stride in strides if stride * size >= 50)
    for place, index in enumerate(window):
        if index is None:
            yield (place + 0.5) * size, "..."
        elif index == 1 or index % stride == 0:
            yield (place + 0.5) * size, axes.label(index)


def _turns(cells: list[Cell]) -> list[Cell]:
    """Return a route's two ends, and the cells where it turns."""
    last = len(cells) - 1
    return [
        cell
        for i, cell in enumerate(cells)
        if i in (0, last) or cells[i + 1][0] - cells[i - 1][0] == 1  # one move right, one down
    ]
