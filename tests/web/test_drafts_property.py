"""Whatever a person does in the page, a text of theirs that is mostly gone can be brought back.

The page is the real one. Only the checker is a stand-in, so that any text has a fix at once.
"""

import itertools
from collections import Counter

import pytest
from browsing import chromium, earlier_code, new_profile, serving, switch_to
from hypothesis import example, given, settings
from hypothesis import strategies as st

from puddlepath.web import shell

EXAMPLES = [file.read_text("utf-8") for file in (shell.HERE / "examples").iterdir()]
HEADER = "def solution(m, n, puddles):\n"
SHORTEST = 40  # characters. In less than that, a word or two would be most of the text.
MOST = 0.5
NEARLY_ALL = 0.8  # a text that went bit by bit may come back as it was a few keys before or after

CHECKER = """window.fetch = async (path) => {
    const value = {
        verdict: "wrong", label: { en: "wrong" }, html: { en: "" }, mistakes: [], example: null,
        fix: { html: { en: "" }, code: window.fixed },
    };
    return new Response(JSON.stringify({ value: path === "api/check" ? value : null }) + "\\n");
}"""
EDIT = """async (edits) => {
    const { EditorView } = await import("./vendor/codemirror.js");
    const view = EditorView.findFromDOM(document.getElementById("editor"));
    for (const [from, to, insert] of edits) view.dispatch({ changes: { from, to, insert } });
}"""
APPLY = """async (fixed) => {
    window.fixed = fixed;
    for (const selector of ["#run", "#report:not([hidden]) .fix .button", ".fix .primary"]) {
        const deadline = Date.now() + 30_000;
        while (!document.querySelector(selector) && Date.now() < deadline) await new Promise(requestAnimationFrame);
        document.querySelector(selector).click();
    }
}"""


def share_left(text, other):
    """The oracle. It weighs whole words in any order, where the page goes by lines and phrases."""
    if text.strip() in other:  # though its last word may be cut short
        return 1
    shared = Counter(text.split()) & Counter(other.split())
    return len("".join(shared.elements())) / len("".join(text.split()))


class Person:
    """Works in two tabs, and remembers every text that has stood in either."""

    def __init__(self, tabs):
        self.tabs = tabs
        self.tab = tabs[0]
        self.texts = set()
        self.numbers = itertools.count(100)

    @property
    def code(self):
        return self.tab.input_value("#code")

    def new_lines(self, count):
        return [f"    a{n} = b{n} + c{n}\n" for n in itertools.islice(self.numbers, count)]

    def edit(self, edits):
        code = self.code
        for start, end, text in edits:
            code = code[:start] + text + code[end:]
            self.texts.add(code)
        self.tab.evaluate(EDIT, edits)

    def assert_kept_as_it_was(self, code):
        """For a text that went all at once, nothing less will do."""
        if len(code) >= SHORTEST and code not in [*EXAMPLES, self.code]:
            assert code in earlier_code(self.tab)

    # Each step takes a number from 1 to 12.

    def type(self, lines):
        edits, end = [], len(self.code)
        for line in self.new_lines(lines):
            edits += [(end, end, "typo"), (end + 2, end + 4, ""), (end, end + 2, line)]
            end += len(line)
        self.edit(edits)

    def hold_backspace(self, twelfths):
        size = len(self.code)
        self.edit([(end - 1, end, "") for end in range(size, size - size * twelfths // 12, -1)])

    def delete_lines(self, count):
        lines = self.code.splitlines(keepends=True)
        self.edit([(0, len(line), "") for line in lines[:count]])

    def rewrite_lines(self, count):
        edits, start = [], 0
        for old, new in zip(self.code.splitlines(True), self.new_lines(count), strict=False):
            edits += [(start, start + len(old), ""), (start, start, new)]
            start += len(new)
        self.edit(edits)

    def paste(self, lines):
        code = self.code
        self.edit([(0, len(code.rstrip()), HEADER + "".join(self.new_lines(lines)))])
        self.assert_kept_as_it_was(code)

    def paste_a_body(self, lines):
        code = self.code
        self.edit([(code.find("\n") + 1, len(code), "".join(self.new_lines(lines)))])

    def open_example(self, number):
        code = self.code
        self.tab.locator(".example").nth(number % len(EXAMPLES)).dispatch_event("click")
        self.assert_kept_as_it_was(code)

    def apply_fix(self, number):
        code = self.code
        if not code.strip():
            return
        lines = code.splitlines(keepends=True)
        lines[number % len(lines)] = self.new_lines(1)[0]
        self.tab.evaluate(APPLY, "".join(lines))
        assert self.code == "".join(lines)
        if number % 3 == 1:
            self.bring_back(number)
            assert self.code == code
        if number % 3 == 2:
            self.tab.keyboard.press("Control+z")
            assert self.code == code

    def bring_back(self, _):
        code = self.code
        if self.tab.is_visible("#restore"):
            self.tab.dispatch_event("#restore", "click")
            self.assert_kept_as_it_was(code)

    def reload(self, _):
        self.tab.reload()

    def close_and_open(self, _):
        self.tab.evaluate("sessionStorage.clear()")
        self.tab.reload()

    def switch_tab(self, _):
        self.tabs.reverse()
        self.tab = self.tabs[0]
        switch_to(self.tab)

    def assert_nothing_is_lost(self):
        self.texts.add(self.code)
        standing = [tab.input_value("#code") for tab in self.tabs]
        on_offer = [*earlier_code(self.tab), *standing, *EXAMPLES]
        for text in sorted(text for text in self.texts if len(text.strip()) >= SHORTEST):
            if all(share_left(text, code) < MOST for code in standing):
                assert max(share_left(text, code) for code in on_offer) >= NEARLY_ALL, text


STEPS = [
    *["paste", "paste_a_body", "type", "hold_backspace", "delete_lines", "rewrite_lines"],
    *["open_example", "apply_fix", "bring_back", "reload", "close_and_open", "switch_tab"],
]


@pytest.fixture(scope="module")
def tabs():
    with serving() as (_, address), chromium() as browser, new_profile(browser) as profile:
        profile.add_init_script(CHECKER)
        tabs = [profile.new_page(), profile.new_page()]
        for tab in tabs:
            tab.goto(address)
        yield tabs
    assert profile.errors == []


@settings(max_examples=5)
@given(st.lists(st.tuples(st.sampled_from(STEPS), st.integers(1, 12)), min_size=12, max_size=16))
@example([("paste", 8), ("switch_tab", 1), ("type", 6), ("switch_tab", 1), ("type", 1)])
@example([("type", 9), ("hold_backspace", 2), ("reload", 1), ("hold_backspace", 12)])
def test_a_text_that_is_mostly_gone_can_be_brought_back(tabs, steps):
    for tab in tabs:
        tab.evaluate("localStorage.clear(), sessionStorage.clear()")
        tab.reload()
    person = Person(list(tabs))
    switch_to(person.tab)
    closing_both = [("close_and_open", 1), ("switch_tab", 1), ("close_and_open", 1)]
    for step, number in [*steps, *closing_both]:
        getattr(person, step)(number)
        person.assert_nothing_is_lost()
