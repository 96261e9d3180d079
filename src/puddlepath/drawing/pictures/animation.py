"""A run as a GIF: a frame for each step, all of one size."""

import io
from collections.abc import Callable
from itertools import chain, product
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageColor

from puddlepath import progress
from puddlepath.drawing.pictures import patches, png, shapes, svg
from puddlepath.drawing.pictures.board import Board
from puddlepath.drawing.scene import Scene
from puddlepath.messages import explaining as words

MAX_FRAMES = 150
END_STEPS = 20  # shown at each end of a long run on a table too large to show whole
MAX_PIXELS_A_SIDE = 1400
ZOOM = 1.5  # pixels to a point, unless that passes the most

# How long a frame stays, in milliseconds.
STEP_TIME = 900
QUICKEST_STEP = 250
RUN_TIME = 30_000  # a long run hurries, to take about this
END_TIME = 4000

_INKS = (
    shapes.INK,
    shapes.SOFT,
    shapes.ACCENT,
    shapes.GREEN,
    shapes.PURPLE,
    shapes.BLUE,
    shapes.RED,
)
_SHADES = 5  # of each ink on each fill, so that all fit the 256 colours of a GIF


class Animation(NamedTuple):
    """A GIF, and what to tell its maker if it leaves steps out."""

    gif: bytes
    note: str | None


def render(scene_after: Callable[[int], Scene], last: int, bare: bool = False) -> Animation:
    """Animate a run from its start to the state after `last` steps."""
    steps, note = _choose_steps(scene_after, last)
    scenes = list(map(scene_after, steps))
    return Animation(_gif(frames_of(_drawings(scenes, bare), scenes[0].lang)), note)


def _choose_steps(scene_after: Callable[[int], Scene], last: int) -> tuple[list[int], str | None]:
    if last < MAX_FRAMES:
        return list(range(last + 1)), None
    if Board(scene_after(last)).cut:
        # The picture shows only the cells round each step, so it would leap about between steps
        # that are far apart.
        ends = [*range(END_STEPS + 1), *range(last - END_STEPS + 1, last + 1)]
        return ends, words.ONLY_THE_ENDS(ends=END_STEPS, steps=f"{last:,}")
    spaced = [frame * last // (MAX_FRAMES - 1) for frame in range(MAX_FRAMES)]
    return spaced, words.FEWER_FRAMES(most=MAX_FRAMES, steps=f"{last:,}")


def frames_of(drawings: list[str], lang: str) -> list[Image.Image]:
    """Draw each on paper that holds the tallest, since a long caption makes a taller picture."""
    width, height = (max(sides) for sides in zip(*map(png.size_of, drawings), strict=True))
    zoom = min(ZOOM, MAX_PIXELS_A_SIDE / max(width, height))
    page = patches.Box(0, 0, ceil(width * zoom), ceil(height * zoom))
    changes = list(patches.patches_of(drawings, page, zoom))
    different = dict.fromkeys(chain(*changes))

    palette, pixels = _palette(), {}
    for patch, picture in patches.draw(different, zoom, lang):
        pixels[patch] = picture.quantize(palette=palette, dither=Image.Dither.NONE)
        progress.report(len(pixels), len(different))

    paper, frames = palette.resize(page.size), []
    for change in changes:
        for patch in change:
            paper.paste(pixels[patch], patch.box)
        frames.append(paper.copy())
    return frames


def _gif(frames: list[Image.Image]) -> bytes:
    step_time = max(QUICKEST_STEP, min(STEP_TIME, RUN_TIME // len(frames)))
    times = [step_time] * (len(frames) - 1) + [END_TIME]
    gif = io.BytesIO()
    frames[0].save(gif, "GIF", save_all=True, append_images=frames[1:], duration=times, loop=0)
    return gif.getvalue()


def _drawings(scenes: list[Scene], bare: bool) -> list[str]:
    digits = max(scene.digits() for scene in scenes)
    marks = frozenset(mark for scene in scenes for mark in scene.legend())
    for scene in scenes:
        scene.least_digits, scene.also_in_legend, scene.bare = digits, marks, bare
    return [svg.render(scene) for scene in scenes]


def _palette() -> Image.Image:
    """Blend each ink into each fill. With one palette, a frame stores only what changed."""
    fills = [
        ImageColor.getrgb(fill) for fill in dict.fromkeys([shapes.WHITE, *shapes.FILLS.values()])
    ]
    colours = [*fills, ImageColor.getrgb(shapes.LINE)]
    for fill, ink in product(fills, map(ImageColor.getrgb, _INKS)):
        for shade in range(1, _SHADES + 1):
            blend = (a + (b - a) * shade // _SHADES for a, b in zip(fill, ink, strict=True))
            red, green, blue = blend
            colours.append((red, green, blue))
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in dict.fromkeys(colours) for channel in colour])
    return palette
