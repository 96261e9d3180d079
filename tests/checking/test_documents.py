"""Code as it comes: pasted, from Notepad, in a post, in a notebook."""

import dataclasses
import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest
from samples import SOLUTIONS, notebook, source

from puddlepath import InputError, TooLargeError, check, check_code
from puddlepath.messages.fixing import OFFER
from puddlepath.submission.recognition import recognise
from puddlepath.submission.settings import valid_settings
from puddlepath.submission.sources import language_of
from puddlepath.submission.submission import from_text

CRASHES = source("py", "m = 1 // 0")  # on its line 2, and at once
SWAPPED = source("py").replace("[x, y]", "[y, x]")


def fenced(code, label=""):
    return f"```{label}\n{code}```\n"


def code_in(text, name="a.txt", language=None, problem=None):
    return from_text(name, text, valid_settings(None, problem, language)).code


def test_the_language_of_every_solution_is_recognised():
    wrong = [f.name for f in SOLUTIONS if recognise(f.read_text("utf-8")) != language_of(str(f))]  # fmt: skip
    assert SOLUTIONS and wrong == []


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("# like Java's int[][] dp\n# include the puddles\ndef solution(m, n, puddles)\n  return 0", "python"),
        ("/* def solution(m, n): */ const solution = (m, n, puddles) => 0", "javascript"),
        ("def solution(m, n, puddles):\n    return 'function f() { console.log(1) }'", "python"),
        ("class Solution { int solution(int m, int n, int puddles[][]) { return 0; } }", "java"),
        ("int solution(int m, int n, std::vector<std::vector<int>> p) { return 0; }", "cpp"),
    ],
)  # fmt: skip
def test_comments_and_slips_do_not_mislead(text, language):
    assert recognise(text).id == language


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" \n", "empty"),
        ("Please find my solution attached.", "not a solution"),
        ("4, 3, [[2, 2]]", "not a solution"),
        ("solution.py", "not a solution"),
        ("int solution(int m, int n, Grid g) { return 0; }", "unsure"),
        (source("py") + source("js"), r"unsure.*\(python, javascript\)"),
        ("fun solution(m: Int, n: Int, puddles: Array<IntArray>): Int { return 0 }", "Kotlin"),
        ("public class Solution { public int solution(int m, int n, int[,] p) { return 0; } }", "C#"),
        ("def solution(m, n, puddles)\n  0\nend\n", "Ruby"),
        (notebook("1", language="julia"), "julia"),
        ('{"cells": [{"cell_type": "code", ', "damaged"),
        ('{"cells": [{"cell_type": "code", "source": 3}]}', "not a notebook"),
        (notebook("# only words"), "no code"),
        ("a\0b", "not a text"),
        (b"def solution", "as a string"),
    ],
)  # fmt: skip
def test_text_that_cannot_be_checked_says_why(text, words):
    with pytest.raises(InputError, match=words):
        check_code(text)


def test_bad_arguments_list_the_good_ones():
    with pytest.raises(InputError, match="programmers-42898"):
        check_code(CRASHES, problem="boj-1")
    with pytest.raises(InputError, match="python, java, cpp, javascript"):
        check_code(CRASHES, language="kotlin")
    with pytest.raises(InputError, match="use check_code"):
        check(CRASHES)
    with pytest.raises(TooLargeError):
        check_code(CRASHES + "#" * 2**20)


@pytest.mark.parametrize(
    "pasted",
    [
        "\ufeff" + CRASHES.replace("\n", "\r\n"),
        "".join("    " + line for line in CRASHES.splitlines(True)),
    ],
)
def test_pasted_code_is_tidied(pasted):
    assert code_in(pasted).text.split() == CRASHES.split()
    assert check_code(pasted).notes[0].startswith("<code>:2: ZeroDivisionError")


def test_standard_input_and_notepad(cli):
    Path("풀이.txt").write_text("# 등굣길\n" + CRASHES, "utf-16")
    Path("a.rs").write_text(CRASHES)
    for words in ["-"], ["풀이.txt"], ["a.rs", "--as", "python"]:
        run = cli("check", *words, "--json", stdin=CRASHES.encode())
        report = json.loads(run.out)
        assert (run.status, report["language"], report["verdict"]) == (1, "python", "crash")
    run = cli("check", "-", stdin=b"hello")
    assert (run.status, run.out) == (2, "") and "<stdin>: this text is not a solution" in run.err


POSTS = {  # the text, and the line of it that divides by zero
    "the last block": (fenced(source("py"), "python") + "Then:\n" + fenced(CRASHES, "py") + fenced("print(solution(4, 3, []))\n"), 13),
    "a wrong label": (fenced(CRASHES, "java"), 3),
    "in a list": ("1. Code\n\n" + "".join("   " + line for line in fenced(CRASHES).splitlines(True)), 5),
    "in a quote": ("".join("> " + line for line in fenced(CRASHES).splitlines(True)), 3),
    "folded": ("<details><summary>Code</summary>\n" + fenced(CRASHES) + "</details>", 4),
    "indented": ("My code:\n\n" + "".join("    " + line for line in CRASHES.splitlines(True)) + "\n```\n4\n```\n", 4),
    "misnamed": (fenced(CRASHES.replace("solution", "solve")), 3),
    "for Jekyll": ("{% highlight python %}\n" + CRASHES + "{% endhighlight %}\n" + fenced("4\n"), 3),
    "never closed": ("~~~python\n" + CRASHES, 3),
    "before another problem": (fenced(CRASHES) + fenced("def solution(triangle): pass\n"), 3),
    "before another language": (fenced(CRASHES) + fenced("fun solution(m: Int, n: Int, puddles: X) {}\n"), 3),
}  # fmt: skip


@pytest.mark.parametrize("name", POSTS)
def test_a_post_keeps_its_own_line_numbers(name):
    text, line = POSTS[name]
    for file in ["a.md"] + ["a.txt"] * (name != "indented"):
        code = code_in(text, file)
        assert (code.language.id, code.text.split("\n")[line - 1]) == ("python", "    m = 1 // 0")


def test_a_second_solution_under_another_name_is_mentioned(cli):
    post = fenced(source("py")) + fenced(SWAPPED.replace("solution", "solution2"))
    run = cli("check", "-", stdin=post.encode())
    assert run.status == 0 and "was not checked: it has no function" in " ".join(run.out.split())


def test_a_language_picks_its_block_of_a_post():
    post = fenced(source("java")) + fenced(source("py"))
    assert "class Solution" in code_in(post, language="java").text


def test_a_fence_in_a_docstring_is_no_post():
    text = f'"""At first:\n{fenced(CRASHES)}"""\n' + source("py")
    assert code_in(text).text.split() == text.split()


def test_a_notebook_is_reported_by_cell_and_line(tmp_path):
    cells = "# Title", "%%bash\nls -l", "!pip install x\n%time a = 1\nk = input()", "%%time\n" + CRASHES + "    k"  # fmt: skip
    (tmp_path / "a.ipynb").write_text(notebook(*cells))
    notes = check(tmp_path / "a.ipynb").notes
    assert notes[0].startswith("a.ipynb, cell 4, line 3: ZeroDivisionError")
    assert notes[-1].startswith("Cell 3: Line 3 reads input")


def test_a_notebook_stops_before_the_next_problem():
    cells = (
        "def solution(s): pass",
        CRASHES + "    a",
        "a = '\ud83d'",
        "def solution(t): pass",
        "solution(1)",
    )
    code = code_in(notebook(*cells))
    assert [cell.number for cell in code.cells] == [1, 2, 3] and code.text.encode()


def test_a_line_that_begins_with_a_remainder_is_no_magic():
    cell = "a = (7\n     %m)"
    assert cell in code_in(notebook(cell)).text


def test_a_report_shows_itself_as_the_command_does(cli):
    Path("<b>&.py").write_text(SWAPPED)
    report = check("<b>&.py")
    assert not report and not report.passed
    assert f"{report}\n\n{OFFER()}\n" == cli("check", "<b>&.py").out
    assert "&lt;b&gt;&amp;.py" in report._repr_html_() and "swapped-xy" in report._repr_html_()
    assert str(pickle.loads(pickle.dumps(report))) == str(report)
    assert dataclasses.asdict(report)["counterexample"]["input"] == "2, 3, [[1, 2]]"


def test_the_text_work_needs_no_process_and_no_terminal():
    code = """import sys
sys.modules.update(psutil=None, subprocess=None, rich=None, tree_sitter=None)
from puddlepath.web import api
print(api.recognise("def solution(): pass", None, None)["language"])"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "python\n"
