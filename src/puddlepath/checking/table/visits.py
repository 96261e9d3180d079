"""How often a slow solution comes back to each cell of a small grid."""

from collections import Counter
from dataclasses import replace

from puddlepath.checking.recording import Act
from puddlepath.checking.table import telling
from puddlepath.checking.table.survey import RecordedRun, find_layouts, find_walk
from puddlepath.checking.table.where import Panel, RecordedStep, Where
from puddlepath.grid import Cell
from puddlepath.messages import where as words
from puddlepath.problems import Problem

FAIR_VISITS = 2  # even with a memo, a cell is entered from each of its two neighbours

_WORDS = {  # the panel's title, a step's caption, and the fact
    Act.CALL: (words.VISITS, words.ENTERED, words.MOST_VISITS),
    Act.WRITE: (words.WRITES, words.WRITTEN_AGAIN, words.MOST_WRITES),
}


def with_visits(where: Where, problem: Problem, run: RecordedRun, plain: RecordedRun) -> Where:
    """Add a recursion's calls for each cell, or else a table's writes, if they are too many."""
    layout = find_walk(plain) or next(iter(find_layouts(plain)), None)
    if layout is None:
        return where
    case, events = run.case, run.recording.events
    act = Act.CALL if layout.variable.is_function else Act.WRITE
    title, caption, fact = _WORDS[act]
    name, visits, steps = telling.shown(layout.variable.name), Counter[Cell](), []
    for time, (x, y) in layout.follow(events, case):
        if events[time].act is act and 1 <= x <= case.m and 1 <= y <= case.n:
            visits[x, y] += 1
            told = caption(name=name, cell=problem.name_cell((x, y)), times=visits[x, y])
            steps.append(
                RecordedStep(events[time].line, (x, y), str(visits[x, y]), told, wrong=False)
            )
    dry = [cell for cell in visits if cell not in case.puddles]
    busiest = max(dry, key=visits.__getitem__, default=None)
    if busiest is None or visits[busiest] <= FAIR_VISITS:
        return where
    most = fact(name=name, cell=problem.name_cell(busiest), times=visits[busiest])
    values = {cell: str(times) for cell, times in visits.items()}
    return replace(
        where,
        facts=(*where.facts, most),
        panels=(Panel(title(name=name, m=case.m, n=case.n), values, busiest),),
        size=(case.m, case.n),
        puddles=case.puddles,
        steps=tuple(steps),
    )
