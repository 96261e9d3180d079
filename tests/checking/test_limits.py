"""The kernel holds a solution to its limits, even while the check that watches it is suspended."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from samples import built, checked, need_tools, source

from puddlepath import check_code, machine
from puddlepath.checking.requests import Request
from puddlepath.hosts.native import watching
from puddlepath.hosts.native.child import Child
from puddlepath.hosts.native.host import NativeHost
from puddlepath.languages.javascript.building import MOST_MEMORY as NODES_MEMORY
from puddlepath.languages.program import KERNELS_MEMORY_LIMIT, MEMORY_LIMIT
from puddlepath.languages.toolbox import LARGEST_FILE
from puddlepath.problems import Case
from puddlepath.running.workers import on_every_core

linux = pytest.mark.skipif(sys.platform != "linux", reason="it reads Linux's own accounts")

# Each says that it has started, and waits until the check has been suspended.
WAITS = {
    "py": "import os, time\n    open('started', 'w')\n    while not os.path.exists('go'): time.sleep(0.01)\n    ",
    "js": "const fs = require('fs'); fs.writeFileSync('started', ''); while (!fs.existsSync('go')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);",
    "java": 'new java.io.File("started").createNewFile(); while (!new java.io.File("go").exists()) Thread.sleep(10);',
    "cpp": 'fopen("started", "w"); while (!fopen("go", "r")) usleep(10000);',
}  # fmt: skip
ENDLESS = {
    "py allocates": "a = []\n    while True: a.append(b'x' * 10**7)",
    "js allocates": "for (const a = []; ; ) a.push(Buffer.alloc(1e7, 1));",
    "cpp allocates": "for (vector<vector<int>> a; ; ) a.emplace_back(1 << 20, 1);",
    "py spins": "while True: pass",
    "java spins": "while (m > 0) {}",
    "cpp spins": "for (volatile int i = 0; ; i = 0) {}",
    "py writes": "file = open('log', 'wb')\n    while True: file.write(b'x' * 10**6)",
    "cpp writes": 'static char text[1 << 20]; for (FILE* file = fopen("log", "w"); ; ) fwrite(text, 1, sizeof text, file);',
}  # fmt: skip
MOST_SECONDS = 10  # of CPU, for a time limit of 1


@linux
@pytest.mark.slow
@pytest.mark.parametrize("name", ENDLESS)
def test_a_solution_stops_while_the_check_is_suspended(tmp_path, name):
    language = name.split()[0]
    need_tools(language)
    most_memory = NODES_MEMORY if language == "js" else KERNELS_MEMORY_LIMIT
    before = "#include <unistd.h>\n" if language == "cpp" else ""
    file = tmp_path / f"a.{language}"
    file.write_text(source(language, WAITS[language] + ENDLESS[name], before))
    command = [sys.executable, "-m", "puddlepath", "check", file]
    with subprocess.Popen(command, env=os.environ | {"TMPDIR": str(tmp_path)}) as check:
        try:
            while check.poll() is None and not (marks := list(tmp_path.glob("*/scratch/started"))):
                time.sleep(0.01)
            check.send_signal(signal.SIGSTOP)
            (scratch,) = (mark.parent for mark in marks)
            (scratch / "go").touch()
            (results,) = scratch.parent.glob("results-*")
            while (family := running_children(check)) and results.read_text() == "begin\n":
                for process in family:
                    with suppress(psutil.NoSuchProcess):
                        assert process.memory_info().rss < most_memory * 1.1
                        assert sum(process.cpu_times()[:2]) < MOST_SECONDS
                assert all(each.stat().st_size <= LARGEST_FILE for each in scratch.iterdir())
                time.sleep(0.02)
        finally:
            check.kill()


@linux
def test_a_file_is_filled_only_a_few_times(monkeypatch):
    starts, start = [], Child.__init__
    monkeypatch.setattr(Child, "__init__", lambda *a, **k: (starts.append(1), start(*a, **k))[1])
    report = check_code(source("py", ENDLESS["py writes"]), language="python")
    assert report.verdict == "crash" and "256 MiB" in str(report) and len(starts) < 6


def running_children(check):
    """The solution's processes. The shell that would end them with the check is not one."""
    found = []
    for process in psutil.Process(check.pid).children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if process.status() != psutil.STATUS_ZOMBIE and process.name() != "sh":
                found.append(process)
    return found


@linux
@pytest.mark.slow
def test_a_leak_is_seen_while_answers_keep_coming():
    leak = "import sys; vars(sys).setdefault('kept', []).append(b'x' * 4_000_000)"
    size = "return int(open('/proc/self/statm').read().split()[1]) * 4096"
    cases = [Case(m, n) for m in range(2, 27) for n in range(2, 22)]
    with built("py", source("py", f"{leak}; __import__('time').sleep(0.002); {size}")) as runner:
        sizes = [outcome.number for outcome in runner.answer(Request(cases)).results.values()]
    assert len(sizes) == len(cases) and MEMORY_LIMIT * 0.9 < max(sizes) < MEMORY_LIMIT * 1.3


@linux
@pytest.mark.slow
def test_cases_that_pass_the_kernels_limit_together_are_not_slow(monkeypatch):
    monkeypatch.setattr(watching, "most_cpu_seconds", lambda task: 1)
    monkeypatch.setattr(machine, "threads", lambda cap: 1)
    work = "from time import process_time as now; end = now() + 0.3\n    while now() < end: pass"
    with built("py", source("py", work)) as runner:
        results = runner.answer(Request([Case(2, n) for n in range(1, 9)])).results
    assert [outcome.number for outcome in results.values()] == list(range(1, 9))


@linux
def test_a_large_stack_that_is_hardly_used_is_allowed(tmp_path):
    before = "import threading\nthreading.stack_size(1 << 30)\n"
    inside = "if (m, n) == (2, 1): t = threading.Thread(); t.start(); t.join()"
    assert checked(tmp_path, "py", source("py", inside, before)).passed


@linux
@pytest.mark.slow
def test_a_command_may_reserve_what_a_sanitizer_does(cli):
    Path("a.py").write_text("import mmap; mmap.mmap(-1, 6 << 30, mmap.MAP_PRIVATE); print(77)")
    run = cli("check", "--run", f'"{sys.executable}" a.py', "--problem", "atcoder-dp-h")
    assert "wrong answer" in run.out


def lanes_of_a_worker(_):
    return NativeHost().lanes()


@pytest.mark.skipif(sys.version_info >= (3, 14) or sys.platform != "linux", reason="needs fork")
@pytest.mark.parametrize(("files", "gibibytes", "lanes"), [(3, 99, 5), (6, 99, 2), (2, 5, 2)])
def test_a_folders_workers_share_the_cores_and_the_memory(monkeypatch, files, gibibytes, lanes):
    monkeypatch.setattr(machine, "_cores", lambda: 16)
    monkeypatch.setattr(machine, "free_memory", lambda: gibibytes << 30)
    assert list(on_every_core(lanes_of_a_worker, range(files))) == [lanes] * files
