"""Spread the counts from home through a queue."""

from collections import deque

from puddlepath.grid import MOD
from puddlepath.lesson.method import CodeLanguage, Method, Pairs, Steps
from puddlepath.lesson.steps import Step, StepKind
from puddlepath.messages import explaining as words


def solution(m: int, n: int, puddles: Pairs) -> Steps:
    wet = {(x, y) for x, y in puddles}
    if (1, 1) in wet:
        return 0  # step: home-flooded
    ways = {(1, 1): 1}
    queue = deque([(1, 1)])  # step: start
    yield Step(StepKind.START, 1, 1, 1)
    while queue:
        here = queue.popleft()  # step: take
        yield Step(StepKind.TAKE, *here, None, (ways[here],))
        for dx, dy in (0, 1), (1, 0):
            x, y = here[0] + dx, here[1] + dy
            if x > m or y > n or (x, y) in wet:
                continue
            if (x, y) not in ways:
                ways[x, y] = ways[here]
                queue.append((x, y))  # step: first-down first-right
                yield Step(StepKind.FIRST_DOWN if dy else StepKind.FIRST_RIGHT, x, y, ways[x, y])
            else:
                had = ways[x, y]
                ways[x, y] = (had + ways[here]) % MOD  # step: again
                yield Step(StepKind.AGAIN, x, y, ways[x, y], (had, ways[here]))
    return ways.get((m, n), 0)  # step: finish


JAVA = """\
import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    static final int MOD = 1_000_000_007;
    static final int[][] MOVES = {{0, 1}, {1, 0}};

    public int solution(int m, int n, int[][] puddles) {
        boolean[][] wet = new boolean[n + 1][m + 1];
        for (int[] p : puddles) wet[p[1]][p[0]] = true;
        if (wet[1][1]) return 0;  // step: home-flooded
        int[][] ways = new int[n + 1][m + 1];
        boolean[][] seen = new boolean[n + 1][m + 1];
        Queue<int[]> queue = new ArrayDeque<>();
        ways[1][1] = 1;
        queue.add(new int[] {1, 1});  // step: start
        while (!queue.isEmpty()) {
            int[] from = queue.remove();  // step: take
            int here = ways[from[1]][from[0]];
            for (int[] move : MOVES) {
                int x = from[0] + move[0], y = from[1] + move[1];
                if (x > m || y > n || wet[y][x]) continue;
                if (!seen[y][x]) {
                    seen[y][x] = true;
                    ways[y][x] = here;
                    queue.add(new int[] {x, y});  // step: first-down first-right
                } else {
                    ways[y][x] = (ways[y][x] + here) % MOD;  // step: again
                }
            }
        }
        return ways[n][m];  // step: finish
    }
}
"""

CPP = """\
#include <queue>
#include <utility>
#include <vector>
using namespace std;

const int MOD = 1'000'000'007;
const pair<int, int> MOVES[] = {{0, 1}, {1, 0}};

int solution(int m, int n, vector<vector<int>> puddles) {
    vector<vector<bool>> wet(n + 1, vector<bool>(m + 1, false));
    for (const auto& p : puddles) wet[p[1]][p[0]] = true;
    if (wet[1][1]) return 0;  // step: home-flooded
    vector<vector<int>> ways(n + 1, vector<int>(m + 1, 0));
    vector<vector<bool>> seen(n + 1, vector<bool>(m + 1, false));
    queue<pair<int, int>> waiting;
    ways[1][1] = 1;
    waiting.push({1, 1});  // step: start
    while (!waiting.empty()) {
        auto [fromX, fromY] = waiting.front();  // step: take
        waiting.pop();
        int here = ways[fromY][fromX];
        for (auto [dx, dy] : MOVES) {
            int x = fromX + dx, y = fromY + dy;
            if (x > m || y > n || wet[y][x]) continue;
            if (!seen[y][x]) {
                seen[y][x] = true;
                ways[y][x] = here;
                waiting.push({x, y});  // step: first-down first-right
            } else {
                ways[y][x] = (ways[y][x] + here) % MOD;  // step: again
            }
        }
    }
    return ways[n][m];  // step: finish
}
"""

JAVASCRIPT = """\
const MOD = 1_000_000_007;
const MOVES = [[0, 1], [1, 0]];

function solution(m, n, puddles) {
  const table = (value) =>
    Array.from({ length: n + 1 }, () => Array(m + 1).fill(value));
  const wet = table(false);
  for (const [x, y] of puddles) wet[y][x] = true;
  if (wet[1][1]) return 0;  // step: home-flooded
  const ways = table(0);
  const seen = table(false);
  ways[1][1] = 1;
  const queue = [[1, 1]];  // step: start
  while (queue.length > 0) {
    const [fromX, fromY] = queue.shift();  // step: take
    const here = ways[fromY][fromX];
    for (const [dx, dy] of MOVES) {
      const x = fromX + dx, y = fromY + dy;
      if (x > m || y > n || wet[y][x]) continue;
      if (!seen[y][x]) {
        seen[y][x] = true;
        ways[y][x] = here;
        queue.push([x, y]);  // step: first-down first-right
      } else {
        ways[y][x] = (ways[y][x] + here) % MOD;  // step: again
      }
    }
  }
  return ways[n][m];  // step: finish
}
"""

BFS = Method(
    id="bfs",
    solution=solution,
    translations={
        CodeLanguage.JAVA: JAVA,
        CodeLanguage.CPP: CPP,
        CodeLanguage.JAVASCRIPT: JAVASCRIPT,
    },
    name=words.BFS,
    idea=words.BFS_IDEA,
    rule=words.BFS_RULE,
    law=words.BFS_LAW,
    has_queue=True,
)
