"""A folder's table counts the attempts at this problem: all of them, and nothing else."""

import json
import os
import re
import signal
import subprocess
import sys
import time
import unicodedata
from pathlib import Path

import psutil
import pytest
from markdown_it import MarkdownIt
from samples import FORGETS_HOME, SOLUTIONS, solutions_in, source, started_solutions

from puddlepath import check_code, machine
from puddlepath.problems import PROBLEMS, PROGRAMMERS
from puddlepath.submission.attempts import why_no_attempt
from puddlepath.submission.folders import Unchecked, read_folder
from puddlepath.submission.outline import Outline, outline_of
from puddlepath.submission.settings import valid_settings
from puddlepath.submission.sources import language_of

CRASHES = source("py", "m = 1 // 0")
ANOTHER = "def solution(begin, target, words):\n    return 1 if target in words else 0\n"
DISGUISED = "from math import comb\ndef solution(p, q, wet):\n    return comb(p + q - 2, p - 1)\n"


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, "utf-8")


def verdicts(run):
    rows = map(json.loads, run.out.splitlines())
    return {Path(row["file"]).as_posix(): row["verdict"] for row in rows}


def test_no_solution_is_passed_over_even_with_every_name_changed():
    def disguised(file):
        text = re.sub("(?i)puddle", "hole", file.read_text("utf-8"))
        return re.sub(r"\bn\b", "bb", re.sub(r"\bm\b", "aa", text))

    files = [(file, PROGRAMMERS) for file in SOLUTIONS]
    files += [(file, problem) for problem in PROBLEMS for file in solutions_in(problem.id)]
    assert [
        f.name
        for f, problem in files
        if why_no_attempt(Outline(disguised(f), language_of(str(f))), problem)
    ] == []


ATTEMPTS = [
    ("def solution(m, n, puddles):", ""),
    ("def solution(m, n, puddles:\n  return 0", ""),
    ("def solution(puddles): pass", ""),
    ("def solution(m, n): return 1 % 1000000007", ""),
    ("def answer(m, n, puddles): pass", ""),
    ("def solve(m, n, p): return 1 % (10**9 + 7)", ""),
    ("def solution(w, h, wet): return 0", ""),
    ("def solution(one, two, three): return 0", ""),
    ("def solution(text): pass", unicodedata.normalize("NFD", "등굣길.py")),
    (DISGUISED, ""),
    ("def solution(a, b, c): return a + b - 2 - len(c)", ""),
    ("import random\ndef solutoin(a, b, c): return 1\nprint(solutoin(random.randint(2, 5), 3, []))", ""),
    ("def count_routes(width, height, holes): return 1", ""),
    ("def routes(a, b, c): return 1\nsolution = routes", ""),
    ("class Solution:\n  def uniquPaths(self, m, n): return 1", ""),
    ("def solution(m, n, puddles):\n    answer = 0\n    return answer", "kim.py"),
    (FORGETS_HOME, ""),
    (FORGETS_HOME.replace("garo", "a").replace("sero", "b"), "10301. 1반/a.py"),
    ("m, n, puddles = 4, 3, []\ndp[i][j] = dp[i - 1][j] + dp[i][j - 1]", ""),
]  # fmt: skip
OTHERS = [
    (ANOTHER, ""),
    ("def solution(text, sep, k): return text.split(sep)[k]", ""),
    ("class Solution:\n  def twoSum(self, nums, target): return []\nsolution = Solution()", ""),
    ("class Solution:\n  def exist(self, board):\n    def dfs(x, y, i): return 1\n    return dfs(0, 0, 0)", ""),
    ("const gridTraveler = (m, n, memo = {}) => { return 1 }", ""),
    ("def grade(a, b, c): return module.solution(a, b, c)", ""),
    ("def solution(m, n, puddles):\n    answer = 0\n    return answer", "template.py"),
    ("", "__init__.py"),
    ("def solution(m, n, board): return board[m - 1][n] == board[m][n - 1]", ""),
    ("def solution(a, b, c): return a + b + c", "0/181930.\u2005주사위\u2005게임/a.py"),
    ("def solution(n, lost, reserve): return n - len(set(lost) - set(reserve))", ""),
    ("def solution(bridge_length, weight, truck_weights): return weight", ""),
    ("def solution(triangle):  # 삼각형\n  pass", ""),
    ("def solution(n): return n % 1000000007", ""),
    ("def solution(n, m): pass", ""),
    ("const solution = s => s.length", ""),
    ("class Solution { public int solution(int n, int[] lost, int[] reserve) { return 0; } }", ""),
    ("int solution(int m, int n, vector<string> board) { return 0; }", ""),
    ("from a import solution\nassert solution(m, n, puddles)", "test_42898.py"),
    ("import puddlepath\nassert puddlepath.check('a.py').passed", "test_42898.py"),
    ("open('grades.csv', 'w')", "grade_42898.py"),
    ("import random\npuddles = [[random.randint(1, 9), 2]]\nprint(puddles)", "등굣길/make.py"),
    ("def make(m, n, k):\n  puddles = []\n  json.dump(puddles, open('tests.json', 'w'))", ""),
    ("print(sum(map(int, input().split())))", ""),
]  # fmt: skip


@pytest.mark.parametrize(("text", "path"), ATTEMPTS + OTHERS)
def test_reading_tells_an_attempt(cli, text, path):
    write({path or f"a{outline_of(text).language.suffixes[0]}": text})
    (found,) = read_folder(".", valid_settings(None, None, None))
    assert isinstance(found, Unchecked) == ((text, path) in OTHERS)


def test_a_real_folder(cli, monkeypatch):
    monkeypatch.setattr(machine, "threads", lambda cap: 2)
    expected = {
        "hub/another.py": (ANOTHER, "skipped"),
        "hub/disguised.py": (DISGUISED, "wrong"),
        "hub/one.py": ("def solution(text): pass", "skipped"),
        "hub/a.kt": ("fun solution() {}", "skipped"),
        "hub/post.md": (f"```\n{CRASHES}```", "crash"),
        "hub/other.md": ("```kotlin\nfun solution(m: Int) { return m }\n```", "skipped"),
        "hub/notepad.txt": ("def solution(m, n, puddles):", "build-error"),
    }
    write({name: text for name, (text, _) in expected.items()})
    unlisted = ".venv/a.py", "env/a.py", "node_modules/a.js", "__MACOSX/a.py", "._a.py"
    write({f"hub/{name}": CRASHES for name in unlisted})
    write({"hub/env/pyvenv.cfg": "", "hub/README.md": "# solution(m, n, puddles)", "hub/in.txt": "\0"})  # fmt: skip
    run = cli("check", "hub", "--json")
    assert verdicts(run) == {name: verdict for name, (_, verdict) in expected.items()}
    assert run.status == 1


def test_skipping_changes_no_status_unless_nothing_is_checked(cli):
    write({"hub/one.py": "def solution(text): pass", "hub/a.go": ""})
    run = cli("check", "hub")
    assert run.status == 2 and "nothing was checked" in run.err
    assert verdicts(cli("check", "hub/one.py", "--json")) == {"hub/one.py": "build-error"}
    write({"hub/right.py": source("py")})
    run = cli("check", "hub")
    assert run.status == 0 and "1 of 3 passed, 0 failed, and 2 could not" in run.out


def test_alone_another_problem_gets_a_note_and_no_mistake():
    report = check_code(ANOTHER)
    assert (report.verdict, report.mistake) == ("wrong", None)
    assert "another problem" in report.notes[-1]
    assert "another problem" in check_code(ANOTHER.replace("begin", "first")).notes[-1]
    assert "another problem" not in str(check_code(DISGUISED))


def test_wildcards_and_long_names(cli):
    names = [f"[DP] {'등굣길 ' * 15}{number}.py" for number in (1, 2)]
    write(dict.fromkeys(names, "def solution(m, n, puddles):"))
    out = cli("check", "[DP]*.py").out
    assert all(f"does not build           {name}\n" in out for name in names)
    assert cli("check", "*.java").status == 2


def test_results_as_markdown_keep_a_users_text_as_text(cli):
    name = "hub/`a` *b* [c](d) &amp;.py"
    write({name: "def solution(m, n, puddles): return ``` <img>", "hub/b.go": ""})
    for _ in range(2):  # the results are not taken for a solution the next time
        assert cli("check", "hub", "-o", "hub/results.md").status == 1
    html = MarkdownIt().enable("table").render(Path("hub/results.md").read_text("utf-8"))
    assert "0 of 2 passed, 1 failed, and 1 could not" in html and "<img" not in html
    assert "`a` *b* [c](d) &amp;amp;.py</code></td>" in html


def test_results_never_replace_a_post(cli):
    write({"post.md": f"```\n{CRASHES}```"})
    assert cli("check", ".", "-o", "post.md").status == 2
    assert CRASHES in Path("post.md").read_text()


@pytest.mark.skipif(os.name != "posix", reason="it sends POSIX signals")
@pytest.mark.parametrize("ending", ["Ctrl-C", "SIGTERM", "SIGKILL"])
def test_an_interrupted_folder_leaves_nothing_running(tmp_path, ending):
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    loops = "open(f'started-{os.getpid()}', 'w')\n    while True: pass"
    write({tmp_path / f"hub/{name}.py": source("py", loops, "import os\n") for name in "abcd"})
    two_cores = "import sys, puddlepath.cli, puddlepath.machine as m; m.threads = lambda cap: 2"
    command = [sys.executable, "-c", f"{two_cores}; sys.exit(puddlepath.cli.main())"]
    run = subprocess.Popen(
        [*command, "check", tmp_path / "hub", "--time-limit", "60"],
        env=os.environ | {"TMPDIR": str(temporary)},
        stderr=subprocess.PIPE,
        start_new_session=True,
    )
    while run.poll() is None and len(started_solutions(temporary)) < 2:
        time.sleep(0.05)
    family = psutil.Process(run.pid).children(recursive=True)
    if ending == "Ctrl-C":
        os.killpg(run.pid, signal.SIGINT)
    else:
        run.send_signal(getattr(signal, ending))
    stderr = run.communicate(timeout=30)[1]
    assert run.returncode == (-signal.SIGKILL if ending == "SIGKILL" else 130)
    assert b"Traceback" not in stderr
    assert all(left.status() == "zombie" for left in psutil.wait_procs(family, 1)[1])
    assert list(temporary.iterdir()) == []
