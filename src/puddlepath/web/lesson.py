"""The lesson as one HTML file: steps, caption templates and a player that knows no method."""

import json
from pathlib import Path

from puddlepath.digits import brief
from puddlepath.drawing import shapes, traces
from puddlepath.grid import MOD, Grid
from puddlepath.lesson import METHODS, explain, work
from puddlepath.lesson.listing import listing
from puddlepath.lesson.steps import RULES
from puddlepath.messages import explaining, templates

ASSETS = Path(__file__).parent / "assets"

_MARKS = {  # in the legend, beside those that every method has
    "brute-force": ["route", "visits"],
    "memo": ["route"],
    "bottom-up": ["padding"],
    "border-first": [],
    "bfs": ["queued"],
}


def render(grid: Grid, method: str, step: int, lang: str) -> str:
    """Return the page, opening on `method` after `step` steps."""
    numbers = {kind: number for number, kind in enumerate(RULES)}
    methods = {}
    for name, amount in work(grid).items():
        trace, (code, lit) = explain(grid, method=name), listing(METHODS[name])
        pad = METHODS[name].padding
        padding = pad(grid.width, grid.height) if pad else {}
        plain = traces.answer_line(trace).message is explaining.ANSWER
        methods[name] = {
            "code": code,
            "lit": lit,
            "steps": [[numbers[s.kind], s.x, s.y, s.value, *s.terms] for s in trace.steps],
            "padding": [[*cell, value] for cell, value in padding.items()],
            "revisits": "visits" in _MARKS[name],
            "marks": ["home", "school", "puddle", "current", "source", *_MARKS[name]],
            "truncated": trace.truncated,
            "answer": ["answer" if plain else "answer-mod", trace.answer],
            "work": [
                "calls" if METHODS[name].recursive else "cells",
                brief(amount, 12, grouped=True),
            ],
        }
    data = {
        "width": grid.width,
        "height": grid.height,
        "puddles": list(grid.puddles),
        "mod": MOD,
        "opening": {"method": method, "step": step, "lang": lang},
        "kinds": [{"name": name, **kind._asdict()} for name, kind in RULES.items()],
        "icons": {name: path for name, (_, path) in shapes.ICONS.items()},
        "messages": templates("explaining")
        | {f"legend.{k}": v for k, v in templates("drawing").items()},
        "methods": methods,
    }
    page = (ASSETS / "page.html").read_text("utf-8")
    for name in "page.css", "board.js", "player.js":
        page = page.replace(f"/* {name} */", (ASSETS / name).read_text("utf-8"))
    packed = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return page.replace("/* data */", packed.replace("<", "\\u003c"))
