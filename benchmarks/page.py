"""The static page: its size, its start, a diagnosis beside the command's, and a redraw."""

import gzip
import sys
import time
from statistics import median

from measure import HERE, best, command, duration, in_turns, row, scratch, table

sys.path.insert(0, str(HERE.parent / "tests"))

from browsing import build_site, check, chromium, hosting, new_tab

WRONG = HERE.parent / "tests" / "solutions" / "python" / "swapped_xy_membership.py"
WRONG_CPP = WRONG.parents[1] / "cpp" / "swapped_xy_global_push.cpp"
FLOODS = 9

# From a click to the frame that shows the new count, in milliseconds.
FLOOD = """(at) => new Promise((resolve) => {
    const started = performance.now();
    const done = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - started)));
    const observer = new MutationObserver(() => (observer.disconnect(), done()));
    observer.observe(document.getElementById("total"), { childList: true });
    document.querySelector(`[data-at="${at}"]`).click();
})"""  # noqa: E501


def page():
    table("The static page", "Measure", "Result", "Beside")
    site = scratch("site")
    build_site(site)
    with hosting(site) as (address, paths), chromium() as browser:
        tab = new_tab(browser)
        start(tab, address)
        for file in WRONG, WRONG_CPP:
            diagnosis(tab, file)
            fetched(site, paths)
        redraw(tab, address)


def fetched(site, paths):
    files = {site / (path.partition("?")[0].lstrip("/") or "index.html") for path in paths}
    size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file())
    row("Fetched so far, compressed", f"{size / 1e6:.2f} MB", "")


def start(tab, address):
    started = time.perf_counter()
    tab.goto(address + "#v=1&grid=4x3", wait_until="commit")
    tab.wait_for_selector("#field [data-at]")
    drawn = time.perf_counter() - started
    tab.wait_for_selector("#total:not(:empty)")
    loaded = time.perf_counter() - started
    row("The page draws", duration(drawn), f"Python answers after {duration(loaded)}")
    tab.click("#tabs [value=check]")


def diagnosis(tab, file):
    code = file.read_text("utf-8")
    first = best(lambda: check(tab, code), times=1)
    ours, theirs = in_turns(
        lambda: best(lambda: check(tab, code), times=1),
        lambda: command("check", file, times=1, status=1),
        turns=3,
    )
    assert ours.result == ("wrong", "swapped-xy") and "swapped-xy" in theirs.result
    for title, run in (f"The first diagnosis of a {file.suffix} file", first), ("Later", ours):
        row(title, duration(run.seconds), f"{run.seconds / theirs.seconds:.1f}× the command's time")


def redraw(tab, address):
    tab.goto(address + "#v=1&grid=30x30")
    tab.wait_for_selector("#lesson-player:not(.outdated) .about:has-text('30×30')")
    milliseconds = [tab.evaluate(FLOOD, f"{2 + number},9") for number in range(FLOODS)]
    started = time.perf_counter()
    tab.wait_for_selector("#lesson-player:not(.outdated)")
    later = f"the player follows after {duration(time.perf_counter() - started)}"
    row("Flooding a cell of 30×30", duration(median(milliseconds) / 1000), later)
