"""A crash keeps its own line."""

from puddlepath.checking.outcome import Cause
from puddlepath.checking.recording import Act
from puddlepath.checking.where.study import Pointer, Study
from puddlepath.checking.where.suspects.making import where_made
from puddlepath.checking.where.suspects.puddles import cell_at, reading_of_the_puddles
from puddlepath.messages import where as words


def line_of_the_crash(study: Study) -> Pointer | None:
    """Point at the line that crashed, and say which place it was reaching for."""
    outcome, access = study.run.outcome, study.recording.unfinished
    line = outcome.line or (access.line if access else 0)
    if outcome.returned or not line:
        return None
    if access is None or access.line != line or outcome.cause is not Cause.BAD_INDEX:
        return Pointer(line, [words.STOPPED(line=line)])
    facts = [words.REACHED_FOR(line=line, place=access.place)]
    reading = reading_of_the_puddles(study)
    if reading and reading.line == line and access.act is Act.WRITE:
        facts += cell_at(study, access)
    made = where_made(study, access.name)
    if made and made != line:
        facts.append(words.MAKES(line=made, name=access.name))
    return Pointer(line, facts)
