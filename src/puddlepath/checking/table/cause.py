"""What happened to a wrong cell: its terms, set beside the two neighbours that it needs."""

from typing import NamedTuple

from puddlepath.checking.table import telling
from puddlepath.checking.table.own_table import OwnTable
from puddlepath.checking.table.survey import RecordedRun
from puddlepath.checking.table.terms import Sum, Term, sums_of
from puddlepath.checking.table.where import CellCause
from puddlepath.grid import Cell
from puddlepath.messages import Text
from puddlepath.messages import causes as words
from puddlepath.messages.causes import CauseWords


class _Found(NamedTuple):
    words: CauseWords
    line: int | None = None
    source: Cell | None = None
    value: str = ""


class _Added(NamedTuple):
    """A term, and the line that added it."""

    term: Term
    line: int


def cause_of(table: OwnTable, cell: Cell, plain: RecordedRun | None) -> CellCause | None:
    """Return the cause, or None if the run does not show one."""
    layout = table.layout
    if layout.loop is not None and layout.variable.depth > 1:
        return None  # two rows take turns, and a read does not show which lap wrote its value
    found = _find(table, cell, sums_of(table, cell, plain))
    if found is None:
        return None
    for entry in table.history.get(cell, [])[:1]:  # `return memo[y][x]` only hands the value on
        if entry.event.line == found.line:
            found = found._replace(line=table.origin(entry).line)
    name = table.problem.name_cell
    said = found.words.fact(
        cell=name(cell),
        line=found.line,
        source=name(found.source) if found.source else "",
        value=telling.shown(found.value),
    )
    return CellCause(
        kind=found.words.kind,
        source=list(found.source) if found.source else None,
        line=found.line,
        title=found.words.title(),
        facts=(said,) if found.words is words.UNREDUCED else (*_needs(table, cell), said),
        hint=found.words.hint(),
    )


def _needs(table: OwnTable, cell: Cell) -> list[Text]:
    if cell in table.run.case.puddles or len(sources := table.sources(cell)) < 2:
        return []
    name, (one, other) = table.problem.name_cell, sources
    first, second = (_count_as_shown(table, source) for source in sources)
    return [
        words.NEEDS(cell=name(cell), first=first, one=name(one), second=second, other=name(other))
    ]


def _count_as_shown(table: OwnTable, cell: Cell) -> str:
    """A right count is given as the table has it, with or without its remainder taken."""
    if cell in table.history and table.is_right(table.history[cell][-1]):
        return telling.shown(table.values[cell])
    return str(table.problem.reduce(table.counts[cell]))


def _find(table: OwnTable, cell: Cell, sums: list[Sum]) -> _Found | None:
    if cell in table.run.case.puddles:
        return _Found(words.WET_COUNT)
    if cell in table.history and table.is_right(last := table.history[cell][-1]):
        return (
            _Found(words.UNREDUCED, table.origin(last).line) if table.is_unreduced(last) else None
        )
    if table.layout.variable.is_function:  # a later call may only have looked in a memo
        sums = [each for each in sums if not table.holds_the_count(cell, each.event)][:1]
    if not sums:
        return _never_written(table, cell)

    added: list[_Added] = []
    unexplained: Sum | None = None
    for number, each in enumerate(sums):
        line, terms = each.event.line, each.terms or []
        is_unchanged = number > 0 and each.event.value == sums[number - 1].event.value
        if is_unchanged and not terms and not each.read:
            continue  # a remainder was taken of it, with no effect
        own = next((term for term in terms if term.cell == cell), None)
        was_right = number > 0 and table.holds_the_count(cell, sums[number - 1].event)
        stays_wrong = not any(table.holds_the_count(cell, later.event) for later in sums[number:])
        if own is None and was_right and stays_wrong and table.counts[cell]:
            return _Found(words.OVERWRITTEN, line, value=each.event.value)
        if own is None:
            lost = [a.term for a in added if a.term.cell not in {term.cell for term in terms}]
            if each is sums[-1] and (source := _needed_among(table, cell, lost)):
                return _Found(words.REPLACED, line, source)
            added, unexplained = [], None if each.terms else each
        added += [_Added(term, line) for term in terms if term is not own or number == 0]
    if unexplained:
        return _without_terms(table, cell, unexplained, is_last=not added)
    return _odd_term(table, cell, added) or _missing_term(table, cell, added, sums[-1])


def _needed_among(table: OwnTable, cell: Cell, terms: list[Term]) -> Cell | None:
    return next((t.cell for t in terms if t.event.number and t.cell in table.sources(cell)), None)


def _never_written(table: OwnTable, cell: Cell) -> _Found | None:
    if table.changes_by_itself:
        return None  # it shares its place with another cell
    return _Found(words.NEVER_COMPUTED, value=table.values.get(cell, "?"))


def _without_terms(table: OwnTable, cell: Cell, written: Sum, *, is_last: bool) -> _Found | None:
    """No reads add up to a value that the cell was given."""
    line, value = written.event.line, written.event.value
    others = [term for term in written.read if term.cell != cell]
    if not others and not is_last:
        return _Found(words.LEFTOVER, line, value=value) if written.event.number else None
    if not others:
        return _Found(words.CONSTANT, line, value=value)
    for term in sorted(written.read, key=lambda term: term.event.line != line):
        if term.event.number is None and written.event.number is None:
            source = term.cell if term.cell != cell else None
            return _Found(words.NOT_A_NUMBER, term.event.line, source)
    right = {t.cell for t in others if table.holds_the_count(t.cell, t.event)}
    if right and value != "?" and right >= set(_giving(table, cell)):
        return _Found(words.ARITHMETIC, line, value=value)
    return None


def _odd_term(table: OwnTable, cell: Cell, added: list[_Added]) -> _Found | None:
    """Find a term that the cell should not have had."""
    sources, seen = table.sources(cell), set[Cell]()
    is_start = cell == table.layout.start(table.run.case)
    for (source, event), line in (each for each in added if each.term.event.number):
        if is_start and not seen and event.number == 1:
            seen.add(source)  # the first 1, which may lie in the padding
        elif source in table.run.case.puddles:
            return _Found(words.FROM_A_PUDDLE, line, source, event.value)
        elif source == cell:
            return _Found(words.LEFTOVER, line, value=event.value)
        elif source not in sources:
            return _Found(words.WRONG_SOURCE, line, source, event.value)
        elif source in seen:
            return _Found(words.TWICE, line, source)
        seen.add(source)
    for (source, event), line in added:
        if source in _giving(table, cell) and not table.holds_the_count(source, event):
            history = table.history.get(source)
            if history and table.is_right(history[-1]):
                return _Found(words.TOO_EARLY, line, source, event.value)
    return None


def _missing_term(table: OwnTable, cell: Cell, added: list[_Added], last: Sum) -> _Found | None:
    line, giving = last.event.line, _giving(table, cell)
    if cell == table.layout.start(table.run.case):
        return _Found(words.NO_START, line) if last.event.number == 0 else None
    missing = [source for source in giving if source not in {a.term.cell for a in added}]
    if not missing:
        return None
    # Where a line read both, as max(a, b) does, equal values do not tell which one it took.
    if {term.cell for term in last.read if term.event.line == line} >= set(giving):
        return _Found(words.ARITHMETIC, line, value=last.event.value)
    return _Found(words.MISSING, line, missing[0])


def _giving(table: OwnTable, cell: Cell) -> list[Cell]:
    """Return the neighbours that any route comes from."""
    return [source for source in table.sources(cell) if table.counts[source]]
