"""Programs that read standard input, and `check --run`."""

import json
import shlex
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from samples import built, expectation, need_tools, solutions_in

from puddlepath import InputError, ToolchainError, check, check_code
from puddlepath.checking.outcome import Cause, Ending
from puddlepath.checking.requests import Manner, Request
from puddlepath.hosts.native.host import NativeHost
from puddlepath.languages import BY_ID
from puddlepath.languages.program import Program
from puddlepath.problems import PROBLEMS, Case
from puddlepath.problems.lookup import problem_named
from puddlepath.running import command, scheduling
from puddlepath.running.runner import Runner

IDS = [problem.id for problem in PROBLEMS if problem.call is None]
FILES = solutions_in(*IDS)
BY_NAME = {file.name: file for file in FILES}
GRID_1 = problem_named("atcoder-dp-h")
TINY = Case(3, 2)
RIGHT = BY_NAME["right_top_level.py"].read_text("utf-8")
PYTHON = shlex.quote(Path(sys.executable).as_posix())

# The first wrong cell, and the line to look at.
WHERE = {
    "border_readline.js": ([1, 3], 9),
    "border_macros.cpp": ([1, 3], 14),
    "StartOverwritten.java": ([1, 1], 14),
    "start_not_checked.py": ([1, 1], 11),
}


@pytest.fixture(autouse=True)
def short_samples(monkeypatch):
    monkeypatch.setattr(scheduling, "PROGRAM_SAMPLE_SECONDS", 0)


@pytest.mark.sampled
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_verdict_and_mistake(file):
    need_tools(file.suffix[1:])
    problem = problem_named(file.parent.name)
    report = check(file, problem=problem.id)
    assert (report.verdict, report.mistake) == expectation(file)
    if report.passed:
        assert report.cases > len(problem.suite.small) + len(problem.suite.big_numbers)
    if file.name == "table_of_grid_1.cpp":
        assert "binomial" in str(report) and "size" not in str(report)
    if file.name in WHERE:
        assert (report.where.cell, report.where.line) == WHERE[file.name]
        assert report.where.table


@pytest.mark.slow
def test_a_line_that_looks_only_at_home_is_not_blamed_for_the_puddles():
    source = """\
n = int(input())
g = [input() for _ in range(n)]
d = [[0] * n for _ in range(n)]
d[0][0] = 1 if g[0][0] == '.' else 0
for i in range(n):
    for j in range(n):
        if g[i][j] == '#':
            continue
        if i: d[i][j] += d[i - 1][j]
        if j: d[i][j] += d[i][j - 1]
print(d[-1][-1] % (10**9 + 7))
"""
    where = check_code(source, problem="cses-1638").where
    assert (where.line, where.facts[0]) == (7, "Line 7 asks whether a cell is a puddle.")


def run_once(suffix, source, time_limit=5):
    with built(suffix, source, GRID_1, time_limit) as runner:
        reply = runner.answer(Request([TINY], Manner.ALONE))
    return reply.results[TINY], reply.printed


@pytest.mark.parametrize(
    ("suffix", "source", "cause"),
    [
        ("py", "import sys\nprint('hi', file=sys.stderr)\n[][0]", Cause.BAD_INDEX),
        ("py", "import sys, threading\ndef f():\n    print('hi', file=sys.stderr); 1 // 0\nthreading.Thread(target=f).start()", Cause.DIVISION_BY_ZERO),
        ("py", "import sys\nprint('hi', file=sys.stderr)\nwhile True: input()", Cause.READS_INPUT),
        ("js", "console.error('hi');\nconst a = [];\na[0][0] = 1;", Cause.BAD_INDEX),
        ("js", "import fs from 'fs';\nconsole.error(await 'hi');\n(function f() { f(); })();", Cause.ENDLESS_RECURSION),
        ("java", "class 풀이 { static class In { public static void main(String... a) {\nSystem.err.println(\"hi\"); java.util.Scanner s = new java.util.Scanner(System.in);\nwhile (true) s.next(); } } }", Cause.READS_INPUT),
        ("cpp", "#include <cstdio>\n#include <vector>\nint main() { fputs(\"hi\\n\", stderr); std::vector<int> v(2); return v[2]; }", Cause.BAD_INDEX),
    ],
)  # fmt: skip
def test_a_crash_has_its_cause_and_line_apart_from_what_was_printed(suffix, source, cause):
    outcome, printed = run_once(suffix, source)
    assert (outcome.cause, printed.strip()) == (cause, "hi")
    if suffix != "cpp" or sys.platform == "linux":  # elsewhere, a vector's check has no backtrace
        assert outcome.line == 3


@pytest.mark.parametrize(
    ("code", "ending", "text"),
    [
        ("print(' 3 ', end='\\r\\n\\n')", Ending.NUMBER, "3"),
        ("print(3.0)", Ending.OTHER, "3.0"),
        ("print('03')", Ending.OTHER, "03"),
        ("print('H W?'); print(3)", Ending.OTHER, "H W?\n3"),
        ("pass", Ending.OTHER, ""),
        ("print('9' * 10**7)", Ending.OTHER, "9" * 200),
        ("print(3); exit(1)", Ending.DIED, "exit(1)"),
        ("while True: print(3)", Ending.SLOW, ""),
        ("import os\nos.close(1)\nwhile True: pass", Ending.SLOW, ""),
    ],
)
def test_only_one_whole_number_is_an_answer(code, ending, text):
    outcome, _ = run_once("py", code, time_limit=0.3 if ending is Ending.SLOW else 5)
    assert (outcome.ending, outcome.text) == (ending, text)


@pytest.mark.parametrize("name", ["right_stack_arrays.cpp", "right_dev_stdin.js"])
@pytest.mark.slow
def test_a_judges_stack_and_input_are_there_on_every_system(name):
    source = BY_NAME[name].read_text("utf-8").replace("cin >> n;", "cin >> n >> n; n = 2;")
    outcome, _ = run_once(name.split(".")[1], source)
    assert outcome.number == (2 if name.endswith("cpp") else 3)


def test_a_program_that_only_our_checks_slow_down_is_not_slow():
    plain = Program(command=[sys.executable, "-c", "print(3)"])
    checked = Program(command=[sys.executable, "-c", "while True: pass"], unchecked=lambda: plain)
    cases = [TINY, TINY.transposed()]
    language = replace(BY_ID["python"], build=lambda staged, tools: checked)
    with Runner(NativeHost(), language, "", GRID_1, 0.3) as runner:
        reply = runner.answer(Request(cases))
    assert [reply.results[case].number for case in cases] == [3, 3]


def test_a_library_that_the_judge_may_have_is_no_fault_of_the_program():
    with pytest.raises(ToolchainError, match="atcoder"):
        check_code("from atcoder.modint import Modint\n" + RIGHT, problem="atcoder-dp-h")


def test_a_syntax_error_has_its_line_in_a_post(tmp_path):
    post = tmp_path / "post.md"
    post.write_text("Notes\n\n```python\nn = int(input())\nprint(n\n```\n\n```\ninput()\n```\n")
    report = check(post, problem="cses-1638")
    assert report.verdict == "build-error" and report.notes[0].startswith("post.md:5:")


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_a_program_without_a_problem_is_told_the_ids(file):
    with pytest.raises(InputError, match=", ".join(IDS)):
        check_code(file.read_text("utf-8"))


def test_a_function_is_not_run_as_a_program():
    with pytest.raises(InputError, match="leave out --problem"):
        check_code("def solution(m, n, puddles):\n    return 1\n", problem="cses-1638")


def test_a_folder_of_programs(cli):
    Path("a.py").write_text("print(int(input()) % (10**9 + 7) - 1)\n")
    Path("b.py").write_text("def helper(): pass\n")
    status, out, _ = cli("check", ".")
    assert status == 2 and "cses-1638" in out and "remove" not in out.lower()
    status, out, _ = cli("check", ".", "--problem", "cses-1638", "--json")
    verdicts = [json.loads(line)["verdict"] for line in out.splitlines()]
    assert (status, verdicts) == (1, ["wrong", "skipped"])


def test_a_command_runs_from_the_users_folder(cli):
    Path("my grid.py").write_text(RIGHT.replace('cell == "*"', "False"))
    started_by = f"{PYTHON} -S 'my grid.py'"
    status, out, _ = cli("check", "--run", started_by, "--problem", "cses-1638", "--json")
    report = json.loads(out)
    assert (status, report["file"], report["language"]) == (1, started_by, None)
    assert (report["mistake"], report["counterexample"]["input"]) == ("puddles-ignored", "1\n*\n")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--run", "no-such-thing x"], "no command"),
        (["--run", "./grid.rb"], "its interpreter first"),
        (["--run", f"{PYTHON} a.py < in.txt"], "no shell"),
        (["--run", "'open"], "never closed"),
        (["--run", " "], "needs a command"),
        (["--run", "ruby", "grid.rb"], "one pair of quotes"),
        ([], "FILE_OR_FOLDER"),
    ],
)
def test_a_bad_command_is_refused(cli, words, cause):
    Path("grid.rb").write_text("puts 1\n")
    Path("grid.rb").chmod(0o755)
    status, out, err = cli("check", "--problem", "cses-1638", *words)
    assert (status, out) == (2, "") and cause in err


def test_a_windows_path_keeps_its_backslashes(monkeypatch):
    monkeypatch.setattr(command, "WINDOWS", True)
    words = command.split(r'"C:\Program Files\Ruby\ruby.exe" .\new\#1.rb')
    assert words == [r"C:\Program Files\Ruby\ruby.exe", r".\new\#1.rb"]
