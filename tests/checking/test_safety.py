"""With default settings, a check loses no file, leaks nothing, and runs only the solution."""

import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from naive import missing
from samples import FORGETS_HOME, checked, need_tools, source

from puddlepath import check
from puddlepath.hosts.native import confinement
from puddlepath.private_paths import without_paths
from puddlepath.running import batch

RIGHT = source("py")
WRITES = {
    "py": "open(PATH, 'w').write('lost')",
    "js": "require('fs').writeFileSync(PATH, 'lost');",
    "java": "new java.io.FileOutputStream(PATH).close();",
    "cpp": 'FILE* file = fopen(PATH, "w"); fputs("lost", file); fclose(file);',
}
IN_HOME = {
    "py": "__import__('pathlib').Path.home() / 'output.txt'",
    "js": "require('os').homedir() + '/output.txt'",
    "java": 'System.getProperty("user.home") + "/output.txt"',
    "cpp": '(string(getenv("HOME")) + "/output.txt").c_str()',
}
PRINTS_ITS_VARIABLES = {
    "py": "print(dict(__import__('os').environ).get('MY_TOKEN')); return -1",
    "js": "console.log(process.env.MY_TOKEN); return -1;",
    "java": 'System.out.println(System.getenv("MY_TOKEN")); if (m > 0) return -1;',
    "cpp": 'puts(getenv("MY_TOKEN") ? getenv("MY_TOKEN") : "none"); return -1;',
}


def on_one_grid(language, statement):
    if language == "py":
        return source(language, f"if m * n == 2: {statement}")
    before = "#include <string>\n" if language == "cpp" else ""
    return source(language, f"if (m * n == 2) {{ {statement} }}", before)


GUARDS = (
    ["the language's guard"]
    if confinement.needs_language_guard()
    else ["Landlock", "the language's guard"]
)


@pytest.fixture(params=GUARDS)
def guard(request, monkeypatch):
    if request.param != "Landlock":
        monkeypatch.setattr(confinement, "_landlock_version", lambda: 0)
    return request.param


GUARDED = [(guard, language) for guard in GUARDS for language in WRITES]
GUARDED.remove(("the language's guard", "cpp"))  # C++ has none


@pytest.mark.parametrize(("guard", "language"), GUARDED, indirect=["guard"])
@pytest.mark.sampled
def test_a_write_elsewhere_is_refused_and_is_no_mistake(tmp_path, guard, language):
    kept = tmp_path / "grades.csv"
    kept.write_text("kept")
    text = on_one_grid(language, WRITES[language].replace("PATH", json.dumps(str(kept))))
    report = checked(tmp_path, language, text)
    assert kept.read_text() == "kept"
    assert (report.verdict, report.mistake, report.where) == ("crash", None, None)
    assert "puddlepath refused this" in report.notes[1]


@pytest.mark.parametrize("language", WRITES)
@pytest.mark.sampled
def test_home_is_the_scratch_folder(tmp_path, monkeypatch, guard, language):
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path.home() / ".cache"))
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "output.txt").write_text("kept")
    text = on_one_grid(language, WRITES[language].replace("PATH", IN_HOME[language]))
    assert checked(tmp_path, language, text).passed
    assert (tmp_path / "output.txt").read_text() == "kept"


@pytest.mark.parametrize("accident", ["shutil.rmtree(FOLDER)", "os.remove(FOLDER + '/a')", "os.system('rm -r ' + FOLDER)", "os.rename(FOLDER, 'b')"])  # fmt: skip
@pytest.mark.sampled
def test_a_line_outside_the_function_deletes_nothing(tmp_path, guard, accident):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "a").touch()
    after = f"import os, shutil\nFOLDER = {str(tmp_path / 'data')!r}\n{accident}\n"
    report = checked(tmp_path, "py", source("py", "return -1", after=after))
    assert (tmp_path / "data" / "a").exists()
    assert not any("judge would stop" in note for note in report.notes)


@pytest.mark.parametrize(
    ("language", "change"),
    [
        ("py", "__import__('os').chmod(PATH, 0o400)"),
        ("py", "__import__('os').utime(PATH, (0, 0))"),
        ("js", "require('fs').chmodSync(PATH, 0o400);"),
        ("js", "require('fs').utimesSync(PATH, 0, 0);"),
        ("java", "new java.io.File(PATH).setLastModified(0);"),
    ],
)
@pytest.mark.sampled
def test_a_files_mode_and_times_are_kept(tmp_path, guard, language, change):
    kept = tmp_path / "kept"
    kept.touch()
    before = kept.stat()
    report = checked(tmp_path, language, on_one_grid(language, change.replace("PATH", json.dumps(str(kept)))))  # fmt: skip
    assert kept.stat() == before and "puddlepath refused this" in report.notes[1]


@pytest.mark.sampled
def test_a_database_elsewhere_is_refused_as_a_file_is(tmp_path, guard):
    opens = (
        f"__import__('sqlite3').connect({str(tmp_path / 'log.db')!r}).execute('create table a(b)')"
    )
    report = checked(tmp_path, "py", on_one_grid("py", opens))
    assert "puddlepath refused this" in report.notes[1] and not (tmp_path / "log.db").exists()
    assert checked(tmp_path, "py", source("py", after=opens)).passed


@pytest.mark.sampled
def test_a_program_is_confined_too(tmp_path, guard):
    kept, program = tmp_path / "kept", tmp_path / "a.py"
    kept.write_text("kept")
    program.write_text(f"input()\nopen({str(kept)!r}, 'w')")
    report = check(program, problem="atcoder-dp-h")
    assert kept.read_text() == "kept" and "puddlepath refused this" in report.notes[1]


@pytest.mark.parametrize(
    ("language", "connects"),
    [
        ("py", "__import__('socket').create_connection(('127.0.0.1', PORT))"),
        ("java", 'new java.net.Socket("127.0.0.1", PORT);'),
    ],
)
@pytest.mark.sampled
def test_no_connection_is_opened(tmp_path, guard, language, connects):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        text = on_one_grid(language, connects.replace("PORT", str(server.getsockname()[1])))
        report = checked(tmp_path, language, text)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert "puddlepath refused this" in report.notes[1]


@pytest.mark.parametrize("language", PRINTS_ITS_VARIABLES)
@pytest.mark.sampled
def test_no_variable_reaches_a_report(cli, monkeypatch, language):
    need_tools(language)
    monkeypatch.setenv("MY_TOKEN", "s3cret")
    Path(f"a.{language}").write_text(source(language, PRINTS_ITS_VARIABLES[language]))
    run = cli("check", f"a.{language}", "--json", "-o", "a.html")
    assert json.loads(run.out)["printed"].strip() in ("None", "undefined", "null", "none")
    assert "s3cret" not in run.out + Path("a.html").read_text("utf-8")


@pytest.mark.skipif(os.name != "posix", reason="the shims are shell scripts")
@pytest.mark.parametrize(("language", "tools"), [("js", ["node"]), ("java", ["javac", "java"]), ("cpp", ["g++"])])  # fmt: skip
@pytest.mark.sampled
def test_a_toolchain_may_stand_behind_a_shim(tmp_path, monkeypatch, language, tools):
    shims = tmp_path / "shims"
    shims.mkdir()
    for tool in tools:  # as asdf's, it reads the user's variables and writes to their files
        real = shutil.which(tool) or missing(tool)
        (shims / tool).write_text(f'#!/bin/sh\nset -eu\necho >>"$MANAGER/log"\nexec {real} "$@"\n')
        (shims / tool).chmod(0o755)
    monkeypatch.setenv("MANAGER", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", f"{shims}{os.pathsep}{os.environ['PATH']}")
    assert checked(tmp_path, language, source(language)).passed
    assert (tmp_path / "log").exists()


def test_a_hidden_variable_is_said_to_be_hidden(tmp_path):
    report = checked(tmp_path, "py", source("py", "os.environ['MY_TOKEN']", "import os\n"))
    assert report.mistake is None and "none of yours" in report.notes[1]


def test_the_users_own_command_runs_as_typed(cli, monkeypatch):
    monkeypatch.setenv("ANSWER", "77")
    Path("a.py").write_text("import os; open('ran', 'w'); print(os.environ['ANSWER'])")
    run = cli("check", "--run", f'"{sys.executable}" a.py', "--problem", "atcoder-dp-h", "--json")
    assert json.loads(run.out)["counterexample"]["got"] == "77" and Path("ran").exists()


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("py", source("py", "from collections import dequeue")),
        ("py", source("py", "print(__file__, __import__('os').getcwd()); return -1")),
        ("py", source("py", before="from collections import dequeue\n@dequeue\n")),
        ("js", source("js", "require('./other')")),
        ("cpp", source("cpp", "sort(m, n);", "#include <algorithm>\n")),
    ],
)
def test_a_report_holds_no_path_of_this_computer(cli, language, text):
    need_tools(language)
    Path(f"a.{language}").write_text(text)
    run = cli("check", f"a.{language}", "--json")
    assert run.status == 1
    for path in sys.base_prefix, str(Path(batch.__file__).parents[1]), "/usr/", "puddlepath-":
        assert path not in run.out


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("from 'x' (/home/kim/lib/x.py)", "from 'x' (.../x.py)"),
        (r"open 'C:\\Users\\kim\\a.txt'", "open '.../a.txt'"),
        ("denied: '/data/my class/log.txt'", "denied: '.../log.txt'"),
        ("8/2/1 a/b/c ./x/y.js // 1 / 2 \\ \\n\\t", None),
    ],
)
def test_only_a_whole_path_is_cut(text, shown):
    assert without_paths(text) == (shown or text)


# ---- What is run


def test_a_class_folder_runs_only_the_attempts(cli, monkeypatch):
    ran = []
    run = batch.check_submission
    monkeypatch.setenv("PUDDLEPATH_THREADS", "1")
    monkeypatch.setattr(
        batch, "check_submission", lambda code, host: ran.append(code.file) or run(code, host)
    )
    files = {
        "grade_42898.py": "open('grades.csv', 'w')",
        "grades.csv": "kept",
        "kim.py": RIGHT,
        "lee.py": FORGETS_HOME,
        "단어 변환.py": "def solution(begin, target, words):\n    return int(target in words)",
    }
    for name, text in files.items():
        Path(name).write_text(text, "utf-8")
    status, out, _ = cli("check", ".")
    assert status == 1 and "1 of 4 passed, 1 failed, and 2 could not" in out
    assert [Path(file).name for file in ran] == ["kim.py", "lee.py"]
    assert {file.name: file.read_text("utf-8") for file in Path().iterdir()} == files


@pytest.mark.parametrize("language", ["py", "js"])
def test_a_script_is_not_run_even_if_it_is_named(tmp_path, monkeypatch, language):
    monkeypatch.setattr(confinement, "start_confined", lambda *_: pytest.fail("it was run"))
    report = checked(tmp_path, language, WRITES[language].replace("PATH", "'grades.csv'"))
    assert report.verdict == "build-error" and "no function" in report.notes[0]


def test_a_folder_of_programs_skips_only_what_reads_no_input(cli):
    Path("grade.py").write_text("import csv\nopen('grades.csv', 'w')")
    Path("sum.py").write_text("print(sum(map(int, input().split())))")
    Path("kim.py").write_text("input()\nprint(input().count('#'))")
    rows = cli("check", ".", "--problem", "atcoder-dp-h", "--json").out.splitlines()
    assert [json.loads(row)["verdict"] for row in rows] == ["skipped", "wrong", "wrong"]


@pytest.mark.parametrize("method", ["spawn", "forkserver"])
@pytest.mark.sampled
def test_a_module_of_the_current_folder_is_never_imported(tmp_path, method):
    for name in "array", "operator", "random", "queue":
        (tmp_path / f"{name}.py").write_text("open('ran', 'w')")
    for name in "ab":
        (tmp_path / f"{name}.py").write_text(source("py", "return 0"))
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "command.py").write_text(f"""\
import multiprocessing, puddlepath.cli, puddlepath.machine
if __name__ == "__main__":
    multiprocessing.set_start_method({method!r})
    puddlepath.machine.threads = lambda cap: 2
    raise SystemExit(puddlepath.cli.main())""")
    settings = {name: value for name, value in os.environ.items() if name != "PYTHONSAFEPATH"}
    command = [sys.executable, "bin/command.py", "check", "a.py", "b.py"]
    assert subprocess.run(command, cwd=tmp_path, env=settings).returncode == 1
    (tmp_path / "operator.py").unlink()  # Python's own -m loads that one, before any of our code
    command = [sys.executable, "-m", "puddlepath", "check", "a.py"]
    assert subprocess.run(command, cwd=tmp_path, env=settings).returncode == 1
    assert not (tmp_path / "ran").exists()
