"""Suspects for mistakes that only large counts show."""

from puddlepath.checking.where import code, telling
from puddlepath.checking.where.study import Pointer, Study
from puddlepath.checking.where.suspects.cells import return_statement
from puddlepath.messages import where as words

_DIVISION = r"^[^#]*[\w)\]]\s*//?=?\s*[\w(]"  # not the slash of an #include


def sum_that_outgrew(study: Study) -> Pointer | None:
    """Point at the sum that first gave a wrong count, or at the division of a formula."""
    table, entry = study.table, study.first_wrong
    if table is None:
        line = code.first_line_with(study.recording, _DIVISION)
        return Pointer(line, [words.DIVIDES(line=line)]) if line else None
    if entry is None:
        return return_statement(study)
    return Pointer(table.origin(entry).line, telling.first_wrong(study))


def sum_left_unreduced(study: Study) -> Pointer | None:
    """Point at the line that first stored a count past the modulus, and left it so."""
    table = study.table
    if table is None:
        return return_statement(study)
    for entry in table.entries:
        is_last = entry is table.history[entry.cell][-1]
        if is_last and entry.is_written and table.is_unreduced(entry):
            facts = [telling.what_happened(study, table, entry), telling.what_belongs(table, entry)]
            return Pointer(table.origin(entry).line, facts, fault=entry)
    return return_statement(study)
