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
