"""Print the tables of docs/performance.md: python benchmarks/run.py [PART ...] [--chart FILE]"""

import argparse
from importlib import import_module
from math import log10
from pathlib import Path

from puddlepath.drawing.pictures import shapes

PARTS = {  # each is a function of the module named
    "speed": "counting",
    "whole": "counting",
    "more_cells": "counting",
    "more_puddles": "counting",
    "reach": "counting",
    "limits": "waits",
    "waits": "waits",
    "planner": "planner",
    "check": "checking",
    "drags": "checking",
    "confinement": "checking",
    "leetcode": "checking",
    "programs": "checking",
    "folder": "checking",
    "where": "where",
    "fixing": "fixing",
    "first_attempts": "diagnosing",
    "explain": "features",
    "routes": "features",
    "page": "page",
}


def chart(ratios):
    """Draw each speed-up as a bar, on a logarithmic scale."""
    left, decade, bottom = 400, 150, 56 + 40 * len(ratios)
    parts = [shapes.box(0, 0, 820, bottom + 36, "#ffffff", "")]
    parts.append(shapes.text(20, 26, "How many times faster than the baseline", 17, bold=True))
    for power in range(3):
        parts.append(shapes.box(left + power * decade, 50, 1, bottom - 50, shapes.LINE, ""))
        parts.append(
            shapes.text(
                left + power * decade, bottom + 14, f"{10**power}×", 12, shapes.SOFT, "middle"
            )
        )
    for number, (work, baseline, ratio) in enumerate(ratios):
        y, length = 74 + 40 * number, max(1, decade * log10(ratio))
        language, colour = ("Python", "#8ec5f5") if baseline.endswith(".py") else ("C++", "#1f63c6")
        parts.append(shapes.text(left - 12, y - 7, work, 13, anchor="end"))
        parts.append(
            shapes.text(left - 12, y + 9, f"against {language}: {baseline}", 11, shapes.SOFT, "end")
        )
        parts.append(shapes.box(left, y - 11, length, 22, colour, ""))
        parts.append(shapes.text(left + length + 8, y, f"{ratio:.1f}×", 13, bold=True))
    size = f'width="820" height="{bottom + 36}" font-family="{shapes.FONTS["en"]}"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size}>', *parts, "</svg>\n"])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; by default all"
    )
    parser.add_argument("--chart", type=Path, help="write the chart of `speed` to this SVG file")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - PARTS.keys():
        parser.error(f"no such part: {', '.join(unknown)}")
    for name in arguments.parts or PARTS:
        ratios = getattr(import_module(PARTS[name]), name)()
        if ratios and arguments.chart:
            arguments.chart.write_text(chart(ratios), "utf-8")


if __name__ == "__main__":
    main()
