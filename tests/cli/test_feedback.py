"""`check FOLDER -o OUT/`."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest
from samples import FORGETS_HOME


@pytest.fixture(autouse=True)
def a_class(cli):
    Path("class/week 2").mkdir(parents=True)
    Path("class/민수 [1].py").write_text(FORGETS_HOME)
    Path("class/week 2/b.py").write_text("def solution(m, n, lakes):\n    return len(lakes[9])\n")
    Path("class/hello.py").write_text("print('hello')\n")


def written():
    return {
        file.relative_to("out").as_posix(): file.read_text() for file in Path("out").rglob("*.md")
    }


def test_each_author_gets_a_report_and_none_is_left_stale(cli):
    assert cli("check", "class", "-o", "out/", "--lang", "ko").status == 1
    reports = written()
    summary = reports.pop("README.md")
    assert set(map(unquote, re.findall(r"\]\((\S+)\)", summary))) == set(reports)
    assert set(reports) == {"민수 [1].py.md", "week 2/b.py.md"}
    assert [name for name, text in reports.items() if "lakes" in text] == ["week 2/b.py.md"]
    assert "lakes" not in summary and "garo" not in summary + reports["week 2/b.py.md"]
    assert "hello.py" in summary and "인덱스가 배열의 범위를 벗어남" in summary

    Path("out/notes.md").write_text("mine")
    Path("class/week 2/b.py").unlink()
    cli("check", "class", "-o", "out/")
    assert set(written()) == {"README.md", "민수 [1].py.md", "notes.md"}


def test_a_file_that_we_did_not_write_is_never_replaced(cli):
    Path("out").mkdir()
    Path("out/README.md").write_text("mine")
    status, _, err = cli("check", "class", "-o", "out/")
    assert status == 2 and "README.md" in err
    assert written() == {"README.md": "mine"}


def test_a_typo_touches_nothing_and_one_file_leaves_the_others(cli):
    cli("check", "class", "-o", "out/")
    before = written()
    assert cli("check", "clas", "-o", "out/").status == 2 and written() == before
    assert cli("check", "clas", "-o", "new/").status == 2 and not Path("new").exists()

    for _ in range(2):
        assert cli("check", "class/민수 [1].py", "-o", "out/").status == 1
        after = written()
        assert set(after) == set(before) and after["week 2/b.py.md"] == before["week 2/b.py.md"]
        assert "(week%202/b.py.md)" in after["README.md"]


@pytest.mark.parametrize("name", ["README.md", "week 2/b.py.md"])
def test_a_comment_is_never_lost(cli, name):
    cli("check", "class", "-o", "out/")
    with Path("out", name).open("a") as file:
        file.write("See me after class.\n")
    before = written()
    run = cli("check", "class", "-o", "out/", "--lang", "ko")
    assert run.status == 2 and Path(name).name in run.err and written() == before

    Path("class/week 2/b.py").unlink()
    cli("check", "class", "-o", "out/")
    assert written()[name] == before[name]


def test_feedback_inside_the_class_is_not_graded(cli):
    first, second = (cli("check", "class", "--fix", "-o", "class/out/") for _ in range(2))
    assert first == second and "0 of 2 passed; 1 skipped." in first.out
