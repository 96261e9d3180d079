"""A finished drawing, saved as SVG or as a PNG of that same SVG."""

from puddlepath.drawing.pictures import png
from puddlepath.files import File, kind_of, write_whole

SVG, PNG = SUFFIXES = (".svg", ".png")


class Picture:
    """What `draw` returns. It shows itself in a notebook."""

    def __init__(self, svg: str) -> None:
        self._svg = svg

    def save(self, file: File) -> None:
        """Write a .svg or .png file. If that fails, an old file of that name is left whole."""
        if kind_of(file, SUFFIXES) == SVG:
            write_whole(file, self._svg.encode())
        else:
            write_whole(file, png.render(self._svg))

    def _repr_svg_(self) -> str:
        return self._svg
