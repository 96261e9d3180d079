"""How many of an attempt's mistakes are listed and mended, and what that costs."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from typing import NamedTuple

from attempts import FOLDER, attempts_from
from measure import row, table

SETS = {
    "attempts/tuned, which the rules were tuned on": FOLDER / "tuned",
    "attempts/unseen, written after the rules": FOLDER / "unseen",
}
LINES_FOR_A_MISTAKE = 3
BASELINE = os.environ.get("PUDDLEPATH_BASELINE")  # the Python of an install without the search


class Reach(NamedTuple):
    all_listed: bool
    wrong_names: list[str]
    is_fixed: bool
    against_baseline: float | None
    fix_against_report: float


def fixing():
    for title, folder in SETS.items():
        by_language = defaultdict(list)
        for file in sorted(folder.iterdir()):
            reaches = filter(None, map(measure, attempts_from(file)))
            by_language[Path(file.stem).suffix] += reaches
        by_language["all"] = [reach for reaches in by_language.values() for reach in reaches]
        headers = "Every mistake listed", "Wrong names", "Complete fix"
        table(title, "Language", *headers, "Report ÷ baseline", "--fix ÷ report")
        for language, reaches in by_language.items():
            listed, names, fixed, report, fix = zip(*reaches, strict=True)
            costs = ratios(report) if BASELINE else "", ratios(fix)
            row(language, share(listed), str(sum(map(len, names))), share(fixed), *costs)


def measure(attempt):
    """Return None for an attempt whose mistakes cancel."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / attempt.name
        file.write_text(attempt.text, "utf-8")
        report, seconds = check(sys.executable, file)
        if report["verdict"] == "pass":
            return None
        with_fix, fix_seconds = check(sys.executable, file, "--fix")
        baseline = seconds / check(BASELINE, file)[1] if BASELINE else None
    true_names = {None, *(name for planted in attempt.planted for name in planted.names)}
    fix = with_fix["fix"] or {"complete": False, "diff": ""}
    changed = max(fix["diff"].count(f"\n{sign}") - (sign == "+") for sign in "+-")
    reach = Reach(
        all_listed=all(planted.is_listed_in(report["mistakes"]) for planted in attempt.planted),
        wrong_names=[each["id"] for each in report["mistakes"] if each["id"] not in true_names],
        is_fixed=fix["complete"] and changed <= LINES_FOR_A_MISTAKE * len(attempt.planted),
        against_baseline=baseline,
        fix_against_report=fix_seconds / seconds,
    )
    if not reach.all_listed or reach.wrong_names or not reach.is_fixed:
        print(attempt.name, attempt.planted, report["mistakes"], reach, file=sys.stderr)
    return reach


def check(python, file, *options):
    started = time.perf_counter()
    command = [python, "-m", "puddlepath", "check", file, "--json", *options]
    printed = subprocess.run(command, capture_output=True, check=False).stdout
    return json.loads(printed), time.perf_counter() - started


def share(results):
    return f"{sum(results)} of {len(results)} ({sum(results) / len(results):.0%})"


def ratios(values):
    return f"median {median(values):.1f}×, worst {max(values):.1f}×"
