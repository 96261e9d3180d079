"""The look of a picture: its colours, and the SVG for each mark."""

from html import escape
from math import atan2, degrees
from typing import NamedTuple

from puddlepath.drawing.marks import Mark

_LATIN = "'Noto Sans', 'Segoe UI', 'Helvetica Neue', 'DejaVu Sans', Arial, 'Liberation Sans'"
_KOREAN = "'Noto Sans CJK KR', 'Noto Sans KR', 'Malgun Gothic', 'Apple SD Gothic Neo', NanumGothic"
FONTS = {"en": f"{_LATIN}, {_KOREAN}, sans-serif", "ko": f"{_KOREAN}, {_LATIN}, sans-serif"}
CODE_FONTS = f"'DejaVu Sans Mono', Consolas, Menlo, 'Liberation Mono', {_KOREAN}, monospace"
INK, SOFT, LINE, ACCENT, GREEN = "#1c2430", "#5c6675", "#c9d0da", "#b45309", "#15703a"
WHITE, BLUE, PURPLE = "#ffffff", "#1d5fa0", "#8b3fc4"
RED = "#b3261e"
FILLS = {
    Mark.PUDDLE: "#8ec5f5",
    Mark.PADDING: "#f0f2f5",
    Mark.CURRENT: "#ffe28a",
    Mark.SOURCE: "#d2f1e4",
    Mark.ROUTE: "#f0dcfa",
    Mark.QUEUED: "#f0dcfa",
    Mark.WRONG: "#fde0dd",
    Mark.UNUSED: "#dfe3e8",
}
ROUTE_COLOURS = [
    "#d6452b",
    "#1f63c6",
    "#15803d",
    "#8b3fc4",
    "#b7791f",
    "#0e8c96",
    "#c2378b",
    "#475569",
]

_OUTLINES = {  # so that no role is told by colour alone
    Mark.CURRENT: f'stroke="{ACCENT}" stroke-width="3"',
    Mark.SOURCE: f'stroke="{GREEN}" stroke-width="2" stroke-dasharray="5 3"',
    Mark.WRONG: f'stroke="{RED}" stroke-width="3"',
    Mark.ROUTE: f'stroke="{PURPLE}" stroke-width="2"',
    Mark.QUEUED: f'stroke="{PURPLE}" stroke-width="2" stroke-dasharray="2 3"',
}


class Icon(NamedTuple):
    """A small drawing, in a box from -6 to 6."""

    style: str
    path: str


_SOLID = f'fill="{GREEN}" stroke="#fff" stroke-width=".8"'
_WAVE = "q1.5-2 3 0t3 0 3 0 3 0"
_ARROW = Icon(f'fill="{ACCENT}" stroke="#fff"', "M-5-6 6 0-5 6Z")
ICONS = {
    Mark.HOME: Icon(_SOLID, "M0-6 6.5 0H4.5V6H1.3V2H-1.3V6H-4.5V0H-6.5Z"),
    Mark.SCHOOL: Icon(_SOLID, "M-5-6H6L3-2.5 6 1H-2.8V6H-5Z"),
    Mark.PUDDLE: Icon(
        f'fill="none" stroke="{BLUE}" stroke-width=".9"', f"M-6-2{_WAVE}M-6 2{_WAVE}"
    ),
    Mark.BOTTLENECK: Icon(f'fill="#fff" stroke="{INK}" stroke-width="1.5"', "M0-6 6 0 0 6-6 0Z"),
    Mark.UNUSED: Icon(f'stroke="{SOFT}"', "M-3 0H3"),
}


def line(points: str, colour: str, thickness: float, opacity: float) -> str:
    """Draw a route."""
    stroke = f'stroke="{colour}" stroke-width="{thickness:g}" stroke-linejoin="round"'
    return f'<polyline points="{points}" fill="none" {stroke} opacity="{opacity}"/>'


def text(
    x: float,
    y: float,
    words: str,
    size: float = 14,
    fill: str = INK,
    anchor: str = "start",
    bold: bool = False,
) -> str:
    """Write words with their middle at height `y`."""
    style = f'font-size="{size:g}" fill="{fill}" text-anchor="{anchor}"'
    if bold:
        style += ' font-weight="bold"'
    return f'<text x="{x:g}" y="{y + 0.35 * size:g}" {style}>{escape(words)}</text>'


def code(x: float, y: float, line: str, size: float) -> str:
    """Write a line of code."""
    return text(x, y, line, size).replace("<text ", f'<text font-family="{CODE_FONTS}" ', 1)


def box(
    x: float, y: float, width: float, height: float, fill: str, outline: str = f'stroke="{LINE}"'
) -> str:
    """Draw a rectangle."""
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" fill="{fill}" {outline}/>'
    )


def outline(role: Mark, x: float, y: float, width: float, height: float) -> str:
    """Draw a role's border just inside a cell."""
    return box(x + 2, y + 2, width - 4, height - 4, "none", _OUTLINES[role])


def icon(drawing: Icon, x: float, y: float, size: float, turn: int = 0) -> str:
    """Draw an icon around a point."""
    place = f"translate({x:g} {y:g}) scale({size / 12:g}) rotate({turn})"
    return f'<path transform="{place}" {drawing.style} d="{drawing.path}"/>'


def arrow(start: tuple[float, float], end: tuple[float, float]) -> str:
    """Draw an arrowhead halfway between two points."""
    (x, y), (end_x, end_y) = start, end
    turn = round(degrees(atan2(end_y - y, end_x - x))) % 360
    return icon(_ARROW, (x + end_x) / 2, (y + end_y) / 2, 13, turn)


def swatch(mark: Mark, x: float, y: float) -> str:
    """Draw a legend's sample, 20 wide, with its middle at height `y`."""
    if mark == Mark.VISITS:
        return text(x + 10, y, "×2", 12, ACCENT, "middle", bold=True)
    drawn = ""
    if mark in FILLS:
        drawn += box(x, y - 10, 20, 20, FILLS[mark])
    if mark in _OUTLINES:
        drawn += outline(mark, x, y - 10, 20, 20)
    if mark in ICONS:
        drawn += icon(ICONS[mark], x + 10, y, 14)
    return drawn
