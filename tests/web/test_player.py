"""The player, in a real browser: the lesson, and the replay of a learner's run."""

import io
import json
import re
from functools import cache
from itertools import cycle
from pathlib import Path

import pytest
from naive import missing
from PIL import Image
from playwright.sync_api import Request, expect

from puddlepath import Grid, check_code, explain
from puddlepath.drawing import traces
from puddlepath.lesson import METHODS, CodeLanguage
from puddlepath.lesson.listing import listing
from puddlepath.lesson.quiz import questions
from puddlepath.messages import translate
from puddlepath.web import lesson, replay, saved
from puddlepath.web.replay import ReplayStep
from puddlepath.web.report import replay_of

SAMPLE, WIDE, LARGE = Grid(4, 3, [(2, 2)]), Grid(12, 9), Grid(40, 40)
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
SMALL_LAPTOP = {"viewport": {"width": 1280, "height": 600}}
LAPTOP = {"viewport": {"width": 1366, "height": 657}}
PHONE = {"viewport": {"width": 390, "height": 844}, "touch": True}

every_screen = pytest.mark.parametrize(
    "screen", [SMALL_LAPTOP, LAPTOP, PHONE], ids=["1280", "1366", "phone"]
)


@pytest.fixture(scope="module")
def shared_tab(browser):
    """Give the one tab of each kind, since a new tab costs more than most tests do."""

    @cache
    def tab_of_kind(touch, stopped_clock):
        clipboard = ["clipboard-read", "clipboard-write"]
        tab = browser.new_page(has_touch=touch, is_mobile=touch, permissions=clipboard)
        tab.trouble = []
        for event in "console", "pageerror", "request":
            tab.on(event, lambda what: tab.trouble.append(what))
        if stopped_clock:
            tab.clock.install(time=0)
            tab.clock.pause_at(1000)
        return tab

    return tab_of_kind


@pytest.fixture
def load(shared_tab, tmp_path):
    """Open a page. Any console message, error or request fails the test."""
    file, tabs = tmp_path / "page.html", set()

    def open_page(
        html,
        viewport=SMALL_LAPTOP["viewport"],
        touch=False,
        stopped_clock=False,
        color_scheme="light",
    ):
        file.write_text(html, "utf-8")
        tabs.add(tab := shared_tab(touch, stopped_clock))
        tab.set_viewport_size(viewport)
        tab.emulate_media(color_scheme=color_scheme)
        tab.goto(file.as_uri())
        return tab

    yield open_page
    trouble = [what for tab in tabs for what in tab.trouble]
    for tab in tabs:
        tab.trouble.clear()
    assert [what for what in trouble if not is_request_for(file, what)] == []


def is_request_for(file, event):
    return isinstance(event, Request) and event.url == file.as_uri()


lesson_page = cache(lesson.render)


@pytest.fixture
def visit(load):
    def open_lesson(grid=SAMPLE, method="bottom-up", step=0, lang="en", **settings):
        return load(lesson_page(grid, method, step, lang), **settings)

    return open_lesson


def cell(x, y):
    return f'[data-cell="{x},{y}"]'


def press(tab, *buttons):
    """Click at once, without waiting for frames as a pointer's click does."""
    tab.evaluate("(all) => all.forEach((one) => document.querySelector(one).click())", buttons)


def says(tab, part, text):
    """Look at once, and only then wait: `expect` first loads a large script into the page."""
    if text not in tab.evaluate(
        "(part) => document.querySelector(part)?.textContent ?? ''", f".{part}"
    ):
        expect(tab.locator(f".{part}")).to_contain_text(text)


HIDDEN = """(selectors) => Promise.all(selectors.map((selector) => new Promise((resolve) => {
    const watcher = new IntersectionObserver(([seen]) => {
        watcher.disconnect();
        resolve(seen.intersectionRatio > 0.98 ? [] : [selector]);
    });
    const watch = () => watcher.observe(document.querySelector(selector) ?? document.head);
    requestAnimationFrame(() => setTimeout(watch));
}))).then((found) => found.flat())"""


def in_view(tab, *selectors):
    """These are whole on the screen together. On a phone, the heading scrolls away above them."""
    if tab.viewport_size == PHONE["viewport"]:
        tab.locator(".player").evaluate("player => player.scrollIntoView({ block: 'end' })")
    assert tab.evaluate(HIDDEN, selectors) == []


# The lesson

# One string crosses from the browser far faster than thousands of values do.
EVERY_STEP = """(steps) => JSON.stringify(Array.from({ length: steps }, () => {
    document.querySelector(".forward").click();
    return {
        caption: document.querySelector(".caption").textContent,
        lit: document.querySelector(".lit").textContent,
        cells: [...document.querySelectorAll("td")].map(
            (td) => [td.dataset.cell, td.className, td.querySelector(".value")?.textContent ?? ""]),
    };
}))"""


@pytest.mark.parametrize(("lang", "puddles"), [("en", 3), ("ko", 5)])
@pytest.mark.sampled
def test_every_step_of_every_method_matches_python(visit, lang, puddles):
    grid = Grid(4, 4, [(3, 1), (2, 3), (3, 4), (4, 2), (3, 2)][:puddles])
    tab = visit(grid)
    if lang == "ko":
        tab.click(".lang")
    assert tab.get_attribute("html", "lang") == lang
    for method, language in zip(METHODS.values(), cycle(CodeLanguage)):
        press(tab, f"[value={method.id}]", f"[value={language}]")
        trace = explain(grid, method=method.id)
        code, lit = listing(method, language)
        for index, seen in enumerate(json.loads(tab.evaluate(EVERY_STEP, len(trace.steps)))):
            scene, kind = traces.table_scene(trace, index + 1, lang), trace.steps[index].kind
            assert translate(scene.below[0], lang).endswith(f" {seen['caption']}")
            assert seen["lit"] == code.splitlines()[lit[kind] - 1]
            assert len(seen["cells"]) == (25 if scene.padding else 16)
            for name, classes, text in seen["cells"]:
                at = tuple(map(int, name.split(",")))
                assert text == scene.text.get(at, "")
                roles = set(classes.split()) - {"puddle", "padding"}
                assert roles == {scene.roles.get(at)} - {None}
        says(tab, "answer", str(trace.answer))


def test_buttons_keys_and_scrubber(visit):
    tab = visit(step=3)
    for act, target, step in [
        (tab.click, ".forward", 4), (tab.click, ".back", 3), (tab.click, ".last", 13), (tab.click, ".first", 0),
        (tab.keyboard.press, "End", 13), (tab.keyboard.press, "ArrowLeft", 12), (tab.keyboard.press, "Home", 0),
        (tab.locator(".scrubber").fill, "7", 7), (tab.keyboard.press, "ArrowRight", 8),
    ]:  # fmt: skip
        act(target)
        says(tab, "position", f"Step {step} of 13")
    says(tab, "work", "Cells filled: 7 (whole run: 11)")


def test_play_pause_and_speed(visit):
    tab = visit(stopped_clock=True)
    tab.keyboard.press(" ")
    tab.clock.run_for(2100)
    tab.click(".play")
    tab.clock.run_for(2100)
    says(tab, "position", "Step 3 of 13")
    tab.select_option(".speed", "5")
    tab.click(".play")
    says(tab, "play", "Pause")
    tab.clock.run_for(2100)
    says(tab, "position", "Step 13 of 13")
    says(tab, "play", "Play")


def test_the_code_is_coloured_and_can_be_copied(visit):
    tab = visit()
    tab.click("[value=java]")
    tab.click("[value=memo]")
    expect(tab.locator(".keyword").first).to_have_text("import")
    tab.click(".copy")
    says(tab, "copy", "Copied")
    copied = tab.evaluate("navigator.clipboard.readText()")
    assert copied == listing(METHODS["memo"], CodeLanguage.JAVA).code + "\n"


@pytest.mark.parametrize(("side", "most"), [(30, 1_000_000), (100, 5_000_000)])
def test_page_sizes(side, most):
    assert len(lesson.render(Grid(side, side), "memo", 0, "en").encode()) < most


# Fitting the screen

SHOWN = "(all) => all.map((one) => !!document.querySelector(one)?.checkVisibility({ visibilityProperty: true }))"
MISFITS = """() => [...document.querySelectorAll("td")].filter((td) => {
    const box = (node) => {
        const range = document.createRange();
        range.selectNodeContents(node);
        return range.getBoundingClientRect();
    };
    const cell = td.getBoundingClientRect(), view = td.closest(".viewport").getBoundingClientRect();
    const spills = (inner, outer) => inner.left < outer.left || inner.right > outer.right || inner.bottom > outer.bottom + 1;
    const [icon, value] = [td.querySelector("path"), td.querySelector(".value")];
    const touch = icon && value && icon.getBoundingClientRect().bottom > value.getBoundingClientRect().top;
    return touch || spills(cell, view) || [...td.children].some((child) => spills(box(child), cell));
}).map((td) => td.dataset.cell)"""


@every_screen
@pytest.mark.parametrize("grid", [Grid(1, 8, [(1, 4)]), WIDE], ids=["1x8", "12x9"])
@pytest.mark.sampled
def test_all_of_the_player_is_on_screen_together(visit, screen, grid):
    tab = visit(grid, **screen)
    for method in METHODS:
        press(tab, f"[value={method}]", "[value=java]", ".last")  # Java is the longest
        in_view(tab, "td.current", ".caption", ".lit", ".controls", ".answer")
        if (screen, grid, method) != (PHONE, WIDE, "brute-force"):  # with its visits, that pans
            assert tab.evaluate(SHOWN, [cell(grid.width, grid.height), ".map"]) == [True, False]
            assert tab.evaluate(MISFITS) == []
    assert tab.evaluate("document.documentElement.scrollWidth") == screen["viewport"]["width"]


def columns_in_view(tab):
    label = tab.get_by_role("img", name="Map of the whole grid").get_attribute("aria-label")
    return range(*map(int, re.search(r"columns (\d+) to (\d+)", label).groups()))


@every_screen
def test_a_large_grid_follows_the_step_pans_and_survives_a_resize(visit, screen):
    tab = visit(LARGE, step=1600, **screen)
    in_view(tab, cell(40, 40), ".caption", ".lit", ".controls")
    says(tab, "caption", "remainder")
    tab.keyboard.press("Home")
    in_view(tab, cell(1, 1))
    tab.keyboard.press("Shift+ArrowRight")
    tab.keyboard.press("Shift+ArrowDown")
    expect(tab.locator(cell(1, 1))).not_to_be_in_viewport()
    says(tab, "position", "Step 0 ")
    tab.click(".map")  # its middle
    in_view(tab, cell(20, 20))
    for width, height in (700, 900), (1500, 800):
        tab.set_viewport_size({"width": width, "height": height})
        in_view(tab, cell(20, 20))


def test_a_swipe_pans_and_the_map_marks_both_ends(visit):
    tab = visit(LARGE, step=800, **PHONE)
    before, box = columns_in_view(tab), tab.locator(".viewport").bounding_box()
    touch = tab.context.new_cdp_session(tab)
    for kind, x in ("touchStart", 60), ("touchMove", 160), ("touchMove", 330), ("touchEnd", None):
        points = [{"x": x, "y": box["y"] + 80}] if x else []
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(tab.locator(cell(40, 20))).not_to_be_in_viewport()
    shot = Image.open(io.BytesIO(tab.locator(".map").screenshot())).convert("RGB")
    assert columns_in_view(tab).start < before.start
    for corner in (0, 0, 16, 16), (shot.width - 16, shot.height - 16, *shot.size):
        assert (0x12, 0x66, 0x34) in {colour for _, colour in shot.crop(corner).getcolors()}


# The quiz


def answers(grid, method):
    trace = explain(grid, method=method)
    return [str(trace.steps[index].value) for index in questions(trace)]


def type_answer(tab, text):
    """Type where the focus is, as a learner would."""
    tab.keyboard.insert_text(text)
    tab.keyboard.press("Enter")


@every_screen
@pytest.mark.sampled
def test_each_sitting_is_short_has_its_own_score_and_ends(visit, screen):
    tab = visit(WIDE, "brute-force", **screen)
    tab.click(".quiz")
    for method, then in ("brute-force", "[value=bfs]"), ("bfs", ".retake"), ("bfs", ".quiz"):
        assert tab.locator(".score").text_content() == ""
        says(tab, "caption", "Question 1 of 8.")
        in_view(tab, "td.current", ".caption", ".question", ".lit", ".controls")
        expect(tab.locator("td.current .value")).to_have_text("?")
        first, *rest = answers(WIDE, method)
        tab.keyboard.insert_text(first)
        (tab.tap if screen is PHONE else tab.click)(".submit")  # the focus must come back
        for answer in rest:
            type_answer(tab, answer)
        says(tab, "score", "The quiz is over: 8 of 8 right first time.")
        expect(tab.locator(".marking")).to_be_focused()
        press(tab, then)
    expect(tab.locator(".quiz-row")).to_be_hidden()


@every_screen
def test_the_quiz_marks_only_what_was_answered(visit, screen):
    tab = visit(**screen)
    tab.dblclick(".quiz")
    assert answers(SAMPLE, "bottom-up") == ["1", "1", "1", "2", "4"]
    type_answer(tab, "abc")
    says(tab, "feedback", "in digits")
    type_answer(tab, "01")
    type_answer(tab, " １")
    says(tab, "score", "2 of 2. Left: 3.")
    tab.keyboard.press("Home")  # looking back earns nothing, and the way on ends at the question
    expect(tab.locator(".question")).to_be_hidden()
    expect(tab.locator(".forward")).to_be_focused()
    tab.keyboard.press("End")
    says(tab, "caption", "Question 3 of 5. What goes in (3, 2)?")
    type_answer(tab, "7")
    says(tab, "feedback", "Not 7")
    tab.keyboard.insert_text("1")
    tab.dblclick(".submit")
    says(tab, "feedback", "Right")
    says(tab, "score", "2 of 3. Left: 2.")
    tab.dblclick(".reveal")
    says(tab, "score", "2 of 4. Left: 1.")
    expect(tab.locator(".guess")).to_be_focused()


def test_after_the_browsers_back_the_quiz_is_on_only_with_its_question(visit):
    tab = visit()
    tab.click(".quiz")
    tab.goto("about:blank")
    tab.go_back()
    is_on = tab.get_attribute(".quiz", "aria-pressed") == "true"
    assert tab.is_visible(".guess") == is_on


def test_a_flooded_home_has_one_step_and_no_quiz(visit):
    tab = visit(Grid(2, 2, [(1, 1)]), "bfs", step=1)
    says(tab, "caption", "Home is flooded")
    says(tab, "lit", "return 0")
    expect(tab.locator(".quiz")).to_be_hidden()


# Keyboard and screen reader


@every_screen
@pytest.mark.sampled
def test_space_and_the_arrows_work_wherever_the_focus_is(visit, screen):
    tab = visit(step=5, stopped_clock=True, **screen)
    keys = [
        ("ArrowRight", ".position", "Step 6 of 13"),
        (" ", ".play", "Pause"),
        (" ", ".play", "Play"),
        ("ArrowLeft", ".position", "Step 5 of 13"),
    ]
    for control in "[value=memo]", ".viewport", ".speed", ".scrubber", ".quiz":
        tab.focus(control)
        for key, part, text in keys:
            tab.keyboard.press(key)
            assert tab.text_content(part) == text, (control, key)
        assert tab.input_value(".speed") == "1" and not tab.is_visible(".guess")
    tab.focus(".last")
    tab.keyboard.press("Enter")
    expect(tab.locator(".last")).to_be_disabled()
    expect(tab.locator(".last")).to_be_focused()
    expect(tab.locator(".caption")).to_have_attribute("aria-live", "polite")


def serious_faults(tab):
    if not AXE.exists():
        missing("axe-core (npm install)")
    tab.evaluate(f"if (!window.axe) {{ {AXE.read_text('utf-8')} }}")
    found = tab.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })")["violations"]
    serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
    return [(fault["id"], [node["html"] for node in fault["nodes"]]) for fault in serious]


@pytest.mark.parametrize(("screen", "scheme"), [(SMALL_LAPTOP, "light"), (PHONE, "dark")])
@pytest.mark.slow
def test_axe_finds_no_serious_fault(visit, load, screen, scheme):
    tab = visit(SAMPLE, "brute-force", step=20, color_scheme=scheme, **screen)
    assert serious_faults(tab) == []
    tab = visit(Grid(40, 1), "bottom-up", 0, "ko", color_scheme=scheme, **screen)
    press(tab, ".quiz", ".reveal")
    assert serious_faults(tab) == []
    assert serious_faults(load(their_run(), color_scheme=scheme, **screen)) == []


# Mounting


def test_the_player_mounts_again_and_leaves_the_rest_of_a_page_alone(load):
    style = (saved.PLAYER / "player.css").read_text("utf-8")
    tab = load(
        f'<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><style>{style}</style>'
        f'<textarea></textarea><div id="here" style="height: 560px"></div><script>{saved.script()}</script>'
    )
    mount = "(data) => { window.player = mount(here, data, { keys: document.body }); }"
    tab.evaluate(mount, lesson.lesson_data(SAMPLE, "memo", 0, "en", "python"))
    tab.click(".play")
    tab.evaluate(mount, lesson.lesson_data(Grid(2, 2), "bfs", 2, "ko", "cpp"))
    expect(tab.locator("td")).to_have_count(4)
    tab.keyboard.press("ArrowRight")
    tab.focus("textarea")
    tab.keyboard.type("a b")
    tab.keyboard.press("ArrowLeft")
    assert tab.input_value("textarea") == "a b"
    place = {"run": "bfs", "step": 3, "lang": "ko", "language": "cpp"}
    assert tab.evaluate("player.place()") == place


# The replay

MARKUP = "</script><img src=x onerror=console.log(1)> {x} {{ $data <!--"
SOURCE = f"\r\ndef solution(m, n, puddles):\r\n\tdp = 1  # {MARKUP}\r\n" + "\r\n" * 90 + "\treturn dp\r\n"  # fmt: skip
STEPS = [
    ReplayStep(3, (2, 2), "1", MARKUP),
    ReplayStep(50, (3, 1), "-9223372036854775807", "second", wrong=True),
    ReplayStep(94, (9, 9), "5", "off the grid"),
    ReplayStep(3, (3, 1), "0", "mended"),
    ReplayStep(None, None, None, "no line"),
]


def their_run(**changes):
    settings = {
        "grid": Grid(3, 2, [(2, 1)]),
        "title": MARKUP,
        "summary": ["It returns 2.", MARKUP],
        "source": SOURCE,
        "language": "python",
        "start": [["<b>", None, None], ["1", None, None]],
        "right": [[1, None, 0], [1, 1, 1]],
        "steps": STEPS,
        "opening": 1,
        "look_at": 3,
        "lang": "en",
    }
    return saved.render(replay.replay_data(**(settings | changes)))


@every_screen
def test_a_replay_opens_at_the_wrong_step_with_the_right_value_in_view(load, screen):
    tab = load(their_run(), **screen)
    expect(tab.locator(".caption")).to_have_text("second")
    expect(tab.locator(f"{cell(3, 1)}.wrong .value")).to_have_text("-9223372036854775807")
    expect(tab.locator(f"{cell(3, 1)} .note")).to_have_text("✓0")
    expect(tab.locator(".lines > :nth-child(50)")).to_have_class("lit")
    tab.evaluate("scrollTo(0, document.body.scrollHeight)")
    in_view(tab, "td.wrong", ".lit", ".caption", ".controls")
    expect(tab.locator(".quiz")).to_be_hidden()
    tab.click(".look")
    in_view(tab, ".look-at")
    tab.click(".forward")
    expect(tab.locator(".lit")).to_have_text("return dp")
    expect(tab.locator("td.wrong")).to_have_count(1)
    tab.click(".last")
    expect(tab.locator("td.wrong, .lit")).to_have_count(0)
    expect(tab.locator(".value")).to_have_text(["<b>", "0", "1", "1"])


@pytest.mark.parametrize("language", ["python", "cpp", "no such language"])
def test_their_text_stays_text(load, language):
    tab = load(their_run(opening=0, language=language, summary=["\udc80", MARKUP]))
    for selector in ".title", ".caption", ".about p:last-child":
        expect(tab.locator(selector)).to_have_text(MARKUP)
    assert tab.title() == MARKUP
    assert tab.locator(".lines code").all_text_contents() == SOURCE.splitlines()


def test_a_replay_labels_its_axes_as_the_judge_does(load):
    report = check_code("class Solution:\n def uniquePaths(self, m, n):\n  dp = [[1] * n for _ in range(m)]\n  for i in range(1, m):\n   for j in range(1, n):\n    dp[i][j] = dp[i - 1][j] * dp[i][j - 1]\n  return dp[-1][-1]")  # fmt: skip
    tab = load(saved.render(replay_of(report, "en")))
    expect(tab.locator("th")).to_have_text(["i\\j", "0", "1", "0", "1"])


def test_a_replay_with_no_steps_shows_the_summary_the_grid_and_the_code(load):
    tab = load(their_run(steps=[], opening=0, start=None, look_at=94, lang="ko"))
    in_view(tab, ".about", cell(1, 1), cell(3, 2), ".look-at")
    says(tab, "look", "94번째 줄")
    expect(tab.locator(".controls")).to_be_hidden()
