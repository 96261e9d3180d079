"""Solutions that misbehave."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from samples import built, checked, source, started_solutions

from puddlepath import InputError, ToolchainError, check
from puddlepath.checking.mistakes import MISTAKES
from puddlepath.checking.requests import Manner, Request
from puddlepath.problems import PROGRAMMERS, Case

ROUGH = [
    ("py", "while True: pass", "slow", "CPU"),
    ("py", "import time; time.sleep(999)", "slow", "sleep"),
    ("py", "input()", "crash", ".py:2: EOFError"),
    ("py", "exit(0)", "crash", ".py:2: SystemExit"),
    ("py", "import os; os._exit(0)", "crash", "exit(0)"),
    ("py", "import ctypes; ctypes.string_at(0)", "crash", "SIGSEGV"),
    ("py", "solution(m, n, puddles)", "crash", ".py:2: RecursionError"),
    ("py", "import sys\n    while True: sys.stdout.write('x' * 999)", "slow", "CPU"),
    ("py", "return str(m)", "wrong", "whole number"),
    ("py", "return True if m == 1 else m", "wrong", "whole number"),
    ("py", "import random; return random.getrandbits(99)", "unstable", "Two runs"),
    ("js", "for (;;) console.log(1)", "slow", "CPU"),
    ("js", "process.exit(0)", "crash", ".js:2: Error"),
    ("js", "solution(m, n, puddles)", "crash", "RangeError"),
    ("js", "return [m]", "wrong", "whole number"),
    ("java", "while (m > 0) System.out.println(m);", "slow", "CPU"),
    ("java", "System.exit(3);", "crash", "exit(3)"),
    ("java", "solution(m, n, puddles);", "crash", ".java:2: java.lang.StackOverflowError"),
    ("cpp", "while (m) puts(\"x\");", "slow", "CPU"),
    ("cpp", "exit(0);", "crash", "exit(0)"),
    ("cpp", "*(volatile int*)(long)m = 1;", "crash", "SIGSEGV"),
    ("cpp", "vector<int> v(1); v[m] = 1;", "crash", ".cpp:7: vector index out of range"),
    ("cpp", "puddles.at(m + 9);", "crash", ".cpp:7: "),
]  # fmt: skip
ROUGH_MISTAKES = {  # the others get no name
    "vector<int> v(1); v[m] = 1;": "out-of-bounds",
    "puddles.at(m + 9);": "out-of-bounds",
}


@pytest.mark.sampled
@pytest.mark.parametrize(("language", "inside", "verdict", "note"), ROUGH)
def test_the_runner_survives(tmp_path, language, inside, verdict, note):
    report = checked(tmp_path, language, source(language, inside), time_limit=0.3)
    assert report.verdict == verdict
    assert note in "\n".join(report.notes) and "harness" not in "".join(report.notes)
    assert report.mistake == ROUGH_MISTAKES.get(inside)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "inside"),
    [
        ("py", "a = []\n    while True: a.append(b'x' * 10**7)"),
        ("js", "for (const a = []; ; ) a.push(Array(1e6).fill(1.5))"),
        (
            "java",
            "for (var a = new java.util.ArrayList<long[]>(); m > 0; ) a.add(new long[1 << 20]);",
        ),
        ("cpp", "for (vector<vector<int>> a; ; ) a.emplace_back(1 << 20, 1);"),
    ],
)
def test_runaway_memory(tmp_path, language, inside):
    assert checked(tmp_path, language, source(language, inside), time_limit=20).verdict == "memory"


def test_an_endless_loop_on_large_grids_is_not_called_a_missing_memo(tmp_path):
    report = checked(tmp_path, "py", source("py", "while min(m, n) > 12: pass"), time_limit=0.3)
    assert (report.verdict, report.mistake) == ("slow", None)


@pytest.mark.parametrize(
    ("language", "old", "new", "mistake", "note"),
    [
        (
            "py",
            "(row[x] + row[x - 1]) % 1000000007",
            "(s := row[x] + row[x - 1]) - 1000000007 * (s > 1000000007)",
            "no-modulus",
            "",
        ),
        ("py", "% 1000000007", "// 1000000007 + (m * n > 999)", None, ""),
        (
            "py",
            "return row[m]",
            "return 1 if m == 1 and [1, n - 1] not in puddles else row[m]",
            "border-past-puddle",
            "",
        ),
        ("js", ".fill(0)", "", None, "NaN comes from"),
        (
            "java",
            "int[] p : puddles",
            "int[] p : java.util.Arrays.copyOf(puddles, puddles[0].clone().length / 2)",
            None,
            "puddles[0]",
        ),
        ("py", "row = [0, 1]", "while m: pass\n    row = [0, 1]", None, "never ends"),
    ],
)
@pytest.mark.sampled
def test_near_misses_get_the_right_name_or_a_clue(tmp_path, language, old, new, mistake, note):
    report = checked(tmp_path, language, source(language).replace(old, new), time_limit=0.5)
    assert report.verdict != "pass" and report.mistake == mistake
    assert note in "".join(report.notes)


def test_a_statement_that_throws_on_loading_leads_the_crash_that_it_causes(cli):
    Path("b.py").write_text(source("py", "MOD", before="MOD = int('1e9') + 7\n"))
    out = cli("check", "b.py").out
    assert out.index("Line 1 fails") < out.index("NameError")


def test_slowness_on_only_the_large_grid_with_puddles_has_no_name(tmp_path):
    text = source("py", "while [100, 50] in puddles and [50, 100] in puddles: pass")
    report = checked(tmp_path, "py", text, time_limit=0.3)
    assert (report.verdict, report.mistake, report.counterexample.m) == ("slow", None, 100)


def test_a_silent_exit_is_blamed_on_its_own_case_when_cases_are_forked(tmp_path):
    slow_load = "import os\nsum(range(10**6))\n"
    report = checked(tmp_path, "py", source("py", "if (m, n) == (3, 1): os._exit(0)", slow_load))
    example = report.counterexample
    assert (report.verdict, example.m, example.n, example.puddles) == ("crash", 3, 1, [])


def test_a_fault_on_middle_sizes_is_shrunk(tmp_path):
    report = checked(tmp_path, "py", source("py", "if min(m, n) > 11 and puddles: return -5"))
    example = report.counterexample
    assert (example.m, example.n, len(example.puddles), example.smallest) == (12, 12, 1, False)


def test_what_a_solution_says_cannot_drive_the_terminal(cli):
    Path("a\x1b[2J.py").write_text(
        source("py", "print('\\x1b[2J'); raise Exception('\\x1b]0;[bold]\\x07')")
    )
    run = cli("check", "a\x1b[2J.py")
    assert "\\x1b]0;[bold]\\x07" in run.out and "\x1b" not in run.out + run.err


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, None])
@pytest.mark.sampled
def test_nothing_is_left_behind(tmp_path, ending):
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    escape = """import os, sys, time, tempfile
    tempfile.mkstemp()
    if not os.fork():
        os.setsid()
        if os.fork(): os._exit(0)
        open(f"started-{os.getpid()}", "w")
        time.sleep(99)
    while True: pass"""
    (tmp_path / "a.py").write_text(source("py", escape))
    command = [
        sys.executable,
        "-m",
        "puddlepath",
        "check",
        "a.py",
        "--time-limit",
        "60" if ending else "0.3",
    ]
    run = subprocess.Popen(command, cwd=tmp_path, env=os.environ | {"TMPDIR": str(temporary)})
    escaped = set()
    while run.poll() is None and not (ending and escaped):
        escaped.update(started_solutions(temporary))
        time.sleep(0.02)
    if ending:
        run.send_signal(ending)
    assert run.wait(60) == (130 if ending else 1)
    left = [psutil.Process(pid) for pid in escaped if psutil.pid_exists(pid)]
    assert escaped and all(p.status() == "zombie" for p in psutil.wait_procs(left, 5)[1])
    assert list(temporary.iterdir()) == []


def test_a_folder_gets_a_row_for_each_file_and_a_tally(cli):
    Path("class/b").mkdir(parents=True)
    Path("class/a.py").write_text(source("py"))
    Path("class/b/c.py").write_text(source("py").replace("[x, y]", "[y, x]"))
    Path("class/b.py").write_bytes(b"\0")
    Path("class/notes.txt").touch()
    run = cli("check", "class", "--json")
    rows = [json.loads(line) for line in run.out.splitlines()]
    assert run.status == 2
    assert [(r["file"], r["verdict"]) for r in rows] == [
        ("class/a.py", "pass"),
        ("class/b/c.py", "wrong"),
        ("class/b.py", "not-run"),
    ]
    assert rows[1]["counterexample"] == {
        "m": 2,
        "n": 3,
        "puddles": [[1, 2]],
        "expected": "1",
        "got": "2",
        "smallest": False,
        "input": "2, 3, [[1, 2]]",
    }
    run = cli("check", "class/a.py", "class/b")
    assert run.status == 1 and "1 of 2 passed" in run.out and "1  swapped-xy" in run.out


@pytest.mark.parametrize(("lang", "words"), [("en", "x and y are swapped"), ("ko", "x와 y를 바꿔")])
def test_a_report_has_the_grid_the_line_to_paste_and_the_mistake(cli, lang, words):
    Path("a.py").write_text(source("py").replace("[x, y]", "[y, x]"))
    run = cli("check", "a.py", "--lang", lang)
    assert all(part in run.out for part in ("2 │ ~~", "2, 3, [[1, 2]]  ->  1", words))


def test_a_missing_compiler_says_what_to_install(cli, monkeypatch):
    Path("a.java").write_text(source("java"))
    monkeypatch.setenv("PATH", "")
    run = cli("check", "a.java")
    assert run.status == 3 and "install a JDK" in run.err
    with pytest.raises(ToolchainError):
        check("a.java")


@pytest.mark.parametrize(
    ("name", "limit"), [("missing.py", None), ("a.rs", None), ("a.py", 0), ("a.py", float("nan"))]
)
def test_bad_input(tmp_path, name, limit):
    (tmp_path / "a.rs").touch()
    (tmp_path / "a.py").touch()
    with pytest.raises(InputError):
        check(tmp_path / name, time_limit=limit)


def test_cases_prints_right_answers(cli):
    rows = [json.loads(line) for line in cli("cases", "--json").out.splitlines()]
    namespace = {}
    exec(source("py"), namespace)
    assert [row["expected"] for row in rows] == [
        str(namespace["solution"](r["m"], r["n"], r["puddles"])) for r in rows
    ]
    caught = {mistake for row in rows for mistake in row["catches"]}
    assert caught == {mistake.id for mistake in MISTAKES if mistake.occurs_in(PROGRAMMERS)}


@pytest.mark.parametrize("language", ["py", "js", "java", "cpp"])
@pytest.mark.sampled
def test_one_runner_builds_and_runs_variants_of_its_source(language):
    case, text = Case(30, 30), source(language)
    variants = [text.replace("1000000007", modulus) for modulus in ("1009", "1013", "(")]
    with built(language, text) as runner:
        replies = [runner.answer(Request([case], source=each)) for each in [*variants, None]]
        recorded = runner.answer(Request([Case(2, 2)], Manner.RECORDED, source=variants[0]))
    numbers = [[outcome.number for outcome in reply.results.values()] for reply in replies]
    assert numbers == [[case.exact % 1009], [case.exact % 1013], [], [case.exact % 1000000007]]
    assert recorded.recording.writes
