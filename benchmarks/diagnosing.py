"""First attempts that were written without sight of the code, the docs or our list of mistakes.

`labels.toml` has each mistake's lines, which were decided before the attempt was checked.
"""

import os
import re
import sys
import tomllib
from pathlib import Path
from statistics import median

from fixing import BASELINE, check, share
from measure import row, table

FOLDER = Path(os.environ.get("PUDDLEPATH_ATTEMPTS", Path(__file__).with_name("first_attempts")))


def first_attempts():
    labels = tomllib.loads((FOLDER / "labels.toml").read_text("utf-8"))
    caused, listed, innocent, fixed, in_place, ratios = [], [], [], [], [], []
    for name, mistakes in labels.items():
        report, _ = check(sys.executable, FOLDER / name, "--fix")
        score = scored(report, [set(mistake["lines"]) for mistake in mistakes])
        for total, more in zip((caused, listed, innocent, fixed, in_place), score, strict=True):
            total += more
        if BASELINE:
            ratios.append(
                check(sys.executable, FOLDER / name)[1] / check(BASELINE, FOLDER / name)[1]
            )
    table(f"{len(labels)} first attempts, with --fix", "Measure", "Result")
    row("Wrong answers with a wrong cell, whose cause is told", share(caused))
    row("Mistakes listed at a labelled line", share(listed))
    row("Listed mistakes that have lines, and no labelled one", share(innocent))
    row("Attempts with a complete fix", share(fixed))
    row("Complete fixes that keep to labelled lines, or add lines beside them", share(in_place))
    if ratios:
        row("Report ÷ baseline", f"median {median(ratios):.2f}×, worst {max(ratios):.1f}×")


def scored(report, labelled):
    """Return a list of results for each measure."""
    where, fix, every_line = report["where"] or {}, report["fix"], set().union(*labelled)
    found = [set(mistake["lines"]) for mistake in report["mistakes"] if mistake["lines"]]
    is_fixed = bool(fix and fix["complete"])
    has_a_cell = report["verdict"] == "wrong" and where.get("cell")
    return (
        [bool(where.get("cause"))] if has_a_cell else [],
        [any(lines & each for each in found) for lines in labelled],
        [not each & every_line for each in found],
        [is_fixed],
        [all(lines & every_line for lines in places_changed(fix["diff"]))] if is_fixed else [],
    )


def places_changed(diff):
    """Yield each line that goes, and the two lines round each one that only comes."""
    number, is_replacing = 0, False
    for line in diff.splitlines()[2:]:
        if header := re.match(r"@@ -(\d+)", line):
            number = int(header[1])
        elif line.startswith("-"):
            yield {number}
        elif line.startswith("+") and not is_replacing:
            yield {number - 1, number}
        is_replacing = line.startswith("-") or (is_replacing and line.startswith("+"))
        number += line.startswith(("-", " "))
