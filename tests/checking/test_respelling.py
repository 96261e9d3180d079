"""How code is spelt changes nothing: comments, names, the order of operands, and brackets."""

import random
import re
from collections import Counter
from pathlib import Path

import pytest
from in_process import diagnosed, parsed
from samples import SOLUTIONS, SlowHost, expectation, need_tools

from puddlepath.checking.experiments.patches import proposed_for
from puddlepath.languages import BY_SUFFIX
from puddlepath.languages.tokens import code_only
from puddlepath.running.check import check_submission
from puddlepath.submission.settings import valid_settings
from puddlepath.submission.submission import from_text
from puddlepath.syntax.edits import applied, rewrite, wrap
from puddlepath.syntax.tree import Kind

TESTS = Path(__file__).parents[1]
WRONG = [file for file in SOLUTIONS if expectation(file)[0] != "pass"]
COMMENT = "right/down: (x, y) in puddles, [0] * m] * n, print(dp[i][j] / 2)"
NEW_NAMES = {"m": "width_", "n": "height_", "puddles": "water_", "dp": "table_", "i": "one_", "j": "two_", "x": "col_", "y": "line_"}  # fmt: skip


def respelled(text, suffix, seed):
    choose = random.Random(seed)
    for step in exchange_operands, add_brackets, rename, add_comments:
        text = step(text, suffix, choose)
    return text


def exchange_operands(text, suffix, choose):
    """Only where it means the same: two texts, two lists and two calls have an order."""
    edits, done = (), []
    for node in parsed(text, suffix).operations("+", "*", "=="):
        is_ordered = node.operator == "+" and node.find(Kind.LITERAL, Kind.LIST, Kind.CALL, Kind.OTHER)  # fmt: skip
        is_chained = node.parent.operator in ("==", "+") and node.operator != "*"
        if is_ordered or is_chained or "\n" in node.text or any(d.holds(node) for d in done):
            continue
        if choose.random() < 0.7:
            first, second = (f"({p.text})" if p.sign or p.arms else p.text for p in node.parts)
            edits += rewrite(node, f"{second} {node.sign.text} {first}")
            done.append(node)
    return applied(text, edits)


def add_brackets(text, suffix, choose):
    operations = parsed(text, suffix).find(Kind.OPERATION)
    operands = [p for node in operations for p in node.parts if p.kind in (Kind.INDEX, Kind.NUMBER)]
    chosen = [node for node in [*operations, *operands] if choose.random() < 0.25]
    chosen = [node for node in chosen if not (node.parent.sign and node.sign)]  # a < b < c is one
    return applied(text, [edit for node in chosen for edit in wrap(node, "(", ")")])


def rename(text, suffix, choose):
    code = code_only(text, BY_SUFFIX[suffix].id)
    for word in reversed(list(re.finditer(r"\b\w+\b", code))):
        text = text[: word.start()] + NEW_NAMES.get(word[0], word[0]) + text[word.end() :]
    return text


def add_comments(text, suffix, choose):
    sign = "#" if suffix == ".py" else "//"
    lines = text.split("\n")
    return "\n".join(f"{line}  {sign} {COMMENT}" if line and choose.random() < 0.5 else line for line in lines)  # fmt: skip


def summary(text, suffix):
    submission = from_text(f"a{suffix}", text, valid_settings(0.5, None, None, fix=True))
    report = check_submission(submission, SlowHost())
    fix = report.fix and (report.fix.complete, [(h.line, len(h.old), len(h.new)) for h in report.fix.hunks])  # fmt: skip
    return report.verdict, [(found.id, found.lines) for found in report.mistakes], fix


@pytest.mark.parametrize("suffix", [".py", ".js", ".java", ".cpp"])
def test_each_named_mistakes_remedies_propose_for_the_same_lines(suffix):
    def proposals(text):
        patches, errors = proposed_for(parsed(text, suffix))
        assert errors == []
        return {(m.id, *patch.lines) for patch in patches for m in patch.mistakes}

    differing = Counter()
    for file in (file for file in WRONG if file.suffix == suffix):
        text = file.read_text("utf-8")
        for seed in 1, 2:
            changed = proposals(text) ^ proposals(respelled(text, suffix, seed))
            differing.update((file.name, seed, *each) for each in changed)
    assert list(differing) == []


def pytest_generate_tests(metafunc):
    if "wrong" in metafunc.fixturenames:
        files = WRONG if metafunc.config.getoption("every_solution") else WRONG[::13]
        metafunc.parametrize("wrong", files, ids=lambda file: file.name)


@pytest.mark.sampled
def test_the_names_the_lines_and_the_fix_stay(wrong):
    need_tools(wrong.suffix[1:])
    text = wrong.read_text("utf-8")
    assert summary(respelled(text, wrong.suffix, 1), wrong.suffix) == summary(text, wrong.suffix)


def test_an_empty_function_is_constant_under_any_names():
    assert summary("def solution(a, b, c):\n    return 0\n", ".py")[1] == [("constant", [])]


@pytest.mark.parametrize("name", ["swap_and_marker.py", "negative_index.py"])
def test_a_whole_diagnosis_needs_no_process(name):
    text = (TESTS / "attempts" / name).read_text("utf-8")
    report, again = diagnosed(text), diagnosed(respelled(text, ".py", 3))
    assert report.fix.complete and report.mistake and all(m.confirmed for m in report.mistakes)
    assert [(m.id, m.lines) for m in again.mistakes] == [(m.id, m.lines) for m in report.mistakes]
