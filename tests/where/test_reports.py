"""What the command shows of a solution's inside: in the terminal, as JSON and as a page."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from rich.cells import cell_len

from puddlepath import check, check_code
from puddlepath.drawing.reports import transcript
from puddlepath.web import document

PYTHON = Path(__file__).parents[1] / "solutions" / "python"
MARKUP = "</script><b>[red]"
HOSTILE = f"""\
def solution(m, n, puddles):
    print("{MARKUP}\\x1b[2J", m, n)  # \x1b[2J
    dp = [[0] * (m + 1) for _ in range(n + 1)]
    dp[0][1] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            dp[y][x] = dp[y - 1][x] + dp[y][x - 1]
    for x, y in puddles:
        dp[y][x] = "{MARKUP}\x1b"
    return dp[n][m]
"""


@pytest.fixture(scope="module")
def overflow():
    return check(PYTHON / "overflow_numpy_int64.py")


def test_json_and_the_page(cli):
    run = cli("check", PYTHON / "marker_leak_minus_one.py", "--json", "-o", "a.html")
    table = [["1", "-1"], ["-1", "-1"]]
    cause = {"kind": "puddle", "source": [1, 2]}
    where = {"line": 12, "cell": [2, 2], "table": table, "cause": cause}
    assert json.loads(run.out)["where"] == where
    page = Path("a.html").read_text("utf-8")
    assert "Line 12 wrote -1 at (2, 2). No route reaches that cell." in page


def test_a_page_takes_one_solution(cli):
    run = cli("check", PYTHON / "right_bfs.py", PYTHON / "right_padded.py", "-o", "a.html")
    assert run.status == 2 and "one solution" in run.err and not Path("a.html").exists()


def test_a_page_with_nothing_to_replay_still_has_the_report(overflow):
    page = document.of_report(replace(overflow, where=None, file="<i>.py"), "ko")
    assert "정수 오버플로" in page and "<i>." not in page


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize("width", [60, 80, 120])
def test_a_large_table_shows_the_part_round_the_wrong_cell(overflow, lang, width):
    lines = transcript.as_text(overflow, lang, width).split("\n")
    theirs, right = "[-8457053321527274480]", "[9989690752182277136]"
    rows = [line for line in lines if line.startswith(" 38 │")]
    assert [cell for row in rows for cell in (theirs, right) if cell in row] == [theirs, right]
    assert len(rows) == (1 if width == 120 else 2) and max(map(cell_len, lines)) <= width


def test_their_code_values_and_prints_stay_text():
    report = check_code(HOSTILE, language="python")
    text, page = str(report), document.of_report(report, "en")
    assert "Your code printed:" in text and text.count(MARKUP) >= 2
    assert "\x1b" not in text and MARKUP not in page


def test_a_run_that_the_recorder_changes_is_not_shown():
    source = (PYTHON / "marker_leak_minus_one.py").read_text("utf-8")
    peeking = source.replace("return dp", "return 5 * ('puddlepath_probe' in globals()) + dp")
    report = check_code(peeking)
    assert (report.verdict, report.mistake, report.where.table) == ("wrong", "marker-leak", None)


def test_a_notebook_counts_lines_within_the_cell(tmp_path):
    source = (PYTHON / "swapped_xy_membership.py").read_text("utf-8")
    cells = [{"cell_type": "code", "source": text} for text in ("a = 1\nb = 2\n", source)]
    file = tmp_path / "a.ipynb"
    file.write_text(json.dumps({"nbformat": 4, "metadata": {}, "cells": cells}))
    report = check(file)
    assert report.where.line == 9 and "Line 9 uses" in report.where.facts[0]
    assert "Line 9 of cell 2: " in str(report) and ">  9 │ if [i, j] in" in str(report)


@pytest.mark.slow
def test_a_program_is_told_of_the_count_in_its_blocked_start():
    file = PYTHON.parent / "cses-1638" / "start_not_checked.py"
    where = check(file, problem="cses-1638").where
    assert (where.cell, where.table) == ([1, 1], [["1"]])
    assert where.excerpt(0)[where.line].strip() == "dp[1][1] = 1"


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_the_first_lines_give_the_verdict_and_every_mistake(lang):
    report = check(PYTHON.parents[1] / "attempts" / "swap_and_marker.py")
    top = transcript.as_text(report, lang, 80).split("\n")[1:5]
    for found, line in zip(report.mistakes, top, strict=False):
        assert found.id in line and str(found.lines[0]) in line
    assert len(report.mistakes) == 2


def test_a_swap_is_shown_where_the_puddle_can_land():
    report = check(PYTHON / "swapped_xy_membership.py")
    example = report.counterexample
    ((x, y),) = example.puddles
    assert example.expected > 0 and report.where.cell == [y, x] and not example.smallest
    assert len(str(report).split("\n")) < 28 and "Smallest" not in str(report)


def test_a_pass_says_what_to_do_next(cli):
    assert "submit it on Programmers" in cli("check", PYTHON / "right_padded.py").out


def test_a_method_that_must_change_leads_to_its_lesson(cli):
    out = cli("check", PYTHON.parent / "javascript" / "no_memo_recursion.js").out
    (command,) = [line.split()[1:] for line in out.split("\n") if "puddlepath explain" in line]
    assert {"memo", "javascript"} <= set(command) and cli(*command).status == 0


def test_a_page_has_the_fix_only_on_request(cli):
    for flags, has_fix in ([], False), (["--fix"], True):
        cli("check", PYTHON / "swapped_xy_membership.py", "-o", "a.html", *flags)
        assert ("<ins>" in Path("a.html").read_text("utf-8")) == has_fix
