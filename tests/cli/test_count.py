import json
import os
import signal
import subprocess
import sys
from math import comb
from pathlib import Path

import pytest

import puddlepath
from puddlepath.digits import from_digits

COMMAND = [sys.executable, "-m", "puddlepath"]


@pytest.mark.parametrize(
    "words",
    [
        ["count", 4, 3, "2,2"],
        ["count", 4, 3, "[[2,2]]"],
        ["count", "4,", "3,", "[[2,", "2]]"],
        ["count", "4, 3, [[2, 2]]"],
        ["count", "....\n.x..\n...."],
        ["--exact", "count", 4, "--method", "rows", 3, "2,2"],
        ["count", "-"],
    ],
)
def test_the_sample(cli, words):
    assert cli(*words, stdin=b"3 4 1\n2 2\n") == (0, "4\n", "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_a_file_with_a_title(cli, encoding):
    Path("지도 [1].txt").write_bytes("등굣길 지도\r\n....\r\n.#..\r\n....\r\n".encode(encoding))
    assert cli("count", "지도 [1].txt") == (0, "4\n", "skipped line 1 as a title: '등굣길 지도'\n")


def test_a_separator_after_each_row_adds_no_column(cli):
    assert cli("count", "0,0,\n0,0,") == (0, "2\n", "")


def test_json(cli):
    plain = json.loads(cli("count", 4, 3, "--json", "--mod", "2^3-1", "--method", "rows").out)
    assert plain == {"count": "3", "mod": "7", "method": "rows"}
    exact = json.loads(cli("count", 9000, 9000, "--json", "--exact").out)
    assert (from_digits(exact["count"]), exact["mod"]) == (comb(17998, 8999), None)


def test_verbose_gives_the_method_and_its_rivals(cli):
    lines = cli("count", 100, 100, "-v").err.splitlines()
    assert lines[0].startswith("method sparse") and any("rows" in line for line in lines)


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize(
    ("words", "status", "named"),
    [
        ("count 4 3 5,5", 2, "(5, 5)"),
        ("count 4 3 -1,2", 2, "(-1, 2)"),
        ("count 4 0", 2, "(n)"),
        ("count 4 3 2 2", 2, "'2 2'"),
        ("count 4 3 --mod 0", 2, "0"),
        ("count 4 3 --mod 1.5", 2, "'1.5'"),
        ("count 4 3 --mod 5 --exact", 2, "--exact"),
        ("count 4 3 --exa", 2, "--exa"),
        ("count 4 3 --method wavefront --exact", 2, "wavefront"),
        ("count missing.txt", 2, "missing.txt: "),
        ("count empty", 2, "empty: "),
        ("count binary", 2, "UTF-8"),
        ("count folder", 2, "folder: "),
        ("count", 2, "GRID"),
        ("cuont 4 3", 2, "cuont"),
        ("count 10^18 10^18 --exact", 3, "sparse"),
        ("count 10^19 1", 3, "10^18"),
    ],
)
def test_bad_input_gets_one_line(cli, words, status, named, lang):
    Path("empty").touch()
    Path("binary").write_bytes(b"\x89PNG\0\0")
    Path("folder").mkdir()
    run = cli(*words.split(), "--lang", lang)
    error = run.err.partition("  puddlepath ")[0]  # a suggested command has a line of its own
    assert (run.status, run.out, error.count("\n")) == (status, "", 1)
    assert named in run.err
    assert any("가" <= c <= "힣" for c in run.err) == (lang == "ko")


def test_the_language_follows_the_locale(cli, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ko_KR.UTF-8")
    assert "파일이 없습니다" in cli("count", "a.txt").err


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize("command", puddlepath.cli.program.COMMANDS)
def test_help_has_examples(cli, command, lang):
    run = cli(command, "--help", "--lang", lang)
    assert run.status == 0 and f"  puddlepath {command}" in run.out


def test_version(cli):
    assert cli("--version").out == f"puddlepath {puddlepath.__version__}\n"


@pytest.mark.parametrize("encoding", ["ascii", "cp949", "cp1252"])
def test_a_console_that_is_not_utf8(encoding):
    words = ["explain", "40", "30", "2,2", "--lang", "ko"]
    run = subprocess.run(
        COMMAND + words, env=os.environ | {"PYTHONIOENCODING": encoding}, capture_output=True
    )
    assert (run.returncode, run.stderr) == (0, b"")


def test_a_closed_pipe_ends_quietly():
    words = ["routes", "50", "50", "--limit", "0"]
    with subprocess.Popen(COMMAND + words, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        run.stdout.readline()
        run.stdout.close()
        assert (run.wait(60), run.stderr.read()) == (0, b"")


def on_a_terminal(words, until):
    """Start a command with a terminal for standard error, and read up to some text."""
    ours, theirs = pytest.importorskip("pty").openpty()
    settings = os.environ | {"TERM": "xterm"}
    run = subprocess.Popen(COMMAND + words, stdout=subprocess.DEVNULL, stderr=theirs, env=settings)
    os.close(theirs)
    seen = b""
    while until not in seen:
        seen += os.read(ours, 999)
    return run, seen


def test_a_terminal_is_told_the_modulus():
    run, seen = on_a_terminal(["count", "4", "3"], until=b"\n")
    assert run.wait(60) == 0 and b"1,000,000,007" in seen and b"--exact" in seen


def test_long_work_shows_progress_and_can_be_interrupted():
    run, _ = on_a_terminal(["count", "50000", "50000", "--method", "rows"], until=b"%")
    run.send_signal(signal.SIGINT)
    assert run.wait(60) == 130
