"""A Scene's table as Markdown, for a post. Nothing is cut out of it."""

import re

from puddlepath.drawing.excerpt import Excerpt
from puddlepath.drawing.marks import Mark
from puddlepath.drawing.scene import Scene
from puddlepath.grid import Cell

_LOOKS = {  # {} is a cell's own text. The terminal's ~~ would strike text out here.
    Mark.HOME: "🏠 {}",
    Mark.SCHOOL: "🏫 {}",
    Mark.PUDDLE: "💧 {}",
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
        *(_both_tables(scene, scene.beside) if scene.beside else [_table(scene)]),
        " · ".join(samples),
        *([_code(scene.code)] if scene.code else []),
        *(escaped(scene.say(line)) for line in scene.below),
    ]
    return "\n\n".join(paragraphs) + "\n"


def escaped(text: str) -> str:
    """Keep text from being markup: ways[y][x] is no link, and a solution's "<b>" no tag."""
    return re.sub(r"[][\\`*<|]|(?<!\w)_|_(?!\w)", r"\\\g<0>", text)


def _both_tables(*scenes: Scene) -> list[str]:
    return [f"*{escaped(scene.say(scene.caption))}*\n\n{_table(scene)}" for scene in scenes]


def _code(excerpt: Excerpt) -> str:
    """Each line starts with its number, so no line of the code can close the fence."""
    digits = len(str(max(excerpt.lines)))
    lines = [
        f"{'>' if number in excerpt.marked else ' '} {number:>{digits}} │ {text}".rstrip()
        for number, text in excerpt.lines.items()
    ]
    return "\n".join(["```text", *lines, "```"])


def _table(scene: Scene) -> str:
    first = 0 if scene.padding else 1
    xs, ys = range(first, scene.grid.width + 1), range(first, scene.grid.height + 1)
    rows = [
        [scene.axes.corner.replace("\\", " \\ "), *map(scene.axes.label, xs)],
        [":-:"] * (len(xs) + 1),
    ]
    rows += [[f"**{scene.axes.label(y)}**", *(_cell(scene, (x, y)) for x in xs)] for y in ys]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _cell(scene: Scene, cell: Cell) -> str:
    text = escaped(scene.text.get(cell, ""))
    if cell in scene.grid.puddles:
        text = _LOOKS[Mark.PUDDLE].format(text).strip()
    if role := scene.roles.get(cell):
        text = _LOOKS[role].format(text or " ")
    for end in reversed(scene.ends_at(cell)):
        text = _LOOKS[end].format(text)
    if times := scene.visits.get(cell):
        text = f"{text} {_LOOKS[Mark.VISITS].format(times)}"
    return text.strip()
