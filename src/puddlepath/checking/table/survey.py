"""Find a solution's table from its values on a plain grid. Names are never trusted."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations, product
from typing import NamedTuple

from puddlepath.checking.outcome import Outcome
from puddlepath.checking.recording import Act, ProbeHit, Recording
from puddlepath.checking.table.layout import Index, Laps, Layout, Variable, true_counts
from puddlepath.grid import Cell
from puddlepath.problems import Case

FIRST_INDEXES = (0, 1)
FEWEST_MATCHES = 3  # fewer could be a coincidence
WHOLE = 0.75  # of the cells; the corner that a table shares with its transpose has fewer
SOME = 1 / 3  # of the cells; an array in which fewer are written is no table
MOST_ARGUMENTS = 6  # a cell is sought among the first of a function's whole numbers
MOST_EVENTS = 3000  # of one variable; a table of the plain grid needs far fewer


class RecordedRun(NamedTuple):
    """One recorded case."""

    case: Case
    outcome: Outcome
    recording: Recording


class _Fit(NamedTuple):
    """How well a layout explains a run. The larger is the better, field by field."""

    is_whole: bool  # nearly every cell has a value, and each is the right one
    ends_at_the_goal: bool  # the last cell to be touched is the one that holds the answer
    coverage: int  # the cells of the grid that it accounts for, less its writes outside
    matches: int  # counts above 1 that are in their places
    is_array: bool  # a memo that holds all that its function returns is the one to show
    begins_at_an_end: bool


def find_layouts(plain: RecordedRun) -> list[Layout]:
    """Return the layouts that fit best: none, one, or several that this grid cannot tell apart."""
    counts = {back: true_counts(plain.case, back) for back in (False, True)}
    fits = {}
    for variable, events in _by_variable(plain.recording).items():
        fill = _fill_line(events, plain.case)
        events = [e for e in events if (e.act, e.line) != (Act.WRITE, fill)][:MOST_EVENTS]
        for layout in _candidates(variable, events):
            if fit := _fit(layout, events, plain, counts[layout.from_school]):
                fits[replace(layout, fill=fill)] = fit
    best = max(fits.values(), default=None)
    return [layout for layout, fit in fits.items() if fit == best]


def find_walk(plain: RecordedRun) -> Layout | None:
    """Return the function that is entered for each cell, whether or not it returns a count."""
    case, scores = plain.case, {}
    for variable, events in _by_variable(plain.recording).items():
        calls = list(dict.fromkeys(e.indexes for e in events if e.act is Act.CALL))
        for layout in _index_layouts(variable) if calls else ():
            cells = [layout.cell(indexes, case) for indexes in calls]
            inside = {(x, y) for x, y in cells if 1 <= x <= case.m and 1 <= y <= case.n}
            if cells[0] == layout.goal(case) and len(inside) > case.area / 2:
                scores[layout] = len(inside)
    return max(scores, key=scores.__getitem__, default=None)


def _by_variable(recording: Recording) -> dict[Variable, list[ProbeHit]]:
    """Sort the events by what they touch. A lap is given to every variable."""
    variables = dict.fromkeys(Variable.of(event) for event in recording.events if event.indexes)
    sorted_events: dict[Variable, list[ProbeHit]] = {variable: [] for variable in variables}
    for event in recording.events:
        if event.act is Act.LAP:
            for events in sorted_events.values():
                events.append(event)
        elif event.indexes:
            sorted_events[Variable.of(event)].append(event)
    return sorted_events


def _fill_line(events: list[ProbeHit], case: Case) -> int | None:
    """Return the first line to write, if it puts one value in every cell without reading any."""
    writes = [event for event in events if event.act is Act.WRITE]
    if not writes:
        return None
    line = writes[0].line
    own = [event for event in events if event.line == line and event.act is not Act.LAP]
    is_constant = len({(event.act, event.value) for event in own}) == 1
    return line if is_constant and len({event.indexes for event in own}) >= case.area else None


def _candidates(variable: Variable, events: list[ProbeHit]) -> Iterator[Layout]:
    yield from _index_layouts(variable)
    writes = [event for event in events if event.act is Act.WRITE]
    takes_turns = variable.depth == 2 and {event.indexes[0] for event in writes} == {0, 1}
    if writes and (variable.depth == 1 or takes_turns):
        loops = dict.fromkeys(event.line for event in events if event.act is Act.LAP)
        for loop, back, first, skipped in product(loops, (False, True), FIRST_INDEXES, (0, 1)):
            along, across = Index(variable.depth - 1, first), Laps(skipped, back)
            yield Layout(variable, along, across, back, loop)
            yield Layout(variable, across, along, back, loop)


def _index_layouts(variable: Variable) -> Iterator[Layout]:
    """Yield each way to take a cell from two indexes, with [row][column] before [column][row]."""
    if variable.depth > 2 and not variable.is_function:
        return
    positions = permutations(range(min(variable.depth, MOST_ARGUMENTS)), 2)
    for (y, x), back in product(positions, (False, True)):
        for first_x, first_y in product(FIRST_INDEXES, repeat=2):
            yield Layout(variable, Index(x, first_x), Index(y, first_y), back)


def _fit(
    layout: Layout, events: list[ProbeHit], plain: RecordedRun, counts: dict[Cell, int]
) -> _Fit | None:
    """Score a layout, or return None if there is no good reason to take it for the table."""
    held: dict[Cell, ProbeHit] = {}
    written: dict[Cell, ProbeHit] = {}
    cell = None
    for time, cell in layout.follow(events, plain.case):
        event = events[time]
        if event.act in (Act.WRITE, Act.RETURN):
            written[cell] = event
        if event.act is not Act.CALL and cell in counts and cell not in plain.case.puddles:
            held[cell] = event
    right = [cell for cell, event in held.items() if event.number == counts[cell]]
    matches = sum(counts[cell] > 1 for cell in right)
    inside = sum(cell in counts for cell in written)
    # A recursion may look past the edges, but an array is seldom written there.
    strays = 0 if layout.variable.is_function else len(written) - inside
    is_exact = matches >= FEWEST_MATCHES and len(right) == len(held)
    if not is_exact and not _gives_the_result(layout, held, inside, plain):
        return None
    return _Fit(
        is_whole=is_exact and len(held) >= WHOLE * plain.case.area,
        ends_at_the_goal=cell == layout.goal(plain.case),
        coverage=len(held) if is_exact else inside - strays,
        matches=matches,
        is_array=not layout.variable.is_function,
        begins_at_an_end=next(iter(written), None) == layout.start(plain.case),
    )


def _gives_the_result(
    layout: Layout, held: dict[Cell, ProbeHit], inside: int, plain: RecordedRun
) -> bool:
    """Tell whether a table of wrong values is still the one that the answer came from."""
    if inside < SOME * plain.case.area or not plain.outcome.returned:
        return False
    goal = held.get(layout.goal(plain.case))
    if goal is None:
        return False
    # A read that a write follows was a neighbour's, and would shift the whole table by one.
    uses = (
        event for event in reversed(plain.recording.events) if event.act in (Act.READ, Act.WRITE)
    )
    return goal.value == plain.outcome.text or (goal.act is Act.READ and goal is next(uses, None))
