"""The verdict is the one that the judge would give, and each sentence is true of the run."""

import re
import subprocess
from importlib.util import find_spec
from pathlib import Path

import pytest
from naive import need
from samples import SlowHost, check_on, checked, need_tools, source

from puddlepath import InputError, ToolchainError, check_code
from puddlepath.drawing.reports.transcript import as_text
from puddlepath.languages.cpp import staging as cpp_staging
from puddlepath.problems import PROGRAMMERS

FILES = Path(__file__).parents[1] / "verdicts"


def said(report, lang="en"):
    """The report on one line, however the terminal would wrap it."""
    return " ".join(as_text(report, lang, 100).split())


def check_known(name, problem=None):
    need_tools(name.rpartition(".")[2])
    return check_on(SlowHost(), FILES / "known" / name, problem=problem)


# The file and its problem -> the verdict, the mistake, the line, what is said, and what is not
KNOWN = {
    "helper_named_like_leetcode.py": ("pass", None, None, "100×100", "LeetCode"),
    "leetcode_in_a_comment.py": ("pass", None, None, "100×100", "LeetCode"),
    "renamed_import.mjs": ("pass", None, None, "Remove import", "Line"),
    "python2_has_key.py": ("pass", None, None, "looks like Python 2", "choose Python3"),
    "python2_print_in_main_guard.py": ("pass", None, None, "main (line 10)", "choose Python3"),
    "writefile.ipynb": ("pass", None, None, "100×100", "Line"),
    "takes_400_mb.cpp codeforces-559c": ("memory", None, None, "allows 256 MB", "never ends"),
    "prints_a_gigabyte.py": ("slow", None, 9, "MB. Remove the prints", "memo"),
    "needs_python_39.py": ("pass", None, None, "Line 1 uses functools.cache", "will"),
    "initialised_vla.cpp": ("pass", None, None, "Line 4 gives starting values", "will"),
    "js_quotient_rounded_by_judge.js": ("pass", None, None, "has accepted", "will"),
    "lc63_int_table_crashed.cpp": ("pass", None, None, "long long is safer", "will"),
    "post_with_two_solutions.md": ("wrong", ..., ..., "the one that starts on line 3", "Only the last"),
    "comments_only_told_to_rename_class.java": ("build-error", None, None, "no code", "Solution"),
    "destructured_parameter_misquoted.js": ("build-error", None, None, "({ m, n, puddles })", "(puddles)"),
    "freopen_misnamed.cpp cses-1638": (..., None, 5, "Remove each freopen", "= {}"),
    "function_reads_input.js": ("crash", None, None, "no input to read", "index"),
    "index_below_zero_hint_says_largest.cpp": ("crash", "out-of-bounds", 11, "below 0", "largest index"),
    "memo_write_count_adds_other_lines.py": ("slow", "zero-memo", 7, "memo[3][4] 10 times", "30 times"),
    "misspelt_name.py": ("crash", None, 6, "nearest name is 'puddles'", "Mistake"),
    "misspelt_name.java": ("build-error", None, None, "nearest name is 'length'", "is 'Array'"),
    "no_return_says_a_number_comes_back.py": ("wrong", "no-return", ..., "nothing back", "on others"),
    "sample_call_blamed_for_error_in_solution.py": ("crash", None, 6, "Line 5 fails", "Line 9"),
    "sister_problem_misdiagnosed.py cses-1638": ("crash", None, None, "--problem atcoder-dp-h", "Hint"),
}  # fmt: skip


@pytest.mark.sampled
@pytest.mark.parametrize("name", KNOWN)
def test_a_file_that_was_once_misjudged(name):
    *wanted, true, untrue = KNOWN[name]
    report = check_known(*name.split())
    found = report.verdict, report.mistake, report.where and report.where.line
    assert all(want in (got, ...) for want, got in zip(wanted, found, strict=True)), said(report)
    assert true in said(report) and untrue not in said(report), said(report)
    assert re.search("[가-힣]", said(report, "ko"))


@pytest.mark.sampled
@pytest.mark.parametrize("file", sorted(FILES.glob("submitted/*")), ids=lambda file: file.name)
def test_a_solution_as_people_submit_it(file):
    """The first line has the verdicts that the judge could give. They were written before any run."""
    allowed = file.read_text("utf-8").split("\n")[0].partition("expect: ")[2].split(" or ")
    if "networkx" in file.name and find_spec("networkx"):
        allowed = ["pass"]
    need_tools(file.suffix[1:])
    try:
        report = check_on(SlowHost(), file, problem=file.name.partition(".")[0])
    except ToolchainError as error:
        assert allowed == ["not-run"] and "not installed here" in str(error), error
    else:
        assert report.verdict in allowed, said(report)


# What stops the judge before the function is called

STOPS = {
    "py import": ("from collections import dequeue\n", "crash", "nearest name is 'deque'"),
    "py input": ("input()\n", "crash", "reads input"),
    "py call": ("print(solution(4, 3))\n", "crash", "missing 1 required"),
    "py endless": ("while True: pass\n", "slow", "ran out of time"),
    "py our library": ("import rich\n", "crash", "No module named 'rich'"),
    "py part of it": ("from rich.text import Text\n", "crash", "No module named 'rich'"),
    "js call": ("console.log(solution(4, 3))\n", "crash", "TypeError"),
    "js input": ("require('fs').readFileSync(0, 'utf8').split(' ')[1].trim()\n", "crash", "reads input"),
}  # fmt: skip


@pytest.mark.sampled
@pytest.mark.parametrize("name", STOPS)
def test_a_right_function_fails_on_the_line_that_stops_its_file(tmp_path, name):
    language, (line, verdict, cause) = name.split()[0], STOPS[name]
    text = source(language, after=line)
    report = checked(tmp_path, language, text)
    assert (report.verdict, report.where.line) == (verdict, text.count("\n"))
    assert report.notes[0].startswith("The function itself is right") and cause in said(report)


@pytest.mark.parametrize(
    "after", ["if __name__ == '__main__':\n    input()\n", "import sys\nlines = sys.stdin.read()\n"]
)
def test_a_line_that_does_not_stop_the_file_only_gets_a_note(tmp_path, after):
    report = checked(tmp_path, "py", source("py", after=after))
    assert report.passed and "before submitting" in report.notes[-1]


def test_a_few_prints_still_pass(tmp_path):
    assert checked(tmp_path, "py", source("py", "print(m, n, puddles)")).passed


def test_special_spaces_are_told_once_and_the_code_is_still_checked(tmp_path):
    pasted = source("py").replace("    ", "\xa0" * 4)
    right = checked(tmp_path, "py", pasted)
    assert right.verdict == "build-error" and "With plain spaces, it is right" in right.notes[0]
    wrong = checked(tmp_path, "py", pasted.replace("[x, y]", "[y, x]"))
    assert wrong.mistake == "swapped-xy" and said(wrong).count("special spaces") == 1


def test_many_small_functions_cost_the_learner_nothing(tmp_path):
    helpers = "".join(f"function f{i}(a) {{\n  return a + {i} }}\n" for i in range(2500))
    assert checked(tmp_path, "js", source("js", after=helpers)).passed


# The judge's surroundings


def test_python_2s_template_with_python_3s_library_is_told_which_to_choose():
    report = check_on(SlowHost(), FILES / "submitted/leetcode-62.comb_in_old_template.py")
    assert report.passed and "choose Python3" in report.notes[0]


def test_long_is_widened_where_it_has_32_bits(monkeypatch):
    monkeypatch.setattr(cpp_staging, "LONG_IS_32_BITS", True)
    code = (
        'vector<long> a{1L, 2LL}; long long b = LONG_MAX; long double c; printf("%ld long", 3ul);'
    )
    wide = 'vector<long long> a{1LL, 2LL}; long long b = LLONG_MAX; long double c; printf("%lld long", 3ull);'  # fmt: skip
    assert cpp_staging.stage(code, PROGRAMMERS).source == wide


@pytest.mark.parametrize(
    ("code", "is_noted"),
    [
        ("int f(int n) { int a[n + 1] = {0}; }", True),
        ("int f(int n) { const int k = n + 1; long long a[k][2] = {{0}}; }", True),
        ("const int N = 100, K = N + 1; int f(int n) { int a[K][N] = {0}; }", False),
        ("#define N 101\nint f(int n) { int a[N] = {0}, b[n]; }", False),
        ("int f(int n) { int* a = new int[n]{0}; }", False),
    ],
)
def test_only_an_array_that_clang_refuses_is_noted(code, is_noted):
    assert bool(cpp_staging.stage(code, PROGRAMMERS).notes) == is_noted


def test_a_main_without_static_needs_java_25():
    told = subprocess.run([need("javac"), "-version"], capture_output=True, text=True, check=True)
    if int(re.search(r"javac (\d+)", told.stdout + told.stderr)[1]) >= 25:
        assert check_known("InstanceMain.java", "atcoder-dp-h").passed
    else:
        with pytest.raises(ToolchainError, match="only Java 25 or later"):
            check_known("InstanceMain.java", "atcoder-dp-h")


def test_a_library_that_is_only_included_if_present_is_still_missed(monkeypatch):
    monkeypatch.delenv("CPLUS_INCLUDE_PATH", raising=False)
    with pytest.raises(ToolchainError, match=r"atcoder/all.*CPLUS_INCLUDE_PATH"):
        check_known("acl_behind_has_include.cpp", "atcoder-dp-h")


@pytest.mark.sampled
def test_a_relative_include_path_is_from_the_users_folder(monkeypatch):
    monkeypatch.chdir(FILES / "known")
    monkeypatch.setenv("CPLUS_INCLUDE_PATH", "incl")
    assert check_known("relative_include_path.cpp", "cses-1638").passed


# Words


def test_c_is_refused_alike_by_name_and_pasted():
    refusal = r"(?s)looks like C, .* --run"
    with pytest.raises(InputError, match=refusal):
        check_known("swapped.c")
    with pytest.raises(InputError, match=refusal):
        check_code((FILES / "known/swapped.c").read_text("utf-8"))


def test_a_caret_stays_under_its_place_in_a_long_line(tmp_path):
    inside = "\tint " + ", ".join(f"v{i} = 0" for i in range(20)) + ", last = puddles.lenght;"
    lines = as_text(checked(tmp_path, "java", source("java", inside)), "en", 80).split("\n")
    number = next(i for i, line in enumerate(lines) if line.strip() == "^")
    assert lines[number - 1][lines[number].index("^") :].startswith(".lenght")


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("language", "inside"),
    [
        ("py", "m = int(__import__('sys').stdin.readline().split()[0])"),
        ("java", "m = new java.util.Scanner(System.in).nextInt();"),
    ],
)
def test_a_function_is_told_that_it_gets_no_input(tmp_path, language, inside):
    report = checked(tmp_path, language, source(language, inside))
    assert (report.verdict, report.mistake) == ("crash", None)
    assert "no input to read" in said(report)


@pytest.mark.slow
def test_an_enormous_result_is_a_wrong_answer(tmp_path):
    report = checked(tmp_path, "py", source("py", "if m == 2: return 10**100000"))
    assert (report.verdict, report.counterexample.got) == ("wrong", "(about 10^100000)")
    assert "hundreds of digits" in said(report)


def test_a_program_that_prints_nothing_is_told_so(tmp_path):
    report = checked(tmp_path, "py", "n = int(input())\n", problem="cses-1638")
    assert "Your answer: (it printed nothing)" in said(report)


def test_a_crash_is_not_said_to_have_an_answer(tmp_path):
    swapped = source("py", "for x, y in puddles: [[0] * m for _ in range(n)][x - 1][y - 1]")
    report = checked(tmp_path, "py", swapped.replace("[x, y] in", "[y, x] in"))
    assert (report.verdict, report.mistake) == ("crash", "swapped-xy")
    assert said(report).index("no answer here") < said(report).index("Your answers are")


def test_an_unknown_problem_is_told_that_no_other_can_be_checked():
    with pytest.raises(InputError, match="Only these can be checked"):
        check_code(source("py"), problem="boj-1577")
