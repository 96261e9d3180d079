"""`explain GRID --solution FILE`."""

import json
from pathlib import Path

import pytest
from naive import from_home, need_font, scattered, to_school
from samples import FORGETS_HOME, PYTHON, SOLUTIONS, expectation, need_tools

RIGHT = [
    file for file in SOLUTIONS if expectation(file)[0] == "pass" and "formula" not in file.name
]
RIGHT_PYTHON = next(file for file in RIGHT if file.suffix == ".py")
GRID = scattered(6, 4, 3, seed=4)
WORDS = [GRID.width, GRID.height, *(f"{x},{y}" for x, y in GRID.puddles)]


def explained(cli, file, *flags):
    return cli("explain", *WORDS, "--solution", file, *flags)


@pytest.mark.sampled
@pytest.mark.parametrize("file", RIGHT, ids=lambda file: file.name)
def test_a_right_solution_shows_the_true_table(cli, file):
    need_tools(file.suffix[1:])
    run = json.loads(explained(cli, file, "--json").out)
    assert run["answer"] == run["expected"] != "0"
    assert not any(step["wrong"] for step in run["steps"])
    ahead, behind = from_home(GRID), to_school(GRID)
    inside = [
        (x, y) for (x, y), routes in ahead.items() if x > 1 and y > 1 and routes * behind[x, y]
    ]
    shown = [run["table"][y - 1][x - 1] for x, y in inside[:-1]]  # a recursion may not store school
    assert shown in ([str(true[cell]) for cell in inside[:-1]] for true in (ahead, behind))


def test_a_wrong_cell_is_marked_in_every_view(cli):
    need_font("ab")
    Path("a.py").write_text(PYTHON.replace("INSIDE", "").replace("[x, y] in", "[y, x] in"))
    assert "wrong count" in explained(cli, "a.py").out
    assert any(step["wrong"] for step in json.loads(explained(cli, "a.py", "--json").out)["steps"])
    for suffix in "svg", "png", "gif", "md", "html":
        assert explained(cli, "a.py", "-o", f"out.{suffix}", "--step", 9).status == 0
        assert Path(f"out.{suffix}").stat().st_size > 100


def test_no_table_is_said(cli):
    Path("a.py").write_text("def solution(m, n, puddles):\n    return m + n\n")
    assert "no table to show" in explained(cli, "a.py").out
    assert json.loads(explained(cli, "a.py", "--json").out)["table"] is None


def test_the_solution_is_never_the_output(cli):
    Path("a.md").write_text(f"```python\n{FORGETS_HOME}```\n")
    assert explained(cli, "a.md", "-o", "a.md").status == 2
    assert FORGETS_HOME in Path("a.md").read_text()


IGNORES_PUDDLES = """\
def solution(m, n, puddles):
    dp = [[0] * (m + 1) for _ in range(n + 1)]
    dp[0][1] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            dp[y][x] = dp[y - 1][x] + dp[y][x - 1]  # <b>
    return dp[n][m]
"""


@pytest.mark.parametrize("suffix", ["", "md", "svg", "html"])
def test_a_handout_has_the_code_both_tables_and_the_mistake(cli, suffix):
    Path("a.py").write_text(IGNORES_PUDDLES)
    run = cli("explain", "--solution", "a.py", *(["-o", f"out.{suffix}"] if suffix else []))
    text = Path(f"out.{suffix}").read_text("utf-8") if suffix else run.out
    for part in "the puddles are ignored", "Your table, dp", "The right table", "range":
        assert part in text
    assert suffix in ("", "md") or "# <b>" not in text


def test_a_count_in_a_puddle_is_shown_and_marked(cli):
    Path("a.py").write_text(IGNORES_PUDDLES)
    words = "explain", 4, 3, "2,2", "--solution", "a.py", "--bare"
    assert "!~~ 2!" in cli(*words).out
    cli(*words, "-o", "a.md")
    assert "❌ 💧 2" in Path("a.md").read_text("utf-8")


def test_a_missing_remainder_is_marked(cli):
    Path("a.py").write_text(IGNORES_PUDDLES)
    steps = json.loads(cli("explain", 19, 16, "--solution", "a.py", "--json").out)["steps"]
    assert [(step["x"], step["y"]) for step in steps if step["wrong"]] == [(19, 16)]


def test_with_no_grid_a_right_solution_gets_the_sample(cli):
    run = json.loads(cli("explain", "--solution", RIGHT_PYTHON, "--json").out)
    assert (run["width"], run["height"], run["puddles"], run["answer"]) == (4, 3, [[2, 2]], "4")
