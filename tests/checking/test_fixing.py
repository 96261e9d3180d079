"""Every mistake in one report, and the fix."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from naive import need
from samples import SOLUTIONS, SlowHost, built, need_tools, notebook, source

from puddlepath import check, check_code
from puddlepath.checking.hunks import hunks_between, line_before, with_hunks
from puddlepath.checking.requests import Request
from puddlepath.problems import Case
from puddlepath.running.check import check_submission
from puddlepath.running.runner import Runner
from puddlepath.submission.settings import valid_settings
from puddlepath.submission.submission import from_paste
from puddlepath.syntax.edits import Edit

ATTEMPTS = Path(__file__).parents[1] / "attempts"
TWO_MISTAKES = (ATTEMPTS / "swap_and_marker.py").read_text("utf-8")
WANTED = {  # each mistake's id and lines, and whether the fix is complete
    "swap_and_marker.py": ([("swapped-xy", [4]), ("marker-leak", [9, 11])], True),
    "home_and_short_table.py": ([("start-overwritten", [12]), ("out-of-bounds", [2])], True),
    "home_and_short_table.java": ([("start-overwritten", [9]), ("out-of-bounds", [3])], True),
    "marker_and_short_table.cpp": ([("marker-leak", [15]), ("out-of-bounds", [8])], True),
    "swap_border_overflow.java": (
        [("swapped-xy", [8]), ("border-past-puddle", [12, 15]), ("overflow", [21])],
        True,
    ),
    "swap_and_skipped_overflow.java": ([("swapped-xy", [4]), ("overflow", [10])], True),
    "and_for_or.py": ([("constant", [8])], True),
    "negative_index.py": ([("negative-index", [8, 9])], True),
    "shared_rows_with_borders.py": ([("aliased-rows", [5])], True),
    "swap_with_borders.py": ([("swapped-xy", [4]), (None, [6, 9])], True),
    "short_loops.js": ([(None, [2]), (None, [3, 4])], True),
}
MENDED = {  # one attempt for each of the rarer edits
    "memo_under_the_wrong_key.py": [("border-past-puddle", [2]), (None, [12, 13])],
    "memo_beside_markers.java": [("no-modulus", [11]), ("zero-memo", [4, 8, 10])],
    "adds_to_a_marker.cpp": [("marker-leak", [11]), ("overflow", [11])],
    "larger_of_two_markers.cpp": [("marker-leak", [11])],
    "unfilled_padding.js": [(None, [8])],
    "mark_of_0_overwritten.py": [("puddles-ignored", [4, 8])],
    "sum_from_minus_1.py": [("marker-leak", [8])],
    "memo_never_written.py": [("no-memo", [10])],
    "memo_never_read.py": [("no-memo", [2, 8])],
    "border_loops_without_a_break.py": [("border-past-puddle", [8, 11])],
    "larger_neighbour_plus_1.py": [("route-length", [8])],
    "quotient_and_border.py": [(None, [14]), ("border-past-puddle", [10])],
    "adds_on_the_first_visit.py": [(None, [13])],
    "markers_over_a_border.cpp": [("border-past-puddle", [6, 7]), ("marker-leak", [12])],
    "set_of_arrays.js": [("puddles-ignored", [7])],
    "marker_never_tested.java": [("marker-leak", [9]), (None, [9])],
}


def quickly(text, fix=False, language=None):
    return check_submission(from_paste(text, valid_settings(0.5, None, language, fix)), SlowHost())


@pytest.mark.parametrize("name", WANTED)
@pytest.mark.sampled
def test_every_mistake_is_listed_and_mended(name):
    need_tools(name.rpartition(".")[2])
    report = quickly((ATTEMPTS / name).read_text("utf-8"), fix=True)
    assert ([(each.id, each.lines) for each in report.mistakes], report.fix.complete) == WANTED[
        name
    ]
    assert report.mistake == report.mistakes[0].id and report.where.line in report.mistakes[0].lines
    assert report.where.table or report.verdict == "crash"


@pytest.mark.parametrize("name", MENDED)
@pytest.mark.sampled
def test_a_rarer_slip_is_mended(name):
    need_tools(name.rpartition(".")[2])
    report = quickly((ATTEMPTS / name).read_text("utf-8"), fix=True)
    assert [(each.id, each.lines) for each in report.mistakes] == MENDED[name]
    assert report.fix.complete and all(each.hint for each in report.mistakes)


@pytest.mark.parametrize(
    "file", [f for f in SOLUTIONS if f.name.startswith("zero_memo")], ids=lambda f: f.name
)
@pytest.mark.slow
def test_a_memo_is_mended_in_all_its_places(file):
    need_tools(file.suffix[1:])
    assert quickly(file.read_text("utf-8"), fix=True).fix.complete


def test_the_report_hints_and_only_fix_shows_the_change(cli):
    Path("a.py").write_text(TWO_MISTAKES)
    plain, fixed = cli("check", "a.py"), cli("check", "a.py", "--fix")
    assert "Mistake 2: a marker is used as a count" in plain.out and "add --fix" in plain.out
    assert "dp[y][x] = -1" not in plain.out and "dp[y][x] = -1" in fixed.out
    assert "passes a full check" in fixed.out and "Lines 9, 11: No route comes out" in fixed.out
    assert (plain.status, fixed.status, Path("a.py").read_text()) == (1, 1, TWO_MISTAKES)


@pytest.mark.slow
def test_json_has_the_mistakes_and_the_fix(cli):
    Path("a.py").write_text(TWO_MISTAKES)
    plain, fixed = (
        json.loads(cli("check", "a.py", "--json", *more).out) for more in ([], ["--fix"])
    )
    assert plain["mistakes"][1] == {"id": "marker-leak", "lines": [9, 11], "confirmed": True}
    assert plain["fix"] is None and set(fixed["fix"]) == {"code", "diff", "complete"}
    assert quickly(fixed["fix"]["code"]).passed


COMMENTED = "# 등굣길\n" + TWO_MISTAKES.replace("= -1\n", "= -1  # 물웅덩이\n", 1)
INDENTED = "".join(f"   {line}" for line in f"```python\n{COMMENTED}```\n".splitlines(True))
FILES = {
    "CRLF and CP949": ("내 풀이.py", COMMENTED.replace("\n", "\r\n").encode("cp949")),
    "a mark and no last newline": ("a.py", COMMENTED.rstrip().encode("utf-8-sig")),
    "a post": ("post.md", f"# 풀이\n\n1. 코드\n\n{INDENTED}\n끝\n".encode()),
}


@pytest.mark.parametrize("kind", FILES)
def test_a_patch_applies_and_its_result_passes(cli, kind):
    need("git")
    name, data = FILES[kind]
    file = Path("week 1") / name
    file.parent.mkdir()
    file.write_bytes(data)
    assert cli("check", str(file), "-o", "fix.patch").status == 1 and file.read_bytes() == data
    tools = [["git", "apply", "fix.patch"], ["patch", "-p1", "--binary", "-i", "fix.patch"]]
    results = set()
    for command in filter(lambda each: shutil.which(each[0]), tools):
        file.write_bytes(data)
        subprocess.run(command, check=True, capture_output=True)
        results.add(file.read_bytes())
    (result,) = results
    assert check(file).passed and len(set(data.split(b"\n")) - set(result.split(b"\n"))) == 1
    assert result.count(b"\r") in (0, result.count(b"\n"))


def test_no_patch_is_written_without_a_fix_or_for_a_notebook(cli):
    Path("a.py").write_text("def solution(m, n, puddles):\n    return 0\n")
    Path("a.ipynb").write_text(notebook("import sys", TWO_MISTAKES))
    unmended, refused = (
        cli("check", "a.py", "-o", "a.patch"),
        cli("check", "a.ipynb", "-o", "a.patch"),
    )
    assert "No small change" in unmended.out and "was not written" in unmended.err
    assert refused.status == 2 and "notebook" in refused.err and not Path("a.patch").exists()
    assert [each.lines for each in check("a.ipynb").mistakes] == [[4], [9, 11]]


@pytest.mark.parametrize(
    ("body", "said", "lines"),
    [
        ("    for i in range(n):\n        pass\n", "loop on line 2 is still empty", [2]),
        ("    answer = 0\n", "no loop and no recursion", []),
    ],
)
def test_an_unfinished_attempt_is_told_what_is_missing(body, said, lines):
    report = check_code(f"def solution(m, n, puddles):\n{body}    return 0\n", fix=True)
    assert said in report.notes[0] and "from above or from the left" in report.notes[1]
    assert (report.mistakes[0].lines, report.fix) == (lines, None)


def test_a_pass_builds_no_copy_but_hears_of_shared_rows(monkeypatch):
    monkeypatch.delattr(Runner, "_answer_for_copies")
    report = quickly((ATTEMPTS / "right_by_accident.py").read_text("utf-8"), fix=True)
    assert (report.passed, report.mistakes, report.fix) == (True, [], None)
    assert "Line 3 makes every row the same list" in report.notes[-1]


@pytest.mark.slow
def test_what_a_partial_fix_leaves_is_listed_unconfirmed():
    walks = """\
def solution(m, n, puddles):
    stack, answer = [(1, 1)], 0
    while stack:
        x, y = stack.pop()
        if x > m or y > n or [y, x] in puddles:
            continue
        answer += (x, y) == (m, n)
        stack += [(x + 1, y), (x, y + 1)]
    return answer % 1000000007
"""
    report = quickly(walks, fix=True)
    found = [(each.id, each.confirmed) for each in report.mistakes]
    assert found == [("swapped-xy", True), ("no-memo", False)] and not report.fix.complete
    assert "No complete fix was found" in str(report)


@pytest.mark.parametrize("language", ["py", "js", "java", "cpp"])
@pytest.mark.sampled
def test_copies_are_told_apart_and_a_broken_or_endless_one_only_fails(language):
    text = source(language, "BODY")
    start = text.index("BODY")
    text = text.replace("BODY", "    ")
    end = "" if language == "py" else ";"
    endless = "while m: pass" if language == "py" else "while (m > 0) n++;"
    copies = [
        (Edit(start, start + 4, new),) for new in (f"m = 2{end}", "m = = 1", endless, f"m = 3{end}")
    ]
    with built(language, text) as runner:
        results = runner.answer(Request([Case(5, 2)], time_limit=0.2, copies=copies)).by_copy
    assert [each[Case(5, 2)].number for each in results] == [2, None, None, 3]


def test_a_copy_that_ends_the_process_meets_no_more_cases():
    text = source("py", "m += 0")
    start, cases = text.index("m += 0"), [Case(5, 2), Case(6, 2)]
    copies = [(Edit(start, start + 6, new),) for new in ("import os; os._exit(1)", "m = 3")]
    with built("py", text) as runner:
        fatal, sound = runner.answer(Request(cases, copies=copies)).by_copy
    assert (list(fatal), [got.number for got in sound.values()]) == (cases[:1], [3, 3])


@pytest.mark.parametrize("name", ["overflow_factorial.cpp", "overflow_int_table.java"])
@pytest.mark.sampled
def test_a_lone_overflow_takes_one_build_of_copies(name, monkeypatch):
    suffix = name.rpartition(".")[2]
    need_tools(suffix)
    builds, build = [], Runner._build_together
    monkeypatch.setattr(Runner, "_build_together", lambda *args: builds.append(1) or build(*args))
    report = quickly((ATTEMPTS.with_name("solutions") / suffix / name).read_text("utf-8"))
    assert (report.mistake, len(builds)) == ("overflow", 1)


@pytest.mark.slow
def test_a_program_is_mended(tmp_path):
    need_tools("cpp")
    right = Path(__file__).parents[1] / "solutions" / "cses-1638" / "right_stack_arrays.cpp"
    wrong = (
        right.read_text("utf-8").replace("1000000007", "1000000009").replace("1e9 + 7", "1e9 + 9")
    )
    submission = from_paste(wrong, valid_settings(None, "cses-1638", "cpp", fix=True))
    report = check_submission(submission, SlowHost())
    assert (report.mistake, report.fix.complete) == ("wrong-modulus", True)


LINES = st.lists(st.sampled_from(["a", "b", "  c", "d"]), min_size=1, max_size=8)


@given(LINES, LINES, st.sampled_from(["\n", "\r\n"]))
def test_changes_turn_a_file_into_the_mended_one(old, new, ending):
    before, after = ("\n".join(["first", *lines, ""]) for lines in (old, new))
    changes = hunks_between(before, after)
    assert with_hunks(before.replace("\n", ending), before, changes) == after.replace("\n", ending)
    assert line_before(len(new) + 2, changes) == len(old) + 2


@pytest.mark.slow
def test_another_judges_mark_is_mended():
    right = (ATTEMPTS.parent / "solutions" / "cses-1638" / "right_top_level.py").read_text("utf-8")
    report = check_code(right.replace('"*"', '"#"'), problem="cses-1638", fix=True)
    assert (report.mistake, report.fix.code) == ("puddles-ignored", right)
