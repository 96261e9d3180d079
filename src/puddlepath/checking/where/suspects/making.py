"""The line that makes the table, for mistakes of its size, its rows or its starting values."""

from collections import Counter

from puddlepath.checking.recording import Act, Recording
from puddlepath.checking.where import code, telling
from puddlepath.checking.where.study import Pointer, Study
from puddlepath.messages import where as words

LEAST_RUBBISH = 10**4  # unset memory is filled with a pattern that reads as a large number


def making_of_the_table(study: Study) -> Pointer | None:
    """Point at the line that creates the table, or that gives it its starting values."""
    name = _array_name(study)
    line = where_made(study.recording, name) if name else None
    if line is None:
        return None
    fill = study.table.layout.fill if study.table else None
    if fill:
        return Pointer(fill, [words.FILLS(line=fill), *telling.first_wrong(study)])
    return Pointer(line, [words.MAKES(line=line, name=name), *telling.first_wrong(study)])


def making_of_the_unset_array(study: Study) -> Pointer | None:
    """Point at the declaration of the first array in which a place never written held rubbish."""
    written = set()
    for event in study.recording.events:
        if event.act is Act.WRITE:
            written.add(event.place)
        is_rubbish = event.value == "true" or abs(event.number or 0) > LEAST_RUBBISH
        if event.act is Act.READ and is_rubbish and event.place not in written:
            line = where_made(study.recording, event.name)
            if line is None:
                break
            found = words.FOUND(line=event.line, cell=event.place, value=event.value)
            return Pointer(line, [words.MAKES(line=line, name=event.name), found])
    return None


def giving_of_the_rows(study: Study) -> Pointer | None:
    """Point at the line that puts rows into the table, if that is not the one that creates it."""
    name = _array_name(study)
    if name is None:
        return None
    table = code.word(name)
    adds_a_row = rf"{table}\.(append|push|add|push_back)\(|fill\(\s*{table}\s*,"
    sets_a_row = rf"{table}\[[^\]]*\]\s*{code.ASSIGN}"
    if line := code.first_line_with(study.recording, f"{adds_a_row}|{sets_a_row}"):
        return Pointer(line, [words.GIVES_ROWS(line=line, name=name), *telling.first_wrong(study)])
    return making_of_the_table(study)


def where_made(recording: Recording, name: str) -> int | None:
    """Return the line that assigns a whole array, or else the one that declares it."""
    array = code.word(name)
    assigned = code.lines_with(recording, rf"{array}\s*{code.ASSIGN}|{array}\.(assign|resize)\(")
    declared = code.lines_with(recording, rf"(\w\s+|[>*,]\s*)(?<!return ){array}\s*[\[(]")
    headers = {function.lines[0] for function in recording.functions if function.name}
    return next((line for line in [*assigned, *declared] if line not in headers), None)


def _array_name(study: Study) -> str | None:
    """Return the name of the table if it is an array, or else of the most written array."""
    if study.table and not study.table.layout.variable.is_function:
        return study.table.layout.variable.name
    recording = study.plain.recording if study.plain else study.recording
    names = Counter(event.name for event in recording.writes if event.number is not None)
    return max(names, key=names.__getitem__, default=None)
