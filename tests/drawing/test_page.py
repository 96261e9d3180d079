"""The lesson page, in a real browser."""

import pytest
from naive import need
from playwright.sync_api import expect, sync_playwright

from puddlepath import Grid, explain
from puddlepath.drawing import traces
from puddlepath.lesson import METHODS
from puddlepath.lesson.listing import listing
from puddlepath.messages import translate
from puddlepath.web import lesson as page

SAMPLE = Grid(4, 3, [(2, 2)])
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture(scope="module")
def browser():
    path = need("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def visit(browser, tmp_path):
    """Open a grid's page. Any console message, error or request fails the test."""
    file, trouble, tabs = tmp_path / "lesson.html", [], []

    def open_page(grid=SAMPLE, method="bottom-up", step=0, **settings):
        file.write_text(page.render(grid, method, step, "en"), "utf-8")
        tabs.append(tab := browser.new_page(**settings))
        tab.on("console", trouble.append)
        tab.on("pageerror", trouble.append)
        tab.on("request", lambda request: request.url == file.as_uri() or trouble.append(request))
        tab.goto(file.as_uri())
        return tab

    yield open_page
    for tab in tabs:
        tab.close()
    assert trouble == []


SNAPSHOT = """() => ({
    caption: document.querySelector("#caption").textContent,
    lit: document.querySelector(".lit").textContent,
    cells: [...document.querySelectorAll("td")].map((td) => [td.id, td.className, td.firstChild?.nodeValue ?? ""]),
})"""


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_every_step_of_every_tab_matches_python(visit, lang):
    grid = Grid(4, 4, [(3, 1), (2, 3), (3, 4), (4, 2), (3, 2)][: 3 if lang == "en" else 5])
    tab = visit(grid)
    if lang == "ko":
        tab.click("#language")
    assert tab.get_attribute("html", "lang") == lang
    for method in METHODS:
        tab.click(f"[role=tab][value={method}]")
        trace, (code, lit) = explain(grid, method=method), listing(METHODS[method])
        for number, step in enumerate(trace.steps, 1):
            tab.keyboard.press("ArrowRight")
            seen, scene = tab.evaluate(SNAPSHOT), traces.table_scene(trace, number, lang)
            assert translate(scene.below[0], lang).endswith(f" {seen['caption']}")
            assert seen["lit"] == code[lit[step.kind]]
            for name, classes, text in seen["cells"]:
                cell = tuple(map(int, name.split("-")[1:]))
                assert text == scene.text.get(cell, "")
                assert set(classes.split()) - {"puddle", "padding"} == {scene.roles.get(cell)} - {
                    None
                }
        expect(tab.locator("#answer")).to_contain_text(str(trace.answer))


def test_buttons_keys_and_scrubber(visit):
    tab = visit(step=3)
    for act, target, step in [
        (tab.click, "#forward", 4), (tab.click, "#back", 3), (tab.click, "#last", 12), (tab.click, "#first", 0),
        (tab.keyboard.press, "End", 12), (tab.keyboard.press, "ArrowLeft", 11), (tab.keyboard.press, "Home", 0),
        (tab.locator("#scrubber").fill, "7", 7), (tab.keyboard.press, "ArrowRight", 8),
    ]:  # fmt: skip
        act(target)
        expect(tab.locator("#position")).to_have_text(f"Step {step} of 12")
    expect(tab.locator("#work")).to_have_text("Cells filled: 7 (whole run: 11)")


def test_play_pause_and_speed(visit):
    tab = visit()
    tab.clock.install(time=0)
    tab.clock.pause_at(1000)
    tab.click("[value=bottom-up]")
    tab.keyboard.press(" ")
    tab.clock.run_for(2100)
    tab.click("#play")
    tab.clock.run_for(2100)
    expect(tab.locator("#position")).to_have_text("Step 3 of 12")
    tab.select_option("#speed", "5")
    tab.click("#play")
    expect(tab.locator("#play")).to_have_text("Pause")
    tab.clock.run_for(2100)
    expect(tab.locator("#position")).to_have_text("Step 12 of 12")
    expect(tab.locator("#play")).to_have_text("Play")


def test_quiz(visit):
    tab = visit(step=5)
    tab.check("#quiz")
    expect(tab.locator("#caption")).to_have_text("What goes in (3, 2)?")  # past the puddle
    expect(tab.locator("#cell-3-2")).to_have_text("?")
    for guess, feedback in ("7", "Not quite"), ("1", "Right"), ("2", "Right"):
        tab.fill("#guess", guess)
        tab.keyboard.press("Enter")
        expect(tab.locator("#feedback")).to_contain_text(feedback)
    tab.click("#reveal")
    expect(tab.locator("#score")).to_have_text("Right first time: 1 of 3")
    tab.uncheck("#quiz")
    expect(tab.locator("#question")).to_be_hidden()


def test_a_large_grid_on_a_dark_phone(visit):
    tab = visit(Grid(100, 100), viewport={"width": 360, "height": 700}, color_scheme="dark")
    tab.click("#last")
    expect(tab.locator("#cell-100-100")).to_have_text("690285631")
    expect(tab.locator("#caption")).to_contain_text("remainder")
    expect(tab.locator("body")).to_have_css("background-color", "rgb(18, 22, 28)")
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360
    tab.click("#map", position={"x": 1, "y": 1})
    expect(tab.locator("#cell-1-1")).to_be_visible()
    tab.click("[value=brute-force]")
    expect(tab.locator("#cut")).to_contain_text("10,000")


def test_a_flooded_home_has_nothing_to_play(visit):
    tab = visit(Grid(2, 2, [(1, 1)]), "bfs")
    expect(tab.locator("#answer")).to_have_text("Answer: 0")
    expect(tab.locator("#play")).to_be_disabled()
