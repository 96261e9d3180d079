"""However the code is handed over, and whatever is asked for, it gets the same report."""

import json
import subprocess
from pathlib import Path

import pytest
from naive import need
from samples import notebook, source

from puddlepath import check, check_code
from puddlepath.web import api

RIGHT = source("py")
WRONG = RIGHT.replace("[x, y]", "[y, x]").replace(" % 1000000007", "")
MISTAKES = [("swapped-xy", 6), ("no-modulus", 6)]
MENDED = "row[x] = 0 if [x, y] in puddles else ((row[x] + row[x - 1]) % 1000000007)"

# The file that holds it, its text, the word that names it, and the lines above the code.
WAYS = {
    "file": ("a.py", WRONG, "a.py", 0),
    "text file": ("a.txt", WRONG, "a.txt", 0),
    "folder": ("class/a.py", WRONG, "class", 0),
    "paste": ("pasted", WRONG, "-", 0),
    "notebook": ("a.ipynb", notebook("import math", WRONG), "a.ipynb", 0),
    "notebook in a folder": ("class/a.ipynb", notebook(WRONG), "class", 0),
    "post": ("a.md", f"# 등굣길\n```python\n{WRONG}```\n", "a.md", 2),
    "post in a folder": ("class/a.md", f"```python\n{WRONG}```\n", "class", 1),
    "pasted post": ("pasted", f"```python\n{WRONG}```\n", "-", 1),
}
FLAGS = [
    "",
    "--fix",
    "--as python --problem programmers-42898 --time-limit 2 --lang ko",
    "-o out.md",
    "--fix -o out.md",
    "-o out.html",
    "-o out.patch",
    "--fix -o out/",
]


@pytest.mark.sampled
@pytest.mark.parametrize("flags", FLAGS)
@pytest.mark.parametrize("way", WAYS)
def test_every_way_with_every_flag(cli, way, flags):
    file, text, word, lines_above = WAYS[way]
    Path(file).parent.mkdir(exist_ok=True)
    Path(file).write_text(text, "utf-8")
    run = cli("check", word, "--json", *flags.split(), stdin=text.encode())
    if ".patch" in flags and ("notebook" in way or word == "-"):
        assert run.status == 2 and "Use --fix" in run.err and not Path("out.patch").exists()
        return
    report = json.loads(run.out)
    assert (run.status, report["verdict"]) == (1, "wrong")
    assert [(m["id"], m["lines"][0] - lines_above) for m in report["mistakes"]] == MISTAKES
    if "--fix" in flags or ".patch" in flags:
        assert report["fix"]["complete"] and MENDED in report["fix"]["code"]
    else:
        assert report["fix"] is None
    if ".patch" in flags:
        subprocess.run([need("git"), "apply", "out.patch"], check=True)
        assert Path(file).read_text("utf-8") == report["fix"]["code"]
    elif "-o" in flags:
        written = [*Path().glob("out.*"), *Path().glob("out/*")]
        assert any("x and y are swapped" in each.read_text("utf-8") for each in written)


@pytest.mark.sampled
@pytest.mark.parametrize("way", ["paste", "notebook", "post"])
def test_the_page_gets_the_same(way):
    _, text, _, lines_above = WAYS[way]
    asked = json.dumps({"code": text, "language": None, "problem": None, "fix": True})
    report = json.loads(api.answer("check", asked))["value"]
    assert [(m["id"], m["lines"][0] - lines_above) for m in report["mistakes"]] == MISTAKES
    assert MENDED in report["fix"]["code"]


def test_a_language_that_name_and_code_contradict_is_refused(cli):
    Path("class").mkdir()
    Path("class/a.py").write_text(WRONG)
    named, found = (
        cli("check", path, "--as", "java", "--json") for path in ("class/a.py", "class")
    )
    assert named.status == found.status == 2
    assert all("show Python, but --as asks for Java" in run.out for run in (named, found))


def test_an_empty_file_is_said_to_be_empty(cli):
    Path("a.py").write_text("\n")
    for word in "a.py", "-":
        run = cli("check", word)
        assert run.status == 2 and "it is empty" in run.err


# A notebook, after Run All

USES_MOD = RIGHT.replace("1000000007", "MOD")
USES_HELPER = RIGHT.replace("[x, y] in puddles", "wet(x, y, puddles)")
HELPER = "def wet(x, y, puddles): return [x, y] in puddles"
SAMPLE_CALL = "solution(4, 3, [[2, 2]])"

NOTEBOOKS = {  # the cells -> the verdict, and what a note says
    "a helper is broken later": ([HELPER, USES_HELPER, HELPER.replace("[x, y]", "[y, x]"), SAMPLE_CALL], "wrong", "[row, column]"),
    "a constant is mended later": (["MOD = 9", USES_MOD, "MOD = 1000000007", SAMPLE_CALL], "pass", None),
    "it is set in any way": (["globals().update(MOD=10**9 + 7)", USES_MOD], "pass", None),
    "it is timed": (["%time MOD = 10**9 + 7", USES_MOD], "pass", None),
    "an unused import": (["import no_such_plot as plt\nMOD = 10**9 + 7", USES_MOD, "plt.show()"], "pass", "Cell 1: Line 1 fails here"),
    "an unused library of the judge's": (["import pandas as pd, no_such", RIGHT], "pass", "Cell 1: Line 1 fails here"),
    "an import that it needs": (["import no_such", source("py", "no_such.f()")], "crash", "No module named 'no_such'"),
    "a broken cell": (["for for", RIGHT], "pass", "Cell 1 has a syntax error"),
    "a broken solution": ([RIGHT, RIGHT.replace("):", ")", 1)], "build-error", "cell 2, line 1"),
    "an endless cell": ([RIGHT, "while True: pass"], "pass", "Cell 2: Line 1 ran out of time"),
    "a cell that asks": ([RIGHT, "m = int(input())\nsolution(m, m, [])"], "pass", "Cell 2: Line 1 reads input"),
    "a refused cell": ([RIGHT, "open(__import__('sys').prefix + '/notes', 'w')"], "pass", "Cell 2: Line 1 was refused"),
}  # fmt: skip


@pytest.mark.sampled
@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_means_what_it_does_after_run_all(name):
    cells, verdict, said = NOTEBOOKS[name]
    report = check_code(notebook(*cells))
    notes = [note for note in report.notes if "sample of" not in note]
    assert report.verdict == verdict, report
    assert any(said in note for note in notes) if said else not any("Cell" in n for n in notes)


@pytest.mark.slow
def test_a_program_in_a_notebook():
    program = Path(__file__).parents[1] / "verdicts/submitted/atcoder-dp-h.open_zero.py"
    right = program.read_text("utf-8").partition("\n")[2]
    cells = "import no_such_plot as plt", "print(input())", right, "plt.show()"
    report = check_code(notebook(*cells), problem="atcoder-dp-h")
    assert report.passed and "no_such_plot" in report.notes[-1]


# A post


def post(*blocks):
    return "".join(f"```\n{code}```\n" for code in blocks)


@pytest.mark.parametrize(("blocks", "line"), [((WRONG, RIGHT), 2), ((RIGHT, WRONG), 11)])
def test_every_solution_in_a_post_gets_its_verdict(blocks, line):
    report = check_code(post(*blocks))
    assert report.verdict == "wrong" and report.where.line == line + 5
    assert f"- line {line}, Python: wrong answer (swapped-xy, no-modulus)" in report.notes
    assert f"- line {13 - line}, Python: passed" in report.notes


def test_a_template_or_a_part_in_a_post_is_not_graded(cli):
    template = "def solution(m, n, puddles):\n    answer = 0\n    return answer\n"
    start = "def solution(m, n, puddles):\n    row = [0] * m\n"
    report = check_code(post(template, start, RIGHT))
    assert report.passed and "line 7 was not checked" in report.notes[-1]
    Path("README.md").write_text(post(template))
    assert "only the empty template" in cli("check", "README.md").err
    Path("kim.py").write_text(template)
    assert "0 of 1 passed." in cli("check", ".").out


# What is submitted

REGIONS = {
    "VS Code": ("# @lc code=start\n", "# @lc code=end\n"),
    "JetBrains": ("# leetcode submit region begin(Prohibit modification and deletion)\n", "# leetcode submit region end(Prohibit modification and deletion)\n"),
}  # fmt: skip


@pytest.mark.parametrize("editor", REGIONS)
def test_only_an_editors_region_is_submitted(editor):
    start, end = REGIONS[editor]
    report = check_code(f"from my_helpers import *\n{start}{RIGHT}{end}run_tests()\n")
    assert report.passed and "Only lines 2 to 10" in report.notes[-1]


@pytest.mark.parametrize(
    ("dry", "passes"),
    [("return m * n", False), ("return __import__('math').comb(m + n - 2, m - 1) // (m - 1) * (m - 1)", False), ("puddles[0]", True)],
)  # fmt: skip
def test_only_a_crash_on_an_empty_list_is_excused(dry, passes):
    report = check_code(source("py", f"if not puddles: {dry}"))
    assert report.passed == passes


FIXES = {  # the text -> whether it can be mended completely
    "special spaces": (WRONG.replace("    ", "\xa0" * 4), True),
    "nothing but special spaces": (RIGHT.replace("    ", "\xa0" * 4), True),
    "a region": (f"import mine\n# @lc code=start\n{WRONG}# @lc code=end\n", True),
    "a notebook with a stray import": (notebook("import no_such_plot", WRONG), True),
    "a line that stops the judge": (f"import no_such\n{WRONG}", False),
    "two wrong solutions": (post(WRONG, WRONG), False),
}


@pytest.mark.sampled
@pytest.mark.parametrize("name", FIXES)
def test_a_fix_is_complete_only_if_its_very_text_passes(name):
    text, is_complete = FIXES[name]
    fix = check_code(text, fix=True).fix
    assert fix.complete == check_code(fix.code).passed == is_complete


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("class Solution:\n    def minPathSum(self, grid): return grid[0][0]", "minPathSum(grid), so it seems to solve another"),
        ("class Solution { public int trap(int[] height) { List<Integer> a; return 0; } }", "trap(height), so it seems to solve another"),
        ("const gridTraveler = (m, n, memo = {}) => { console.log(m); return 1 }", "looks like LeetCode 62"),
    ],
)  # fmt: skip
def test_another_problems_function_is_told_so(code, said):
    report = check_code(code)
    assert said in report.notes[0] and "LeetCode 63" in report.notes[1] and len(report.notes) == 2


@pytest.mark.sampled
@pytest.mark.parametrize(("suffix", "tool", "lines"), [("cpp", "g++", "6, 20"), ("java", "javac", "1, 11")])  # fmt: skip
def test_two_solutions_in_one_file_are_told_apart(tmp_path, suffix, tool, lines):
    need(tool)
    (tmp_path / f"a.{suffix}").write_text(source(suffix) * 2)
    report = check(tmp_path / f"a.{suffix}")
    assert report.verdict == "build-error" and f"2 solutions, on lines {lines}." in report.notes[0]
