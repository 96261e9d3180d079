"""LeetCode's two problems: recognised with no flag, and called as that judge calls them."""

import json

import pytest
from naive import exact
from samples import built, expectation, need_tools, solutions_in

from puddlepath import Grid, InputError, check, check_code
from puddlepath.languages.build_errors import BuildError
from puddlepath.problems.leetcode import LEETCODE_62
from puddlepath.submission.judges import recognise_problem
from puddlepath.submission.outline import outline_of
from puddlepath.submission.recognition import lookalike, recognise

FILES = solutions_in("leetcode-62", "leetcode-63")
RIGHT_62 = (
    "class Solution:\n    def uniquePaths(self, m, n):\n        return comb(m + n - 2, m - 1)\n"
)
WRONG_63 = (
    "class Solution:\n    def uniquePathsWithObstacles(self, obstacleGrid):\n        return 1\n"
)
TWO_SUM = "class Solution:\n    def twoSum(self, nums, target):\n        return []\n"
LINES = {  # to look at, where a table shows the fault
    "blocked_end_ignored_start.py": 6,
    "border_past_puddle.js": 6,
    "border_past_puddle.py": 13,
    "overflow_from_the_end.cpp": 6,  # where a wider type mends it
}


@pytest.mark.sampled
@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_problem_verdict_and_mistake(file):
    need_tools(file.suffix[1:])
    report = check(file)
    assert (report.problem, report.verdict, report.mistake) == (
        file.parent.name,
        *expectation(file),
    )
    assert recognise(file.read_text("utf-8")).id == report.language
    if example := report.counterexample:
        assert example.expected == exact(Grid(example.m, example.n, example.puddles))
    if file.name in LINES:
        assert report.where.table and report.where.line == LINES[file.name]


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("def solution(m, n, puddles): ...\ndef uniquePaths(m, n): ...", "programmers-42898"),
        (
            "int uniquePaths(int m, int n) {}\nint solution(int m, int n, int[][] dp) {}",
            "leetcode-62",
        ),
        (WRONG_63 + "    def uniquePaths(self, i, j): ...", "leetcode-63"),
        ("# def uniquePaths(self, m, n):\n" + WRONG_63, "leetcode-63"),
        (
            "def uniquePaths(m, n): ...\ndef solution(a, b, c):\n  return uniquePaths(a, b)",
            "programmers-42898",
        ),
        (
            "int solution(int m, int n, int[][] puddles) {}\nint uniquePaths(int a, int b) { return solution(a, b, t); }",
            "leetcode-62",
        ),
        ("def solution(m, n, wet):  # as in def uniquePaths(m, n)\n  pass", "programmers-42898"),
        ("def solution(m, n, wet):\n  return 'def uniquePaths(m, n):'", "programmers-42898"),
        ("def unique_paths(m, n): ...", "leetcode-62"),
        ("class Solution {\n  uniquePaths(m, n) { return 1 } }", "leetcode-62"),
        ("def uniquePathsIII(grid): ...", "programmers-42898"),
    ],
)
def test_the_name_tells_the_problem(code, problem):
    assert recognise_problem(outline_of(code)).id == problem


@pytest.mark.parametrize(
    ("code", "language"),
    [
        ("public class Solution { public int UniquePaths(int m, int n) { return 1; } }", "C#"),
        ("func uniquePaths(m int, n int) int { return 1 }", "Go"),
        ("def unique_paths(m, n)\n  1\nend", "Ruby"),
    ],
)
def test_other_languages_are_not_blamed(code, language):
    assert lookalike(code) == language


def test_a_doubt_or_a_contradiction_is_refused():
    with pytest.raises(InputError, match=r"leetcode-62, leetcode-63.*--problem"):
        check_code(RIGHT_62 + WRONG_63)
    for asked in "leetcode-63", "programmers-42898":
        with pytest.raises(InputError, match=rf"uniquePaths\(m, n\).*leetcode-62, not {asked}"):
            check_code(RIGHT_62, problem=asked)


def test_a_post_or_a_notebook_of_several_problems():
    parts = WRONG_63, RIGHT_62, TWO_SUM
    post = "".join(f"```python\n{code}```\n" for code in parts)
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": code} for code in parts]})
    for text in post, notebook:
        assert check_code(text, problem="leetcode-63").mistake == "constant"
    assert check_code(notebook, problem="leetcode-62").passed
    report = check_code(post)
    assert report.problem == "leetcode-63" and report.notes[2] == "- line 7, Python: passed"


def test_each_file_of_a_folder_has_its_own_problem(cli, tmp_path):
    for name, code in {"a.py": RIGHT_62, "b.py": WRONG_63, "c.py": TWO_SUM}.items():
        (tmp_path / name).write_text(code)
    rows = [line.split()[:3] for line in cli("check", ".").out.splitlines()[:4]]
    assert [row[1] for row in rows] == ["problem", "skipped", "leetcode-62", "leetcode-63"]
    lines = cli("check", ".", "--problem", "leetcode-63", "--json").out.splitlines()
    assert [json.loads(line)["verdict"] for line in lines] == ["skipped", "wrong", "skipped"]


NOT_CALLABLE = {
    "py misspelt": (RIGHT_62.replace("uniquePaths", "uniquePath"), "no function uniquePaths(m, n)"),
    "py no self": (RIGHT_62.replace("self, ", ""), "calls it as uniquePaths(m, n)"),
    "py print": (RIGHT_62.replace("return", "print"), "Python 2's"),
    "js one": ("var uniquePaths = function (m) { return 1 }", "calls it as uniquePaths(m, n)"),
    "cpp private": ("class Solution { int uniquePaths(int m, int n) { return 1; } };", "public:"),
}


@pytest.mark.parametrize("name", NOT_CALLABLE)
@pytest.mark.sampled
def test_a_message_speaks_of_this_call(name):
    code, said = NOT_CALLABLE[name]
    with pytest.raises(BuildError) as error, built(name.split()[0], code, LEETCODE_62):
        pass
    assert said in error.value.notes[0]


def test_its_own_names_replace_the_supplied_ones():
    assert check_code("def comb(a, b): return 7\n" + RIGHT_62).counterexample.got == "7"


def test_division_follows_the_version_that_the_code_shows():
    code = RIGHT_62.replace("comb(m + n - 2, m - 1)", "(2 * m + 1) / 2")
    as_3, as_2 = check_code(code), check_code(code.replace("Solution:", "Solution(object):"))
    assert as_3.counterexample.got == "1.5" and "run as Python 3" in as_3.notes[-1]
    assert as_2.counterexample.got == "2" and "looks like Python 2" in as_2.notes[-1]
