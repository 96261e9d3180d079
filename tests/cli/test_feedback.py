"""`check FOLDER -o OUT/`."""

import csv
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
    assert "hello.py" in summary and "배열 인덱스 범위 초과" in summary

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
    assert first == second and "0 of 3 passed, 2 failed, and 1 could not" in first.out


def sheet():
    with open("out/summary.csv", encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))[1:]


def test_every_file_handed_in_is_a_row_and_has_a_page(cli):
    others = {"=1+1.py": b"", "영희.zip": b"PK\0", "a.kt": b"fun f() {}", "why.txt": b"No time.", "index": b"\0", "가" * 84 + ".py": b"\0"}  # fmt: skip
    for name, data in others.items():
        Path("class", name).write_bytes(data)
    run = cli("check", Path("class").resolve(), "-o", "out/")
    assert "0 of 9 passed, 2 failed, and 7 could not be checked." in run.out
    assert Path("out/summary.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    reasons = {row[0]: row[2] for row in sheet()}
    assert len(reasons) == 9 and all(reasons.values()) and "./=1+1.py" in reasons
    assert ".zip" in reasons["영희.zip"] and "Kotlin" in reasons["a.kt"]

    links = set(re.findall(r'href="([^"]+\.html)"', Path("out/index.html").read_text("utf-8")))
    pages = {link: Path("out", unquote(link)).read_text("utf-8") for link in links}
    assert len(pages) == 9 and "index.html" not in pages
    assert [link for link, page in pages.items() if "lakes" in page or "b.py" in page] == ["week%202/b.py.html"]  # fmt: skip
    everything = [file.read_text("utf-8") for file in Path("out").rglob("*") if file.is_file()]
    assert not any(str(Path.cwd()) in text for text in everything)


def test_a_sheet_with_the_teachers_marks_is_never_replaced(cli):
    cli("check", "class", "-o", "out/")
    with open("out/summary.csv", "a") as file:
        file.write("mine,100\n")
    run = cli("check", "class", "-o", "out/")
    assert run.status == 2 and "summary.csv" in run.err and sheet()[-1] == ["mine", "100"]


def test_without_feedback_what_is_no_code_is_still_mentioned(cli):
    Path("class/영희.zip").write_bytes(b"PK\0")
    assert "영희.zip" in cli("check", "class").out
    assert "(out/)" in cli("check", "class", "-o", "out").err
