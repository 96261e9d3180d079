"""A Python or JavaScript file that does not load as it is gets the real cause, and only that."""

import pytest
from samples import built, checked, source

from puddlepath.languages.build_errors import BuildError

HEADER = "def solution(m, n, puddles):"
ARROW = source("js").replace("function solution(m, n, puddles)", "const solution = timed((m, n, puddles) =>") + ")"  # fmt: skip


def loaded(name, text):
    """Load the code without running any case, and return the notes."""
    with built(name.split()[0], text) as runner:
        return runner.notes


DOES_NOT_LOAD = {
    "py decorator": (source("py", before="from watch import timed\n\n@timed\n"), "a:1: ModuleNotFoundError", "without watch"),
    "py star": (source("py", before="from watch import *\n@timed\n"), "a:1: ModuleNotFoundError", "without watch"),
    "py chain": (source("py", before="import watch\ntimed = watch.timed\n@timed\n"), "a:1: ModuleNotFoundError", "without watch"),
    "py cache": (source("py", before="@lru_cache(None)\n"), "a:1: NameError", "from functools import lru_cache"),
    "py hint": (source("py").replace("puddles):", "puddles: List[List[int]]):"), "a:1: NameError", "from typing import List"),
    "py second try": (source("py", after="def solution(m, n, puddles=nil): pass"), "a:8: NameError", "def solution"),
    "py default": ("k = input()\ndef solution(m, n, puddles, k=k): pass", "without line 1", "reads input"),
    "py no body": (HEADER + "\n", "a:1: IndentationError", "has no body"),
    "py comment": (HEADER + "\n    # later\nprint(1)\n", "IndentationError", "has no body"),
    "py no loop body": (source("py", "for x in puddles:"), "IndentationError", "Nothing is indented under line 2"),
    "py dash": (source("py", "m = m \u2013 1"), "a:2: SyntaxError", "pasted"),
    "py one": ("def solution(text): return 1", "solution(text)", "calls it as solution(m, n, puddles)"),
    "py four": ("def solution(self, m, n, puddles): return 1", "solution(self, m, n, puddles)", "calls it as solution(m, n, puddles)"),
    "js decorator": ("const { timed } = require('./watch')\n" + ARROW, "a:1: Error: Cannot find module", "without ./watch"),
    "js wrapper": (ARROW, "a:1: ReferenceError: timed", "timed"),
    "js no body": ("\nfunction solution(m, n, puddles)\n// later\n", "has no body", "after line 2"),
    "js one": ("const solution = (text) => text.length", "solution(text)", "calls it as solution(m, n, puddles)"),
}  # fmt: skip


@pytest.mark.parametrize("name", DOES_NOT_LOAD)
def test_the_real_cause_comes_first(name):
    text, first, last = DOES_NOT_LOAD[name]
    with pytest.raises(BuildError) as caught:
        loaded(name, text)
    notes = caught.value.notes_for("a")
    assert first in notes[0] and last in notes[-1]
    assert not any("no function" in note or "spaces only" in note for note in notes)


LOADS = {
    "py then calls": (source("py", after="w, h = input().split()\nk = int(w)\nprint(solution(k, h, []))"), [8]),
    "py fills a list": (source("py", after="rows = []\nfor line in __import__('sys').stdin:\n    rows.append(line)\nsolution(*rows)"), [9]),
    "py own error": (source("py", after="w = input()\nprint(typo)"), [8, 9]),
    "py same error": (source("py", after="print(typo)\nprint(typo)"), [8, 9]),
    "py spare": (source("py").replace("puddles):", "puddles, memo=None):"), []),
    "py any": ("def solution(*given): return 1", []),
    "js readline": (source("js", after="const rl = require('readline').createInterface({ input: process.stdin })\nrl.on('line', solution)"), [10]),
    "js then calls": (source("js", after="const [w, h] = require('fs').readFileSync(0)\nconsole.log(solution(w, h, []))"), [10]),
    "js default": (source("js").replace("puddles) {", "puddles = []) {"), []),
    "js made": ("const solution = (function () { return (m, n, puddles) => 1 })()", []),
    "js any": ("function solution(...given) { return 1 }", []),
}  # fmt: skip


@pytest.mark.parametrize("name", LOADS)
def test_a_line_is_never_blamed_for_what_was_set_aside(name):
    text, lines = LOADS[name]
    assert [note.line for note in loaded(name, text)] == lines


@pytest.mark.parametrize(
    ("language", "inside", "after"),
    [
        ("py", "print('in')", "print(solution(4, 3, []))\n__import__('sys').stdout.write('top')"),
        ("js", "console.log('in')", "console.log(solution(4, 3, [])); process.stdout.write('top')"),
    ],
)
def test_a_harmless_call_is_neither_blamed_nor_heard(tmp_path, language, inside, after):
    wrong = source(language, inside, after=after).replace("1000000007", "7")
    report = checked(tmp_path, language, wrong)
    assert (report.verdict, report.printed.split()) == ("wrong", ["in"])
    assert not any("calls solution" in note for note in report.notes)


def test_a_call_through_main_is_blamed_for_the_state_that_it_leaves(tmp_path):
    after = "def main():\n    solution(4, 3, [])\n\nmain()\n"
    text = source("py", "seen.append(1); m += len(seen) - 1", "seen = []\n", after)
    assert "Line 12 calls solution" in checked(tmp_path, "py", text).notes[-1]
