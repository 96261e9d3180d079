"""Files as learners really keep them."""

import pytest
from samples import checked, source

from puddlepath.messages.checking import SAMPLED

JAVA_PROJECT = "package 프로그래머스.dp;\nimport java.util.*;\n" + source("java").replace(
    "class Solution {",
    "public class 등굣길 { public static void main(String[] args) { // }\n"
    '  System.out.println(new 등굣길().solution(new Scanner(System.in).nextInt(), 3, Other.x) + "}"); }\n',
).replace("public int", "private static long")

RIGHT = {
    "py call": (source("py", after="print(solution(100, 100, [[2, 2]]))\n"), None),
    "py input": (source("py", after="m, n = map(int, input().split())\nprint(solution(m, n, []))\n"), "Line 8 reads input"),
    "py stdin": (source("py", before="import sys\ninput = sys.stdin.readline\n", after="for line in sys.stdin: pass\n"), "Line 10 reads"),
    "py stress": (source("py", after="while True:\n    solution(4, 3, [])\n"), "Line 8 ran out of time"),
    "py exit": (source("py", before="a = '가'; exit(); b = 2\n"), "Line 1 fails"),
    "py main": (source("py", after="if __name__ == '__main__':\n    del solution\n"), "main (line 8)"),
    "py twice": (source("py", before="def solution(m, n, p): return 0\n", after="def solution2(): pass\n"), None),
    "py prints": (source("py", "for _ in range(n): print([0] * 999)"), "prints"),
    "py nested": (source("py", "puddles[0]"), "[[]]"),
    "py state": (source("py", "seen.append(1); m += len(seen) - 1", before="seen = []\n"), None),
    "py mkdir": (source("py", before="import os\nos.mkdir('debug')\n"), None),
    "js renamed": (source("js", before='import { ok as holds } from "node:assert";\nconst text = `\nexport default 1`;\n', after="holds(text.includes('export'))"), "export"),
    "py float": (source("py").replace("row[m]", "float(row[m])"), None),
    "js default": (source("js", before="export default "), "export"),
    "js anonymous": (source("js").replace("function solution", "export default function"), "export"),
    "js module": (source("js", before="import fs from 'fs'\n", after="export { solution };"), "export"),
    "js exports": (source("js", after="module.exports = solution\nif (require.main === module) throw 1"), None),
    "js throws": (source("js", before="// 😀; }\nconst a = [1]\n  .map((x) => x)\nconsole.log(solution(4, 3));let b = a\n", inside="b"), "Line 4 fails"),
    "js stress": (source("js", after="while (true) {\n solution(4, 3, [])\n}\nif (0) {}\nelse {}"), "Line 10 ran out of time"),
    "js input": (source("js", before="const text = require('fs').readFileSync('/dev/stdin')\n"), "Line 1 reads"),
    "js state": (source("js", "m += typeof seen == 'number'; seen = 1; console.log(puddles);"), "prints"),
    "java project": (JAVA_PROJECT, "outermost class Solution"),
    "java prints": (source("java", 'for (int i = 0; i < m * n; i++) System.out.printf("%d ", i);'), "prints"),
    "cpp main": (source("cpp", before="#include <conio.h>\n", after='int main() { freopen("in.txt", "r", stdin); _getch(); }'), "main (line 16)"),
    "cpp macros": (source("cpp").replace("int map", "#define int long long\n#define x first\nint map").replace(">> puddles", ">>& puddles"), None),
    "cpp prints": (source("cpp", 'for (int i = 0; i < m * n; i++) printf("%d ", i);'), "prints"),
}  # fmt: skip
STOP_THE_JUDGE = {"py input", "py stress", "py exit", "js throws", "js stress"}


@pytest.mark.parametrize("name", RIGHT)
@pytest.mark.sampled
def test_a_right_function_is_found_in_any_shape(tmp_path, name):
    text, note = RIGHT[name]
    report = checked(tmp_path, name.split()[0], text)
    assert report.passed == (name not in STOP_THE_JUDGE), report
    assert report.passed or "function" in report.notes[0]
    notes = [line for line in report.notes if line != SAMPLED()]
    assert any(note in line for line in notes) if note else not notes


@pytest.mark.parametrize("encoding", ["cp949", "utf-8-sig"])
@pytest.mark.parametrize("language", ["py", "js", "java", "cpp"])
@pytest.mark.sampled
def test_korean_comments_in_any_encoding_and_locale(tmp_path, monkeypatch, language, encoding):
    monkeypatch.setenv("LC_ALL", "C")
    comment = "# 등굣길\n" if language == "py" else "// 등굣길\n"
    text = comment + (JAVA_PROJECT if language == "java" else source(language))
    assert checked(tmp_path, language, text.replace("\n", "\r\n"), encoding).verdict == "pass"


@pytest.mark.parametrize(
    ("language", "text"),
    [
        (
            "py",
            source("py", "seen.append(1); m += len(seen) - 1", "seen = []\n", "solution(4, 3, [])"),
        ),
        ("js", source("js", "m += calls++;", "let calls = 0\n", "solution(4, 3, [])")),
    ],
)
def test_state_left_by_top_level_code_counts(tmp_path, language, text):
    report = checked(tmp_path, language, text)
    assert report.verdict == "wrong" and "calls solution as the file loads" in report.notes[-1]
    assert (report.mistake, report.where.line) == ("stale-state", len(text.splitlines()))


BROKEN = {
    "py indent": ("def solution(m, n, puddles):\nreturn 1\n", "(1).py:2: IndentationError", "Indent"),
    "py missing": ("def answer(m, n, puddles): pass\n", "no function", "template"),
    "js syntax": (source("js", "let = = 1"), "(1).js:2: SyntaxError", "let = = 1"),
    "js empty": ("// later", "no code", "only comments"),
    "java junit": (source("java", before="import org.junit.Test;\n"), "(1).java:1: error", "no JUnit"),
    "java import": (source("java", "Queue<int[]> q;"), "(1).java:2: error", "import java.util.Queue;"),
    "java missing": ("class Solution {}", "no function", "template"),
    "cpp include": (source("cpp", "cout << 1;"), "(1).cpp:7:", "#include <iostream>"),
    "cpp using": (source("cpp").replace("using namespace std;", ""), "(1).cpp:6:", "using namespace std;"),
    "cpp namespace": (source("cpp", before="namespace practice {\n", after="}").replace("namespace practice {\n#include <vector>\n#include <cstdio>\n#include <cstdlib>", "#include <vector>\nnamespace practice {"), "inside namespace practice (line 2)", "Move it out"),
    "cpp class": ("#include <vector>\nclass Solution { public: int solution(int m, int n, std::vector<std::vector<int>> p) { return 0; } };", "inside class Solution (line 2)", "Move it out"),
    "cpp missing": ("int answer() { return 0; }", "no function", "template"),
}  # fmt: skip


@pytest.mark.parametrize("name", BROKEN)
@pytest.mark.sampled
def test_a_build_error_has_the_compilers_words_and_a_hint(tmp_path, name):
    text, words, hint = BROKEN[name]
    report = checked(tmp_path, name.split()[0], text)
    assert (report.verdict, report.counterexample) == ("build-error", None)
    assert words in report.notes[0] and hint in report.notes[-1]
    assert "puddlepath-" not in "".join(report.notes)
