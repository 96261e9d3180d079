"""The line that makes the table, for mistakes of its size, its rows or its starting values."""

from puddlepath.checking.recording import Act, Recording
from puddlepath.checking.where import code, telling
from puddlepath.checking.where.study import Pointer, Study
from puddlepath.messages import where as words


def making_of_the_table(study: Study) -> Pointer | None:
    """Point at the line that creates the table, or that gives it its starting values."""
    name = _array_name(study)
    line = name and where_made(study.recording, name)
    if not line:
        return None
    fill = study.table.layout.fill if study.table else None
    if fill:
        return Pointer(fill, [words.FILLS(line=fill), *telling.first_wrong(study)])
    return Pointer(line, [words.MAKES(line=line, name=name), *telling.first_wrong(study)])


def giving_of_the_rows(study: Study) -> Pointer | None:
    """Point at the line that puts rows into the table, if that is not the one that creates it."""
    name = _array_name(study)
    if name is None:
        return None
    table = code.word(name)
    adds_a_row = rf"{table}\.(append|push|add|push_back)\(|fill\(\s*{table}\s*,"
    sets_a_row = rf"{table}\[[^\]]*\]\s*{code.ASSIGN}"
    for line in code.lines_with(study.recording, f"{adds_a_row}|{sets_a_row}"):
        return Pointer(line, [words.GIVES_ROWS(line=line, name=name), *telling.first_wrong(study)])
    return making_of_the_table(study)


def where_made(recording: Recording, name: str) -> int | None:
    """Return the line that assigns a whole array, or else the one that declares it."""
    array = code.word(name)
    assigned = code.lines_with(recording, rf"{array}\s*{code.ASSIGN}|{array}\.(assign|resize)\(")
    declared = code.lines_with(recording, rf"(\w\s+|[>*,]\s*)(?<!return ){array}\s*[\[(]")
    headers = {function.lines[0] for function in recording.functions}
    return next((line for line in [*assigned, *declared] if line not in headers), None)


def _array_name(study: Study) -> str | None:
    """Return the name of the table, or of the array that is read the most if it is a function's."""
    if study.table and not study.table.layout.variable.is_function:
        return study.table.layout.variable.name
    recording = study.plain.recording if study.plain else study.recording
    names = [event.name for event in recording.only(Act.WRITE) if event.number is not None]
    return max(names, key=names.count, default=None) if len(names) < 1000 else names[-1]
