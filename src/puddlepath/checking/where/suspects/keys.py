"""The line that makes one key of a cell's two coordinates."""

import re

from puddlepath.checking.recording import Act
from puddlepath.checking.where import code, telling
from puddlepath.checking.where.study import Pointer, Study
from puddlepath.checking.where.suspects.puddles import reading_of_the_puddles
from puddlepath.messages import where as words


def making_of_the_key(study: Study) -> Pointer | None:
    """Point at the key of the memo, if it gave another cell's count; else at the puddles."""
    table, entry, recording = study.table, study.first_wrong, study.recording
    if table is None or entry is None or entry.event.act is not Act.RETURN:
        return reading_of_the_puddles(study)
    read = recording.events[entry.time - 1]
    owners = [
        other.cell
        for other in table.entries
        if table.origin(other).place == read.place and other.cell != entry.cell
    ]
    if read.act is not Act.READ or not owners:
        return reading_of_the_puddles(study)
    key = rf"{code.word(read.name)}(?:\[|\.get\()\s*({code.NAME})\s*[\])]"
    line = read.line
    if variable := re.search(key, recording.code.get(line, "")):  # the key was made earlier
        line = code.definition(recording, variable[1], near=line) or line
    fact = words.MAKES_KEY(line=line, one=study.name(owners[0]), other=study.name(entry.cell))
    return Pointer(line, [fact, *telling.first_wrong(study)])
