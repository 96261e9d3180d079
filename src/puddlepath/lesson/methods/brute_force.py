"""Walk every route, and remember nothing."""

from puddlepath.grid import MOD
from puddlepath.lesson.method import CodeLanguage, Method, Pairs, Steps
from puddlepath.lesson.methods.memo import MEMO
from puddlepath.lesson.steps import Step, StepKind
from puddlepath.messages import explaining as words


def solution(m: int, n: int, puddles: Pairs) -> Steps:
    wet = {(x, y) for x, y in puddles}

    def routes(x: int, y: int) -> Steps:  # step: enter
        yield Step(StepKind.ENTER, x, y)
        if (x, y) == (m, n):
            yield Step(StepKind.SCHOOL, x, y, 1)
            return 1  # step: school
        down = right = 0
        if y < n and (x, y + 1) not in wet:
            down = yield from routes(x, y + 1)
        if x < m and (x + 1, y) not in wet:
            right = yield from routes(x + 1, y)
        total = (down + right) % MOD
        yield Step(
            StepKind.RETURN if down or right else StepKind.DEAD_END, x, y, total, (down, right)
        )
        return total  # step: return dead-end

    if (1, 1) in wet:
        return 0  # step: home-flooded
    return (yield from routes(1, 1))  # step: finish


JAVA = """\
class Solution {
    static final int MOD = 1_000_000_007;
    int m, n;
    boolean[][] wet;

    int routes(int x, int y) {  // step: enter
        if (x == m && y == n) return 1;  // step: school
        int down = 0, right = 0;
        if (y < n && !wet[y + 1][x]) down = routes(x, y + 1);
        if (x < m && !wet[y][x + 1]) right = routes(x + 1, y);
        return (down + right) % MOD;  // step: return dead-end
    }

    public int solution(int m, int n, int[][] puddles) {
        this.m = m;
        this.n = n;
        wet = new boolean[n + 1][m + 1];
        for (int[] p : puddles) wet[p[1]][p[0]] = true;
        if (wet[1][1]) return 0;  // step: home-flooded
        return routes(1, 1);  // step: finish
    }
}
"""

CPP = """\
#include <vector>
using namespace std;

const int MOD = 1'000'000'007;
vector<vector<bool>> wet;

int routes(int x, int y, int m, int n) {  // step: enter
    if (x == m && y == n) return 1;  // step: school
    int down = 0, right = 0;
    if (y < n && !wet[y + 1][x]) down = routes(x, y + 1, m, n);
    if (x < m && !wet[y][x + 1]) right = routes(x + 1, y, m, n);
    return (down + right) % MOD;  // step: return dead-end
}

int solution(int m, int n, vector<vector<int>> puddles) {
    wet.assign(n + 1, vector<bool>(m + 1, false));
    for (const auto& p : puddles) wet[p[1]][p[0]] = true;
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

  function routes(x, y) {  // step: enter
    if (x === m && y === n) return 1;  // step: school
    const down = y < n && !wet[y + 1][x] ? routes(x, y + 1) : 0;
    const right = x < m && !wet[y][x + 1] ? routes(x + 1, y) : 0;
    return (down + right) % MOD;  // step: return dead-end
  }

  if (wet[1][1]) return 0;  // step: home-flooded
  return routes(1, 1);  // step: finish
}
"""

BRUTE_FORCE = Method(
    id="brute-force",
    solution=solution,
    translations={
        CodeLanguage.JAVA: JAVA,
        CodeLanguage.CPP: CPP,
        CodeLanguage.JAVASCRIPT: JAVASCRIPT,
    },
    name=words.BRUTE_FORCE,
    idea=words.BRUTE_FORCE_IDEA,
    rule=words.BRUTE_FORCE_RULE,
    law=words.BRUTE_FORCE_LAW,
    recursive=True,
    finished_by=MEMO,  # it stores just what brute force would return
    max_steps=10_000,  # so no count reaches the modulus, and a 0 is a true dead end
)
