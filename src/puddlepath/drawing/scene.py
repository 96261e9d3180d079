"""What to draw, with no word of how. The terminal and the SVG both draw a Scene."""

from dataclasses import dataclass, field
from itertools import pairwise

from puddlepath.grid import Cell, Grid
from puddlepath.messages import say, translate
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
    roles: dict[Cell, str] = field(default_factory=dict)  # current, source, route or queued
    visits: dict[Cell, int] = field(default_factory=dict)
    padding: bool = False  # row 0 and column 0 are shown
    focus: list[Cell] = field(default_factory=list)  # kept in view when the middle is cut out
    routes: list[list[Cell]] = field(default_factory=list)
    heat: Heat | None = None

    def word(self, key: str, **values: object) -> str:
        """Return a message in the scene's language."""
        return translate(say(key, **values), self.lang)

    def end(self, cell: Cell) -> list[str]:
        """Return whichever of "home" and "school" a cell is."""
        ends = {"home": (1, 1), "school": (self.grid.width, self.grid.height)}
        return [name for name, place in ends.items() if place == cell]

    def legend(self) -> list[str]:
        """Name the marks that this scene uses."""
        used = {"home", "school", *self.roles.values()}
        used |= {"puddle"} if any(True for _ in self.grid.puddles) else set()
        used |= {"visits"} if self.visits else set()
        used |= {"padding"} if self.padding else set()
        if self.heat:
            used |= {"bottleneck"} if self.heat.bottlenecks else set()
            unused = sum(row.count(float("inf")) for row in self.heat.depths)
            used |= {"unused"} if unused > len(self.grid.puddles) else set()
        order = "home school puddle padding current source route queued visits unused bottleneck"
        return [name for name in order.split() if name in used]

    def window(self, axis: int, room: int) -> list[int | None]:
        """Pick at most `room` columns (axis 0) or rows (axis 1). None stands for those cut."""
        first, last = 1 - self.padding, (self.grid.width, self.grid.height)[axis]
        if last - first < room:
            return list(range(first, last + 1))
        centres = [cell[axis] for cell in self.focus] + [last, first]
        ranked = sorted(range(first, last + 1), key=lambda i: min(abs(i - c) for c in centres))
        for kept in range(room - 1, 0, -1):
            chosen = sorted({*ranked[:kept], *centres})
            shown: list[int | None] = [chosen[0]]
            for before, index in pairwise(chosen):
                shown += [index] if index == before + 1 else [None, index]
            if len(shown) <= room:
                break
        return shown


def cell_list(cells: list[Cell], most: int = 8) -> str:
    """Write the first few cells."""
    return " ".join(f"({x}, {y})" for x, y in cells[:most]) + " ..." * (len(cells) > most)
