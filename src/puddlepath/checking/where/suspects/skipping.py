"""What kept the loops from a cell that routes reach: a range that ends short, or a `break`."""

from puddlepath.checking.where import code, telling
from puddlepath.checking.where.study import Pointer, Study
from puddlepath.checking.where.table import Table
from puddlepath.messages import where as words


def what_skipped_the_cell(study: Study) -> Pointer | None:
    """Explain a first wrong cell that was never written."""
    table, entry, plain = study.table, study.first_wrong, study.plain_table
    line = plain.busiest_line if plain else None
    if not (table and entry and plain and line) or table.counts[entry.cell] == 0:
        return None
    function = code.function_at(study.recording, line)
    above = range(function.lines[0] if function else 1, line + 1)
    loops = code.lines_with(study.recording, code.LOOP, above)[-2:]
    if len(loops) < 2:
        return None
    if plain.faults:
        suspect = _short_border_loop(plain, line) or _short_loop(plain, line, *loops)
    else:  # only puddles make it skip
        breaks = code.lines_with(study.recording, r"\bbreak\b", range(loops[0], line + 1))
        suspect = breaks[-1] if breaks else None
    facts = [words.NEVER_WRITTEN(cell=study.name(entry.cell)), telling.what_belongs(table, entry)]
    return Pointer(suspect, facts) if suspect else None


def _short_border_loop(plain: Table, main_line: int) -> int | None:
    """Return the first row's or column's own loop, if it stops just before the first wrong cell."""
    sources = plain.sources(plain.faults[0].cell)
    if len(sources) != 1:
        return None
    writes = [entry for entry in plain.entries if entry.is_written]
    line = next((e.event.line for e in reversed(writes) if e.cell == sources[0]), main_line)
    if line == main_line or len({e.cell for e in writes if e.event.line == line}) < 2:
        return None
    return max(code.lines_with(plain.run.recording, code.LOOP, range(line + 1)), default=None)


def _short_loop(plain: Table, line: int, outer: int, inner: int) -> int | None:
    """Return the loop that never reaches the row or the column of the first wrong cell."""
    written = list(
        dict.fromkeys(e.cell for e in plain.entries if e.event.line == line and e.is_written)
    )
    missed = plain.faults[0].cell
    if len(written) < 2 or missed == plain.layout.start(plain.run.case):
        return None
    columns, rows = zip(*written, strict=True)
    goes_along_rows = rows[0] == rows[1]
    if missed[0] not in columns:
        return inner if goes_along_rows else outer
    if missed[1] not in rows:
        return outer if goes_along_rows else inner
    return None
