"""Count the lines of a Where within a notebook's cells, as the learner sees them."""

from collections.abc import Sequence
from dataclasses import replace

from puddlepath.checking.where.result import Step, Where
from puddlepath.messages import Text
from puddlepath.messages import sources as words
from puddlepath.running.intake.notebooks import Cell, locate


def where_in_cells(where: Where, cells: Sequence[Cell]) -> Where:
    """Keep the code of the one cell to look at. A sentence on another cell's line names it."""
    home, line = locate(where.line or 1, cells)
    starts = [cell.lines_above for cell in cells if cell.number >= home]
    source = where.source.split("\n")[starts[0] : starts[1] if starts[1:] else None]

    def renumbered(text: Text) -> Text:
        values = {k: renumbered(v) if isinstance(v, Text) else v for k, v in text.values.items()}
        joined_line = values.get("line")
        if not isinstance(joined_line, int):
            return text.message(**values)
        cell, values["line"] = locate(joined_line, cells)
        sentence = text.message(**values)
        return sentence if cell == home else words.IN_CELL(cell=cell, note=sentence)

    def moved(step: Step) -> Step:
        cell, own_line = locate(step.line or 1, cells)
        shown_line = own_line if cell == home else None
        return step._replace(line=shown_line, caption=renumbered(step.caption))

    return replace(
        where,
        line=line if where.line else None,
        notebook_cell=home,
        source="\n".join(source),
        facts=tuple(map(renumbered, where.facts)),
        steps=tuple(map(moved, where.steps)),
    )
