"""A Scene's table as Markdown, for a post. Nothing is cut out of it."""

import re

from puddlepath.drawing.marks import Mark
from puddlepath.drawing.scene import Scene
from puddlepath.grid import Cell

_LOOKS = {  # {} is a cell's own text. The terminal's ~~ would strike text out here.
    Mark.HOME: "🏠 {}",
    Mark.SCHOOL: "🏫 {}",
    Mark.PUDDLE: "💧",
    Mark.CURRENT: "**\\[{}\\]**",
    Mark.SOURCE: "({})",
    Mark.ROUTE: "• {}",
    Mark.QUEUED: "◦ {}",
    Mark.WRONG: "❌ {}",
    Mark.VISITS: "×{}",
}


def render(scene: Scene) -> str:
    """Write a scene: its title, lines, table and legend, or the table alone if it is bare."""
    if scene.bare:
        return _table(scene) + "\n"
    samples = [
        f"{_LOOKS[mark].format('n' if mark == Mark.VISITS else ' ').strip()} {scene.label(mark)}"
        for mark in scene.legend()
        if mark in _LOOKS
    ]
    paragraphs = [
        f"**{escaped(scene.say(scene.title))}**",
        *(escaped(scene.say(line)) for line in scene.above),
        _table(scene),
        " · ".join(samples),
        *(escaped(scene.say(line)) for line in scene.below),
    ]
    return "\n\n".join(paragraphs) + "\n"


def escaped(text: str) -> str:
    """Keep text from being markup: ways[y][x] is no link, and a solution's "<b>" no tag."""
    return re.sub(r"[][\\`*<|]|(?<!\w)_|_(?!\w)", r"\\\g<0>", text)


def _table(scene: Scene) -> str:
    first = 0 if scene.padding else 1
    xs, ys = range(first, scene.grid.width + 1), range(first, scene.grid.height + 1)
    rows = [["y \\ x", *map(str, xs)], [":-:"] * (len(xs) + 1)]
    rows += [[f"**{y}**", *(_cell(scene, (x, y)) for x in xs)] for y in ys]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _cell(scene: Scene, cell: Cell) -> str:
    text = _LOOKS[Mark.PUDDLE] if cell in scene.grid.puddles else escaped(scene.text.get(cell, ""))
    if role := scene.roles.get(cell):
        text = _LOOKS[role].format(text or " ")
    for end in reversed(scene.ends_at(cell)):
        text = _LOOKS[end].format(text)
    if times := scene.visits.get(cell):
        text = f"{text} {_LOOKS[Mark.VISITS].format(times)}"
    return text.strip()
