"""Draw grids, tables, routes and heat maps. Nothing here computes what it shows."""

from collections.abc import Iterable
from itertools import islice

from puddlepath.arguments import one_of
from puddlepath.drawing import lesson, shades, svg
from puddlepath.drawing.picture import Picture
from puddlepath.drawing.scene import Scene
from puddlepath.errors import InputError, TooLargeError
from puddlepath.grid import Grid
from puddlepath.messages import LANGUAGES, default_language, quote, say
from puddlepath.routes import Routes, heat_of, require_walkable
from puddlepath.routes.walks import cells_of
from puddlepath.tracing import Trace

__all__ = ["MAX_ROUTES", "Picture", "draw"]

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
    chosen = [routes] if isinstance(routes, str) else list(islice(routes or (), MAX_ROUTES + 1))
    if len(chosen) > MAX_ROUTES:
        raise TooLargeError(say("drawing.too-many", most=MAX_ROUTES))
    if isinstance(subject, Trace):
        scene = lesson.table_scene(subject, step, lang)
    elif step is not None:
        raise InputError(say("drawing.no-steps"))
    elif isinstance(subject, Routes):
        scene = shades.heat_scene(heat_of(subject), lang)
    elif isinstance(subject, Grid):
        key, size = "routes.drawn" if chosen else "drawing.grid", require_walkable(subject)
        scene = Scene(
            subject, lang, say(key, width=size.width, height=size.height, number=len(chosen))
        )
    else:
        raise InputError(say("drawing.subject", value=quote(subject)))
    scene.routes = [cells_of(route, scene.grid) for route in chosen]
    return Picture(svg.render(scene))
