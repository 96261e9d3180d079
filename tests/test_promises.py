"""The names that the docs show, used as a user's program would use them.

A failure here means that somebody's program broke, so a change to this file needs an upgrade step
in CHANGELOG.md. It asserts nothing that the reference lists as not promised.
"""

import glob
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from math import comb
from pathlib import Path

import numpy as np
import pytest

import puddlepath
from puddlepath import (
    MOD,
    Counterexample,
    Grid,
    InputError,
    Picture,
    PuddlepathError,
    Report,
    Routes,
    Step,
    TooLargeError,
    ToolchainError,
    Trace,
    check,
    count,
    draw,
    explain,
    parse,
    solution,
)

SAMPLE = Grid(4, 3, [(2, 2)])
ROUTES = ["DDRRR", "RRDDR", "RRDRD", "RRRDD"]
FROM_HOME = [[1, 1, 1, 1], [1, None, 1, 2], [1, 1, 2, 4]]
TO_SCHOOL = [[4, 3, 3, 1], [1, None, 2, 1], [1, 1, 1, 1]]
TABLES = {
    "brute-force": TO_SCHOOL,
    "memo": TO_SCHOOL,
    "bottom-up": FROM_HOME,
    "border-first": FROM_HOME,
    "bfs": FROM_HOME,
}
FORMATS = {
    "programmers": "4, 3, [[2, 2]]",
    "map": "3 4\n....\n.#..\n....\n",
    "matrix": "[[0,0,0,0],[0,1,0,0],[0,0,0,0]]",
    "cells": "3 4 1\n2 2\n",
}
RIGHT = """\
def solution(m, n, puddles):
    row = [0, 1] + [0] * m
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            row[x] = 0 if [x, y] in puddles else (row[x] + row[x - 1]) % 1000000007
    return row[m]
"""
SWAPPED = RIGHT.replace("[x, y]", "[y, x]")
COMMAND = [sys.executable, "-m", "puddlepath"]
PNG = b"\x89PNG"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(line, stdin="", **variables):
    settings = os.environ | {"LC_ALL": "C.UTF-8", "PYTHONUTF8": "1"} | variables
    return subprocess.run(
        COMMAND + line.split(), input=stdin, env=settings, capture_output=True, encoding="utf-8"
    )


def as_json(line, status=0, **variables):
    done = run(f"{line} --json", **variables)
    assert done.returncode == status, done.stderr
    return [json.loads(row) for row in done.stdout.splitlines()]


def holds(found, **promised):
    """New keys may appear, so compare only the promised ones."""
    return {key: found[key] for key in promised} == promised


def as_text(table):
    return [[None if value is None else str(value) for value in row] for row in table]


def is_korean(text):
    return any("가" <= letter <= "힣" for letter in text)


def needs(program):
    if not shutil.which(program) and os.environ.get("CI") != "true":
        pytest.skip(f"{program} is missing")


def test_the_exported_names():
    released = """MOD Counterexample Grid InputError Picture PuddlepathError Report Routes Step
        TooLargeError ToolchainError Trace check count draw explain parse solution"""
    assert set(released.split()) <= set(puddlepath.__all__)
    assert MOD == 1_000_000_007


def test_solution():
    assert solution(4, 3, [[2, 2]]) == solution(m=4, n=3, puddles=[[2, 2]]) == 4
    assert solution(4, 3, [[]]) == solution(4, 3, []) == 10
    assert solution(1000, 200, []) == comb(1198, 199) % MOD


def test_grid():
    grid = Grid(width=4, height=3, puddles=[(2, 2), (4, 1)])
    assert (grid.width, grid.height, list(grid.puddles)) == (4, 3, [(4, 1), (2, 2)])
    assert (2, 2) in grid.puddles and len(grid.puddles) == 2
    assert grid.puddles - {(2, 2)} == {(4, 1)}
    rows = [[0, 0, 0, 1], [0, 1, 0, 0], [0, 0, 0, 0]]
    assert {grid, Grid.from_mask(rows=rows), Grid.from_mask(np.array(rows))} == {grid}
    assert not Grid(4, 3).puddles
    with pytest.raises(AttributeError):
        grid.width = 5
    with pytest.raises(AttributeError):
        grid.puddles.width = 9


@pytest.mark.parametrize("format", FORMATS)
def test_parse(format):
    assert parse(FORMATS[format]) == parse(text=FORMATS[format], format=format) == SAMPLE
    done = run(f"count - --format {format}", stdin=FORMATS[format])
    assert (done.returncode, done.stdout) == (0, "4\n")


@pytest.mark.parametrize("method", ["auto", "rows", "wavefront", "sparse"])
def test_count(method):
    assert count(grid=SAMPLE, method=method, threads=1) == 4
    assert count(SAMPLE, mod=3, method=method) == 1


def test_count_is_modulo_mod_unless_exact():
    assert count(Grid(100, 100), mod=None) == comb(198, 99)
    assert count(Grid(100, 100)) == comb(198, 99) % MOD


def test_routes():
    routes = Routes(grid=SAMPLE)
    assert (routes.total, list(routes), bool(routes)) == (4, ROUTES, True)
    assert (routes[0], routes[-1], routes[1:3]) == (ROUTES[0], ROUTES[-1], ROUTES[1:3])
    assert list(reversed(routes)) == ROUTES[::-1]
    assert routes.index(route="RRDRD") == 2 and "RRDRD" in routes and "RDRRD" not in routes
    assert routes.through(x=3, y=2) == 2
    drawn = routes.sample(k=5, seed=1)
    assert len(drawn) == 5 and set(drawn) <= set(ROUTES) and drawn == routes.sample(5, seed=1)
    with pytest.raises(IndexError):
        routes[4]
    with pytest.raises(TypeError):
        routes["0"]
    with pytest.raises(ValueError):
        routes.index("RDRRD")


@pytest.mark.parametrize("method", TABLES)
def test_explain(method):
    trace = explain(grid=SAMPLE, method=method)
    assert isinstance(trace, Trace)
    assert (trace.width, trace.height, trace.puddles, trace.method) == (4, 3, [[2, 2]], method)
    assert (trace.answer, trace.table, trace.truncated) == (4, TABLES[method], False)
    assert isinstance(trace.steps, list) and all(isinstance(step, Step) for step in trace.steps)
    assert all(isinstance(step.kind, str) for step in trace.steps)
    assert all(isinstance(term, int) for step in trace.steps for term in step.terms)
    written = {(step.x, step.y): step.value for step in trace.steps if step.value is not None}
    assert [[written.get((x, y)) for x in range(1, 5)] for y in range(1, 4)] == TABLES[method]


def test_a_cell_that_home_cannot_reach():
    walled = Grid(3, 1, [(2, 1)])
    assert explain(walled).method == "bottom-up"
    assert {method: explain(walled, method=method).table[0][2] for method in TABLES} == {
        "brute-force": None,
        "memo": None,
        "bottom-up": 0,
        "border-first": 0,
        "bfs": None,
    }


def test_check(capfd):
    Path("right.py").write_text(RIGHT)
    Path("swapped.py").write_text(SWAPPED)
    right = check(file="right.py", time_limit=5)
    assert isinstance(right, Report)
    assert (right.file, right.language, right.verdict) == ("right.py", "python", "pass")
    assert (right.mistake, right.counterexample, list(right.notes)) == (None, None, [])
    assert right.cases > 0
    wrong = check(Path("swapped.py"))
    assert right and not wrong
    assert (wrong.verdict, wrong.mistake) == ("wrong", "swapped-xy")
    assert f"{wrong.verdict} {wrong.mistake} {wrong.language}" == "wrong swapped-xy python"
    assert json.dumps([wrong.verdict, wrong.mistake]) == '["wrong", "swapped-xy"]'
    example = wrong.counterexample
    assert isinstance(example, Counterexample) and isinstance(example.smallest, bool)
    assert example.expected == solution(example.m, example.n, example.puddles)
    assert all(isinstance(puddle, list) for puddle in example.puddles)
    assert int(example.got) != example.expected and isinstance(example.got, str)
    assert capfd.readouterr() == ("", "")


def test_the_notes_of_a_report_are_strings():
    Path("a.py").write_text("def solution(m, n, puddles):\n    return 1 // 0\n")
    report = check("a.py")
    assert (report.verdict, report.counterexample.got) == ("crash", None)
    assert "ZeroDivisionError" in "\n".join(report.notes)
    assert json.loads(json.dumps(report.notes)) == list(report.notes)


def test_draw():
    pictures = [
        draw(subject=SAMPLE, routes=ROUTES[:2], lang="en"),
        draw(explain(SAMPLE), step=3, lang="ko"),
        draw(Routes(SAMPLE)),
    ]
    for number, picture in enumerate(pictures):
        assert isinstance(picture, Picture)
        picture.save(file=f"{number}.svg")
        assert "<svg" in Path(f"{number}.svg").read_text("utf-8")
    assert is_korean(Path("1.svg").read_text("utf-8"))
    pictures[0].save(Path("0.png"))
    assert Path("0.png").read_bytes().startswith(PNG)


def test_errors(monkeypatch):
    assert issubclass(InputError, ValueError)
    assert all(issubclass(e, PuddlepathError) for e in (InputError, TooLargeError, ToolchainError))
    with pytest.raises(InputError):
        Grid(0, 1)
    with pytest.raises(InputError):
        check("missing.py")
    with pytest.raises(TooLargeError):
        count(Grid(10**18, 10**18), mod=None)
    Path("a.js").write_text("function solution(m, n, puddles) { return 0; }")
    monkeypatch.setenv("PATH", "")
    with pytest.raises(ToolchainError):
        check("a.js")


@pytest.mark.parametrize("command", ["count", "check", "cases", "explain", "routes", "heatmap"])
def test_each_command_has_help(command):
    english, korean = run(f"{command} --help --lang en"), run(f"--lang ko {command} -h")
    assert english.returncode == korean.returncode == 0
    assert "--json" in english.stdout and is_korean(korean.stdout)


def test_the_installed_command_and_its_version():
    script = shutil.which("puddlepath", path=Path(sys.executable).parent)
    done = subprocess.run([script, "--version"], capture_output=True, text=True)
    assert done.returncode == 0 and puddlepath.__version__ in done.stdout
    assert run("count --version").stdout == done.stdout


def test_the_count_command():
    Path("map.txt").write_text(FORMATS["map"])
    for line in "count 4 3 2,2", "count 4 3 [[2,2]] -v", "--threads 1 count map.txt --verbose":
        assert run(line, PUDDLEPATH_THREADS="1").stdout == "4\n"
    (plain,) = as_json("count 4 3 2,2 --mod 2^2-1 --method rows")
    assert holds(plain, count="1", mod="3", method="rows")
    (exact,) = as_json("count 100 100 --exact")
    assert holds(exact, count=str(comb(198, 99)), mod=None)
    assert is_korean(run("count missing.txt", LC_ALL="ko_KR.UTF-8").stderr)


def test_the_check_command():
    Path("class").mkdir()
    Path("class/right.py").write_text(RIGHT)
    Path("class/swapped.py").write_text(SWAPPED)
    right, wrong = as_json("check class --time-limit 5", status=1)
    assert Path(right["file"]) == Path("class/right.py") and isinstance(right["cases"], int)
    assert holds(right, language="python", verdict="pass", mistake=None, counterexample=None)
    assert holds(wrong, verdict="wrong", mistake="swapped-xy") and isinstance(wrong["notes"], list)
    example = wrong["counterexample"]
    assert example["expected"] == str(solution(example["m"], example["n"], example["puddles"]))
    assert example["got"].isdigit() and isinstance(example["smallest"], bool)
    assert run("check class/right.py").returncode == 0
    assert [row["verdict"] for row in as_json("check missing.py", status=2)] == ["not-run"]


@pytest.mark.parametrize(
    ("name", "language", "program", "code"),
    [
        ("a.js", "javascript", "node", "function solution(m, n, puddles) { return 0 +; }"),
        ("a.java", "java", "javac", "class Solution { int solution(int m, int n, int[][] p) { return 0 +; } }"),
        ("a.cpp", "cpp", "g++", "int solution(int m, int n, int p) { return 0 +; }"),
    ],
)  # fmt: skip
def test_the_languages(name, language, program, code):
    needs(program)
    Path(name).write_text(code)
    (row,) = as_json(f"check {name}", status=1)
    assert holds(row, file=name, language=language, verdict="build-error")


def test_the_cases_command():
    rows = as_json("cases")
    assert rows and run("cases").returncode == 0
    for row in rows:
        assert row["expected"] == str(solution(row["m"], row["n"], row["puddles"]))
        assert isinstance(row["catches"], list)
    assert "swapped-xy" in {mistake for row in rows for mistake in row["catches"]}


def test_the_explain_command():
    (trace,) = as_json("explain 4 3 2,2 --method memo --format programmers")
    assert holds(trace, width=4, height=3, puddles=[[2, 2]], method="memo", answer="4")
    assert holds(trace, table=as_text(TO_SCHOOL), truncated=False)
    for step in trace["steps"]:
        assert isinstance(step["x"], int) and isinstance(step["y"], int) and step["kind"]
        assert step["value"] is None or step["value"].isdigit()
        assert all(term.isdigit() for term in step["terms"])
    (early,) = as_json("explain 4 3 2,2 --step 2")
    assert len(early["steps"]) == 2 and early["table"][2][3] is None
    (compared,) = as_json("explain 4 3 2,2 --compare")
    work = {"brute-force": "16", "memo": "14", "bottom-up": "11", "border-first": "11", "bfs": "11"}
    assert holds(compared["work"], **work)


def test_the_routes_command():
    assert run("routes 4 3 2,2 --format programmers").stdout.split() == ROUTES
    assert run("routes 4 3 2,2 --nth -1").stdout.split() == ROUTES[-1:]
    assert holds(as_json("routes 4 3 2,2 --limit 2")[0], total="4", routes=ROUTES[:2])
    assert holds(as_json("routes 4 3 2,2 --index RRDRD")[0], total="4", index="2")
    drawn = run("routes 4 3 2,2 --sample 6 --seed 1").stdout.split()
    assert len(drawn) == 6 and set(drawn) <= set(ROUTES)


def test_the_heatmap_command():
    (heat,) = as_json("heatmap 3 2 3,1 --format programmers")
    assert holds(heat, total="2", through=[["2", "1", "0"], ["1", "2", "2"]], bottlenecks=[[2, 2]])


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("explain 4 3 2,2 -o out.svg", b"<svg"),
        ("explain 4 3 2,2 --output out.html", b"<!doctype html"),
        ("explain 4 3 2,2 --step 3 -o out.png", PNG),
        ("routes 4 3 2,2 --output out.svg", b"<svg"),
        ("routes 4 3 2,2 -o out.png", PNG),
        ("heatmap 4 3 2,2 --output out.svg", b"<svg"),
        ("heatmap 4 3 2,2 -o out.png", PNG),
    ],
)
def test_output_files(line, start):
    assert run(line).returncode == 0
    (file,) = Path().iterdir()
    assert file.name == line.split()[-1] and start.lower() in file.read_bytes()[:200].lower()


@pytest.mark.parametrize(
    ("line", "status"),
    [("count 4 3 9,9", 2), ("count 4 3 --exa", 2), ("cuont", 2), ("count 10^18 10^18 --exact", 3)],
)
def test_an_error_goes_to_standard_error_with_its_status(line, status):
    done = run(line)
    assert (done.returncode, done.stdout) == (status, "")
    assert done.stderr and "Traceback" not in done.stderr


def test_the_highest_status_wins():
    Path("a.js").write_text("function solution(m, n, puddles) { return 0; }")
    assert len(as_json("check missing.py a.js", status=3, PATH="")) == 2


def test_a_closed_pipe_is_status_0():
    command = [*COMMAND, "routes", "50", "50", "--limit", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.wait(120) == 0


@pytest.mark.skipif(os.name != "posix", reason="only POSIX can send Ctrl-C to one process")
def test_an_interrupt_is_status_130():
    loop = "def solution(m, n, puddles):\n    open('started', 'w')\n    while True: pass\n"
    Path("a.py").write_text(loop)
    command = [*COMMAND, "check", "a.py", "--time-limit", "100"]

    def hear_ctrl_c():  # a shell's background job starts deaf to it
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    settings = os.environ | {"TMPDIR": os.getcwd()}
    with subprocess.Popen(command, env=settings, preexec_fn=hear_ctrl_c) as process:
        while process.poll() is None and not glob.glob("*/*/started"):
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        assert process.wait(120) == 130
