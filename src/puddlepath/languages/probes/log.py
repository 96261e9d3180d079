"""Turn the probes' log into a Recording."""

import re
from collections import Counter, defaultdict
from decimal import Decimal
from functools import lru_cache

from puddlepath.checking.recording import Act, ProbeHit, Recording
from puddlepath.languages.probes.plan import (
    LOADED,
    MOST_HITS,
    MOST_LINES,
    STRIDE,
    Function,
    ProbePlan,
    Site,
)

_ENTRY = re.compile(r"^(\d{1,9}) (.*)\n", re.MULTILINE)
_WRAPPED = re.compile(r"-\d+=(\d+)")  # Python's index -1, and the place that it reached
_WHOLE = re.compile(r"(?<!\d)-?\d{1,18}")  # in "3-4" the dash only parts two numbers
_DECIMAL = re.compile(r"-?\d+(\.\d+)?([eE]\+?\d{1,2})?")


def read_log(log: str, plan: ProbePlan, *, loads: bool = True) -> Recording:
    """Join each logged value with its site, and with the keys that were logged for it.

    A function's file `loads` before it is called. A program's top level is part of its run.
    """
    entries = [(int(number), text) for number, text in _ENTRY.findall(log)]
    reader = _Reader(plan)
    for number, text in _without_loading(entries) if loads else entries:
        reader.take(number, text)
    return Recording(
        events=reader.events,
        unfinished=reader.unfinished(),
        complete=len(entries) < MOST_LINES and not reader.missed_values(),
    )


def _without_loading(entries: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Drop what a script did as it loaded, such as a test call, unless that was the whole run."""
    ends = [place for place, (number, _) in enumerate(entries) if number == LOADED]
    if not ends:
        return entries
    return entries[ends[-1] + 1 :] or entries[: ends[-1]]


class _Reader:
    """Keys wait on stacks, since `memo[x][y] = f(x - 1, y)` recurses before it has its value."""

    def __init__(self, plan: ProbePlan) -> None:
        self.plan = plan
        self.events: list[ProbeHit] = []
        self.called: dict[Function, list[tuple[int, ...]]] = {}  # the calls under way
        self.keys: defaultdict[int, list[str]] = defaultdict(list)
        self.values: defaultdict[int, Counter[str]] = defaultdict(Counter)
        self.last = 0

    def take(self, number: int, text: str) -> None:
        self.last = number
        site = self.plan.sites.get(number)
        if site is None:
            self.keys[number].append(text)
            return
        self.values[number][text] += 1
        event = _event(site, self._pop_keys(number), text)
        if site.function:
            under_way = self.called.setdefault(site.function, [])
            if site.act is Act.CALL:
                under_way.append(event.indexes)
            elif under_way:
                event = event._replace(indexes=under_way.pop())
        self.events.append(event)

    def unfinished(self) -> ProbeHit | None:
        """Return the access whose key is the last thing in the log."""
        number = self.last - self.last % STRIDE
        if number == self.last or number not in self.plan.sites:
            return None
        return _event(self.plan.sites[number], self._pop_keys(number), "")

    def missed_values(self) -> bool:
        """Tell whether a probe fell silent, other than one that fills an array with one value."""
        return any(
            self.plan.sites[number].act in (Act.WRITE, Act.RETURN)
            and values.total() >= MOST_HITS
            and len(values) > 1
            and not values.keys() <= {"true", "false", "True", "False"}
            for number, values in self.values.items()
        )

    def _pop_keys(self, number: int) -> list[str]:
        stacks = [self.keys[number + 1 + key] for key in range(self.plan.sites[number].keys)]
        return [stack.pop() for stack in stacks if stack]


def _event(site: Site, keys: list[str], text: str) -> ProbeHit:
    indexes = tuple(index for key in keys for index in _indexes(key))
    wrapped = any("=" in key and _WRAPPED.fullmatch(key) for key in keys)
    return ProbeHit(site.act, site.line, site.name, indexes, _plain(text, site.step), wrapped)


@lru_cache(maxsize=1024)
def _indexes(key: str) -> tuple[int, ...]:
    """Return the whole numbers in a key, which may be a pair or a text such as "3,4"."""
    if wrapped := _WRAPPED.fullmatch(key):
        return (int(wrapped[1]),)
    return tuple(map(int, _WHOLE.findall(_plain(key))))


def _plain(text: str, step: int = 0) -> str:
    """Write a whole number in digits, however its type prints it: 1.0 and 1.0E7 too."""
    if (step or not text.isdecimal()) and _DECIMAL.fullmatch(text):
        value = Decimal(text)
        if value == int(value):
            return str(int(value) + step)
    return text
