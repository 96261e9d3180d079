"""Fill the first row and column, then the inner cells."""

from puddlepath.grid import MOD
from puddlepath.lesson.method import CodeLanguage, Method, Pairs, Steps, Table
from puddlepath.lesson.steps import Step, StepKind
from puddlepath.messages import explaining as words


def solution(m: int, n: int, puddles: Pairs) -> Steps:
    wet = {(x, y) for x, y in puddles}
    ways: Table = {}
    blocked = set(wet)
    top = [(x, 1) for x in range(1, m + 1)]
    side = [(1, y) for y in range(2, n + 1)]
    for x, y in top + side:
        if (x, y) in wet:  # step: border-puddle
            yield Step(StepKind.BORDER_PUDDLE, x, y)
            continue
        if {(x, y - 1), (x - 1, y)} & blocked:
            blocked.add((x, y))  # step: cut-off
            yield Step(StepKind.CUT_OFF, x, y, 0)
        else:
            ways[x, y] = 1  # step: border
            yield Step(StepKind.BORDER, x, y, 1)
    for y in range(2, n + 1):
        for x in range(2, m + 1):
            up, left = (x, y - 1), (x - 1, y)
            if (x, y) in wet:  # step: puddle
                yield Step(StepKind.PUDDLE, x, y)
                continue
            if up in blocked and left in blocked:
                blocked.add((x, y))  # step: both-blocked
                yield Step(StepKind.BOTH_BLOCKED, x, y, 0)
            elif up in blocked:
                ways[x, y] = ways[left]  # step: up-blocked
                yield Step(StepKind.UP_BLOCKED, x, y, ways[left])
            elif left in blocked:
                ways[x, y] = ways[up]  # step: left-blocked
                yield Step(StepKind.LEFT_BLOCKED, x, y, ways[up])
            else:
                ways[x, y] = (ways[up] + ways[left]) % MOD  # step: neither-blocked
                yield Step(StepKind.NEITHER_BLOCKED, x, y, ways[x, y], (ways[up], ways[left]))
    return ways.get((m, n), 0)  # step: finish


JAVA = """\
import java.util.ArrayList;
import java.util.List;

class Solution {
    static final int MOD = 1_000_000_007;

    public int solution(int m, int n, int[][] puddles) {
        boolean[][] wet = new boolean[n + 1][m + 1];
        for (int[] p : puddles) wet[p[1]][p[0]] = true;
        int[][] ways = new int[n + 1][m + 1];
        boolean[][] blocked = new boolean[n + 1][];
        for (int y = 0; y <= n; y++) blocked[y] = wet[y].clone();
        List<int[]> border = new ArrayList<>();
        for (int x = 1; x <= m; x++) border.add(new int[] {x, 1});
        for (int y = 2; y <= n; y++) border.add(new int[] {1, y});
        for (int[] cell : border) {
            int x = cell[0], y = cell[1];
            if (wet[y][x]) continue;  // step: border-puddle
            if (blocked[y - 1][x] || blocked[y][x - 1]) {
                blocked[y][x] = true;  // step: cut-off
            } else {
                ways[y][x] = 1;  // step: border
            }
        }
        for (int y = 2; y <= n; y++) {
            for (int x = 2; x <= m; x++) {
                if (wet[y][x]) continue;  // step: puddle
                int up = ways[y - 1][x], left = ways[y][x - 1];
                if (blocked[y - 1][x] && blocked[y][x - 1]) {
                    blocked[y][x] = true;  // step: both-blocked
                } else if (blocked[y - 1][x]) {
                    ways[y][x] = left;  // step: up-blocked
                } else if (blocked[y][x - 1]) {
                    ways[y][x] = up;  // step: left-blocked
                } else {
                    ways[y][x] = (up + left) % MOD;  // step: neither-blocked
                }
            }
        }
        return ways[n][m];  // step: finish
    }
}
"""

CPP = """\
#include <utility>
#include <vector>
using namespace std;

const int MOD = 1'000'000'007;

int solution(int m, int n, vector<vector<int>> puddles) {
    vector<vector<bool>> wet(n + 1, vector<bool>(m + 1, false));
    for (const auto& p : puddles) wet[p[1]][p[0]] = true;
    vector<vector<int>> ways(n + 1, vector<int>(m + 1, 0));
    vector<vector<bool>> blocked = wet;
    vector<pair<int, int>> border;
    for (int x = 1; x <= m; x++) border.push_back({x, 1});
    for (int y = 2; y <= n; y++) border.push_back({1, y});
    for (auto [x, y] : border) {
        if (wet[y][x]) continue;  // step: border-puddle
        if (blocked[y - 1][x] || blocked[y][x - 1]) {
            blocked[y][x] = true;  // step: cut-off
        } else {
            ways[y][x] = 1;  // step: border
        }
    }
    for (int y = 2; y <= n; y++) {
        for (int x = 2; x <= m; x++) {
            if (wet[y][x]) continue;  // step: puddle
            int up = ways[y - 1][x], left = ways[y][x - 1];
            if (blocked[y - 1][x] && blocked[y][x - 1]) {
                blocked[y][x] = true;  // step: both-blocked
            } else if (blocked[y - 1][x]) {
                ways[y][x] = left;  // step: up-blocked
            } else if (blocked[y][x - 1]) {
                ways[y][x] = up;  // step: left-blocked
            } else {
                ways[y][x] = (up + left) % MOD;  // step: neither-blocked
            }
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
  const blocked = wet.map((row) => [...row]);
  const border = [];
  for (let x = 1; x <= m; x++) border.push([x, 1]);
  for (let y = 2; y <= n; y++) border.push([1, y]);
  for (const [x, y] of border) {
    if (wet[y][x]) continue;  // step: border-puddle
    if (blocked[y - 1][x] || blocked[y][x - 1]) {
      blocked[y][x] = true;  // step: cut-off
    } else {
      ways[y][x] = 1;  // step: border
    }
  }
  for (let y = 2; y <= n; y++) {
    for (let x = 2; x <= m; x++) {
      if (wet[y][x]) continue;  // step: puddle
      const up = ways[y - 1][x], left = ways[y][x - 1];
      if (blocked[y - 1][x] && blocked[y][x - 1]) {
        blocked[y][x] = true;  // step: both-blocked
      } else if (blocked[y - 1][x]) {
        ways[y][x] = left;  // step: up-blocked
      } else if (blocked[y][x - 1]) {
        ways[y][x] = up;  // step: left-blocked
      } else {
        ways[y][x] = (up + left) % MOD;  // step: neither-blocked
      }
    }
  }
  return ways[n][m];  // step: finish
}
"""

BORDER_FIRST = Method(
    id="border-first",
    solution=solution,
    translations={
        CodeLanguage.JAVA: JAVA,
        CodeLanguage.CPP: CPP,
        CodeLanguage.JAVASCRIPT: JAVASCRIPT,
    },
    name=words.BORDER_FIRST,
    idea=words.BORDER_FIRST_IDEA,
    rule=words.BORDER_FIRST_RULE,
    law=words.BORDER_FIRST_LAW,
)
