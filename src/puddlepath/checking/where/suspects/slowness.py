"""Suspects for a solution that does the same work again and again."""

import re
from collections import Counter

from puddlepath.checking.recording import Act, Function, Recording
from puddlepath.checking.where import code
from puddlepath.checking.where.study import Pointer, Study
from puddlepath.messages import where as words

_ADDS_TO_QUEUE = r"\.(append|appendleft|push|push_back|emplace|offer|add|addLast|put)\("
_TAKES_FROM_QUEUE = r"\.(pop|popleft|pop_front|shift|poll|pollFirst|remove|removeFirst)\("


def check_of_the_memo(study: Study) -> Pointer | None:
    """Point at the memo's test; failing that at its store, at the recursion, or at the queue."""
    recording = study.recording
    function = _busiest_recursion(recording)
    if function is None:
        return _queue(recording)
    stores = [e for e in recording.writes if e.line in function.lines and e.number is not None]
    if not stores:
        line = code.lines_with(recording, rf"{code.word(function.name)}\(", function.lines[1:])[0]
        return Pointer(line, [words.CALLS_ITSELF(line=line, name=function.name)])
    place, _ = Counter(store.place for store in stores).most_common(1)[0]
    store = next(store for store in reversed(stores) if store.place == place)
    times = sum((each.line, each.place) == (store.line, place) for each in stores)
    stored = words.STORED_AGAIN(line=store.line, place=place, times=times, value=store.value)
    facts = [stored] if times > 1 else []
    memo = code.word({store.name, *_copies(recording, function, store.name)})
    above = range(function.lines[0], store.line + 1)
    for line in reversed(code.lines_with(recording, memo, above)):
        if code.says(recording, line, code.TEST):
            return Pointer(line, [words.TESTS_MEMO(line=line), *facts])
    return Pointer(store.line, facts)


def _busiest_recursion(recording: Recording) -> Function | None:
    calls = Counter(event.name for event in recording.only(Act.CALL))
    recursive = [
        function
        for function in recording.functions
        if function.name
        and code.lines_with(recording, rf"{code.word(function.name)}\(", function.lines[1:])
    ]
    return max(recursive, key=lambda function: calls[function.name], default=None)


def _copies(recording: Recording, function: Function, array: str) -> list[str]:
    """Return the variables that stand for one place of an array, as in `int& ret = memo[y][x]`."""
    copy = re.compile(rf"({code.NAME})\s*{code.ASSIGN}\s*{code.word(array)}")
    return [name for line in function.lines for name in copy.findall(recording.code.get(line, ""))]


def _queue(recording: Recording) -> Pointer | None:
    for taking in code.lines_with(recording, _TAKES_FROM_QUEUE):
        for line in code.lines_with(recording, _ADDS_TO_QUEUE):
            if line > taking:
                return Pointer(line, [words.ADDS_TO_QUEUE(line=line)])
    return None
