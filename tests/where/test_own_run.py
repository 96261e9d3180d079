"""`explain GRID --solution FILE`."""

import json
from pathlib import Path

import pytest
from naive import from_home, need_font, scattered, to_school
from samples import FORGETS_HOME, PYTHON, SOLUTIONS, expectation, need_tools

RIGHT = [
    file for file in SOLUTIONS if expectation(file)[0] == "pass" and "formula" not in file.name
]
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
