"""The line that makes the table, for mistakes of its size, its rows or its starting values."""

from collections import Counter

from puddlepath.checking.fixing.tree import Kind
from puddlepath.checking.where import telling
from puddlepath.checking.where.study import Pointer, Study
from puddlepath.messages import where as words


def making_of_the_table(study: Study) -> Pointer | None:
    """Point at the line that creates the table, or that gives it its starting values."""
    name = _array_name(study)
    line = where_made(study, name) if name else None
    if line is None:
        return None
    fill = study.table.layout.fill if study.table else None
    if fill:
        return Pointer(fill, [words.FILLS(line=fill), *telling.first_wrong(study)])
    return Pointer(line, [words.MAKES(line=line, name=name), *telling.first_wrong(study)])


def where_made(study: Study, name: str) -> int | None:
    """Return the line that makes an array."""
    if study.code is None:
        return None
    assignments = [each for each in study.code.find(Kind.ASSIGNMENT) if each.parts[0].text == name]
    makings = study.code.making_of(name) or assignments  # a helper may make it
    return makings[0].line if makings else None


def _array_name(study: Study) -> str | None:
    """Return the name of the table if it is an array, or else of the most written array."""
    if study.table and not study.table.layout.variable.is_function:
        return study.table.layout.variable.name
    recording = study.plain.recording if study.plain else study.recording
    names = Counter(event.name for event in recording.writes if event.number is not None)
    return max(names, key=names.__getitem__, default=None)
