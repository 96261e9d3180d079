"""The line to look at when no mistake is named, and the recorder's bounds."""

import pytest
from recorded import record, recorder
from samples import SOLUTIONS, SlowHost, need_tools

from puddlepath import check_code
from puddlepath.checking.requests import Manner, Request
from puddlepath.languages.probes.plan import MOST_HITS
from puddlepath.problems import Case
from puddlepath.running.check import check_submission
from puddlepath.submission.settings import valid_settings
from puddlepath.submission.submission import from_paste

SOURCES = {file.name: file.read_text("utf-8") for file in SOLUTIONS}
WET = Case(3, 3, ((2, 2),))

# A right solution, a slip in it, and a fact of the report.
SLIPS = [
    ("right_padded.py", "range(1, m + 1)", "range(1, m)", "One route reaches that cell."),
    ("right_padded.py", "range(1, n + 1)", "range(1, n)", None),
    ("right_padded.py", "continue\n            dp", "break\n            dp", "No line worked (2, 2) out, so it kept its first value, 0."),
    ("right_padded.py", "return dp[n][m]", "return dp[n][m - 1]", None),
    ("right_padded.py", "] + dp[i][j - 1]", "] + dp[i - 1][j - 1]", "The count of (1, 1) was never added to (2, 1)."),
    ("right_padded.py", "[j, i] in puddles:", "[j, i] in puddles[1:]:", "Line 11 gave (1, 3) the value 1 from (1, 2), which is a puddle."),
    ("right_border_first.py", "(up + left)", "max(up, left)", "The count of (2, 1) was never added to (2, 2)."),
    ("right_border_first.py", "[y - 1][x - 1] = -1", "[y - 1][x - 2] = -1", None),
    ("right_memoised.py", "return 1", "return 2", "Line 9 gave (1, 2) the value 2 without reading a neighbour's count."),
    ("right_bfs.py", "+= ways[r][c]", "= ways[r][c]", "(2, 2) had the count of (1, 2), and line 15 wrote over it."),
    ("right_one_row.py", "row[1] = 1", "row[1] = 2", "The counting starts in that cell, from 1."),
    ("right_padded.py", "    return dp", "        return dp", None),
]  # fmt: skip


def where_of(source, language="python"):
    need_tools("js" if language == "javascript" else "py")
    submission = from_paste(source, valid_settings(None, None, language))
    return check_submission(submission, SlowHost()).where


@pytest.mark.parametrize(("name", "right", "wrong", "fact"), SLIPS)
@pytest.mark.sampled
def test_it_points_at_the_slip(name, right, wrong, fact):
    source = SOURCES[name]
    where = where_of(source.replace(right, wrong, 1))
    assert where.line == source[: source.index(right)].count("\n") + 1
    assert where.table and (fact is None or fact in where.facts)


@pytest.mark.parametrize(
    ("marking", "line"),
    [
        ("mark(dp, puddles)", 3),
        ("puddles = [[x, y] for x, y in puddles]\n    for x, y in puddles: dp[x][y] = None", 9),
        ("for i in range(len(puddles)):\n        a = puddles[i][0]\n        b = puddles[i][1]\n        dp[a][b] = None", 9),
    ],
)  # fmt: skip
@pytest.mark.sampled
def test_the_puddles_are_followed_to_their_first_real_use(marking, line):
    source = f"""\
def mark(table, wet):
    for x, y in wet:
        table[x][y] = None


def solution(m, n, puddles):
    dp = [[0] * 9 for _ in range(9)]
    {marking}
    dp[0][1] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if dp[y][x] is not None:
                dp[y][x] = (dp[y - 1][x] or 0) + (dp[y][x - 1] or 0)
    return dp[n][m]
"""
    assert where_of(source).line == line


@pytest.mark.parametrize("rounds", ["n", "2, n"])
def test_a_row_that_is_used_too_often_or_too_seldom_points_at_its_loop(rounds):
    source = f"""\
def solution(m, n, puddles):
    row = [1] * m
    for y in range({rounds}):
        for x in range(1, m):
            row[x] += row[x - 1]
    return row[-1]
"""
    report = check_code(source.replace("solution(m, n, puddles)", "uniquePaths(m, n)"))
    assert report.where.line == 3


@pytest.mark.parametrize(
    ("right", "wrong", "line"), [("x < m", "x < n", 4), ("let x = 1", "let x = 0", 7)]
)
@pytest.mark.slow
def test_a_short_border_and_a_read_past_the_edge_point_at_their_own_lines(right, wrong, line):
    source = """\
function solution(m, n, puddles) {
  const dp = Array.from({ length: n }, () => Array(m).fill(0))
  for (let y = 0; y < n; y++) dp[y][0] = 1
  for (let x = 0; x < m; x++) dp[0][x] = 1
  for (let y = 1; y < n; y++)
    for (let x = 1; x < m; x++) {
      const left = dp[y][x - 1]
      dp[y][x] = left + dp[y - 1][x]
    }
  return dp[n - 1][m - 1]
}
"""
    assert where_of(source.replace(right, wrong, 1), "javascript").line == line


def test_comments_and_unused_functions_are_never_pointed_at():
    unused = "def old(m, n, puddles):\n    return [1, 2] in puddles\n"
    source = unused + SOURCES["swapped_xy_membership.py"].replace(
        "1][1] = 1", "1][1] = 1  # puddles[0]"
    )
    assert where_of(source).line == 11


def test_an_endless_run_is_cut_off_and_gives_no_table(monkeypatch):
    monkeypatch.setattr("puddlepath.running.runner.RECORDED_SECONDS", 0.5)
    source = "def solution(m, n, puddles):\n    a = [0]\n    while True:\n        a[0] += 1\n"
    with recorder("py", source) as made:
        _, outcome, recording = record(made, WET)
    assert outcome.exhausted and not recording.complete and len(recording.writes) == MOST_HITS


def test_a_copy_that_does_not_build_gives_no_recording():
    source = "class Solution { byte b() { return 1; } int solution(int m, int n, int[][] p) { return 0; } }"
    with recorder("java", source) as made:
        reply = made.answer(Request([WET], Manner.RECORDED))
    assert (reply.results, reply.recording) == ({}, None)
