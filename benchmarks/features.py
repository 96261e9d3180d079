"""`explain`, `routes` and `heatmap`."""

import shutil
from collections import deque
from itertools import islice

from baselines import table as plain
from measure import best, command, duration, map_file, puddles, python, row, scratch, table

from puddlepath import MOD, Grid, Routes

SCRUB = """() => {
    const scrubber = document.querySelector(".scrubber"), start = performance.now();
    for (let i = 1; i <= 100; i++) {
        scrubber.value = (scrubber.max * (i * 37 % 101)) / 100;
        scrubber.dispatchEvent(new Event("input"));
        document.body.offsetHeight;
    }
    return (performance.now() - start) / 1e5;
}"""
LIST = """import collections, itertools, sys, puddlepath
routes = puddlepath.Routes(puddlepath.Grid(100, 100))
collections.deque(itertools.islice(routes, int(sys.argv[1])), 0)"""


def explain():
    from playwright.sync_api import sync_playwright

    table("The lesson page", "Grid", "Size", "Written in", "One move of the scrubber, slowest tab")
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium")
        tab = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking"]
        ).new_page()
        for side in 30, 100:
            run = command("explain", side, side, "2,2", "-o", file := scratch("lesson.html"))
            tab.goto(file.as_uri())
            scrubs = [
                button.click() or tab.evaluate(SCRUB)
                for button in tab.locator(".methods button").all()
            ]
            row(
                f"{side}×{side}",
                f"{file.stat().st_size / 1e6:.2f} MB",
                duration(run.seconds),
                duration(max(scrubs)),
            )


def routes():
    table("Routes", "Work", "Result")
    cells = puddles(100, 100, 10)

    def total_and_sample():
        routes = Routes(Grid(100, 100, cells))
        return routes.sample(1) and routes.total % MOD

    ours, theirs = best(total_and_sample, 50), best(lambda: plain.solution(100, 100, cells), 50)
    assert ours.result == theirs.result
    result = (
        f"{duration(ours.seconds)}, {theirs.seconds / ours.seconds:.1f}× faster than `table.py`"
    )
    row("100×100, 10 puddles: build, total, one sample", result)
    listing = best(lambda: deque(islice(Routes(Grid(100, 100, cells)), 10**6), 0), 3)
    few, many = (python(LIST, number, times=1).megabytes for number in (10**5, 10**7))
    result = (
        f"{1 / listing.seconds:.1f} million a second; {few:.0f} MB for 10^5, {many:.0f} MB for 10^7"
    )
    row("listing on 100×100", result)
    one, hundred = (
        command("routes", map_file(3000, 0.01), "--sample", k, times=2) for k in (1, 100)
    )
    ratio = hundred.seconds / one.seconds
    against_one = f"{ratio:.2f}× the time of one sample"
    result = f"{duration(hundred.seconds)}, {against_one}, {hundred.megabytes:.0f} MB"
    row("3000×3000, 1% flooded: 100 samples", result)
    heat = command("heatmap", map_file(1000, 0.01), "-o", scratch("heat.png"), times=2)
    row("1000×1000 heat map as PNG", f"{duration(heat.seconds)}, {heat.megabytes:.0f} MB")
