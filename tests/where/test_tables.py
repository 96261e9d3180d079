"""The recorded table of a right solution is the true one, however the solution keeps it."""

import random

import pytest
from naive import from_home, to_school
from recorded import record, recorder
from samples import SOLUTIONS, expectation

from puddlepath import Grid
from puddlepath.checking.table.inside import plain_grid, read_table
from puddlepath.problems import PROGRAMMERS
from puddlepath.problems.generators import scattered

RIGHT = [file for file in SOLUTIONS if expectation(file)[0] == "pass"]
SEEDED = [scattered(random.Random(1), 7, 5, 3), scattered(random.Random(2), 3, 8, 2)]

SHAPES = {
    "decorator.py": """
from __future__ import annotations
from functools import lru_cache
def solution(m: int, n: int, puddles: list[list[int]]) -> int:
    '''A docstring.'''
    @lru_cache(None)
    def f(depth, cell):
        r, c = cell
        if r < 0 or c < 0 or [c + 1, r + 1] in puddles: return 0
        return 1 if r == c == 0 else f(depth, (r - 1, c)) + f(depth, (r, c - 1))
    return f(7, (n - 1, m - 1))
print(solution(9, 9, [[2, 2]]))
""",
    "rows_in_turn.py": """
def solution(m, n, puddles):
    dp = [[0] * (m + 1) for _ in range(2)]
    for i in range(1, n + 1):
        for j in range(1, m + 1):
            dp[i % 2][j] = 0 if [j, i] in puddles else dp[i % 2][j - 1] + dp[1 - i % 2][j] + (i == j == 1)
    return dp[n % 2][-1]
""",
    "new_column_each_time.py": """
def solution(m, n, puddles):
    before = [0] * (n - 1) + [1]
    for x in reversed(range(m)):
        now = [0] * (n + 1)
        for y in reversed(range(n)):
            if [x + 1, y + 1] not in puddles:
                now[y], _ = before[y] + now[y + 1], before[:1]
        before = now
    return before[0]
""",
    "attribute_and_numpy.py": """
import numpy as np
class 지도:
    def __init__(self, m, n): self.표 = np.zeros((n + 1, m + 1))  # 한글
def solution(m, n, puddles):
    a = 지도(m, n); a.표[0, 1] = 1
    for y, x in np.ndindex(n, m):
        if [x + 1, y + 1] not in puddles:
            a.표[y + 1, x + 1] = a.표[y, x + 1] + a.표[y + 1, x]
            print(f"{a.표[y, x]!r:>4}")
    return int(a.표[n, m])
""",
    "filled_by_a_loop.py": """
def solution(m, n, puddles):
    memo = {}
    for y in range(n + 2):
        for x in range(m + 2):
            memo[f"{y}-{x}"] = None
    def go(here):
        x, y = here.real, here.imag
        key = "%d-%d" % (y, x)
        if x < 1 or y < 1 or [x, y] in puddles: return 0
        if memo[key] is None:
            memo[key] = 1 if x == y == 1 else go(here - 1) + go(here - 1j)
        return memo[key]
    return go(complex(m, n))
""",
    "no_semicolons.js": """
const solution = (m, n, puddles) => {
  const ways = new Map([['1,0', 1]]), steps = [x => x - 1]   // 한글
  let pair = [0, 1]
  ;[pair[0], pair[1]] = [pair[1], pair[0]]
  delete pair[0]
  const at = ({x, y}, none = 0) => ways.get(`${x},${y}`) ?? none
  for (let y = 1; y <= n; y++) for (let x = 1; x <= m; x++) {
    pair[1]++
    pair[1] += 1
    if (!puddles.some(p => p[0] == x && p[1] == y))
      ways.set(`${x},${y}`, at({x: steps[0](x), y}) + at({x, y: y - 1}))
  }
  return[at({x: m, y: n})][0]
}
console.log(solution(9, 9, []))
""",
    "lists.java": """
import java.util.*;
class Solution {
    static final char[] MARKS = {'.', '#'};
    Solution() { this(0); }
    Solution(int unused) {}
    static Comparator<int[]> order(int... unused) { return (a, b) -> a[0] - b[0]; }
    static <T> List<T> none() { return new ArrayList<>(); }
    public int solution(int m, int n, int[][] puddles) {
        Arrays.sort(puddles, order());
        char[][] map = new char[n + 1][m + 1];
        for (int[] p : puddles) map[p[1]][p[0]] = MARKS[1];
        List<List<Long>> dp = none();
        for (int i = 0; i <= n; i++) dp.add(new ArrayList<>(Collections.nCopies(m + 1, 0L)));
        dp.get(0).set(1, 1L);
        rows: for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) switch (map[i][j]) {
                case '#': if (j == m) continue rows; break;
                default: dp.get(i).set(j, dp.get(i - 1).get(j) + /* left */ dp.get(i).get(j - 1));
            }
        return (int) (long) dp.get(n).get(m);
    }
}
""",
    "macros.cpp": """
#include <vector>
#include <cstring>
#define rep(i, a, b) for (int i = (a); i <= (b); i++)
using namespace std;
constexpr int twice(int k) { return 2 * k; }
struct Cell { int x, y; bool operator<(const Cell& o) const { return x < o.x; } };
Cell home() { return {1, 1}; }
void nothing(int) { return; }
int map[twice(51)][102];
int solution(int m, int n, vector<vector<int>> puddles) {
    vector<vector<bool>> wet(n + 1, vector<bool>(m + 1));
    memset(&map[0][0], 0, sizeof(map[0]));
    for (auto& p : puddles) wet[p[1]][p[0]] = true;
    vector<vector<long long>> dp(n + 1, vector<long long>(m + 1));
    auto sum = [&](auto y, int x) { return dp[y - 1][x] + dp.at(y).at(x - 1); };
    dp[0][home().x]++;
    rep(y, 1, n) {
        rep(x, 1, (int)dp[y].size() - 1) dp.at(y).at(x) = wet[y][x] ? 0 : sum(y, x);
    }
    return dp[n][m];
}
""",
}


def assert_true_tables(suffix, source):
    with recorder(suffix, source) as made:
        plain = record(made, plain_grid(PROGRAMMERS))
        runs = [record(made, case) for case in SEEDED]
    for run in runs:
        assert run.outcome.number == PROGRAMMERS.answer(run.case) > 0
        table, grid = read_table(run, plain, PROGRAMMERS), Grid(*run.case)
        forwards, backwards = from_home(grid), to_school(grid)
        true = backwards if table.layout.from_school else forwards
        on_a_route = [cell for cell in forwards if forwards[cell] and backwards[cell]]
        assert {cell: table.values.get(cell) for cell in on_a_route} == {
            cell: str(true[cell]) for cell in on_a_route
        }
        assert table.faults == []


@pytest.mark.parametrize(
    "file", [f for f in RIGHT if "formula" not in f.name], ids=lambda f: f.name
)
@pytest.mark.sampled
def test_the_right_solutions(file):
    assert_true_tables(file.suffix[1:], file.read_text("utf-8"))


@pytest.mark.parametrize("name", SHAPES)
@pytest.mark.sampled
def test_other_ways_to_write_one(name):
    assert_true_tables(name.split(".")[1], SHAPES[name])


def test_a_formula_has_no_table():
    (file,) = [file for file in RIGHT if file.name == "right_formula.py"]
    with recorder("py", file.read_text("utf-8")) as made:
        plain = record(made, plain_grid(PROGRAMMERS))
        assert read_table(record(made, SEEDED[0]), plain, PROGRAMMERS) is None
