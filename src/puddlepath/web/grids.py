"""The small grids of a report, as HTML: an input, or a solution's table beside the right one."""

from puddlepath.checking.table.where import Panel
from puddlepath.drawing.cropping import around
from puddlepath.drawing.marks import LABELS, Mark
from puddlepath.drawing.pictures.shapes import ICONS
from puddlepath.drawing.reports.parts import FEWEST_COLUMNS, ROWS_OF_A_PART, Input, Tables
from puddlepath.grid import Cell
from puddlepath.messages import Text, page, report, translate
from puddlepath.web.tags import Html, tag

MOST_COLUMNS, MOST_ROWS = 8, 12  # shown of a larger grid
MOST_CHARACTERS = 32  # in a row of a table, so that it fits a phone


def input_html(part: Input, lang: str) -> Html:
    """Draw a grid with no numbers."""
    m, n, puddles = part.case
    return tables_html(Tables((Panel(Text(), {}),), (m, n), puddles, part.axes), lang)


def tables_html(tables: Tables, lang: str) -> Html:
    """Draw as much as fits round the cell that matters most."""
    (width, height), theirs = tables.size, tables.panels[0]
    values = [value for panel in tables.panels for value in panel.values.values()]
    room = max(map(len, values), default=0) + 2  # characters in a cell
    x, y = theirs.marked or next(iter(tables.puddles), tables.size)
    columns = around(x, width, min(MOST_COLUMNS, max(FEWEST_COLUMNS, MOST_CHARACTERS // room)))
    rows = around(y, height, ROWS_OF_A_PART if values and len(columns) < width else MOST_ROWS)

    key = []
    if theirs.marked and len(tables.panels) > 1:
        key.append(_in_the_key("is-wrong", report.MARKS_WRONG(), lang))
    if theirs.source and theirs.source[0] in columns and theirs.source[1] in rows:
        key.append(_in_the_key("is-source", report.MARKS_SOURCE(), lang))
    if (len(columns), len(rows)) != tables.size:
        key.append(tag("span", translate(page.PART(), lang)))
    figures = [_figure(panel, tables, columns, rows, lang) for panel in tables.panels]
    legend = [tag("p", *key, css="tone-quiet")] if key else []
    return tag("div", *figures, *legend, css="panels", style=f"--characters: {len(columns) * room}")


def _in_the_key(css: str, label: Text, lang: str) -> Html:
    return tag("span", tag("i", css=css), translate(label, lang))


def _figure(panel: Panel, tables: Tables, columns: list[int], rows: list[int], lang: str) -> Html:
    axes = tables.axes
    lines = [tag("tr", tag("th", axes.corner), *(tag("th", axes.label(x)) for x in columns))]
    for y in rows:
        cells = [_cell(panel, (x, y), tables, lang) for x in columns]
        lines.append(tag("tr", tag("th", axes.label(y)), *cells))
    caption = [tag("figcaption", translate(panel.title, lang))] if panel.title else []
    return tag("figure", *caption, tag("table", *lines))


def _cell(panel: Panel, cell: Cell, tables: Tables, lang: str) -> Html:
    is_wet = cell in tables.puddles
    value = None if is_wet and panel.is_right else panel.values.get(cell)
    marks = {Mark.HOME: cell == (1, 1), Mark.SCHOOL: cell == tables.size, Mark.PUDDLE: is_wet}
    icons = [_icon(mark, lang) for mark, is_here in marks.items() if is_here]
    classes = {
        "wet": is_wet,
        "should-be" if panel.is_right else "is-wrong": cell == panel.marked,
        "is-source": cell == panel.source,
    }
    css = " ".join(name for name, applies in classes.items() if applies)
    return tag("td", *(icons if value is None else [value]), css=css)


def _icon(mark: Mark, lang: str) -> Html:
    label, path = translate(LABELS[mark](), lang), tag("path", d=ICONS[mark].path)
    return tag("svg", path, css=f"icon-{mark}", viewBox="-7 -7 14 14", role="img", aria_label=label)
