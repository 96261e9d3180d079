"""-o replaces an earlier output that nobody has edited, and no other text."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from samples import source

GRID = "....\n.#..\n....\n"
WRONG = "def solution(m, n, puddles): return 1 // 0\n"
POST = f"# 등굣길\n\n```python\n{WRONG}```\n"


def assert_refused(run, name, text):
    assert (run.status, run.out) == (2, "") and "give -o another name" in run.err
    assert Path(name).read_text("utf-8") == text


@pytest.mark.parametrize(
    ("command", "name"), [("explain", "grid.md"), ("routes", "grid.svg"), ("heatmap", "grid.png")]
)
def test_a_grid_is_never_replaced_by_its_picture(cli, command, name):
    Path(name).write_text(GRID)
    os.link(name, "link.txt")
    for grid in name, f"./{name}", "link.txt", "-":
        assert_refused(cli(command, grid, "-o", name, stdin=GRID.encode()), name, GRID)


@pytest.mark.parametrize(
    "post",
    [
        POST,
        "```kotlin\nfun solution(m: Int, n: Int, puddles: Array<IntArray>): Int = 0\n```\n",
        "My code:\n\n    " + WRONG,
        "```cpp\n#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n; }\n```\n",
    ],
)
def test_a_solution_is_never_replaced(cli, post):
    Path("a.md").write_text(post, "utf-8")
    Path("b.md").write_text(POST, "utf-8")
    assert_refused(cli("check", "-o", "a.md", "b.md"), "a.md", post)  # as `-o *.md` expands
    assert_refused(cli("explain", 4, 3, "-o", "a.md"), "a.md", post)


def test_a_post_saved_as_a_page_holds_a_solution(cli):
    page = "<h1>등굣길</h1><pre><code><b>def</b> solution(m, n, puddles):\n  pass</code></pre>"
    Path("post.html").write_text(page, "utf-8")
    assert_refused(cli("explain", 4, 3, "-o", "post.html"), "post.html", page)


def test_standard_input_is_read_too(tmp_path):
    (tmp_path / "post.md").write_text(POST, "utf-8")
    with (tmp_path / "post.md").open() as post:
        command = [sys.executable, "-m", "puddlepath", "check", "-", "-o", "post.md"]
        assert subprocess.run(command, stdin=post, cwd=tmp_path).returncode == 2
    assert (tmp_path / "post.md").read_text("utf-8") == POST


@pytest.mark.skipif(os.name != "posix", reason="Windows makes links only with special rights")
def test_a_link_to_a_solution_is_one(cli):
    Path("a.py").write_text(WRONG)
    Path("a.svg").symlink_to("a.py")
    assert_refused(cli("explain", 4, 3, "-o", "a.svg"), "a.py", WRONG)


@pytest.mark.parametrize("name", ["out.md", "out.html"])
@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.sampled
def test_an_earlier_output_is_replaced(cli, name, lang):
    Path("a.py").write_text(WRONG)  # its report quotes the line that defines it
    Path("b.py").write_text(source("py", "return 0"))
    for words in ["check", "a.py"], ["explain", 4, 3], ["check", "a.py"], ["check", "b.py"]:
        assert cli(*words, "-o", name, "--lang", lang).status < 2
    assert "b.py" in Path(name).read_text("utf-8")


@pytest.mark.parametrize(
    "words",
    [
        ["check", "a.py", "-o", "mine.md"],
        ["check", "a.py", "-o", "mine.html"],
        ["check", "a.py", "-o", "mine.patch"],
        ["explain", 4, 3, "-o", "mine.md"],
        ["explain", 4, 3, "-o", "mine.html"],
        ["explain", 4, 3, "--solution", "a.py", "-o", "mine.md"],
        ["explain", 4, 3, "--solution", "a.py", "-o", "mine.html"],
    ],
    ids=str,
)
@pytest.mark.sampled
def test_a_text_is_replaced_only_while_it_is_ours_and_unedited(cli, words):
    Path("a.py").write_text(source("py").replace("[x, y]", "[y, x]"))
    file = Path(words[-1])
    file.write_text("My own notes, with no code.")
    assert_refused(cli(*words), file, "My own notes, with no code.")

    file.write_text("")
    assert cli(*words).status < 2
    ours = file.read_text("utf-8")
    file.write_text(ours, "utf-8", newline="\r\n")  # as Git checks it out on Windows
    assert cli(*words).status < 2 and file.read_text("utf-8") == ours
    for edited in f"Well done!\n{ours}", f"{ours}Well done!\n", ours.replace("a", "A", 1):
        file.write_text(edited, "utf-8")
        assert_refused(cli(*words), file, edited)


def test_a_refused_run_leaves_an_earlier_report(cli):
    Path("a.py").write_text(WRONG)
    cli("check", "a.py", "-o", "out.md")
    before = Path("out.md").read_bytes()
    assert cli("check", "typo.py", "-o", "out.md").status == 2
    assert Path("out.md").read_bytes() == before


def test_a_picture_is_replaced(cli):
    for side in 3, 4:
        assert cli("heatmap", side, 3, "-o", "heat.svg").status == 0
