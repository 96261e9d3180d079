"""A grid as a small HTML table, which is how it shows itself in a notebook."""

from puddlepath.grid.puddles import Puddles
from puddlepath.messages import default_language, translate
from puddlepath.messages import grid as words

SHOWN = 30  # columns and rows; a larger grid shows the corner at home

# Notebooks may strip style sheets and stripe rows, so each cell states its own looks.
_BOX = "min-width:1.7em;height:1.7em;padding:0;text-align:center;font-weight:normal;"
_LABEL = _BOX + "border:0;opacity:.7;font-size:.85em"
_DRY = _BOX + "border:1px solid #b8c2cc;color:#1c2733;background:#fff"
_WET = _BOX + "border:1px solid #b8c2cc;color:#1f63c6;background:#8ec5f5"


def as_html(puddles: Puddles) -> str:
    """Return the grid's size and puddles, above a map with numbered columns and rows."""
    xs = range(1, min(puddles.width, SHOWN) + 1)
    ys = range(1, min(puddles.height, SHOWN) + 1)
    caption = words.SUMMARY(width=puddles.width, height=puddles.height, puddles=len(puddles))
    if (len(xs), len(ys)) != (puddles.width, puddles.height):
        caption = words.CORNER(summary=caption, width=len(xs), height=len(ys))
    rows = [[_label(""), *map(_label, xs)]]
    rows += [[_label(y), *(_cell(puddles, x, y) for x in xs)] for y in ys]
    body = "".join(f'<tr style="background:none">{"".join(row)}</tr>' for row in rows)
    table = f'<table style="border-collapse:collapse;width:auto;color:inherit">{body}</table>'
    said = translate(caption, default_language())
    return f'<div style="overflow-x:auto"><p>{said}</p>{table}</div>'


def _label(number: object) -> str:
    return f'<th style="{_LABEL}">{number}</th>'


def _cell(puddles: Puddles, x: int, y: int) -> str:
    if (x, y) in puddles:
        return f'<td style="{_WET}">≈</td>'
    return f'<td style="{_DRY}"></td>'
