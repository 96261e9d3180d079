"""What a person must see and reach, on a laptop and on a phone."""

import subprocess
import sys

import pytest
from browsing import ROOT, assert_usable, check, new_tab, paste, serving
from playwright.sync_api import expect
from samples import source

pytestmark = pytest.mark.slow

SCREENS = {
    "laptop": {"viewport": {"width": 1280, "height": 720}},
    "phone": {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True},
}
TWO_MISTAKES = (ROOT / "tests" / "attempts" / "swap_and_marker.py").read_text("utf-8")
NO_PUDDLES = "def uniquePaths(m, n):\n    return m * n\n"
DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture(scope="module")
def address():
    with serving() as (_, address):
        yield address


@pytest.fixture(params=SCREENS)
def tab(request, browser):
    with new_tab(browser, color_scheme="dark", **SCREENS[request.param]) as tab:
        yield tab
        assert tab.errors == []


@pytest.fixture(scope="module")
def feedback(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    handed_in = {
        "두 실수 #1.py": TWO_MISTAKES,
        "<img src=x>.py": "def solution(m, n, puddles):\n    return (" + "m + " * 60,
        "right.py": source("py"),
        "영희.zip": "PK",
    }
    for name, text in handed_in.items():
        (folder / name).write_text(text, "utf-8")
    command = [sys.executable, "-m", "puddlepath", "check", folder, "--fix", "-o", f"{folder}/out/"]
    assert subprocess.run(command, capture_output=True).returncode == 1
    return (folder / "out" / "index.html").as_uri(), sorted(handed_in)


def assert_a_step_is_seen_and_has_the_keys(tab, player):
    tab.wait_for_selector(f"{player} .lit")
    for part in "td.current", ".lit", ".forward":
        expect(tab.locator(f"{player} {part}")).to_be_in_viewport(ratio=0.95)
    step = int(tab.input_value(f"{player} .scrubber"))
    tab.keyboard.press("ArrowLeft")
    expect(tab.locator(f"{player} .scrubber")).to_have_value(str(step - 1))


def test_feedback_opens_from_the_disk_and_leads_to_every_member(tab, feedback):
    index, names = feedback
    tab.goto(index)
    assert_usable(tab)
    expect(tab.locator(".report figure")).to_have_count(2)
    for name in names:
        tab.locator(".members").get_by_role("link", name=name).click()
        expect(tab.locator("h1").first).to_have_text(name)
        assert_usable(tab)
        assert tab.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(18, 22, 28)"
        assert tab.locator(".player").count() == (name in ("right.py", "두 실수 #1.py"))
        tab.go_back()


def test_a_saved_report_shows_every_mistake_the_whole_grid_and_the_fix(tab, feedback):
    tab.goto(feedback[0])
    tab.locator(".members").get_by_role("link", name="두 실수").click()
    expect(tab.locator(".overview li")).to_have_count(2)
    for each in [*tab.locator(".overview li").all(), *tab.locator(".failing td").all()]:
        expect(each).to_be_in_viewport(ratio=0.95)
    tab.click("summary")
    expect(tab.locator(".diff ins").first).to_be_visible()
    tab.locator(".player").evaluate("player => player.scrollIntoView({ block: 'end' })")
    assert_a_step_is_seen_and_has_the_keys(tab, "#player")


def test_from_a_report_to_its_replay_and_to_other_code(tab, address):
    tab.goto(address)
    paste(tab, TWO_MISTAKES + "# " + "long " * 40)
    assert tab.locator(".cm-scroller").evaluate("it => it.scrollWidth <= it.clientWidth")
    tab.keyboard.press("Control+Enter")
    tab.keyboard.press("Enter")  # while the check runs
    tab.click(".overview button >> nth=0")
    tab.keyboard.type("X")
    assert "Xdp[x][y]" in tab.input_value("#code")
    expect(tab.locator(".fix .if-edited")).to_be_visible()
    for _ in range(2):
        tab.keyboard.press("Control+z")
    tab.click("text=Watch it run")
    assert_a_step_is_seen_and_has_the_keys(tab, "#replay")

    tab.click("text=Show a fix")
    tab.evaluate("document.querySelector('.cm-content').focus()")
    tab.keyboard.type("#")
    expect(tab.locator(".fix progress")).to_have_count(0)

    assert check(tab, source("py")) == ("pass", None)
    expect(tab.locator(".mended")).to_have_count(0)
    tab.click("text=Watch it run on a grid")
    expect(tab.locator("#own-player .player")).to_be_focused()
    tab.keyboard.press("End")
    assert_a_step_is_seen_and_has_the_keys(tab, "#own-player")


def test_learn_reads_totals_drops_and_gives_no_commands_advice(tab, address):
    tab.goto(address)
    check(tab, NO_PUDDLES)
    tab.click("#tabs [value=learn]")
    tab.click("#play-own")
    expect(tab.locator("#own-notice")).to_contain_text("Clear puddles")
    expect(tab.locator("#copy-link")).to_contain_text("this browser only")

    tab.evaluate(DROP, ["map.txt", "...\n...\n..."])
    expect(tab.locator("#total")).to_have_text("6")
    tab.evaluate("scrollTo(0, 0)")
    tab.click("[data-at='2,2']")
    expect(tab.locator("#total")).to_have_text("2")
    for part in "#total", "[data-at='2,2']":
        expect(tab.locator(part)).to_be_in_viewport(ratio=0.95)
    tab.click("#taps [value=read]")
    tab.click("[data-at='2,1']")
    tab.keyboard.press("Enter")
    expect(tab.locator("#field [aria-selected=true]")).to_have_count(1)

    tab.evaluate(DROP, ["a.py", TWO_MISTAKES])
    expect(tab.locator("#code")).to_have_value(TWO_MISTAKES)
    expect(tab.locator("#check")).to_be_visible()
