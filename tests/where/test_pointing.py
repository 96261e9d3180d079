"""The line to look at when no mistake is named, and the recorder's bounds."""

import pytest
from recorded import record, recorder
from samples import SOLUTIONS

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.requests import Manner, Request, drive
from puddlepath.checking.solution import Solution
from puddlepath.checking.traits import Traits
from puddlepath.checking.where.locate import locate
from puddlepath.languages.probes.plan import MOST_HITS
from puddlepath.problems import PROGRAMMERS, Case

SOURCES = {file.name: file.read_text("utf-8") for file in SOLUTIONS}
WET = Case(3, 3, ((2, 2),))

# A right solution, a slip in it, a failing case, the first wrong cell, and a fact.
SLIPS = [
    ("right_padded.py", "range(1, m + 1)", "range(1, m)", Case(2, 1), [2, 1], "The loops never wrote a count at (2, 1)."),
    ("right_padded.py", "range(1, n + 1)", "range(1, n)", Case(2, 2), [2, 2], "2 routes reach that cell."),
    ("right_padded.py", "continue\n            dp", "break\n            dp", WET, [3, 2], "One route reaches that cell."),
    ("right_padded.py", "return dp[n][m]", "return dp[n][m - 1]", Case(2, 2), None, "Line 12 returned 1."),
    ("right_padded.py", "] + dp[i][j - 1]", "] + dp[i - 1][j - 1]", Case(2, 1), [2, 1], "Line 11 wrote 0 at (2, 1)."),
    ("right_padded.py", "[j, i] in puddles:", "[j, i] in puddles[1:]:", WET, [3, 2], "Line 9 is where the puddles are first used."),
    ("right_border_first.py", "(up + left)", "max(up, left)", Case(2, 2), [2, 2], "Line 19 wrote 1 at (2, 2)."),
    ("right_border_first.py", "[y - 1][x - 1] = -1", "[y - 1][x - 2] = -1", WET, [1, 2], "In your table that place is the cell (1, 2)."),
    ("right_memoised.py", "return 1", "return 2", Case(2, 1), [2, 1], "Line 9 returned 2 for (2, 1)."),
    ("right_bfs.py", "+= ways[r][c]", "= ways[r][c]", Case(2, 2), [2, 2], "Line 15 wrote 1 at (2, 2)."),
    ("right_one_row.py", "row[1] = 1", "row[1] = 2", Case(1, 2), [1, 1], "The counting starts in that cell, from 1."),
    ("right_padded.py", "    return dp", "        return dp", Case(1, 2), None, "Line 12 is inside the loop of line 5, and returned 0 in its first round."),
]  # fmt: skip


def where_of(source, case, suffix="py"):
    with recorder(suffix, source) as made:
        _, outcome, recording = record(made, case)
        assert outcome.number != PROGRAMMERS.answer(case)
        evidence = Evidence(
            problem=PROGRAMMERS,
            solution=Solution(file="a.py", source=source, language="python", traits=Traits()),
            failed=case,
            results={case: outcome},
            recording=recording,
        )
        return drive(locate(evidence, None, False), made.answer)


@pytest.mark.parametrize(("name", "right", "wrong", "case", "cell", "fact"), SLIPS)
def test_it_points_at_the_slip(name, right, wrong, case, cell, fact):
    source = SOURCES[name]
    where = where_of(source.replace(right, wrong, 1), case)
    assert (where.line, where.cell) == (source[: source.index(right)].count("\n") + 1, cell)
    assert fact in where.facts


@pytest.mark.parametrize(
    ("marking", "line"),
    [
        ("mark(dp, puddles)", 3),
        ("puddles = [[x, y] for x, y in puddles]\n    for x, y in puddles: dp[x][y] = None", 8),
        ("for i in range(len(puddles)):\n        a = puddles[i][0]\n        b = puddles[i][1]\n        dp[a][b] = None", 11),
    ],
)  # fmt: skip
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
    assert where_of(source, Case(1, 3, ((1, 2),))).line == line


@pytest.mark.parametrize(("rounds", "ran"), [("n", 3), ("2, n", 1)])
def test_a_row_that_is_used_too_often_or_too_seldom_points_at_its_loop(rounds, ran):
    source = f"""\
def solution(m, n, puddles):
    row = [1] * m
    for y in range({rounds}):
        for x in range(1, m):
            row[x] += row[x - 1]
    return row[-1]
"""
    fact = f"Rounds made by the loop on line 3: {ran}. Rounds that this grid needs: 2."
    where = where_of(source, Case(2, 3))
    assert (where.line, where.facts) == (3, (fact,))


@pytest.mark.parametrize(
    ("right", "wrong", "case", "line"),
    [("x < m", "x < n", Case(2, 1), 4), ("let x = 1", "let x = 0", Case(2, 2), 7)],
)
def test_a_short_border_and_a_read_past_the_edge_point_at_their_own_lines(right, wrong, case, line):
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
    assert where_of(source.replace(right, wrong, 1), case, "js").line == line


def test_comments_and_unused_functions_are_never_pointed_at():
    unused = "def old(m, n, puddles):\n    return [1, 2] in puddles\n"
    source = unused + SOURCES["swapped_xy_membership.py"].replace(
        "1][1] = 1", "1][1] = 1  # puddles[0]"
    )
    assert where_of(source, Case(1, 3, ((1, 2),))).line == 11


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
