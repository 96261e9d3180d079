"""A tool's version is never the learner's fault. scripts/test-versions runs these on others."""

import re
import subprocess
import sys

import pytest
from naive import need
from samples import built, checked, source

from puddlepath import ToolchainError, check_code
from puddlepath.checking.requests import Request
from puddlepath.hosts.native import confinement
from puddlepath.languages.python import annotations
from puddlepath.problems import Case
from puddlepath.problems.lookup import problem_named
from puddlepath.syntax.edits import Edit

GRID_1 = {
    "py": """\
h, w = map(int, input().split())
row = [1] + [0] * w
for _ in range(h):
    for x, cell in enumerate(input()):
        row[x] = 0 if cell == '#' else (row[x] + row[x - 1]) % 1000000007
PRINT(row[w - 1])
""",
    "js": """\
const fs = require("fs"), [size, ...lines] = fs.readFileSync("/dev/stdin", "utf8").trim().split("\\n");
const row = Array(+size.split(" ")[1]).fill(0);
row[0] = 1;
for (const line of lines) row.forEach((_, x) => row[x] = line[x] == "#" ? 0 : (row[x] + (row[x - 1] ?? 0)) % 1000000007);
PRINT(row[row.length - 1] + "\\n");
""",
}


def verdict_on(tmp_path, language, text, problem=None):
    try:
        return checked(tmp_path, language, text, problem=problem).verdict
    except ToolchainError as error:
        assert re.search(
            "no verdict: .*(version that the judge has|older than the judge)", str(error)
        )
        return "none"


def is_right_on_the_largest_grid(language, text):
    """A whole check of a program starts a process for each of a hundred grids."""
    problem = problem_named("atcoder-dp-h")
    case = problem.suite.largest[0]
    assert (case.m, case.n) == (1000, 1000)
    with built(language, text, problem, time_limit=9) as runner:
        return runner.answer(Request([case])).results[case].number == problem.answer(case)


def version_of(*command):
    said = subprocess.run([need(command[0]), *command[1:]], capture_output=True, text=True)
    lines = (said.stdout + said.stderr).splitlines()  # a JVM may add warnings
    version = next(line for line in lines if len(line.split()) <= 2 and re.search(r"\d", line))
    return int(re.search(r"(?:1\.)?(\d+)", version)[1])


@pytest.mark.parametrize("language", GRID_1)
@pytest.mark.parametrize("has_landlock", [True, False])
@pytest.mark.sampled
def test_a_program_may_write_to_dev_stdout(monkeypatch, language, has_landlock):
    if language == "py" and sys.platform == "win32":
        pytest.skip("Windows has no such file, and only JavaScript's habit is imitated")
    if not has_landlock:
        monkeypatch.setattr(confinement, "_landlock_version", lambda: 0)
    write = {"py": "print(file=open('/dev/stdout', 'w'), end='%d' % ", "js": "fs.writeFileSync('/dev/stdout', "}  # fmt: skip
    text = GRID_1[language].replace("PRINT(", write[language])
    assert is_right_on_the_largest_grid(language, text)


@pytest.mark.sampled
@pytest.mark.parametrize("language", ["py", "js", "java"])
def test_a_mistake_gets_the_same_report(language):
    swapped = source(language).replace("[x, y]", "[y, x]").replace("[p[1]][p[0]]", "[p[0]][p[1]]")
    swapped = swapped.replace("p[0] == x && p[1] == y", "p[1] == x && p[0] == y")
    report = check_code(swapped.replace("puddles):", "puddles: list) -> int:"), fix=True)
    assert report.mistake == "swapped-xy" and report.where.table and report.fix.complete


# ---- Python

HINTED = source("py").replace(
    "(m, n, puddles):", "(m: int, n: int, puddles: List[List[int]]) -> int:"
)
ANNOTATIONS = {
    "not imported": (HINTED, "build-error"),
    "imported": ("from typing import *\n" + HINTED, "pass"),
    "put off": ("from __future__ import annotations\n" + HINTED, "pass"),
    "in a helper": (source("py", "def helper(cell: Cell): pass"), "crash"),
    "of a global": (source("py", before="memo: Dict = {}\n"), "crash"),
    "of a local": (source("py", "memo: Dict = {}"), "pass"),
}


@pytest.mark.parametrize("name", ANNOTATIONS)
def test_an_annotation_is_evaluated_as_on_the_judge(tmp_path, name):
    text, verdict = ANNOTATIONS[name]
    report = checked(tmp_path, "py", text)
    assert report.verdict == verdict and "puddlepath_" not in str(report)


@pytest.mark.parametrize(
    "header",
    ["f() -> X", "f(a: X)", "f(a: X = (1),)", "f(a: X, /)", "f(*a: X)", "f(a, *, b: X = ')')", "f(\n  가: X,  # )\n)", "f(a: X, b='')"],
)  # fmt: skip
def test_any_header_can_have_its_annotations_evaluated(monkeypatch, header):
    monkeypatch.setattr(annotations, "ARE_LAZY", True)
    text = f"def {header}: pass\n"
    staged, names = annotations.evaluated_at_once(text), {"X": int}
    exec(staged, names)
    assert names["f"].__kwdefaults__["puddlepath_annotations"] == [int]
    assert annotations.restore(staged) == text


@pytest.mark.parametrize(
    ("first_line", "since"),
    [
        ("import sys, pypyjit; pypyjit.set_param('max_unroll_recursion=-1')", (3, 0)),
        ("from itertools import batched", (3, 12)),
        ("name = f'{dict(a=1)['a']}'", (3, 12)),
    ],
)
@pytest.mark.sampled
def test_what_the_judges_python_has(tmp_path, first_line, since):
    text = first_line + "\n" + GRID_1["py"].replace("PRINT", "print")
    wanted = "pass" if sys.version_info >= since else "none"
    assert verdict_on(tmp_path, "py", text, "atcoder-dp-h") == wanted


def test_what_only_the_judges_older_python_has(tmp_path):
    assert verdict_on(tmp_path, "py", source("py", before="from fractions import gcd\n")) == "none"


# ---- Node and Java


@pytest.mark.slow
def test_the_kernels_limit_leaves_node_its_whole_heap():
    fills = "if (row.length == 1000) globalThis.kept = Array.from(Array(45), () => Array(1e6).fill(0.5));\n"
    text = GRID_1["js"].replace("PRINT", f"{fills}console.log")
    assert is_right_on_the_largest_grid("js", text)


def test_what_a_newer_node_has(tmp_path):
    text = source("js", "Object.groupBy(puddles, ([x]) => x);")
    wanted = "pass" if version_of("node", "--version") >= 21 else "none"
    assert verdict_on(tmp_path, "js", text) == wanted


@pytest.mark.parametrize(
    ("inside", "since"),
    [
        ("var k = m;", 10),
        ("java.util.List.of(m);", 9),
        ("int k = switch (m) { case 1 -> 1; default -> 2; };", 14),
    ],
)
@pytest.mark.sampled
def test_what_a_newer_jdk_has(tmp_path, inside, since):
    wanted = "pass" if version_of("javac", "-version") >= since else "none"
    assert verdict_on(tmp_path, "java", source("java", inside)) == wanted


@pytest.mark.sampled
def test_what_only_leetcodes_jdk_has(tmp_path):
    text = "class Solution { int uniquePaths(int m, int n) { return new ArrayList<>(Arrays.asList(m)).getLast(); } }"  # fmt: skip
    wanted = "wrong" if version_of("javac", "-version") >= 21 else "none"
    assert verdict_on(tmp_path, "java", text) == wanted


@pytest.mark.parametrize("inside", ["int k = 1", "int k = puddles.lenght;"])
@pytest.mark.sampled
def test_an_error_in_every_version_is_the_learners(tmp_path, inside):
    assert verdict_on(tmp_path, "java", source("java", inside)) == "build-error"


@pytest.mark.sampled
def test_java_copies_are_left_out_for_errors_of_every_stage():
    text = source("java", "m += 0;")
    start = text.index("m += 0;")
    news = "m = = 1;", "m = nowhere;", "return 1;", "m = 3;"  # syntax, names, unreachable code
    with built("java", text) as runner:
        copies = [(Edit(start, start + 7, new),) for new in news]
        results = runner.answer(Request([Case(5, 2)], copies=copies)).by_copy
    assert [each[Case(5, 2)].number for each in results] == [None, None, None, 3]
