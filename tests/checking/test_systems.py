"""What differs between systems and compilers. scripts/test-windows runs this file under Wine."""

import ctypes
import os
import shutil
import signal
import site
import subprocess
import sys
import sysconfig
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import platformdirs
import psutil
import pytest
from naive import missing, need
from samples import built, checked, need_tools, source, started_solutions

from puddlepath import ToolchainError, check_code, machine, progress
from puddlepath.checking.outcome import Cause, Ending
from puddlepath.checking.requests import Manner, Request
from puddlepath.hosts.exit_status import describe_status
from puddlepath.hosts.native import cache, confinement, watching
from puddlepath.hosts.native.child import Child
from puddlepath.hosts.native.host import NativeHost, NativeToolbox
from puddlepath.hosts.native.workspaces import workspace
from puddlepath.languages.cpp import LANGUAGE as CPP
from puddlepath.languages.cpp import toolchain as cpp
from puddlepath.languages.java import toolchain as java
from puddlepath.problems import PROGRAMMERS, Case
from puddlepath.running import scheduling
from puddlepath.running.runner import Runner

posix = pytest.mark.skipif(os.name != "posix", reason="needs a shell and signals")
linux = pytest.mark.skipif(sys.platform != "linux", reason="imitates another system on Linux")


def run_alone(runner, case, manner=Manner.ALONE):
    reply = runner.answer(Request([case], manner))
    return reply.results.get(case), reply.printed


def program(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return str(path)


# ---- C++

OTHER_COMPILERS = {
    "libc++": 'clang++ -stdlib=libc++ "$@"',
    "no fork": 'g++ -fPIC -fno-gnu-unique -Wl,-Bsymbolic-functions "$@"',
    "only C++11": 'g++ "$@" -std=c++11',
}
OLD_COMPILER = {"before C++17": 'g++ "$@" -std=c++14'}


@pytest.fixture(params=["own", *OTHER_COMPILERS] if sys.platform == "linux" else ["own"])
def compiler(request, monkeypatch, tmp_path):
    """Build C++ with this machine's compiler, and as other systems would."""
    if command := (OTHER_COMPILERS | OLD_COMPILER).get(request.param):
        need(command.split()[0])
        probe = ["clang++", "-stdlib=libc++", "-E", "-xc++", "-"]
        if "libc++" in command:
            tried = subprocess.run(probe, input=b"#include <cstddef>", capture_output=True)
            if tried.returncode:
                missing("libc++")
        wrapper = program(tmp_path / "c++", f"exec {command}")
        monkeypatch.setattr(cpp, "find_tool", lambda *names, **hints: wrapper)
        monkeypatch.setattr(cpp, "FORKS", request.param != "no fork")
        monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: tmp_path)


MISBEHAVING = """\
#include <bits/stdc++.h>
using namespace std;
int calls, table[5]; vector<int> seen;
int again() { static int times = 0; return times++; }
int nothing(int n) { if (n > 99) return 1; }
int solution(int m, int n, vector<vector<int>> puddles) {
    ios::sync_with_stdio(false);
    if (m > 1) { cout << "cout"; printf("printf"); }
    if (m == 2) return table[n - 9];
    if (m == 3) return vector<int>(1)[n];
    if (m == 4) return nothing(n);
    if (m == 5) return 7 / (n - 1);
    if (m == 6) *(volatile int*)(size_t)m = 1;
    if (m == 7) return puddles.at(n)[0];
    if (m == 8) { volatile int large[1001][1001]; large[n][n] = 42; return large[n][n]; }
    if (m == 9) return (new int[9])[n] + (*(new int[9] + n) != 0);
    seen.push_back(n);
    return ++calls + again() + seen.size();
}
"""
CRASHES = {
    2: Cause.BAD_INDEX,
    3: Cause.BAD_INDEX,
    4: Cause.NO_RETURN,
    5: Cause.DIVISION_BY_ZERO,
    6: Cause.SEGFAULT,
    7: Cause.BAD_INDEX,
}


def is_gcc_5():
    return subprocess.check_output([need("g++", "clang++"), "-dumpversion"]).startswith(b"5.")


@pytest.mark.sampled
def test_cpp_behaves_the_same_with_every_compiler(compiler):
    with built("cpp", MISBEHAVING) as runner:
        results = runner.answer(Request([Case(1, n) for n in range(1, 300)])).results
        assert [outcome.number for outcome in results.values()] == [2] * 299  # fresh globals
        for m, cause in CRASHES.items():
            if cause is Cause.NO_RETURN and is_gcc_5():
                continue  # it has no such check
            outcome, printed = run_alone(runner, Case(m, 1))
            assert (m, outcome.ending, outcome.cause) == (m, Ending.DIED, cause), outcome
            assert printed in ("coutprintf", "printfcout")
        outcome, _ = run_alone(runner, Case(2, 1))
        assert outcome.line == 9 and outcome.text.startswith("index -8 out of bounds")
        assert run_alone(runner, Case(8, 1))[0].number == 42
        assert run_alone(runner, Case(9, 1))[0].number != 0


@pytest.mark.parametrize(
    "table",
    [
        pytest.param("int t[9];", marks=posix),  # an old MinGW cannot fill the stack
        "int* t = new int[9];",
        pytest.param("int* t = (int*)malloc(36);", marks=linux),
    ],
)
def test_unset_memory_is_a_pattern_and_then_zero(table):
    with built("cpp", source("cpp", f"{table} t[n] = 1; return t[m];")) as runner:
        assert run_alone(runner, Case(3, 2))[0].number not in (0, None)
        assert run_alone(runner, Case(3, 2), Manner.CLEARED)[0].number == 0


@posix
@pytest.mark.parametrize("compiler", ["before C++17"], indirect=True)
def test_a_compiler_from_before_cpp17_takes_the_blame(tmp_path, compiler):
    with pytest.raises(ToolchainError, match="too old"):
        checked(tmp_path, "cpp", source("cpp", "std::optional<int> a;", "#include <optional>\n"))
    assert checked(tmp_path, "cpp", source("cpp", "m = ;")).verdict == "build-error"


@posix
@pytest.mark.slow
@pytest.mark.parametrize("compiler", ["before C++17"], indirect=True)
def test_an_old_compiler_still_gives_a_table(tmp_path, compiler):
    swapped = source("cpp").replace("map[p[1]][p[0]]", "map[p[0]][p[1]]")
    assert checked(tmp_path, "cpp", swapped).where.table == [["1", "0"], ["1", "1"], ["1", "2"]]


PROGRAM = """\
#include <bits/stdc++.h>
using namespace std;
BEFORE
int main() {
    int h, w; cin >> h >> w;
    vector<long> row(w); row[0] = 1;
    INSIDE
    for (string s; h-- && cin >> s;)
        for (int x = 0; x < w; x++) row[x] = s[x] == '#' ? 0 : (row[x] + (x ? row[x - 1] : 0)) % 1000000007;
    cout << row[w - 1] << endl;
}
"""


def grid_1(tmp_path, before="", inside=""):
    text = PROGRAM.replace("BEFORE", before).replace("INSIDE", inside)
    return checked(tmp_path, "cpp", text, problem="atcoder-dp-h")


@linux
@pytest.mark.slow
@pytest.mark.parametrize("compiler", ["libc++"], indirect=True)
def test_what_only_gcc_has_is_supplied_or_gets_no_verdict(tmp_path, compiler):
    assert grid_1(tmp_path, inside="row[0] = __gcd(6LL, 7LL) * std::__lg(3);").passed
    for inside in "int table[w] = {0};", "bitset<9>()._Find_first();":
        with pytest.raises(ToolchainError, match="something of g"):
            grid_1(tmp_path, inside=inside)


@pytest.mark.slow
def test_code_that_only_our_checks_refuse_is_built_without_them(tmp_path):
    before = (
        '#if defined _GLIBCXX_ASSERTIONS || defined _GLIBCXX_DEBUG\n#line 1 "array"\n#error\n#endif'
    )
    assert grid_1(tmp_path, before).passed


@pytest.mark.slow
def test_a_huge_global_array_counts_only_as_far_as_it_is_used(tmp_path):
    assert grid_1(tmp_path, "int table[21000][21000];", "table[h][w] = 1;").passed


@pytest.mark.slow
def test_long_has_64_bits(tmp_path):
    inside = "vector<long> big{1L << 40}; if (big[0] >> 40 != 1) return -1;"
    assert checked(tmp_path, "cpp", source("cpp", inside)).passed


@pytest.mark.parametrize("header", ["<atcoder/modint>", '"atcoder/modint"'])
def test_a_library_behind_has_include_is_missed_in_either_spelling(tmp_path, monkeypatch, header):
    monkeypatch.delenv("CPLUS_INCLUDE_PATH", raising=False)
    with pytest.raises(ToolchainError, match="atcoder/modint"):
        grid_1(
            tmp_path, f"#if __has_include({header})\n#include {header}\n#endif\natcoder::modint a;"
        )


UNSET = ["int a;", "long long a[n + 1][f(m)];", "int a = f(1, 2), b;", "ll a, b = 0;", "int *a;", "array<array<int, 9>, 9> a;", "for (int i; i < n; i++) {}", "if (m) { unsigned a[b[0]]; }", "vector<int> v; int a;", "\n#define X 1\nint a;", "int* a = new int[9];", "int* a = (int*)malloc(9);", "int a, b; cin >> a;", "int a[9]; cin >> a[0];", "int a; if (m) cin >> a;"]  # fmt: skip
SET = ["int a = 0, b = f(m, n, a);", "int a[9][9] = {};", "static int a[9];", "vector<vector<int>> a;", "return m;", "a[m][n] = b; m++;", "for (auto p : q) continue;", "// int a;\n", "int a, b;\n std::cin >> a >> b;", "int a; scanf(\"%d\", &a);"]  # fmt: skip


@pytest.mark.parametrize("body", UNSET + SET)
def test_a_local_without_a_value_is_seen(body):
    text = f"int global[9];\nint solution(int m, int n) {{ {body} }}"
    code = Runner(NativeHost(), CPP, text, PROGRAMMERS, 1).parse(text)
    assert code.dialect.may_read_unset_memory(code) == (body in UNSET)


@posix
def test_cpp_has_its_stack_whatever_the_shell_allows(tmp_path):
    need_tools("cpp")
    (tmp_path / "a.cpp").write_text(source("cpp", "if (m * n == 2) { volatile int t[1001][1001]; t[m][n] = 1; }"))  # fmt: skip
    assert in_shell("ulimit -S -s 1024", tmp_path / "a.cpp").returncode == 0


@pytest.mark.parametrize(
    ("status", "text", "cause"),
    [
        (0xC0000005, "access violation (0xC0000005)", Cause.SEGFAULT),
        (0xC00000FD, "stack overflow (0xC00000FD)", Cause.SEGFAULT),
        (0xC0000094, "integer division by zero (0xC0000094)", Cause.DIVISION_BY_ZERO),
        (3221225501, "illegal instruction (0xC000001D)", None),
        (0xC0000096, "crash (0xC0000096)", None),
        (0xFFFFFFFF, "exit(4294967295)", Cause.EXIT),
    ],
)
def test_a_windows_crash_is_no_exit(status, text, cause):
    assert (describe_status(status), CPP.cause_of(text)) == (text, cause)


# ---- Java


def in_shell(limit, file):
    command = ["sh", "-c", f'{limit}; exec "$@"', "sh", sys.executable, "-m", "puddlepath"]
    return subprocess.run([*command, "check", file], capture_output=True, text=True)


@pytest.mark.slow
def test_a_void_java_solution_returns_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("JAVA_TOOL_OPTIONS", "-Dx=1")  # which makes the JVM print a line
    text = source("java").replace("int solution", "void solution")
    text = text.replace("return ways[n][m]", 'System.out.print("답 " + ways[n][m])')
    report = checked(tmp_path, "java", text)
    assert (report.mistake, report.counterexample.got) == ("no-return", "null")
    assert report.printed == "답 1"


@linux
@pytest.mark.slow
def test_java_under_a_limit_on_addresses(tmp_path):
    need_tools("java")
    (tmp_path / "a.java").write_text(source("java"))
    assert in_shell("ulimit -v 2000000", tmp_path / "a.java").returncode == 0
    run = in_shell("ulimit -v 600000", tmp_path / "a.java")
    assert run.returncode == 3 and "ulimit -v" in run.stderr and "\\n" not in run.stderr


@posix
def test_the_javac_stub_of_macos_is_no_jdk(tmp_path, monkeypatch):
    brewed = tmp_path / "brew" / "javac"
    monkeypatch.setattr(java, "MACOS", True)
    monkeypatch.setattr(java, "MACOS_STUB", program(tmp_path / "bin" / "javac", "exit 1"))
    monkeypatch.setattr(java, "MACOS_FINDER", program(tmp_path / "java_home", "exit 1"))
    monkeypatch.setattr(java, "HOMEBREW", (str(brewed),))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    with workspace() as folder:
        with pytest.raises(ToolchainError, match="install a JDK"):
            java.prepare(NativeToolbox(folder))
        program(brewed, "")
        assert java._find_javac(NativeToolbox(folder)) == str(brewed)
        registered = program(tmp_path / "jdk" / "bin" / "javac", "")
        program(tmp_path / "java_home", f"echo {tmp_path / 'jdk'}")
        assert java._find_javac(NativeToolbox(folder)) == registered


# ---- Time


@posix
@pytest.mark.parametrize("is_linux", [True, False])
def test_a_starved_solution_is_not_slow(monkeypatch, is_linux):
    """The watcher's wall clock runs 200 times too fast, as it would seem to on a busy machine."""
    if not is_linux:
        monkeypatch.setattr(Child, "is_known_to_want_a_core", lambda self: False)
    hurry(monkeypatch)
    work = "import time\n    while time.process_time() < 0.6: pass"
    with built("py", source("py", work)) as runner:
        assert run_alone(runner, Case(2, 2))[0].number == 2


def hurry(monkeypatch):
    class Hurried:
        thread_time = staticmethod(time.thread_time)
        monotonic = staticmethod(lambda: 200 * time.monotonic())

    monkeypatch.setattr(watching, "time", Hurried)
    monkeypatch.setattr(watching, "START_SECONDS", 9999)
    monkeypatch.setattr(watching, "MOST_PATIENCE", 9999)


@pytest.mark.parametrize(
    ("language", "text"),
    [("py", source("py", "import time; time.sleep(99)")), ("java", source("java", "Thread.sleep(99000);"))],
    ids=["py", "java"],
)  # fmt: skip
def test_a_sleep_is_still_slow(monkeypatch, language, text):
    hurry(monkeypatch)
    with built(language, text) as runner:
        assert run_alone(runner, Case(2, 2))[0].ending is Ending.STUCK


def test_sluggish_cases_are_shared_out_and_show_progress(monkeypatch):
    monkeypatch.setattr(scheduling, "SLUGGISH_SECONDS", -1)
    monkeypatch.setattr(machine, "threads", lambda cap: 2)
    cases, shares = [Case(2, n) for n in range(1, 25)], []
    text = source("py", "import os\n    while n == 15: pass\n    return os.getpid() * 100 + n")
    token = progress.watcher.set(shares.append)
    progress.report(0, 1)
    with built("py", text, time_limit=0.2) as runner:
        *answered, last = runner.answer(Request(cases)).results.values()
    progress.watcher.reset(token)
    assert [outcome.number % 100 for outcome in answered] == list(range(1, 15))
    assert last.ending is Ending.SLOW
    assert len({outcome.number // 100 for outcome in answered}) == 4  # processes
    assert len(shares) == 16 and shares == sorted(set(shares))


# ---- As a learner and a teacher use it


SWAPS = {"py": ("[x, y] in", "[y, x] in"), "js": ("p[0] == x && p[1] == y", "p[1] == x && p[0] == y"), "java": ("[p[1]][p[0]]", "[p[0]][p[1]]"), "cpp": ("[p[1]][p[0]]", "[p[0]][p[1]]")}  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize("language", SWAPS)
def test_a_fix_and_a_table_in_each_language(language):
    need_tools(language)
    report = check_code(source(language).replace(*SWAPS[language]), fix=True)
    assert report.mistake == "swapped-xy" and report.fix.complete and report.where.table


@pytest.mark.slow
def test_a_class_gets_its_feedback(cli):
    Path("우리 반").mkdir()
    Path("우리 반/민수.py").write_text(source("py"), "utf-8")
    Path("우리 반/지은.py").write_text(source("py").replace(*SWAPS["py"]), "utf-8")
    for _ in range(2):
        assert cli("check", "우리 반", "--fix", "-o", "결과/").status == 1
    assert "swapped-xy" in Path("결과/지은.py.md").read_text("utf-8")


def test_a_compilers_error_is_not_hidden_by_the_jvms_warnings(tmp_path):
    report = checked(tmp_path, "java", source("java", "int k = puddles.lenght;"))
    assert report.notes[0].startswith("[DP] 등굣길 (1).java:2: error: cannot find symbol")


# ---- Processes and files


def second_name(folder):
    if os.name == "posix":
        folder.with_name("link").symlink_to(folder)
        return str(folder.with_name("link"))
    short = ctypes.create_unicode_buffer(1000)
    ctypes.windll.kernel32.GetShortPathNameW(str(folder), short, len(short))
    return short.value


def test_a_temporary_folder_may_have_a_second_name(tmp_path, monkeypatch):
    folder = tmp_path / "a long name 홍길동"
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", second_name(folder))
    monkeypatch.setattr(confinement, "_landlock_version", lambda: 0)
    assert tempfile.gettempdir() != str(folder)
    assert checked(tmp_path, "js", source("js")).passed


def test_no_tool_is_taken_from_the_current_folder(tmp_path, monkeypatch):
    need_tools("js")
    monkeypatch.chdir(tmp_path)
    for name in "node", "node.js", "node.bat":
        program(tmp_path / name, "exit 1")
    monkeypatch.setenv("PATH", os.pathsep.join([".", "", os.environ["PATH"]]))
    assert checked(tmp_path, "js", source("js")).passed


@posix
def test_a_library_in_the_users_own_site_is_found(tmp_path, monkeypatch):
    monkeypatch.setattr(site, "ENABLE_USER_SITE", True)
    monkeypatch.setattr(site, "getuserbase", lambda: str(tmp_path))
    monkeypatch.setattr(sys, "executable", sys._base_executable)  # a venv has no user site
    packages = Path(sysconfig.get_path("purelib", sysconfig.get_preferred_scheme("user"), {"userbase": tmp_path}))  # fmt: skip
    packages.mkdir(parents=True)
    (packages / "scipy.py").write_text("IS_MINE = True")
    assert checked(tmp_path, "py", source("py", before="from scipy import IS_MINE\n")).passed


def test_a_looping_solution_dies_with_a_killed_check(tmp_path):
    loop = "import os; open(f'started-{os.getpid()}', 'w')\n    while True: pass"
    (tmp_path / "a.py").write_text(source("py", loop), "utf-8")
    script = "import puddlepath; puddlepath.check('a.py', time_limit=60)"
    settings = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path, env=settings) as run:
        while run.poll() is None and not started_solutions(tmp_path):
            time.sleep(0.05)
        started = started_solutions(tmp_path)
        run.kill()
    assert started, "no solution was started"
    assert has_ended(started[0])


def has_ended(pid):
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(pid)
        for _ in range(200):
            if not process.is_running() or process.status() == psutil.STATUS_ZOMBIE:
                return True
            time.sleep(0.05)
        process.kill()
        return False
    return True


@posix
def test_a_process_that_hides_its_environment_is_still_ended(monkeypatch):
    monkeypatch.setattr(psutil.Process, "environ", lambda self: {})  # as on macOS
    with workspace() as folder:
        inside = subprocess.Popen(["sleep", "20"], cwd=folder / "scratch")
        outside = subprocess.Popen(["sleep", "20"])
    assert (inside.wait(), outside.poll()) == (-signal.SIGKILL, None)
    outside.kill()
    outside.wait()


def test_the_cache_is_used_only_while_it_is_whole_and_private(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: tmp_path)
    folder, made = tmp_path / "made", []

    def fetch(version):
        shutil.rmtree(folder, ignore_errors=True)
        cache.fetch_or_make(folder, [version], lambda: made.append((folder / "a").write_text("content")))  # fmt: skip
        assert (folder / "a").read_text() == "content"
        return len(made)

    assert [fetch("1"), fetch("1"), fetch("2")] == [1, 1, 2]
    for archive in tmp_path.glob("harnesses/*"):
        archive.write_bytes(archive.read_bytes().replace(b"content", b"damaged"))
    assert [fetch("1"), fetch("1")] == [3, 3]
    if os.name == "posix":
        (tmp_path / "harnesses").chmod(0o777)
        assert fetch("1") == 4
