"""`draw`: from a Grid, a Trace or Routes to its Picture."""

from collections.abc import Iterable
from itertools import islice

from puddlepath.arguments import one_of
from puddlepath.drawing import shades, traces
from puddlepath.drawing.pictures import svg
from puddlepath.drawing.pictures.picture import Picture
from puddlepath.drawing.scene import Scene
from puddlepath.errors import InputError, TooLargeError
from puddlepath.grid import Grid
from puddlepath.lesson import Trace
from puddlepath.messages import LANGUAGES, default_language, quote
from puddlepath.messages import drawing as words
from puddlepath.messages import routes as route_words
from puddlepath.routes import Routes, heat_of, require_walkable
from puddlepath.routes.walks import cells_of

MAX_ROUTES = 1000


def draw(
    subject: Grid | Trace | Routes,
    *,
    step: int | None = None,
    routes: Iterable[str] = (),
    lang: str | None = None,
) -> Picture:
    """Draw a Grid, a Trace's table (finished, or after `step` steps), or the heat map of Routes.

    `routes` are drawn on top. `lang` is "en" or "ko", by default from the locale.
    """
    lang = default_language() if lang is None else one_of(lang, "lang", LANGUAGES)
    chosen = _take(routes)
    if isinstance(subject, Trace):
        scene = traces.table_scene(subject, step, lang)
    elif step is not None:
        raise InputError(words.NO_STEPS())
    elif isinstance(subject, Routes):
        scene = shades.heat_scene(heat_of(subject), lang)
    elif isinstance(subject, Grid):
        scene = _grid_scene(subject, len(chosen), lang)
    else:
        raise InputError(words.SUBJECT(value=quote(subject)))
    scene.routes = [cells_of(route, scene.grid) for route in chosen]
    return Picture(svg.render(scene))


def _take(routes: Iterable[str]) -> list[str]:
    """List the routes, without walking far into a lazy list that may have no end in sight."""
    if isinstance(routes, str):
        return [routes]
    chosen = list(islice(routes or (), MAX_ROUTES + 1))
    if len(chosen) > MAX_ROUTES:
        raise TooLargeError(words.TOO_MANY(most=MAX_ROUTES))
    return chosen


def _grid_scene(grid: Grid, routes: int, lang: str) -> Scene:
    require_walkable(grid)
    if routes:
        title = route_words.DRAWN(width=grid.width, height=grid.height, number=routes)
    else:
        title = words.GRID(width=grid.width, height=grid.height)
    return Scene(grid, lang, title)
