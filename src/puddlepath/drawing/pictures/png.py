"""One of our SVGs as a PNG, refused if its text would come out blank."""

import re
import shutil
import sys
from functools import cache
from typing import NamedTuple

from puddlepath.drawing.pictures import shapes
from puddlepath.errors import ToolchainError
from puddlepath.messages import Text
from puddlepath.messages import drawing as words

LARGE = 1800  # a smaller picture is drawn at twice its size, to be sharp on a dense screen


class _Font(NamedTuple):
    letters: str  # two that it draws
    name: str
    debian_package: str


_LATIN = _Font("ab", "DejaVu Sans", "fonts-dejavu-core")
_KOREAN = _Font("가나", "Noto Sans KR", "fonts-noto-cjk")


def render(svg: str, zoom: float | None = None) -> bytes:
    """Return the PNG, with `zoom` pixels to a point."""
    font = _KOREAN if re.search("[가-힣]", svg) else _LATIN
    if not has_font(font.letters):
        raise ToolchainError(words.NO_FONT(advice=_how_to_install(font)))
    if zoom is None:
        zoom = 2 if max(size_of(svg)) < LARGE else 1
    return _rasterise(svg, zoom)


def _how_to_install(font: _Font) -> Text:
    if sys.platform == "linux" and shutil.which("apt"):  # macOS has had a Java tool of that name
        return words.INSTALL_BY(command=f"apt install {font.debian_package}")
    return words.INSTALL_FONT(font=font.name)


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
