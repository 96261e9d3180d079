"""An outer loop that goes round too often or too seldom, though each round computes well."""

from puddlepath.checking.recording import Act, Recording
from puddlepath.checking.where import telling
from puddlepath.checking.where.layout import Laps
from puddlepath.checking.where.study import Pointer, Study
from puddlepath.checking.where.table import Table
from puddlepath.messages import where as words


def return_in_the_first_round(study: Study) -> Pointer | None:
    """Point at a `return` that ends the outer loop at once, on the plain grid too."""
    if study.plain is None or study.entry is None:
        return None
    cut = _first_round_return(study.recording, study.entry.name)
    if cut is None or cut != _first_round_return(study.plain.recording, study.entry.name):
        return None
    loop, line = cut
    value = telling.shown(study.run.outcome.text)
    return Pointer(line, [words.RETURNED_EARLY(line=line, value=value, loop=loop)])


def miscounted_loop(study: Study) -> Pointer | None:
    """Point at the loop that uses one row again, if it has not a round for each row."""
    table, plain = study.table, study.plain_table
    if table is None or plain is None or table.layout.loop is None:
        return None
    ran, needed = _rounds(table)
    plain_ran, plain_needed = _rounds(plain)
    if ran == needed or plain_ran == plain_needed or plain.faults:
        return None
    line = table.layout.loop
    return Pointer(line, [words.ROUNDS(line=line, ran=ran, needed=needed)])


def _first_round_return(recording: Recording, function: str) -> tuple[int, int] | None:
    """Return the lines of the only loop that began a round, and of a last `return` inside it."""
    laps = recording.only(Act.LAP)
    if len(laps) != 1 or not recording.complete:
        return None
    loop, last = laps[0].line, recording.events[-1]
    if last.act is not Act.RETURN or last.name != function or last.line <= loop:
        return None
    lines = [recording.code.get(line, "") for line in range(loop, last.line + 1)]
    indents = [len(text) - len(text.lstrip()) for text in lines if text.strip(" \t{")]
    is_inside_the_loop = all(indent > indents[0] for indent in indents[1:])
    return (loop, last.line) if is_inside_the_loop else None


def _rounds(table: Table) -> tuple[int, int]:
    """Return how many rounds the loop made, and how many would end at the grid's edge."""
    layout, case = table.layout, table.run.case
    ran = sum(lap.line == layout.loop for lap in table.run.recording.only(Act.LAP))
    axes = (layout.x, case.m), (layout.y, case.n)
    return ran, next(side - axis.skipped for axis, side in axes if isinstance(axis, Laps))
