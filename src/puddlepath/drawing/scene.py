"""What to draw, with no word of how. The terminal and the SVG both draw a Scene."""

from dataclasses import dataclass, field
from math import inf

from puddlepath.drawing.cropping import Window, window
from puddlepath.drawing.excerpt import Excerpt
from puddlepath.drawing.marks import LABELS, Mark
from puddlepath.grid import Cell, Grid
from puddlepath.messages import translate
from puddlepath.problems.notation import Y_AND_X, Axes
from puddlepath.routes.heat import Heat


@dataclass
class Scene:
    """A grid and what is on it. The title and lines are messages, put into `lang` when drawn."""

    grid: Grid
    lang: str
    title: str = ""
    above: list[str] = field(default_factory=list)
    below: list[str] = field(default_factory=list)
    text: dict[Cell, str] = field(default_factory=dict)
    roles: dict[Cell, Mark] = field(default_factory=dict)  # current, source, route or queued
    visits: dict[Cell, int] = field(default_factory=dict)
    padding: bool = False  # row 0 and column 0 are shown
    focus: list[Cell] = field(default_factory=list)  # kept in view when the middle is cut out
    routes: list[list[Cell]] = field(default_factory=list)
    heat: Heat | None = None
    bare: bool = False  # the table alone: no title, lines or legend
    axes: Axes = Y_AND_X  # a report labels them as its judge does
    # A solution's own run also has these:
    caption: str = ""  # whose table it is
    beside: "Scene | None" = None  # the right table
    code: Excerpt | None = None
    # What the frames of an animation share, so that nothing in them jumps:
    least_digits: int = 0  # cells have room for so many
    also_in_legend: frozenset[Mark] = frozenset()

    def say(self, message: str) -> str:
        """Return a message in the scene's language."""
        return translate(message, self.lang)

    def label(self, mark: Mark) -> str:
        """Return what the legend calls a mark."""
        return self.say(LABELS[mark]())

    @property
    def ends(self) -> dict[Mark, Cell]:
        """Where home and school are."""
        return {Mark.HOME: (1, 1), Mark.SCHOOL: (self.grid.width, self.grid.height)}

    def ends_at(self, cell: Cell) -> list[Mark]:
        """Return whichever of home and school a cell is."""
        return [mark for mark, place in self.ends.items() if place == cell]

    def digits(self) -> int:
        """Return how many characters a cell needs room for."""
        return max([self.least_digits, *map(len, self.text.values())])

    def legend(self) -> list[Mark]:
        """Return the marks that this scene uses."""
        used = {Mark.HOME, Mark.SCHOOL, *self.roles.values(), *self.also_in_legend}
        if self.grid.puddles:
            used.add(Mark.PUDDLE)
        if self.visits:
            used.add(Mark.VISITS)
        if self.padding:
            used.add(Mark.PADDING)
        if self.heat:
            if self.heat.bottlenecks:
                used.add(Mark.BOTTLENECK)
            on_no_route = sum(row.count(inf) for row in self.heat.depths)
            if on_no_route > len(self.grid.puddles):
                used.add(Mark.UNUSED)
        return [mark for mark in Mark if mark in used]

    def columns(self, room: int) -> Window:
        """Pick at most `room` columns to show."""
        return self._window(self.grid.width, [x for x, _ in self.focus], room)

    def rows(self, room: int) -> Window:
        """Pick at most `room` rows to show."""
        return self._window(self.grid.height, [y for _, y in self.focus], room)

    def _window(self, last: int, focus: list[int], room: int) -> Window:
        """Keep both ends and the focus, and as many of their nearest neighbours as fit."""
        first = 0 if self.padding else 1
        return window(first, last, [*focus, last, first], room)


def cell_list(cells: list[Cell], most: int = 8) -> str:
    """Write the first few cells."""
    written = " ".join(f"({x}, {y})" for x, y in cells[:most])
    return f"{written} ..." if len(cells) > most else written
