"""Suspects for mistakes that only large counts show."""

import re

from puddlepath.checking.where import code, telling
from puddlepath.checking.where.study import Pointer, Study
from puddlepath.checking.where.suspects.cells import return_statement
from puddlepath.messages import where as words

_REMAINDER = r"%=?|\.mod\(|\b(?:fmod|floorMod)\(.*,"
_CONVERSION = r"BigInt\w*(?:\.valueOf)?\(|(?:int|long)\b[\s()]*"
_DIVISOR = rf"(?:{_REMAINDER})[\s(]*(?:{_CONVERSION})?([\w$.']+)"
_DIVISION = r"^[^#]*[\w)\]]\s*//?=?\s*[\w(]"  # not the slash of an #include
_SUM = r"\+(?!\+|\s*1\s*[\],)])|\.add\(|\bsum\("


def sum_that_outgrew(study: Study) -> Pointer | None:
    """Point at the sum that first gave a wrong count, or at the division of a formula."""
    table, entry = study.table, study.first_wrong
    if table is None:
        line = code.first_line_with(study.recording, _DIVISION)
        return Pointer(line, [words.DIVIDES(line=line)]) if line else None
    if entry is None:
        return return_statement(study)
    return Pointer(_sum_behind(study, table.origin(entry).line), telling.first_wrong(study))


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


def modulus_as_written(study: Study) -> Pointer | None:
    """Point at the number that remainders are taken by: in the sum, or where it is defined."""
    recording, table, entry = study.recording, study.table, study.first_wrong
    lines = code.lines_with(recording, _DIVISOR)
    if table and entry:  # the line that gave the wrong cell its value is the likeliest
        writer = table.origin(entry).line
        lines.sort(key=lambda line: abs(line - writer))
    elif table:
        lines.reverse()
    for line in lines:
        for divisor in re.findall(_DIVISOR, recording.code[line]):
            digits = re.sub(r"[_'lLn]", "", divisor)
            if digits in (str(study.problem.modulus), "2"):
                continue
            if divisor[0].isdigit():
                return Pointer(
                    line, [words.TAKES_REMAINDER(line=line), *telling.first_wrong(study)]
                )
            name = divisor.rpartition(".")[2]
            if defined := code.definition(recording, name, near=line):
                fact = words.SETS_MODULUS(line=defined, name=name)
                return Pointer(defined, [fact, *telling.first_wrong(study)])
    return None


def _sum_behind(study: Study, line: int) -> int:
    """RecordedStep back from `memo[key] = total` to the line that added `total` up."""
    recording = study.recording
    text = recording.code.get(line, "")
    if re.search(_SUM, text):
        return line
    for name in reversed(re.findall(code.NAME, text)):
        sums = code.lines_with(recording, rf"{code.word(name)}\s*(\+=|{code.ASSIGN}.*({_SUM}))")
        function = code.function_at(recording, line)
        if nearby := [n for n in sums if n < line and function and n in function.lines]:
            return nearby[-1]
    return line
