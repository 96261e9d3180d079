"""Fill a padded table, row by row."""

from puddlepath.grid import MOD
from puddlepath.lesson.method import CodeLanguage, Method, Pairs, Steps, Table
from puddlepath.lesson.steps import Step, StepKind
from puddlepath.messages import explaining as words


def solution(m: int, n: int, puddles: Pairs) -> Steps:
    wet = {(x, y) for x, y in puddles}
    ways = [[0] * (m + 1) for _ in range(n + 1)]
    ways[0][1] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if (x, y) in wet:  # step: puddle
                yield Step(StepKind.PUDDLE, x, y)
                continue
            up, left = ways[y - 1][x], ways[y][x - 1]
            ways[y][x] = (up + left) % MOD  # step: sum
            yield Step(StepKind.SUM, x, y, ways[y][x], (up, left))
    return ways[n][m]  # step: finish


def padding(width: int, height: int) -> Table:
    """Return row 0 and column 0: all 0, but for the 1 above home."""
    top = {(x, 0): 0 for x in range(width + 1)}
    side = {(0, y): 0 for y in range(1, height + 1)}
    return top | side | {(1, 0): 1}


JAVA = """\
class Solution {
    static final int MOD = 1_000_000_007;

    public int solution(int m, int n, int[][] puddles) {
        boolean[][] wet = new boolean[n + 1][m + 1];
        for (int[] p : puddles) wet[p[1]][p[0]] = true;
        int[][] ways = new int[n + 1][m + 1];
        ways[0][1] = 1;
        for (int y = 1; y <= n; y++) {
            for (int x = 1; x <= m; x++) {
                if (wet[y][x]) continue;  // step: puddle
                int up = ways[y - 1][x], left = ways[y][x - 1];
                ways[y][x] = (up + left) % MOD;  // step: sum
            }
        }
        return ways[n][m];  // step: finish
    }
}
"""

CPP = """\
#include <vector>
using namespace std;

const int MOD = 1'000'000'007;

int solution(int m, int n, vector<vector<int>> puddles) {
    vector<vector<bool>> wet(n + 1, vector<bool>(m + 1, false));
    for (const auto& p : puddles) wet[p[1]][p[0]] = true;
    vector<vector<int>> ways(n + 1, vector<int>(m + 1, 0));
    ways[0][1] = 1;
    for (int y = 1; y <= n; y++) {
        for (int x = 1; x <= m; x++) {
            if (wet[y][x]) continue;  // step: puddle
            int up = ways[y - 1][x], left = ways[y][x - 1];
            ways[y][x] = (up + left) % MOD;  // step: sum
        }
    }
    return ways[n][m];  // step: finish
}
"""

JAVASCRIPT = """\
const MOD = 1_000_000_007;

function solution(m, n, puddles) {
  const table = (value) =>
    Array.from({ length: n + 1 }, () => Array(m + 1).fill(value));
  const wet = table(false);
  for (const [x, y] of puddles) wet[y][x] = true;
  const ways = table(0);
  ways[0][1] = 1;
  for (let y = 1; y <= n; y++) {
    for (let x = 1; x <= m; x++) {
      if (wet[y][x]) continue;  // step: puddle
      const up = ways[y - 1][x], left = ways[y][x - 1];
      ways[y][x] = (up + left) % MOD;  // step: sum
    }
  }
  return ways[n][m];  // step: finish
}
"""

BOTTOM_UP = Method(
    id="bottom-up",
    solution=solution,
    translations={
        CodeLanguage.JAVA: JAVA,
        CodeLanguage.CPP: CPP,
        CodeLanguage.JAVASCRIPT: JAVASCRIPT,
    },
    name=words.BOTTOM_UP,
    idea=words.BOTTOM_UP_IDEA,
    rule=words.BOTTOM_UP_RULE,
    law=words.BOTTOM_UP_LAW,
    padding=padding,
)
