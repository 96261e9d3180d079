"""The Learn tab: a grid's count, table, heat map and sample routes, and its picture."""

from collections.abc import Mapping
from math import inf
from typing import Any, TypedDict

from puddlepath.digits import brief
from puddlepath.drawing import shades
from puddlepath.drawing.subjects import draw
from puddlepath.errors import TooLargeError
from puddlepath.grid import MOD, Cell, Grid, exact_rows
from puddlepath.lesson import explain
from puddlepath.messages import page as words
from puddlepath.messages import routes as route_words
from puddlepath.reading.formats import FORMATS, parse
from puddlepath.reading.source import AmbiguousError
from puddlepath.routes import Routes, cells_of, heat_of, why_none
from puddlepath.web.data import Localized, PlayerData, in_both
from puddlepath.web.lesson import lesson_data

MAX_SIDE = 100  # as on Programmers; each cell is an element of the page
SAMPLE_ROUTES = 5
MOST_DRAWS = 60  # of six routes, five different ones all but surely come up
LONGEST_COUNT = 70  # digits, which a 100×100 grid stays within


class GridData(TypedDict):
    """A `Grid` of app/types.js."""

    width: int
    height: int
    puddles: list[Cell]


class Choice(TypedDict):
    """One way to read a pasted text. A text with one meaning needs no label."""

    label: Localized | None
    grid: GridData


def read(text: str) -> list[Choice]:
    """Read any grid that `count` does. Where a flag would settle a doubt, give each reading."""
    try:
        return [Choice(label=None, grid=_data(parse(text)))]
    except AmbiguousError as doubt:
        if not doubt.choices:
            raise
        return [_choice(text, settings) for settings in doubt.choices]


def _choice(text: str, settings: Mapping[str, Any]) -> Choice:
    grid = parse(text, **settings)
    if "flooded" in settings:
        label = words.FLOODED_DIGIT(digit=settings["flooded"])
    else:
        label = words.READING(
            width=grid.width, height=grid.height, format=FORMATS[settings["format"]].description()
        )
    return Choice(label=in_both(label), grid=_data(grid))


def _data(grid: Grid) -> GridData:
    _require_drawable(grid.width, grid.height)
    return GridData(width=grid.width, height=grid.height, puddles=list(grid.puddles))


def describe(grid: GridData, view: str, seed: int) -> dict[str, object]:
    """Return a `Board` of app/types.js, with what this view of it needs."""
    land = grid_of(grid)
    rows = list(exact_rows(land))
    total = rows[-1][-1]
    note = None
    if total == 0:
        note = route_words.NONE(why=why_none(land))
    elif total >= MOD:
        note = words.REMAINDER(modulus=MOD, remainder=total % MOD)
    return {
        "total": brief(total, LONGEST_COUNT, grouped=True),
        "note": in_both(note) if note else None,
        "table": [[str(ways % MOD) for ways in row] for row in rows],
        "heat": _heat(land) if view == "heat" else None,
        "routes": _routes(land, seed) if view == "routes" else [],
    }


def lesson(grid: GridData, method: str, step: int, lang: str, language: str) -> PlayerData:
    """Return the data of the five methods' player."""
    return lesson_data(grid_of(grid), method, step, lang, language)


def picture(grid: GridData, view: str, seed: int, lang: str) -> str:
    """Return the SVG that the command would draw of this view."""
    land = grid_of(grid)
    if view == "heat":
        return draw(Routes(land), lang=lang)._repr_svg_()
    if view == "routes":
        return draw(land, routes=_sample(land, seed), lang=lang)._repr_svg_()
    return draw(explain(land), lang=lang)._repr_svg_()


def grid_of(data: GridData) -> Grid:
    """Return the grid that the page has sent."""
    _require_drawable(data["width"], data["height"])
    return Grid(data["width"], data["height"], data["puddles"])


def _require_drawable(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        size = f"{brief(width)}×{brief(height)}"
        raise TooLargeError(words.GRID_TOO_LARGE(size=size, limit=MAX_SIDE))


def _heat(grid: Grid) -> dict[str, object]:
    heat = heat_of(Routes(grid))
    certain = {(1, 1), (grid.width, grid.height), *heat.bottlenecks}

    def shade(cell: Cell, depth: float) -> tuple[str, tuple[int, int, int]] | None:
        if depth == inf:
            return None
        share = "100%" if cell in certain else shades.share(depth)
        return share, shades.colour(shades.warmth(depth, heat))

    cells = [
        [shade((x, y), depth) for x, depth in enumerate(row, 1)]
        for y, row in enumerate(heat.depths, 1)
    ]
    scale = [(label, shades.colour(warmth)) for warmth, label in shades.ticks(heat)]
    return {"cells": cells, "scale": scale}


def _routes(grid: Grid, seed: int) -> list[list[Cell]]:
    return [cells_of(route, grid) for route in _sample(grid, seed)]


def _sample(grid: Grid, seed: int) -> list[str]:
    routes = Routes(grid)
    if routes.total <= SAMPLE_ROUTES:
        return list(routes)
    drawn = dict.fromkeys(routes.sample(MOST_DRAWS, seed=seed))  # a route may come up twice
    return sorted(list(drawn)[:SAMPLE_ROUTES])
