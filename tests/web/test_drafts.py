"""Each way in which the page could lose code, both from `puddlepath serve` and as static files."""

import json

import pytest
from browsing import (
    PASTE,
    ROOT,
    assert_usable,
    build_site,
    earlier_code,
    hosting,
    new_profile,
    paste,
    serving,
    switch_to,
)
from playwright.sync_api import expect

from puddlepath.messages import page as words
from puddlepath.web import shell

DRAFT, EARLIER = "puddlepath.draft.v1", "puddlepath.earlier.v1"
EXAMPLE = (shell.HERE / "examples" / "sample_only.py.txt").read_text("utf-8")
MINE = (ROOT / "tests" / "attempts" / "swap_and_marker.py").read_text("utf-8")
OTHER = "def solution(m, n, puddles):\n    return count_routes(m, n, set(map(tuple, puddles)))\n"
THIRTY = [f"first{number} = {number}\nsecond{number} = third{number}\n" for number in range(30)]
FULL = """(full) => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
        if (this === localStorage && full.includes(key)) throw new Error("full");
        setItem.call(this, key, text);
    };
}"""


def pytest_generate_tests(metafunc):
    """Both ways share the drafts' code, and each static tab starts a Python, so CI samples them."""
    marks = [pytest.mark.slow]
    if metafunc.definition.get_closest_marker("slow"):
        marks.append(pytest.mark.whole_pass)
    metafunc.parametrize("address", ["served", pytest.param("static", marks=marks)], indirect=True)


@pytest.fixture(scope="module")
def address(request, tmp_path_factory):
    if request.param == "served":
        with serving() as (_, address):
            yield address
    else:
        build_site(site := tmp_path_factory.mktemp("site"))
        with hosting(site) as (address, _):
            yield address


@pytest.fixture
def visit(browser, address):
    """Open one more tab. They all share their storage."""

    def open_page():
        tab = profile.new_page()
        tab.goto(address)
        return tab

    with new_profile(browser) as profile:
        yield open_page
    assert profile.errors == []


@pytest.fixture
def tab(visit):
    return visit()


def assert_code(tab, code):
    expect(tab.locator("#code")).to_have_value(code)


def press(tab, *keys):
    switch_to(tab)
    tab.focus(".cm-content")
    for key in keys:
        tab.keyboard.press(key)


def append(tab, text):
    press(tab, "Control+End")
    tab.keyboard.insert_text(text)


def apply_fix(tab):
    tab.click("text=Show a fix")
    tab.click("text=Apply, and check again")
    expect(tab.locator("#report .mended").first).to_be_visible()


def store(tab, key, value):
    tab.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(value)])
    tab.reload()


def test_a_paste_over_all_but_the_last_newline(tab):
    paste(tab, MINE)
    press(tab, "Control+a", "Shift+ArrowLeft")
    tab.locator(".cm-content").evaluate(PASTE, OTHER)
    tab.reload()
    assert_code(tab, OTHER + "\n")
    assert earlier_code(tab) == [MINE]


@pytest.mark.parametrize(
    "key", ["Backspace", pytest.param("Control+Backspace", marks=pytest.mark.slow)]
)
def test_a_text_that_goes_a_key_at_a_time_is_kept_whole_and_once(tab, key):
    paste(tab, OTHER)
    press(tab, key, key, key)
    tab.reload()
    press(tab, "Control+End", *[key] * len(OTHER))
    assert_code(tab, "")
    assert earlier_code(tab) == [OTHER]


@pytest.mark.slow
def test_a_text_that_is_rewritten_line_by_line(tab):
    paste(tab, MINE)
    press(tab, "Control+Home")
    for number in range(MINE.count("\n")):
        press(tab, "Shift+ArrowDown")
        tab.keyboard.insert_text(f"line_{number} = {number} * {number}\n")
    assert "puddles" not in tab.input_value("#code")
    assert MINE in earlier_code(tab)


@pytest.mark.slow
def test_typos_and_small_edits_make_no_earlier_code(tab):
    for word in OTHER.replace("(", " ").split():
        append(tab, f"{word}q")
        press(tab, "Backspace", "Space")
    press(tab, "Control+Backspace")
    expect(tab.locator("#restore")).to_be_hidden()
    typed = tab.input_value("#code")
    tab.click(".example >> nth=0")
    tab.click("#restore")
    assert_code(tab, typed)


@pytest.mark.slow
def test_an_example_is_kept_only_once_it_is_edited(tab):
    paste(tab, MINE)
    tab.click(".example >> nth=1")
    tab.click("#show-examples")
    tab.click(".example >> nth=0")
    assert earlier_code(tab) == [MINE]
    append(tab, "# why?")
    tab.click("#show-examples")
    tab.click(".example >> nth=0")
    tab.reload()
    tab.click("#restore")
    assert_code(tab, EXAMPLE + "# why?")
    assert earlier_code(tab) == [MINE]


# Apply


@pytest.mark.slow
def test_a_fix_of_an_example_is_undone_on_a_first_visit(tab):
    tab.click(".example >> nth=0")
    apply_fix(tab)
    tab.click("#restore")
    assert_code(tab, EXAMPLE)


@pytest.mark.slow
@pytest.mark.parametrize("edit", ["", "# mine\n"])
def test_bring_back_undoes_a_fix_though_there_is_an_older_draft(tab, edit):
    paste(tab, MINE)
    tab.click(".example >> nth=0")
    if edit:
        append(tab, edit)
        tab.click("#run")
    apply_fix(tab)
    append(tab, "# after the fix")
    fixed = tab.input_value("#code")
    tab.reload()
    tab.click("#restore")
    assert_code(tab, EXAMPLE + edit)
    assert earlier_code(tab) == [fixed, MINE]


def test_ctrl_z_undoes_a_fix_wherever_the_focus_is(tab):
    paste(tab, MINE)
    tab.click("#run")
    apply_fix(tab)
    fixed = tab.input_value("#code")
    tab.keyboard.press("Control+z")
    assert_code(tab, MINE)
    tab.click("#report h2")
    tab.keyboard.press("Control+y")
    assert_code(tab, fixed)


# Two tabs


def test_a_body_that_a_second_tab_replaces(visit):
    first = visit()
    paste(first, MINE)
    second = visit()
    assert_code(second, MINE)
    press(second, "Control+Home", "ArrowDown", "Control+Shift+End")
    second.keyboard.insert_text("    return 0\n")
    first.close()
    second.close()
    assert earlier_code(visit()) == [MINE]


@pytest.mark.slow
def test_each_tab_keeps_its_own_code(visit):
    older = visit()
    paste(older, MINE)
    newer = visit()
    paste(newer, OTHER)
    switch_to(older)
    older.select_option("#language", "python")
    assert_code(visit(), OTHER)
    append(older, "#")
    for tab, code in (newer, OTHER), (older, MINE + "#"):
        tab.reload()
        assert_code(tab, code)
    older.click("#restore")
    assert_code(older, OTHER)


@pytest.mark.slow
def test_typing_by_turns_pushes_nothing_off(visit):
    one = visit()
    store(one, EARLIER, [{"code": code} for code in THIRTY[:28]])
    paste(one, MINE)
    other = visit()
    paste(other, EXAMPLE)
    for turn in range(20):
        for tab in one, other:
            press(tab, "Control+End", "Backspace", "Backspace")
            tab.keyboard.insert_text(f"{turn:02}")
    earlier = earlier_code(other)
    assert earlier[0] == one.input_value("#code")
    assert earlier[-28:] == THIRTY[:28]


# Storage


@pytest.mark.slow
def test_a_stored_list_opens_whole_and_the_oldest_of_31_texts_goes(tab):
    store(tab, EARLIER, [{"code": code, "language": "java"} for code in THIRTY])
    assert earlier_code(tab) == THIRTY
    paste(tab, MINE)
    paste(tab, OTHER)
    assert earlier_code(tab) == [MINE, *THIRTY[:-1]]


@pytest.mark.slow
def test_what_the_list_has_no_room_for_is_saved_with_the_draft(visit):
    tab = visit()
    paste(tab, MINE)
    tab.evaluate(FULL, [EARLIER])
    paste(tab, OTHER)
    expect(tab.locator("#draft-notice")).to_be_hidden()
    tab.close()
    tab = visit()
    assert_code(tab, OTHER)
    assert earlier_code(tab) == [MINE]


def test_full_storage_is_told_and_loses_nothing(visit):
    tab = visit()
    paste(tab, MINE)
    tab.evaluate(FULL, [DRAFT, EARLIER])
    paste(tab, OTHER)
    expect(tab.locator("#draft-notice")).to_have_text(words.NOT_SAVED.en)
    assert earlier_code(tab) == [MINE]
    assert_code(visit(), MINE)
    tab.on("dialog", lambda warning: warning.accept())
    tab.reload()
    assert_code(tab, OTHER)
    expect(tab.locator("#draft-notice")).to_be_visible()
    append(tab, "#")
    expect(tab.locator("#draft-notice")).to_be_hidden()


# The list


def test_arrow_keys_reach_every_entry_and_only_enter_chooses(tab):
    texts = ["<img src=x onerror=alert(1)>", OTHER, MINE]
    store(tab, EARLIER, [{"code": code} for code in texts])
    tab.click("#earlier")
    assert_usable(tab)
    for code in texts:
        assert tab.text_content("#preview") == code
        tab.keyboard.press("ArrowDown")
    tab.keyboard.press("Escape")
    assert_code(tab, "")
    for key in "Enter", "ArrowDown", "ArrowDown", "Enter":
        tab.keyboard.press(key)
    assert_code(tab, MINE)
    expect(tab.locator("#chooser")).to_be_hidden()


@pytest.mark.slow
def test_going_back_closes_the_list(tab):
    store(tab, EARLIER, [{"code": MINE}])
    tab.click("#tabs [value=learn]")
    tab.click("#tabs [value=check]")
    tab.click("#earlier")
    tab.go_back()
    expect(tab.locator("#learn")).to_be_visible()
    expect(tab.locator("#chooser")).not_to_have_attribute("open", "")
