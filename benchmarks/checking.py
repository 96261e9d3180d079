"""`check`: a right, a wrong and a slow solution in each language, and a learner's folder."""

import json
from collections import Counter
from functools import partial
from itertools import cycle, islice
from unittest.mock import patch

from fixing import BASELINE
from measure import HERE, best, command, duration, row, scratch, table

import puddlepath
from puddlepath.checking.requests import Request
from puddlepath.hosts.native import confinement as confining
from puddlepath.hosts.native.host import NativeHost
from puddlepath.problems import PROBLEMS, PROGRAMMERS, Case
from puddlepath.running.runner import Runner
from puddlepath.submission.sources import language_of

SOLUTIONS = HERE.parent / "tests" / "solutions"
LANGUAGES = ("cpp", "java", "javascript", "python")
FILES_IN_FOLDER = 65

# Solutions to other problems. Three of the eight can be called as this problem's is.
OTHERS = [
    ("py", "def solution(numbers):\n    return sum(numbers)\n"),
    ("py", "def solution(n, lost, reserve):\n    return n - len(lost) + len(reserve)\n"),
    ("py", "def solution(s, k):\n    return s[k:]\n"),
    ("js", "function solution(begin, target, words) { return words.indexOf(target) + 1; }\n"),
    ("js", "const solution = (s) => s.length;\n"),
    ("java", "class Solution { public int solution(int n, int[] a, int[] b) { return n; } }\n"),
    ("java", "class Solution { public int solution(int n, int s, int[][] fares) { return n; } }\n"),
    ("cpp", "#include <string>\nint solution(std::string s) { return s.size(); }\n"),
]


def check():
    headers = "Language", "Right", "Cases", "Faster than a process per case", "Wrong", "Slow"
    table("check, as a whole command", *headers)
    for language in LANGUAGES:
        folder = SOLUTIONS / language
        right = next(folder.glob("right_padded*"))
        run = command("check", right, "--json")
        cases = json.loads(run.result)["cases"]
        ratio = one_process(right) * cases / run.seconds
        wrong = longest([*folder.glob("swapped*"), *folder.glob("overflow*")], times=3)
        slow = longest(folder.glob("*o_memo*"), times=1)
        row(language, duration(run.seconds), f"{cases:,}", f"{ratio:.0f}×", wrong, slow)


def confinement():
    table("check, confined and not", "Language", "Confined", "Not confined", "Added")
    for language in LANGUAGES:
        right = next((SOLUTIONS / language).glob("right_padded*"))
        confined, free = [], []
        for _ in range(9):  # in turns, so that a busy moment falls on both
            confined.append(best(partial(puddlepath.check, right), 1).seconds)
            with patch.object(confining, "start_confined", lambda start, folder: start()):
                free.append(best(partial(puddlepath.check, right), 1).seconds)
        added = min(confined) / min(free) - 1
        row(language, duration(min(confined)), duration(min(free)), f"{added:+.1%}")


def leetcode():
    headers = "Problem", "Solution", "Time", "Against Programmers in that language"
    table("check, on a right LeetCode solution", *headers)
    for language in LANGUAGES:
        usual = next((SOLUTIONS / language).glob("right_padded*"))
        baseline = command("check", usual, times=2).seconds
        for problem in "leetcode-62", "leetcode-63":
            right = min((SOLUTIONS / problem).glob(f"right_*{usual.suffix}"))
            seconds = command("check", right, times=2).seconds
            row(problem, right.name, duration(seconds), f"{seconds / baseline:.1f}×")


def runner_of(file, problem):
    language, source = language_of(str(file)), file.read_text("utf-8")
    return Runner(NativeHost(), language, source, problem, problem.time_limit)


def one_process(file):
    """Return the seconds that one case takes in a process of its own."""
    with runner_of(file, PROGRAMMERS) as runner:
        runner.prepare()
        return best(lambda: runner.answer(Request([Case(1, 2)])), 20).seconds


def longest(failing_files, times):
    runs = [command("check", file, status=1, times=times) for file in failing_files]
    return duration(max(run.seconds for run in runs))


def programs():
    headers = "Problem", "Right program", "Time", "Cases", "Against its largest input alone"
    table("check, on a program", *headers)
    for problem in (problem for problem in PROBLEMS if problem.call is None):
        for file in sorted((SOLUTIONS / problem.id).iterdir()):
            if "expect: pass" in file.read_text("utf-8"):
                run = command("check", file, "--problem", problem.id, "--json", times=2)
                cases = json.loads(run.result)["cases"]
                ratio = run.seconds / build_and_largest(file, problem)
                row(problem.id, file.name, duration(run.seconds), f"{cases:,}", f"{ratio:.1f}×")


def build_and_largest(file, problem):
    """Return the seconds that it takes to build a program and run it on one largest input."""

    def once():
        with runner_of(file, problem) as runner:
            runner.answer(Request(problem.suite.largest[:1]))

    return best(once, 2).seconds


def folder():
    table("check, on a folder", "Folder", "Time", "Against its one solution alone")
    right = SOLUTIONS / "python" / "right_padded.py"
    hub = scratch("hub")
    save(hub / "42898. 등굣길" / "등굣길.py", right.read_text("utf-8"))
    for number, (suffix, code) in enumerate(islice(cycle(OTHERS), FILES_IN_FOLDER - 1)):
        save(hub / f"{12900 + number}. 다른 문제" / f"다른 문제.{suffix}", code)
    whole, alone = command("check", hub, "--json", times=2), command("check", right, times=2)
    verdicts = Counter(json.loads(line)["verdict"] for line in whole.result.splitlines())
    assert verdicts == {"pass": 1, "skipped": FILES_IN_FOLDER - 1}, verdicts
    work = f"{FILES_IN_FOLDER} files in four languages, one of them this problem"
    row(work, duration(whole.seconds), f"{whole.seconds / alone.seconds:.1f}×")


def save(file, code):
    """Write a solution as BaekjoonHub does: in a folder of its own, beside a README."""
    file.parent.mkdir(parents=True)
    file.write_text(code, "utf-8")
    file.with_name("README.md").write_text(f"# {file.stem}\n", "utf-8")


def drags():
    """The longest checks. PUDDLEPATH_BASELINE may name a Python that has an older release."""
    table("Checks that drag", "Work", "Against", "Its time", "Ours", "Ours ÷ it")

    def compare(work, against, theirs, ours):
        row(work, against, duration(theirs), duration(ours), f"{ours / theirs:.2f}×")

    def seconds(file, *flags, status=1, times=2):
        return command("check", file, *flags, status=status, times=times).seconds

    for language in LANGUAGES:
        folder = SOLUTIONS / language
        right = seconds(next(folder.glob("right_padded*")), status=0, times=3)
        wrong = {f.name: seconds(f) for f in [*folder.glob("swapped*"), *folder.glob("overflow*")]}
        slow = {f.name: seconds(f) for f in folder.glob("*o_memo*")}
        for times, against, theirs in (wrong, "a right one", right), (slow, "its limit", 1):
            slowest = max(times, key=times.get)
            compare(f"`{slowest}`", against, theirs, times[slowest])
    if BASELINE:
        program = HERE / "slow" / "wrong_program.cpp", "--problem", "cses-1638"
        older = command("-m", "puddlepath", "check", *program, program=BASELINE, status=1, times=2)
        compare(f"`{program[0].name}`", "the baseline", older.seconds, seconds(*program, times=3))
