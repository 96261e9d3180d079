"""A solution's table and the right one in a terminal: side by side, or one above the other."""

from rich.text import Text

from puddlepath.checking.table.where import Panel
from puddlepath.drawing.cropping import around
from puddlepath.drawing.marks import Mark
from puddlepath.drawing.reports.parts import FEWEST_COLUMNS, ROWS_OF_A_PART, Tables
from puddlepath.drawing.text.arranging import side_by_side, stacked, width_of_all
from puddlepath.drawing.text.glyphs import GLYPHS
from puddlepath.drawing.text.terminal import ruled
from puddlepath.grid import Cell
from puddlepath.messages import report as words
from puddlepath.messages import translate

MOST_COLUMNS = 10
MOST_ROWS = 5
UNSEEN = "."


def render(tables: Tables, lang: str, width: int) -> Text:
    """Draw as much as fits round the marked cell."""
    m, n = tables.size
    x, y = tables.panels[0].marked or (m, n)
    rows = around(y, n, n if n <= MOST_ROWS else ROWS_OF_A_PART)
    columns, lines = _widest_that_fits(tables, x, rows, lang, width)
    key = [translate(item, lang) for item in _key(tables, columns, rows)]
    if key:
        lines.append(Text("   ".join(key), "dim"))
    return Text("\n").join(lines)


def _widest_that_fits(
    tables: Tables, centre: int, rows: list[int], lang: str, width: int
) -> tuple[list[int], list[Text]]:
    """Drop columns until the panels fit side by side. If they never do, stack them."""
    m, _ = tables.size
    for count in range(min(m, MOST_COLUMNS), min(m, FEWEST_COLUMNS) - 1, -1):
        columns = around(centre, m, count)
        blocks = [_block(panel, tables, columns, rows, lang) for panel in tables.panels]
        if width_of_all(blocks) <= width:
            return columns, side_by_side(blocks)
        if (
            len(blocks) == 1 and width_of_all([blocks[0][1:]]) <= width
        ):  # only its title is too long
            return columns, blocks[0]
    return columns, stacked(blocks)


def _block(
    panel: Panel, tables: Tables, columns: list[int], rows: list[int], lang: str
) -> list[Text]:
    axes = tables.axes
    cells = [
        [Text(f"{axes.label(x)} ", "dim"), *(_cell(panel, (x, y), tables) for y in rows)]
        for x in columns
    ]
    widest = 1 + max(cell.cell_len for column in cells for cell in column)
    table = ruled([axes.corner, *map(axes.label, rows)], cells, [widest] * len(columns))
    return [Text(translate(panel.title, lang), "bold"), *table]


def _cell(panel: Panel, cell: Cell, tables: Tables) -> Text:
    value = panel.values.get(cell)
    if cell in tables.puddles and cell == panel.marked and not panel.is_right:
        return Text(f"{GLYPHS[Mark.PUDDLE].text} [{value}]", "bold red")
    if cell == panel.source and value is not None:
        water = f"{GLYPHS[Mark.PUDDLE].text} " if cell in tables.puddles else ""
        return Text(f"{water}({value})", "bold yellow")
    if cell in tables.puddles:
        water, style = GLYPHS[Mark.PUDDLE]
        return Text(f"{water} " if panel.is_right or value is None else f"{water} {value} ", style)
    if cell == panel.marked:
        return Text(f"[{value}]", "bold green" if panel.is_right else "bold red")
    return Text(f"{UNSEEN} ", "dim") if value is None else Text(f"{value} ")


def _key(tables: Tables, columns: list[int], rows: list[int]) -> list[str]:
    """Explain the marks that are in view."""
    theirs, shown = tables.panels[0], {(x, y) for x in columns for y in rows}
    key: list[str] = []
    if theirs.marked and len(tables.panels) > 1:
        key.append(words.KEY_WRONG())
    if theirs.source in shown & theirs.values.keys():
        key.append(words.KEY_SOURCE())
    if shown & set(tables.puddles):
        key.append(words.KEY_PUDDLE())
    if len(tables.panels) > 1 and shown - theirs.values.keys() - set(tables.puddles):
        key.append(words.KEY_UNSEEN())
    if (len(columns), len(rows)) != tables.size:
        key.append(words.KEY_PART())
    return key
