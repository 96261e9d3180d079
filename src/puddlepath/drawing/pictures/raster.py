"""A grid too large for a box to each cell, as an image with a pixel to each."""

import io
from base64 import b64encode
from math import inf, log1p

from puddlepath.drawing import shades
from puddlepath.drawing.marks import Mark
from puddlepath.drawing.pictures import shapes
from puddlepath.grid import Grid
from puddlepath.routes.heat import Heat

MAX_PIXELS_A_SIDE = 2000
PIXELS_A_POINT = 2  # when the image must shrink, it stays sharp on a dense screen

# The palette: shades from 0, the warmest, to COLDEST, and then three plain fills.
COLDEST, UNUSED, DRY, PUDDLE = 252, 253, 254, 255


def image(grid: Grid, heat: Heat | None, width: float, height: float) -> str:
    """Return an SVG element of this size that shows the grid's puddles and heat."""
    from PIL import Image, ImageColor

    colours = [shades.colour(1 - level / COLDEST) for level in range(COLDEST + 1)]
    fills = shapes.FILLS[Mark.UNUSED], shapes.WHITE, shapes.FILLS[Mark.PUDDLE]
    palette = [*colours, *map(ImageColor.getrgb, fills)]
    picture = Image.frombytes("P", (grid.width, grid.height), _pixels(grid, heat))
    picture.putpalette([channel for colour in palette for channel in colour])
    if max(picture.size) > MAX_PIXELS_A_SIDE:
        smaller = (
            min(grid.width, PIXELS_A_POINT * round(width)),
            min(grid.height, PIXELS_A_POINT * round(height)),
        )
        picture = picture.convert("RGB").resize(smaller, Image.Resampling.BOX)
    png = io.BytesIO()
    picture.save(png, "PNG")
    return (
        f'<image width="{width:g}" height="{height:g}" preserveAspectRatio="none" '
        'image-rendering="optimizeSpeed" style="image-rendering:pixelated" '
        f'href="data:image/png;base64,{b64encode(png.getvalue()).decode()}"/>'
    )


def _pixels(grid: Grid, heat: Heat | None) -> bytes:
    if heat:
        scale = COLDEST / log1p(max(heat.deepest, 1))  # `shades.warmth`, without a call a cell
        pixels = bytearray()
        for row in heat.depths:
            pixels += bytes([UNUSED if d == inf else int(log1p(d) * scale) for d in row])
    else:
        pixels = bytearray([DRY]) * (grid.width * grid.height)
    for position in grid.puddles.positions():
        pixels[position] = PUDDLE
    return bytes(pixels)
