"""The recorder's probe. It runs in a namespace of its own; see languages/probes/."""

from collections import Counter
from numbers import Number
from typing import Any

LONGEST = 80
hits: Counter[int] = Counter()
lines = 0
log = open("PUDDLEPATH_LOG", "ab", buffering=0)  # noqa: SIM115  (a crash must lose nothing)
most_hits, most_lines = int("PUDDLEPATH_MOST_HITS"), int("PUDDLEPATH_MOST_LINES")


def describe(value: Any) -> str:
    """Write a value, without running any of the solution's own code."""
    if isinstance(value, int) and abs(value) >= 10**LONGEST:
        return "?"
    if isinstance(value, str):
        return repr(value[:LONGEST])
    if value is None or isinstance(value, Number):
        return str(value)
    if isinstance(value, tuple) and len(value) <= 4:
        return ",".join(map(describe, value))
    return "?"


def probe(number: int, value: Any, text: str = "") -> Any:
    global lines
    if hits[number] < most_hits and lines < most_lines:
        hits[number] += 1
        lines += 1
        log.write(f"{number} {text or describe(value)}\n".encode("utf-8", "replace"))
    return value


class Watched:
    """Stands in for `dp` in `dp[i][j]`, since an assignment is no expression that can be wrapped.

    `read` and `write` are the numbers of the two sites; `+=` uses both.
    """

    def __init__(self, container: Any, depth: int, read: int, write: int) -> None:
        self.container, self.depth, self.read, self.write = container, depth, read, write
        self.keys: list[str] = []

    def __getitem__(self, key: Any) -> Any:
        if len(self.keys) + 1 == self.depth:
            self.log_keys(self.read, key)
            return probe(self.read, self.container[key])
        try:
            inner = self.container[key]
        except LookupError:
            self.log_keys(self.read, key)
            raise
        self.keys.append(self.describe_key(key))
        self.container = inner
        return self

    def __setitem__(self, key: Any, value: Any) -> None:
        self.log_keys(self.write, key)
        self.container[key] = value
        probe(self.write, self.container[key])  # NumPy may have stored something else

    def log_keys(self, site: int, last: Any) -> None:
        for number, text in enumerate([*self.keys, self.describe_key(last)], start=site + 1):
            probe(number, None, text)

    def describe_key(self, key: Any) -> str:
        is_sequence = isinstance(self.container, list) or hasattr(self.container, "shape")
        if is_sequence and isinstance(key, int) and -len(self.container) <= key < 0:
            return f"{key}={len(self.container) + key}"
        return describe(key)
