"""A language that we do not build is checked by following the words of its refusal."""

import json
import re
import shlex
import subprocess
from pathlib import Path

import pytest
from naive import need

from puddlepath import InputError, check_code

COUNT = """\
#include <stdio.h>
static int wet[101][101];
static unsigned ways[101][101];
int count(int columns, int rows, unsigned modulus) {
    ways[0][1] = 1;
    for (int y = 1; y <= rows; y++)
        for (int x = 1; x <= columns; x++)
            ways[y][x] = wet[y][x] ? 0 : (ways[y - 1][x] + ways[y][x - 1]) % modulus;
    return ways[rows][columns];
}
int main(void) { int a, b, k, x, y; scanf("%d %d", &a, &b); MAIN }
"""
PROGRAMS = {  # its function, a right main, a slip in that, and the slip's name
    "programmers-42898": (
        "int solution(int m, int n, int** puddles) { return 0; }",
        'scanf("%d", &k); while (k--) { scanf("%d %d", &x, &y); wet[y][x] = 1; } printf("%d", count(a, b, 1000000007));',
        ("wet[y][x] = 1", "wet[x][y] = 1"),
        "swapped-xy",
    ),
    "leetcode-62": (
        "int uniquePaths(int m, int n) { return 0; }",
        'printf("%d", count(b, a, -1));',
        ("-1", "1000000007"),
        "wrong-modulus",
    ),
    "leetcode-63": (
        "int uniquePathsWithObstacles(int** obstacleGrid, int rows, int* columns) { return 0; }",
        'for (y = 1; y <= a; y++) for (x = 1; x <= b; x++) scanf("%d", &wet[y][x]); printf("%d", count(b, a, -1));',
        ("&wet[y][x]", "&k"),
        "puddles-ignored",
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("problem", PROGRAMS)
def test_the_refusal_leads_to_a_verdict(cli, problem):
    need("gcc")
    function, main, slip, mistake = PROGRAMS[problem]
    Path("a.c").write_text(function)
    refusal = cli("check", "a.c")
    *sample, build, check = re.findall(r"(?m)^  (.*)", refusal.err)
    assert refusal.status == 2 and problem in check

    for body, expected in (main, None), (main.replace(*slip), mistake):
        Path("a.c").write_text(COUNT.replace("MAIN", body))
        subprocess.run(shlex.split(build.replace("FILE", "a.c")), check=True, capture_output=True)
        report = json.loads(cli(*shlex.split(check)[1:], "--json").out)
        assert (report["verdict"], report["mistake"]) == ("wrong" if expected else "pass", expected)
        if expected is None:
            answer = subprocess.run("./solution", input="\n".join(sample), capture_output=True, text=True)  # fmt: skip
            assert answer.stdout == ("10" if problem == "leetcode-62" else "4")
    shown = cli(*shlex.split(check)[1:]).out
    assert f"  {report['counterexample']['input'].splitlines()[0]}\n" in shown


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("class Solution {\n fun uniquePaths(m: Int, n: Int): Int { return 1 }\n}", 'leetcode-62 --run "java'),
        ("func solution(_ m:Int, _ n:Int, _ puddles:[[Int]]) -> Int { return 0 }", "  4 3 1\n  2 2\n"),
        ("impl Solution { pub fn unique_paths_with_obstacles(grid: Vec<Vec<i32>>) -> i32 { 0 } }", "  3 4\n  0 0 0 0\n  0 1 0 0\n"),
    ],
)  # fmt: skip
def test_a_paste_gets_the_input_of_its_own_problem(code, words):
    with pytest.raises(InputError) as refusal:
        check_code(code)
    assert words in str(refusal.value)


def test_a_command_needs_its_problem(cli):
    assert "programmers-42898" in cli("check", "--run", "ruby a.rb").err
