"""Walk the routes, and remember each cell's answer."""

from puddlepath.grid import MOD
from puddlepath.lesson.method import CodeLanguage, Method, Pairs, Steps, Table
from puddlepath.lesson.steps import Step, StepKind
from puddlepath.messages import explaining as words


def solution(m: int, n: int, puddles: Pairs) -> Steps:
    wet = {(x, y) for x, y in puddles}
    known: Table = {}

    def routes(x: int, y: int) -> Steps:
        if (x, y) in known:  # step: call
            yield Step(StepKind.HIT, x, y, None, (known[x, y],))
            return known[x, y]  # step: hit
        yield Step(StepKind.CALL, x, y)
        if (x, y) == (m, n):
            known[x, y] = 1
            yield Step(StepKind.SCHOOL, x, y, 1)
            return 1  # step: school
        down = right = 0
        if y < n and (x, y + 1) not in wet:
            down = yield from routes(x, y + 1)
        if x < m and (x + 1, y) not in wet:
            right = yield from routes(x + 1, y)
        known[x, y] = (down + right) % MOD  # step: store
        yield Step(StepKind.STORE, x, y, known[x, y], (down, right))
        return known[x, y]

    if (1, 1) in wet:
        return 0  # step: home-flooded
    return (yield from routes(1, 1))  # step: finish


JAVA = """\
import java.util.Arrays;

class Solution {
    static final int MOD = 1_000_000_007;
    static final int UNKNOWN = -1;
    int m, n;
    boolean[][] wet;
    int[][] known;

    int routes(int x, int y) {
        if (known[y][x] != UNKNOWN) {  // step: call
            return known[y][x];  // step: hit
        }
        if (x == m && y == n) {
            known[y][x] = 1;
            return 1;  // step: school
        }
        int down = 0, right = 0;
        if (y < n && !wet[y + 1][x]) down = routes(x, y + 1);
        if (x < m && !wet[y][x + 1]) right = routes(x + 1, y);
        known[y][x] = (down + right) % MOD;  // step: store
        return known[y][x];
    }

    public int solution(int m, int n, int[][] puddles) {
        this.m = m;
        this.n = n;
        wet = new boolean[n + 1][m + 1];
        for (int[] p : puddles) wet[p[1]][p[0]] = true;
        known = new int[n + 1][m + 1];
        for (int[] row : known) Arrays.fill(row, UNKNOWN);
        if (wet[1][1]) return 0;  // step: home-flooded
        return routes(1, 1);  // step: finish
    }
}
"""

CPP = """\
#include <vector>
using namespace std;

const int MOD = 1'000'000'007;
const int UNKNOWN = -1;
vector<vector<bool>> wet;
vector<vector<int>> known;

int routes(int x, int y, int m, int n) {
    if (known[y][x] != UNKNOWN) {  // step: call
        return known[y][x];  // step: hit
    }
    if (x == m && y == n) {
        known[y][x] = 1;
        return 1;  // step: school
    }
    int down = 0, right = 0;
    if (y < n && !wet[y + 1][x]) down = routes(x, y + 1, m, n);
    if (x < m && !wet[y][x + 1]) right = routes(x + 1, y, m, n);
    known[y][x] = (down + right) % MOD;  // step: store
    return known[y][x];
}

int solution(int m, int n, vector<vector<int>> puddles) {
    wet.assign(n + 1, vector<bool>(m + 1, false));
    for (const auto& p : puddles) wet[p[1]][p[0]] = true;
    known.assign(n + 1, vector<int>(m + 1, UNKNOWN));
    if (wet[1][1]) return 0;  // step: home-flooded
    return routes(1, 1, m, n);  // step: finish
}
"""

JAVASCRIPT = """\
const MOD = 1_000_000_007;

function solution(m, n, puddles) {
  const table = (value) =>
    Array.from({ length: n + 1 }, () => Array(m + 1).fill(value));
  const wet = table(false);
  for (const [x, y] of puddles) wet[y][x] = true;
  const known = table(null);

  function routes(x, y) {
    if (known[y][x] !== null) {  // step: call
      return known[y][x];  // step: hit
    }
    if (x === m && y === n) {
      known[y][x] = 1;
      return 1;  // step: school
    }
    const down = y < n && !wet[y + 1][x] ? routes(x, y + 1) : 0;
    const right = x < m && !wet[y][x + 1] ? routes(x + 1, y) : 0;
    known[y][x] = (down + right) % MOD;  // step: store
    return known[y][x];
  }

  if (wet[1][1]) return 0;  // step: home-flooded
  return routes(1, 1);  // step: finish
}
"""

MEMO = Method(
    id="memo",
    solution=solution,
    translations={
        CodeLanguage.JAVA: JAVA,
        CodeLanguage.CPP: CPP,
        CodeLanguage.JAVASCRIPT: JAVASCRIPT,
    },
    name=words.MEMO,
    idea=words.MEMO_IDEA,
    rule=words.MEMO_RULE,
    law=words.MEMO_LAW,
    recursive=True,
)
