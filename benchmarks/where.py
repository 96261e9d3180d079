"""How often a report points at the faulty line and shows the table."""

import tomllib
from collections import defaultdict
from typing import NamedTuple

from measure import HERE, row, table

from puddlepath import check

SETS = {
    "tests/solutions, which the rules were tuned on": HERE.parent / "tests" / "solutions",
    "benchmarks/unseen, written after the rules": HERE / "unseen",
}


class Reach(NamedTuple):
    line: bool | None  # None if no fix of one or two lines mends it
    table: bool | None  # None if it keeps no table


def where(sets=SETS):
    headers = "Language", "Points at a faulty line", "Shows its table"
    for title, folder in sets.items():
        by_language = defaultdict(list)
        for name, fault in tomllib.loads((folder / "faults.toml").read_text("utf-8")).items():
            (file,) = folder.glob(f"*/{name}")
            by_language[file.parent.name].append(measure(file, fault))
        table(title, *headers)
        for language, reaches in sorted(by_language.items()):
            lines, tables = zip(*reaches, strict=True)
            row(language, share(lines), share(tables))


def measure(file, fault):
    found = check(file, time_limit=0.5).where
    return Reach(
        line=bool(found and found.line in fault["lines"]) if fault["lines"] else None,
        table=bool(found and found.panels) if fault.get("table", True) else None,
    )


def share(results):
    counted = [result for result in results if result is not None]
    return f"{sum(counted)} of {len(counted)} ({sum(counted) / len(counted):.0%})"
