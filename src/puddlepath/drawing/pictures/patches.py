"""Draw an animation's frames as patches: only the parts that differ from the frame before.

Laying out text is most of a picture's cost, and a step changes a few of its hundred numbers.
"""

import io
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import ceil, floor, inf
from typing import NamedTuple
from xml.etree import ElementTree

from PIL import Image

from puddlepath.drawing.pictures import png, shapes

SHEET_PIXELS = 2_000_000  # patches are drawn together, since each call loads the fonts anew
STROKE = 3  # points that an outline or a soft edge may reach past its shape
WIDEST_DIGIT = 0.75  # for its font's size
ICON_REACH = 9  # from an icon's middle, at scale 1 and any turn


class Box(NamedTuple):
    """A rectangle of pixels."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def size(self) -> tuple[int, int]:
        """Its width and height."""
        return self.right - self.left, self.bottom - self.top

    def overlaps(self, other: "Box") -> bool:
        """Tell whether the two share a pixel."""
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


class Patch(NamedTuple):
    """A part of a frame, and the SVG of all that shows there."""

    box: Box
    svg: str
    spill: int  # how far those shapes reach above or below it


def patches_of(drawings: Iterable[str], page: Box, zoom: float) -> Iterator[list[Patch]]:
    """Yield, for each drawing, the patches that turn the one before into it."""
    before: dict[str, Box] = {}
    for drawing in drawings:
        now = dict(_elements(drawing, page, zoom))
        changed = [box for _, box in before.items() ^ now.items()] if before else [page]
        yield [_patch(box, now) for box in _merged(changed)]
        before = now


def draw(patches: Iterable[Patch], zoom: float, lang: str) -> Iterator[tuple[Patch, Image.Image]]:
    """Yield each patch with its pixels.

    They lie one below another on a sheet, with gaps for what spills. Clipping is far slower.
    """
    widest_first = sorted(patches, key=lambda patch: patch.box.size, reverse=True)
    while widest_first:
        width, height, spill = widest_first[0].box.size[0], 0, 0
        shifts, parts = {}, []
        while widest_first and width * height < SHEET_PIXELS:
            patch = widest_first.pop(0)
            top = height + max(spill, patch.spill)
            across, down = shifts[patch] = -patch.box.left, top - patch.box.top
            parts.append(f'<g transform="translate({across} {down}) scale({zoom})">{patch.svg}</g>')
            height, spill = top + patch.box.size[1], patch.spill
        sheet = Image.open(io.BytesIO(png.render(_sheet(parts, width, height, lang), zoom=1)))
        for patch, (across, down) in shifts.items():
            left, top, right, bottom = patch.box
            place = left + across, top + down, right + across, bottom + down
            yield patch, sheet.crop(place).convert("RGB")


def _patch(box: Box, elements: dict[str, Box]) -> Patch:
    shown = {svg: place for svg, place in elements.items() if place.overlaps(box)}
    whole = _around([box, *shown.values()])
    return Patch(box, "".join(shown), max(box.top - whole.top, whole.bottom - box.bottom))


def _around(boxes: list[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def _sheet(parts: list[str], width: int, height: int, lang: str) -> str:
    size = f'width="{width}" height="{height}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="{shapes.FONTS[lang]}">'
    return "".join([head, shapes.box(0, 0, width, height, shapes.WHITE, ""), *parts, "</svg>"])


def _elements(drawing: str, page: Box, zoom: float) -> Iterator[tuple[str, Box]]:
    """Yield the elements of one of our SVGs, which has one to a line, each with its pixels."""
    _head, _title, _paper, *lines, _end = drawing.rstrip().split("\n")
    group, origin = "<g>", (0.0, 0.0)
    for line in lines:
        if line.startswith("<g "):  # the board
            x, y = _numbers(line)
            group, origin = line, (x, y)
        elif line == "</g>":
            group, origin = "<g>", (0.0, 0.0)
        else:
            yield f"{group}{line}</g>", _pixels(line, origin, page, zoom)


@lru_cache(maxsize=4096)
def _pixels(line: str, origin: tuple[float, float], page: Box, zoom: float) -> Box:
    corners = [corner for shape in ElementTree.XML(f"<g>{line}</g>") for corner in _corners(shape)]
    xs = [origin[0] + x for x, _ in corners]
    ys = [origin[1] + y for _, y in corners]
    return Box(
        floor(max(page.left, (min(xs) - STROKE) * zoom)),
        floor(max(page.top, (min(ys) - STROKE) * zoom)),
        ceil(min(page.right, (max(xs) + STROKE) * zoom)),
        ceil(min(page.bottom, (max(ys) + STROKE) * zoom)),
    )


def _corners(shape: ElementTree.Element) -> list[tuple[float, float]]:
    """Return points whose bounding box holds a shape."""
    x, y = float(shape.get("x", 0)), float(shape.get("y", 0))
    if shape.tag == "rect":
        return [(x, y), (x + float(shape.attrib["width"]), y + float(shape.attrib["height"]))]
    if shape.tag == "text":
        size = float(shape.attrib["font-size"])
        top, bottom = y - size, y + size / 3
        if (
            shape.attrib["text-anchor"] == "start"
        ):  # a sentence, with letters as wide as they are tall
            return [(x, top), (x + len(shape.text or "") * size, bottom)]
        width = len(shape.text or "") * size * WIDEST_DIGIT
        right = x + width / 2 if shape.attrib["text-anchor"] == "middle" else x
        return [(right - width, top), (right, bottom)]
    if shape.tag == "path":
        x, y, scale, _turn = _numbers(shape.attrib["transform"])
        reach = ICON_REACH * scale
        return [(x - reach, y - reach), (x + reach, y + reach)]
    if points := _numbers(shape.get("points", "")):
        return list(zip(points[::2], points[1::2], strict=True))
    return [(-inf, -inf), (inf, inf)]


def _numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(r"-?[\d.]+", text)]


def _merged(boxes: list[Box]) -> list[Box]:
    """Join the boxes that overlap."""
    apart: list[Box] = []
    for box in sorted(boxes):
        while touched := [other for other in apart if other.overlaps(box)]:
            apart = [other for other in apart if other not in touched]
            box = _around([box, *touched])
        apart.append(box)
    return [box for box in apart if min(box.size) > 0]
