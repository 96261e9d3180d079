"""How often a report points at the faulty line and shows the table, and what that costs."""

import os
import tomllib
from collections import defaultdict
from statistics import median
from typing import NamedTuple
from unittest.mock import patch

from measure import HERE, row, table

from puddlepath import check
from puddlepath.checking import diagnosis, gathering

SETS = {
    "tests/solutions, which the rules were tuned on": HERE.parent / "tests" / "solutions",
    "benchmarks/unseen, written after the rules": HERE / "unseen",
}


class Reach(NamedTuple):
    line: bool | None  # None if no fix of one or two lines mends it
    table: bool | None  # None if it keeps no table
    seconds: float


def where(sets=SETS):
    headers = "Language", "Points at a faulty line", "Shows its table", "CPU added", "At most"
    for title, folder in sets.items():
        by_language = defaultdict(list)
        for name, fault in tomllib.loads((folder / "faults.toml").read_text("utf-8")).items():
            (file,) = folder.glob(f"*/{name}")
            by_language[file.parent.name].append(measure(file, fault))
        table(title, *headers)
        for language, reaches in sorted(by_language.items()):
            lines, tables, seconds = zip(*reaches, strict=True)
            costs = f"{median(seconds):.2f} s", f"{max(seconds):.2f} s"
            row(language, share(lines), share(tables), *costs)


def measure(file, fault):
    spent = []
    with (
        patch.object(gathering, "_record", timed(gathering._record, spent)),
        patch.object(diagnosis, "locate", timed(diagnosis.locate, spent)),
    ):
        found = check(file, time_limit=0.5).where
    return Reach(
        line=bool(found and found.line in fault["lines"]) if fault["lines"] else None,
        table=bool(found and found.panels) if fault.get("table", True) else None,
        seconds=sum(spent),
    )


def timed(search, spent):
    """Wrap a step of the search, to add up the CPU time of this process and its children."""

    def wrapped(*arguments):
        before = sum(os.times()[:4])
        result = yield from search(*arguments)
        spent.append(sum(os.times()[:4]) - before)
        return result

    return wrapped


def share(results):
    counted = [result for result in results if result is not None]
    return f"{sum(counted)} of {len(counted)} ({sum(counted) / len(counted):.0%})"
