"""Every remedy mends something: alone, it makes some wrong solution right."""

from pathlib import Path

import pytest
from samples import built, source

from puddlepath.checking.experiments import slips
from puddlepath.checking.experiments.screen import spread
from puddlepath.checking.mistakes import MISTAKES
from puddlepath.checking.requests import Request
from puddlepath.problems import PROBLEMS, PROGRAMMERS
from puddlepath.syntax.edits import clash

TESTS = Path(__file__).parents[1]
EVERY_REMEDY = [*(r for mistake in MISTAKES for r in mistake.remedies), *slips.COMMON, *slips.RARER]
REMEDIES = {remedy.propose.__name__.lstrip("_"): remedy.propose for remedy in EVERY_REMEDY}
BY_ID = {problem.id: problem for problem in PROBLEMS}

TABLE = """\
def solution(m, n, puddles):
    t = [[0] * (m + 1) for _ in range(n + 1)]
    t[1][1] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if [x, y] in puddles:
                continue
            t[y][x] += t[y - 1][x] + t[y][x - 1]
    return t[n][m] % 1000000007
"""
MARKED = """\
def solution(m, n, puddles):
    t = [[0] * (m + 2) for _ in range(n + 2)]
    for x, y in puddles:
        t[y][x] = -1
    t[1][1] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if t[y][x] == -1:
                continue
            if t[y + 1][x] != -1: t[y + 1][x] += t[y][x]
            if t[y][x + 1] != -1: t[y][x + 1] += t[y][x]
    return t[n][m] % 1000000007
"""
QUEUE = """\
def solution(m, n, puddles):
    t = [[0] * (m + 1) for _ in range(n + 1)]
    t[1][1] = 1
    queue, seen = [(1, 1)], set()
    while queue:
        x, y = queue.pop(0)
        for a, b in (x + 1, y), (x, y + 1):
            if a <= m and b <= n and [a, b] not in puddles:
                if (a, b) not in seen:
                    seen.add((a, b))
                    queue.append((a, b))
                t[b][a] += t[y][x]
    return t[n][m] % 1000000007
"""
GUARDED = """\
function solution(m, n, puddles) {
  const t = Array.from({ length: n }, () => Array(m).fill(0))
  t[0][0] = 1
  for (let y = 0; y < n; y++)
    for (let x = 0; x < m; x++) {
      if (puddles.some((p) => p[0] == x + 1 && p[1] == y + 1)) continue
      t[y][x] += ((y > 0 ? t[y - 1][x] : 0) + (t[y][x - 1] ?? 0)) % 1000000007
    }
  return t[n - 1][m - 1]
}
"""
WALK = """\
function solution(m, n, puddles) {
  const memo = Array.from({ length: n + 1 }, () => Array(m + 1).fill(-1))
  for (const [x, y] of puddles) memo[y][x] = 0
  function go(x, y) {
    if (x > m || y > n) return 0
    if (x == m && y == n) return 1
    if (memo[y][x] != -1) return memo[y][x]
    return memo[y][x] = (go(x + 1, y) + go(x, y + 1)) % 1000000007
  }
  return go(1, 1)
}
"""
EDGE = "    if (x > m || y > n) return 0\n"
SEARCH = """\
def solution(m, n, puddles):
    def is_wet(x, y):
        for k in range(len(puddles)):
            if puddles[k] == [x, y]:
                return True
        return False
    wet = [[is_wet(x, y) for x in range(m + 1)] for y in range(n + 1)]
    memo = {}
    def go(x, y):
        if x > m or y > n or wet[y][x]:
            return 0
        if (x, y) not in memo:
            memo[x, y] = 1 if (x, y) == (m, n) else go(x + 1, y) + go(x, y + 1)
        return memo[x, y]
    return go(1, 1) % 1000000007
"""
MARKS = """\
#include <vector>
using namespace std;
#define MOD (1000000000 + 7)
void mark(vector<vector<int>>& wet, int x, int y) { wet[y][x] = 1; }
int solution(int m, int n, vector<vector<int>> puddles) {
    vector<vector<int>> t(n + 1, vector<int>(m + 1)), wet = t;
    for (auto p : puddles) mark(wet, p[0], p[1]);
    t[0][1] = 1;
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= m; x++)
            if (!wet[y][x]) t[y][x] = (t[y - 1][x] + t[y][x - 1]) % MOD;
    return t[n][m];
}
"""
FORMULA = """\
class Solution:
    def uniquePaths(self, m, n):
        ways = 1
        for k in range(1, m):
            ways = ways * (n - 1 + k) // k
        return ways
"""
ROW = source("py").replace("row[x] = 0 if [x, y] in puddles else", "if [x, y] in puddles:\n                row[x] = 0\n                continue\n            row[x] =")  # fmt: skip
NO_MODULUS = "class Solution:\n    def uniquePaths(self, m, n):\n        import math\n        return math.comb(m + n - 2, m - 1)\n"  # fmt: skip
ON_A_MAP = (TESTS / "solutions/cses-1638/right_top_level.py").read_text("utf-8")

# A remedy's name, and a file that it mends...
FILES = {
    "past_line_breaks": "solutions/cses-1638/reads_line_breaks.cpp",
    "reduce_the_modulus_too": "diagnoses/subtracts_only_above_the_modulus.py",
    "whole_quotients": "diagnoses/formula_with_a_float_quotient.py",
    "sorted_as_numbers": "diagnoses/sorted_as_text.js",
    "start_at_0": "solutions/cpp/uninitialised_flags.cpp",
    "return_it": "solutions/python/no_return_forgotten.py",
    "spare_home": "solutions/python/start_overwritten_padded.py",
    "return_the_count": "solutions/python/constant_answer_never_set.py",
    "write_the_modulus": "solutions/python/wrong_modulus_caret.py",
    "take_remainders": "solutions/python/float_precision_float_modulus.py",
    "add_the_modulus": "solutions/codeforces-559c/negative_remainder.cpp",
    "widen": "solutions/leetcode-63/overflow_from_the_end.cpp",
    "whole_modulus": "solutions/python/float_precision_float_modulus.py",
    "count_routes": "attempts/larger_neighbour_plus_1.py",
    "separate_rows": "solutions/python/aliased_rows_pull.py",
    "stop_the_wrapping": "solutions/python/negative_index_one_row.py",
    "find_the_puddles": "solutions/python/puddles_ignored_tuple.py",
    "look_at_the_mark": "attempts/mark_of_0_overwritten.py",
    "look_at_the_start": "solutions/leetcode-63/blocked_end_ignored_start.py",
    "read_the_other_way": "solutions/python/swapped_xy_marked_table.py",
    "move_the_puddles": "solutions/python/puddle_off_by_one_bfs.py",
    "drop_the_moves_back": "solutions/python/four_directions_levels.py",
    "give_0_in_its_place": "diagnoses/wrong_name_border.py",
    "guard_only_the_queue": "diagnoses/bfs_visited_skips_sum.py",
    "queue_once": "diagnoses/bfs_queues_twice.py",
    "if_for_else_if": "diagnoses/elif_for_if.py",
    "comparison_for_assignment": "diagnoses/assignment_in_condition.cpp",
    "one_print_less": "diagnoses/debug_print_crashes.py",
    "clear_the_marker": "attempts/sum_from_minus_1.py",
    "read_the_marker_as_0": "solutions/python/marker_leak_minus_one.py",
    "start_the_sum_at_0": "attempts/sum_from_minus_1.py",
    "stop_at_a_puddle": "solutions/leetcode-63/border_past_puddle_no_break.py",
    "carry_puddles_along": "solutions/leetcode-63/border_past_puddle_no_break.py",
    "only_at_the_corner": "solutions/leetcode-63/border_past_puddle.py",
    "part_the_coordinates": "solutions/python/key_collision_times_99.py",
    "enlarge": "solutions/python/out_of_bounds_fixed_table.py",
    "use_the_memo": "attempts/memo_never_written.py",
    "remember": "attempts/memo_never_written.py",
    "mark_the_uncomputed": "solutions/python/zero_memo_from_home.py",
}
# ...or a right solution, a piece of it, the slip to put in that piece's place, and its problem.
SLIPS = {
    "take_no_remainder": (NO_MODULUS, "m - 1)", "m - 1) % 1000000007", "leetcode-62"),
    "seek_the_judges_mark": (ON_A_MAP, "*", "#", "cses-1638"),
    "spare_the_marker": (MARKED, "if t[y + 1][x] != -1: ", ""),
    "stay_above_0": (GUARDED, "(y > 0 ? t[y - 1][x] : 0)", "t[y - 1][x]"),
    "other_result": (TABLE, "t[n][m]", "t[n - 1][m - 1]"),
    "missing_start": (TABLE, "    t[1][1] = 1\n", ""),
    "moved_start_cell": (TABLE, "t[1][1]", "t[0][0]"),
    "return_after_the_loop": (TABLE, "    return", "        return"),
    "sides_exchanged": (TABLE, "t[n][m]", "t[m][n]"),
    "loop_bounds": (TABLE, "range(1, m + 1)", "range(1, m)"),
    "other_jump": (TABLE, "continue", "break"),
    "oldest_first": (QUEUE, "pop(0)", "pop()"),
    "remainder_for_quotient": (TABLE, "%", "//"),
    "out_of_its_branch": (QUEUE, "t[b][a] +=", "    t[b][a] +="),
    "unfilled_as_0": (GUARDED, "(t[y][x - 1] ?? 0)", "t[y][x - 1]"),
    "other_condition": (QUEUE, "a <= m", "a < m"),
    "other_arithmetic": (TABLE, "[x] + t", "[x] * t"),
    "cleared_puddle": (ROW, "                row[x] = 0\n", ""),
    "other_number": (TABLE, "t[1][1] = 1", "t[1][1] = 2"),
    "one_statement_less": (TABLE, "    return", "    t[n][m] += m\n    return"),
    "other_cell": (TABLE, "t[y][x - 1]", "t[y][x]"),
    "stray_semicolon": (GUARDED, ") continue", "); continue"),
    "own_counter": (GUARDED, "x++", "y++"),
    "never_filled": (GUARDED, ".fill(0)", ""),
    "each_item": (WALK, " of ", " in "),
    "sum_for_increment": (WALK, "go(x + 1, y)", "go(x++, y)"),
    "unset_memo": (WALK, "fill(-1)", "fill(0)"),
    "other_base_case": (WALK, "return 1", "return 0"),
    "stop_at_the_edges": (WALK, EDGE, ""),
    "stop_past_the_goal": (WALK, EDGE, ""),
    "edges_before_the_index": (SEARCH, "y > n or wet[y][x]", "wet[y][x] or y > n"),
    "return_after_the_search": (
        SEARCH,
        "True\n        return False",
        "True\n            else:\n                return False",
    ),
    "keep_the_memo": (
        SEARCH,
        "    memo = {}\n    def go(x, y):\n",
        "    def go(x, y):\n        memo = {}\n",
    ),
    "other_length": (SEARCH, "len(puddles)", "len(puddles[0])"),
    "by_reference": (MARKS, ">& wet", "> wet"),
    "bracket_the_modulus": (MARKS, "(1000000000 + 7)", "1000000000 + 7"),
    "one_start_less": (MARKS, "t[0][1] = 1;", "t[0][1] = 1; t[1][0] = 1;"),
    "other_junction": (QUEUE, "m and b", "m or b"),
    "add_for_assign": (QUEUE, "+=", "="),
    "one_test_less": (TABLE, "in puddles", "in puddles or x == y == 3"),
    "whole_grid": (GUARDED.replace("(t[y][x - 1] ?? 0)", "t[y][x - 1]"), "x = 0", "x = 1"),
    "filled_with_0": (TABLE, "[[0]", "[[1]"),
    "missing_continue": (ROW, "                continue\n", ""),
    "other_order": (
        WALK.replace(EDGE, ""),
        "    return memo[y][x] =",
        EDGE + "    return memo[y][x] =",
    ),
    "number_for_text": (MARKED, "t[y][x] == -1", 't[y][x] + 2 == "1"'),
    "multiply_first": (
        FORMULA,
        "ways * (n - 1 + k) // k",
        "ways * ((n - 1 + k) // k)",
        "leetcode-62",
    ),
    "rounded_result": (
        FORMULA,
        "ways * (n - 1 + k) // k\n        return ways",
        "ways * ((n - 1 + k) / k)\n        return int(ways)",
        "leetcode-62",
    ),
    "unused_result": (
        GUARDED,
        "p[0] == x + 1 && p[1] == y + 1",
        "{ p[0] == x + 1 && p[1] == y + 1 }",
    ),
    "own_name": (MARKED, "x, y in puddles:\n        t[y][x]", "m, n in puddles:\n        t[n][m]"),
    "other_edge": (WALK, "x > m || y > n", "x >= m || y >= n"),
    "start_at_1": (QUEUE, "t[1][1] = 1", "t[1][1] = 0"),
    "no_step_added": (ROW, "row[x - 1])", "row[x - 1] + 1)"),
    "other_variable": (QUEUE, "b <= n", "b <= m"),
}


def mends(propose, suffix, text, problem):
    suite = problem.suite
    cases = [*spread(suite.small, 60 if problem.call else 8), *spread(suite.big_numbers, 30 if problem.call else 6), *suite.largest]  # fmt: skip
    cases += [case for mistake in MISTAKES for case in mistake.examples(problem)]

    def passes(results):
        return all(case in results and results[case].number == problem.answer(case) for case in cases)  # fmt: skip

    with built(suffix, text, problem, time_limit=0.3 if problem.call else 2) as runner:
        copies = [edits for edits in propose(runner.parse(text)) if edits and not clash(edits)]
        if not copies or passes(runner.answer(Request(cases)).results):
            return False
        return any(map(passes, runner.answer(Request(cases, copies=copies)).by_copy))


def test_every_remedy_has_a_row():
    assert sorted(FILES | SLIPS) == sorted(REMEDIES)


@pytest.mark.parametrize("name", FILES)
@pytest.mark.sampled
def test_a_remedy_alone_mends_a_file(name):
    file = TESTS / FILES[name]
    problem = BY_ID.get(file.parent.name, PROGRAMMERS)
    assert mends(REMEDIES[name], file.suffix[1:], file.read_text("utf-8"), problem)


@pytest.mark.parametrize("name", SLIPS)
@pytest.mark.sampled
def test_a_remedy_alone_mends_a_slip(name):
    right, piece, slip, *problem = SLIPS[name]
    text = slip.join(right.rsplit(piece, 1))
    suffix = "js" if right.startswith("function") else "cpp" if right is MARKS else "py"
    assert mends(REMEDIES[name], suffix, text, BY_ID[problem[0]] if problem else PROGRAMMERS)


def test_each_remedy_that_proves_no_name_has_a_title():
    remedies = [remedy for mistake in MISTAKES for remedy in mistake.remedies]
    assert [each.propose for each in remedies if not (each.proves or each.title)] == []
