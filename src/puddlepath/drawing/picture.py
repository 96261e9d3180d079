"""A finished drawing, saved as SVG or as a PNG of that same SVG."""

import re
from functools import cache

from puddlepath.drawing import shapes
from puddlepath.errors import ToolchainError
from puddlepath.files import File, kind_of, write_whole
from puddlepath.messages import say

SUFFIXES = (".svg", ".png")


class Picture:
    """What `draw` returns. It shows itself in a notebook."""

    def __init__(self, svg: str) -> None:
        self._svg = svg

    def save(self, file: File) -> None:
        """Write a .svg or .png file. If that fails, an old file of that name is left whole."""
        write_whole(file, self._svg.encode() if kind_of(file, SUFFIXES) == ".svg" else self._png())

    def _repr_svg_(self) -> str:
        return self._svg

    def _png(self) -> bytes:
        korean = re.search("[가-힣]", self._svg)
        if not _has_font("가나" if korean else "ab"):
            package = "fonts-noto-cjk" if korean else "fonts-dejavu-core"
            raise ToolchainError(say("drawing.no-font", package=package))
        longest = max(map(int, re.findall(r'(?:width|height)="(\d+)"', self._svg)[:2]))
        return _rasterise(self._svg, 2 if longest < 1800 else 1)


def _rasterise(svg: str, zoom: int) -> bytes:
    import resvg_py

    return bytes(resvg_py.svg_to_bytes(svg_string=svg, zoom=zoom))


@cache
def _has_font(letters: str) -> bool:
    """Without a font, two letters come out as the same blank or box."""
    fonts = shapes.FONTS["en"]
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20" font-family="{fonts}">'
    return (
        len({_rasterise(f"{head}{shapes.text(2, 10, letter)}</svg>", 1) for letter in letters}) > 1
    )
