"""The line on which a slow solution does the same work again and again."""

from collections import Counter
from collections.abc import Iterator

from puddlepath.checking.recording import Act
from puddlepath.checking.table.inside import Inside
from puddlepath.checking.table.survey import RecordedRun
from puddlepath.checking.table.telling import Sighting
from puddlepath.messages import where as words
from puddlepath.syntax.code import ParsedCode
from puddlepath.syntax.memos import aliases_in
from puddlepath.syntax.tree import BRANCHES, Kind, Node


def repeated_work(inside: Inside, run: RecordedRun) -> Iterator[Sighting]:
    """Yield the memo's test and its store, or else the recursion, or else the queue."""
    code = inside.code
    if code is None:
        return
    calls = Counter(event.name for event in run.recording.only(Act.CALL))
    function = max(code.recursions, key=lambda each: calls[each.title], default=None)
    if function is None:
        yield from _queue(code)
        return
    stores = [e for e in run.recording.writes if e.line in function.lines and e.number is not None]
    if not stores:
        line = next(call.line for call in code.calls(function.title) if function.holds(call))
        yield Sighting(line, [words.CALLS_ITSELF(line=line, name=function.title)])
        return
    place, _ = Counter(store.place for store in stores).most_common(1)[0]
    store = next(store for store in reversed(stores) if store.place == place)
    times = sum((each.line, each.place) == (store.line, place) for each in stores)
    stored = words.STORED_AGAIN(line=store.line, place=place, times=times, value=store.value)
    facts = [stored] if times > 1 else []
    above = [test.line for test in _tests_of(store.name, function) if test.line <= store.line]
    yield from (Sighting(line, [words.TESTS_MEMO(line=line), *facts]) for line in reversed(above))
    yield Sighting(store.line, facts)


def _tests_of(memo: str, function: Node) -> list[Node]:
    names = {memo.rpartition(".")[2]}
    names |= {alias for alias, table in aliases_in(function).items() if table == memo}
    tests = [branch.test for branch in function.find(*BRANCHES)]
    tests += [node.left for node in function.find(Kind.OPERATION) if node.operator in ("||", "??")]
    return sorted((test for test in tests if names & test.names()), key=lambda test: test.start)


def _queue(code: ParsedCode) -> Iterator[Sighting]:
    for taking in code.calls(*code.dialect.takes)[:1]:
        later = [call for call in code.calls(*code.dialect.adds) if call.start > taking.start]
        yield from (Sighting(call.line, [words.ADDS_TO_QUEUE(line=call.line)]) for call in later)
