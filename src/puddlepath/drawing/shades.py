"""The heat map's scene and scale.

Shares run from 1 down to 10^-600 and beyond. On a linear scale only the diagonal shows, and on a
logarithmic one only the corners do, so the scale is the logarithm of the logarithm.
"""

from math import expm1, floor, inf, log1p

from puddlepath.digits import brief
from puddlepath.drawing.scene import Scene, cell_list
from puddlepath.messages import routes as words
from puddlepath.routes import why_none
from puddlepath.routes.heat import Heat

LABELLED_SIDE = 16  # up to here each cell has its share written in it
_RAMP = [(255, 250, 222), (254, 217, 118), (250, 140, 60), (214, 47, 39), (103, 8, 56)]
# The depths that the scale may label: 50%, 25%, 10%, 1% and so on.
_TICKS = (0.30103, 0.60206, 1, 2, 3, 5, 7, 12, 22, 52, 102, 202, 502, 1002, 2002)
_TICK_GAP = 0.16  # of the scale's length
_ROUNDING = 0.02  # 10^-0.02 is 0.955, which one digit rounds up to the next power of ten


def heat_scene(heat: Heat, lang: str) -> Scene:
    """Describe a heat map."""
    grid = heat.grid
    scene = Scene(grid, lang, words.HEAT(width=grid.width, height=grid.height), heat=heat)
    if max(grid.width, grid.height) <= LABELLED_SIDE:
        for y, row in enumerate(heat.depths, 1):
            scene.text |= {(x, y): share(depth) for x, depth in enumerate(row, 1) if depth != inf}
        if heat.total:
            scene.text |= dict.fromkeys([*scene.ends.values(), *heat.bottlenecks], "100%")
    if heat.bottlenecks:
        cells = cell_list(heat.bottlenecks, most=6)
        scene.below.append(words.BOTTLENECKS(number=len(heat.bottlenecks), cells=cells))
    if heat.total:
        scene.below.append(words.TOTAL(total=brief(heat.total)))
    else:
        scene.below.append(words.NONE(why=why_none(grid)))
    return scene


def share(depth: float) -> str:
    """Write a share briefly. It never rounds to 0% or 100%, which are facts about integers."""
    if depth > 5 + _ROUNDING:  # below 0.001%
        exponent = floor(-depth + _ROUNDING)
        return f"{10 ** (-depth - exponent):.0f}e{exponent + 2}%"
    percent = 100 * 10**-depth
    if percent >= 99.5:
        return ">99%"
    if percent >= 0.95:
        return f"{percent:.0f}%"
    return f"{percent:.1g}%"


def warmth(depth: float, heat: Heat) -> float:
    """Place a share on the scale: 1 for all the routes, 0 for the rarest cell."""
    return max(0.0, 1 - log1p(max(depth, 0)) / log1p(max(heat.deepest, 1)))


def depth_at(warmth: float, heat: Heat) -> float:
    """Return the depth at a place on the scale."""
    return expm1((1 - warmth) * log1p(max(heat.deepest, 1)))


def colour(warmth: float) -> tuple[int, int, int]:
    """Return the colour at a place on the scale. Lightness alone also gives the order."""
    place = warmth * (len(_RAMP) - 1)
    index = min(int(place), len(_RAMP) - 2)
    channels = zip(_RAMP[index], _RAMP[index + 1], strict=True)
    red, green, blue = (round(cold + (warm - cold) * (place - index)) for cold, warm in channels)
    return red, green, blue


def ticks(heat: Heat) -> list[tuple[float, str]]:
    """Return labelled places on the scale, warmest first and well apart."""
    found = [(1.0, "100%")]
    for depth in _TICKS:
        place = warmth(depth, heat)
        if depth <= max(heat.deepest, 1) and found[-1][0] - place > _TICK_GAP:
            found.append((place, share(depth)))
    return found
