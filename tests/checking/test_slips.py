"""Small slips in right solutions, aimed at no mistake. Most must get no name at all.

The expected names are model-labelled. Three of the slips leave the solution right.
"""

import pytest
from samples import SOLUTIONS, checked

from puddlepath.messages import checking as words

SLIPS = [
    ("right_bfs.py", "q.popleft()", "q.pop()", "wrong"),
    ("right_bfs.py", "ways[nr][nc] += ", "ways[nr][nc] = ", "wrong"),
    ("right_bfs.py", "+= ways[r][c]", "+= 1", "wrong"),
    ("right_bfs.py", "nr < n and", "nr <= n and", "crash out-of-bounds"),
    ("right_bfs.py", "nr < n and nc < m", "nr < m and nc < n", "crash out-of-bounds"),
    ("right_bfs.py", "seen.add((nr, nc))", "seen.add((r, c))", "wrong"),
    ("right_bfs.py", "(y - 1, x - 1)", "(y - 1, x)", "wrong puddle-off-by-one"),
    ("right_bfs.py", "(nr, nc) not in water", "(r, c) not in water", "pass"),
    ("right_border_first.py", "== -1:\n            break\n        board[0]", "== -1:\n            continue\n        board[0]", "wrong border-past-puddle"),
    ("right_border_first.py", "max(board[r - 1][c], 0)", "board[r - 1][c]", "wrong marker-leak"),
    ("right_border_first.py", "max(board[r][c - 1], 0)", "max(board[r][c - 1], 1)", "wrong"),
    ("right_border_first.py", "(up + left) %", "up + left %", "wrong no-modulus"),
    ("right_border_first.py", "(up + left)", "max(up, left)", "wrong"),
    ("right_border_first.py", "range(1, m)", "range(1, m - 1)", "wrong"),
    ("right_formula.py", "sorted(puddles)", "puddles", "wrong unsorted-puddles"),
    ("right_formula.py", ") // (", ") / (", "wrong float-precision"),
    ("right_formula.py", "ways -= ", "ways += ", "wrong"),
    ("right_formula.py", "dx < 0 or dy < 0", "dx <= 0 or dy <= 0", "wrong"),
    ("right_memoised.py", "x == m and y == n", "x == m or y == n", "wrong border-past-puddle"),
    ("right_memoised.py", "!= -1:", "> 0:", "slow zero-memo"),
    ("right_memoised.py", "[[-1] * (m + 1) for _ in range(n + 1)]", "[[-1] * (m + 1)] * (n + 1)", "wrong aliased-rows"),
    ("right_memoised.py", "x > m or y > n", "x > m and y > n", "crash out-of-bounds"),
    ("right_memoised.py", "dfs(1, 1)", "dfs(0, 0)", "wrong"),
    ("right_memoised.py", "            return 0", "            return", "crash"),
    ("right_one_row.py", "10**9 + 7", "10**9 + 9", "wrong wrong-modulus"),
    ("right_one_row.py", "row[1] = 1", "row[0] = 1", "wrong"),
    ("right_one_row.py", "= 0 if (x, y)", "= row[x] if (x, y)", "wrong"),
    ("right_padded.py", "i == 1 and j == 1", "i == 1 or j == 1", "wrong constant"),
    ("right_padded.py", "puddles:\n                continue", "puddles:\n                break", "wrong"),
    ("right_padded.py", "dp[n][m]", "dp[m][n]", "crash out-of-bounds"),
    ("right_padded.py", "dp[n][m]", "dp[n - 1][m - 1]", "wrong"),
    ("right_globals.py", "x < 1 or y < 1", "x < 0 or y < 0", "pass"),
    ("right_globals.py", "cache[x, y] = 0", "cache[x, y] = -1", "wrong marker-leak"),
    ("right_bfs.js", "      seen[nr][nc] = true;\n", "", "wrong"),
    ("right_memoised.js", "memo[y][x] !== undefined", "memo[y][x]", "slow zero-memo"),
    ("right_memoised.js", "`${x},${y}`", "[x, y]", "wrong puddles-ignored"),
    ("right_padded.js", "x === j && y === i", "x === j || y === i", "wrong"),
    ("right_padded.js", "x === j && y", "(x = j) && y", "wrong"),
    ("right_padded.js", ".fill(0)", "", "wrong"),
    ("right_bigint_push.js", "Number(table[n][m] % 1000000007n)", "Number(table[n][m]) % 1000000007", "wrong float-precision"),
    ("right_push.java", "(int) (table[n][m] % 1000000007)", "(int) table[n][m] % 1000000007", "pass"),
    ("right_border_first.java", "== -1 ? 0 : map[r][c - 1]", "== -1 ? 1 : map[r][c - 1]", "wrong"),
    ("right_backwards.cpp", "x >= 1; x--", "x > 1; x--", "wrong constant"),
    ("right_memoised.cpp", "int& ret", "int ret", "slow no-memo"),
]  # fmt: skip


@pytest.mark.parametrize(("name", "old", "new", "expected"), SLIPS)
@pytest.mark.sampled
def test_a_slip_gets_its_own_name_or_none(tmp_path, name, old, new, expected):
    (file,) = (file for file in SOLUTIONS if file.name == name)
    text = file.read_text("utf-8")
    assert old in text
    report = checked(tmp_path, file.suffix[1:], text.replace(old, new), time_limit=0.3)
    assert f"{report.verdict} {report.mistake or ''}".strip() == expected
    assert words.CLUE_EMPTY() not in report.notes  # none of these reads puddles[0]
