"""Count a report's lines within a notebook's cells, as the learner sees them."""

import re
from collections.abc import Sequence
from dataclasses import replace

from puddlepath.checking.fix import ListedMistake
from puddlepath.checking.notes import Note, Role, note
from puddlepath.checking.report import Report
from puddlepath.checking.table.where import RecordedStep, Where
from puddlepath.messages import Text
from puddlepath.messages import sources as words
from puddlepath.submission.code import NotebookCell


def renumbered(report: Report, cells: Sequence[NotebookCell]) -> Report:
    """Return the report on a notebook's joined code, with each line counted within its cell."""
    notes = tuple(_note_in_cells(each, cells) for each in report.notes)
    where = where_in_cells(report.where, cells) if report.where else None
    mistakes = [_mistake_in_cells(found, cells) for found in report.mistakes]
    fix = report.fix
    if fix:
        rows = [r._replace(number=r.number and _locate(r.number, cells)[1]) for r in fix.rows]
        fix = replace(fix, rows=tuple(rows))
    return replace(report, notes=notes, where=where, mistakes=mistakes, fix=fix)


def _mistake_in_cells(found: ListedMistake, cells: Sequence[NotebookCell]) -> ListedMistake:
    """Keep the lines of the first cell that it has any in."""
    if not found.lines:
        return found
    home, _ = _locate(found.lines[0], cells)
    places = {line: _locate(line, cells) for line in found.lines}
    quoted = {own: found.quoted[line] for line, (cell, own) in places.items() if cell == home}
    return replace(found, lines=list(quoted), quoted=quoted, notebook_cell=home)


def _locate(line: int, cells: Sequence[NotebookCell]) -> tuple[int, int]:
    """Return the cell that a line of the joined code lies in, and its number there."""
    cell = max((cell for cell in cells if cell.lines_above < line), default=cells[0])
    return cell.number, line - cell.lines_above


def _note_in_cells(original: Note, cells: Sequence[NotebookCell]) -> Note:
    """Say a note again, with each line counted within its cell."""
    if original.role is Role.ERROR:
        return note(Role.ERROR, _error_in_cells(original, cells), original.line)
    line = str(original.values.get("line"))
    if not line.isdecimal():
        return original
    cell, own_line = _locate(int(line), cells)
    sentence: Text = original.message(**original.values | {"line": own_line})
    return note(original.role, words.IN_CELL(cell=cell, note=sentence), original.line)


def _error_in_cells(error: str, cells: Sequence[NotebookCell]) -> str:
    """Rewrite "a.ipynb:12:" and "on line 12". A tool's words are English in any language."""

    def place(match: re.Match[str]) -> str:
        cell, line = _locate(int(match["line"]), cells)
        return f"{match['name']}, cell {cell}, line {line}:"

    def mention(match: re.Match[str]) -> str:
        return f"line {_locate(int(match[1]), cells)[1]}"

    error = re.sub(r"(?:(?<= on )|(?<= at ))line (\d+)", mention, error)
    return re.sub(r"(?m)^(?P<name>\S.*?):(?P<line>\d+):", place, error)


def where_in_cells(where: Where, cells: Sequence[NotebookCell]) -> Where:
    """Keep the code of the one cell to look at. A sentence on another cell's line names it."""
    home, line = _locate(where.line or 1, cells)
    start, *later = (cell.lines_above for cell in cells if cell.number >= home)
    source = where.source.split("\n")[start : min(later, default=None)]

    def retold(text: Text) -> Text:
        values = {k: retold(v) if isinstance(v, Text) else v for k, v in text.values.items()}
        joined_line = values.get("line")
        if not isinstance(joined_line, int):
            return text.message(**values)
        cell, values["line"] = _locate(joined_line, cells)
        sentence = text.message(**values)
        return sentence if cell == home else words.IN_CELL(cell=cell, note=sentence)

    def moved(step: RecordedStep) -> RecordedStep:
        cell, own_line = _locate(step.line or 1, cells)
        shown_line = own_line if cell == home else None
        return step._replace(line=shown_line, caption=retold(step.caption))

    return replace(
        where,
        line=line if where.line else None,
        notebook_cell=home,
        source="\n".join(source),
        facts=tuple(map(retold, where.facts)),
        steps=tuple(map(moved, where.steps)),
    )
