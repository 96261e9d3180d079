"""What happened to the first wrong cell, for each kind and each way of filling a table."""

import pytest
from samples import checked

from puddlepath.messages import translate

LOOPS = {
    "py": """\
def solution(m, n, puddles):
    t = [[0] * (m + 2) for _ in range(n + 2)]
    t[1][1] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if x + y == 2 or [x, y] in puddles: continue
            BODY
    return t[n][m] % 1000000007
""",
    "js": """\
function solution(m, n, puddles) {
  const t = Array.from({ length: n + 2 }, () => Array(m + 2).fill(0)); t[1][1] = 1;
  for (let y = 1; y <= n; y++) for (let x = 1; x <= m; x++) {
    if (x + y == 2 || puddles.some((p) => p[0] == x && p[1] == y)) continue;
    BODY;
  }
  return t[n][m];
}
""",
    "java": """\
class Solution { public int solution(int m, int n, int[][] puddles) {
  int[][] t = new int[n + 2][m + 2], wet = new int[n + 2][m + 2]; t[1][1] = 1;
  for (int[] p : puddles) wet[p[1]][p[0]] = 1;
  for (int y = 1; y <= n; y++) for (int x = 1; x <= m; x++) {
    if (x + y == 2 || wet[y][x] == 1) continue;
    BODY;
  }
  return t[n][m];
} }
""",
    "cpp": """\
#include <vector>
int t[102][102], wet[102][102];
int solution(int m, int n, std::vector<std::vector<int>> puddles) {
  for (auto p : puddles) wet[p[1]][p[0]] = 1;
  t[1][1] = 1;
  for (int y = 1; y <= n; y++) for (int x = 1; x <= m; x++) {
    if (x + y == 2 || wet[y][x] == 1) continue;
    BODY;
  }
  return t[n][m];
}
""",
}
SUM = "t[y][x] = t[y - 1][x] + t[y][x - 1]"
BODIES = {  # the cell, the kind and the source
    "t[y][x] += t[y - 1][x] + t[y][x - 1] + t[y - 1][x - 1]": ([2, 2], "wrong-source", [1, 1]),
    "t[y][x] += t[y - 1][x]; t[y][x] += t[y][x - 1]; t[y][x] += t[y][x - 1]": ([2, 1], "twice", [1, 1]),
    "t[y][x] = t[y - 1][x] + t[y][x - 1] * (3 - y)": ([2, 1], "arithmetic", None),
}  # fmt: skip
RECURSION = """\
def solution(m, n, puddles):
    memo = {}
    def ways(x, y):
        if x < 1 or y < 1 or [x, y] in puddles: return 0
        if x + y == 2: return 1
        if (x, y) not in memo:
            memo[x, y] = ways(x - 1, y) + ways(x, y - 1)
        return memo[x, y]
    return ways(m, n) % 1000000007
"""
ROW = """\
def solution(m, n, puddles):
    row = [0, 1] + [0] * m
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            row[x] = 0 if [x, y] in puddles else row[x] + row[x - 1]
    return row[m] % 1000000007
"""
TABLE = LOOPS["py"].replace("BODY", SUM)
SLIPS = {  # right code, a piece of it, the slip; then the cell, the kind and the source
    "never-computed": (TABLE, "range(1, m + 1)", "range(2, m + 1)", [1, 2], None),
    "set": (TABLE, "x + y == 2 or ", "", [1, 1], None),
    "too-early": (TABLE, "range(1, m + 1)", "range(m, 0, -1)", [3, 1], [2, 1]),
    "leftover": (TABLE, SUM, "t[y][x] = 1; " + SUM.replace("=", "+="), [1, 2], None),
    "unreduced": (TABLE, " % 1000000007", "", [16, 19], None),
    "wrong-source": (RECURSION, "y - 1)", "y - 1) + ways(x - 1, y - 1)", [2, 2], [1, 1]),
    "missing": (RECURSION, "ways(x, y - 1)", "(0 if x == y == 2 else ways(x, y - 1))", [2, 2], [2, 1]),
    "puddle": (ROW, "= 0 if", "= row[x] if", [1, 3], [1, 2]),
}  # fmt: skip


def cause_in(report):
    where = report.where.as_json()
    assert all(translate(fact, "ko") != fact for fact in report.where.cause.facts)
    return where["cell"], where["cause"]["kind"], where["cause"]["source"]


@pytest.mark.parametrize("language", LOOPS)
@pytest.mark.parametrize("body", BODIES)
@pytest.mark.sampled
def test_every_language_shows_the_same_cause(tmp_path, language, body):
    text = LOOPS[language].replace("BODY", body)
    assert cause_in(checked(tmp_path, language, text)) == BODIES[body]


@pytest.mark.parametrize("kind", SLIPS)
def test_each_kind(tmp_path, kind):
    right, piece, slip, cell, source = SLIPS[kind]
    report = checked(tmp_path, "py", right.replace(piece, slip))
    assert cause_in(report) == (cell, kind, source)
    assert report.where.cause.facts[-1] in " ".join(str(report).split())


def test_a_mistake_that_no_edit_mends_takes_its_title_and_hint_from_the_cause(tmp_path):
    text = TABLE.replace(SUM, "t[y][x] = min(t[y - 1][x], len([x])) + t[y][x - 1]")
    report = checked(tmp_path, "py", text)
    found, cause = report.mistakes[0], report.where.cause
    assert (found.title, found.hint) == (cause.title, cause.hint)


def test_a_table_that_gives_no_result_is_not_shifted_to_fit(tmp_path):
    text = TABLE.replace("t[1][1] = 1", "t[0][1] = t[1][0] = 1").replace("x + y == 2 or ", "")
    report = checked(tmp_path, "py", text.replace("t[n][m] % 1000000007", "0"))
    assert report.where.cell in (None, [1, 1])
