"""The look of a picture: its colours, and the SVG for each mark."""

from html import escape

_LATIN = "'Noto Sans', 'Segoe UI', 'Helvetica Neue', 'DejaVu Sans', Arial, 'Liberation Sans'"
_KOREAN = "'Noto Sans CJK KR', 'Noto Sans KR', 'Malgun Gothic', 'Apple SD Gothic Neo', NanumGothic"
FONTS = {"en": f"{_LATIN}, {_KOREAN}, sans-serif", "ko": f"{_KOREAN}, {_LATIN}, sans-serif"}
INK, SOFT, LINE, ACCENT, GREEN = "#1c2430", "#5c6675", "#c9d0da", "#b45309", "#15703a"
FILLS = {
    "dry": "#ffffff",
    "puddle": "#8ec5f5",
    "padding": "#f0f2f5",
    "current": "#ffe28a",
    "source": "#d2f1e4",
    "route": "#f0dcfa",
    "queued": "#f0dcfa",
    "unused": "#dfe3e8",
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
    "current": f'stroke="{ACCENT}" stroke-width="3"',
    "source": f'stroke="{GREEN}" stroke-width="2" stroke-dasharray="5 3"',
    "route": 'stroke="#8b3fc4" stroke-width="2"',
    "queued": 'stroke="#8b3fc4" stroke-width="2" stroke-dasharray="2 3"',
}
_SOLID = f'fill="{GREEN}" stroke="#fff" stroke-width=".8"'
_WAVE = "q1.5-2 3 0t3 0 3 0 3 0"
ICONS = {  # paths in a box from -6 to 6
    "home": (_SOLID, "M0-6 6.5 0H4.5V6H1.3V2H-1.3V6H-4.5V0H-6.5Z"),
    "school": (_SOLID, "M-5-6H6L3-2.5 6 1H-2.8V6H-5Z"),
    "puddle": ('fill="none" stroke="#1d5fa0" stroke-width=".9"', f"M-6-2{_WAVE}M-6 2{_WAVE}"),
    "bottleneck": (f'fill="#fff" stroke="{INK}" stroke-width="1.5"', "M0-6 6 0 0 6-6 0Z"),
    "unused": (f'stroke="{SOFT}"', "M-3 0H3"),
    "arrow": (f'fill="{ACCENT}" stroke="#fff"', "M-5-6 6 0-5 6Z"),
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
    style = (
        f'font-size="{size:g}" fill="{fill}" text-anchor="{anchor}"' + ' font-weight="bold"' * bold
    )
    return f'<text x="{x:g}" y="{y + 0.35 * size:g}" {style}>{escape(words)}</text>'


def box(
    x: float, y: float, width: float, height: float, fill: str, outline: str = f'stroke="{LINE}"'
) -> str:
    """Draw a rectangle."""
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" fill="{fill}" {outline}/>'
    )


def outline(role: str, x: float, y: float, width: float, height: float) -> str:
    """Draw a role's border just inside a cell."""
    return (
        box(x + 2, y + 2, width - 4, height - 4, "none", _OUTLINES[role])
        if role in _OUTLINES
        else ""
    )


def icon(name: str, x: float, y: float, size: float, turn: int = 0) -> str:
    """Draw an icon around a point."""
    style, path = ICONS[name]
    place = f"translate({x:g} {y:g}) scale({size / 12:g}) rotate({turn})"
    return f'<path transform="{place}" {style} d="{path}"/>'


def swatch(name: str, x: float, y: float) -> str:
    """Draw a legend's sample, 20 wide, with its middle at height `y`."""
    if name == "visits":
        return text(x + 10, y, "×2", 12, ACCENT, "middle", bold=True)
    drawn = (
        box(x, y - 10, 20, 20, FILLS[name]) + outline(name, x, y - 10, 20, 20)
        if name in FILLS
        else ""
    )
    return drawn + (icon(name, x + 10, y, 14) if name in ICONS else "")
