"""One of our SVGs as a PNG, refused if its text would come out blank."""

import re
from functools import cache

from puddlepath.drawing import shapes
from puddlepath.errors import ToolchainError
from puddlepath.messages import drawing as words

LARGE = 1800  # a smaller picture is drawn at twice its size, to be sharp on a dense screen


def render(svg: str, zoom: float | None = None) -> bytes:
    """Return the PNG, with `zoom` pixels to a point."""
    korean = re.search("[가-힣]", svg)
    if not has_font("가나" if korean else "ab"):
        package = "fonts-noto-cjk" if korean else "fonts-dejavu-core"
        raise ToolchainError(words.NO_FONT(package=package))
    if zoom is None:
        zoom = 2 if max(size_of(svg)) < LARGE else 1
    return _rasterise(svg, zoom)


def size_of(svg: str) -> tuple[int, int]:
    """Return a picture's width and height, in points."""
    size = re.search(r'width="(\d+)" height="(\d+)"', svg)
    assert size
    return int(size[1]), int(size[2])


@cache
def has_font(letters: str) -> bool:
    """Tell whether two letters can be drawn. Without a font, both are the same blank or box."""
    fonts = shapes.FONTS["en"]
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20" font-family="{fonts}">'
    drawn = {_rasterise(f"{head}{shapes.text(2, 10, letter)}</svg>", 1) for letter in letters}
    return len(drawn) > 1


def _rasterise(svg: str, zoom: float) -> bytes:
    import resvg_py

    return bytes(resvg_py.svg_to_bytes(svg_string=svg, zoom=zoom))
