"""The examples in the docs do what they show."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from naive import need_font

import puddlepath
from puddlepath.checking.mistakes import BY_ID

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def link_folders(room):
    for folder in "tests", "examples":
        (room / folder).symlink_to(ROOT / folder)


def blocks(language):
    pattern = rf"(?ms)^```{language}\n(.*?)^```"
    found = [(page.name, re.findall(pattern, page.read_text("utf-8"))) for page in PAGES]
    return [pytest.param("".join(texts), id=name) for name, texts in found if texts]


@pytest.mark.parametrize("session", blocks("console"))
@pytest.mark.sampled
def test_commands(session, tmp_path):
    if ".png" in session:
        need_font("가나" if "--lang ko" in session else "ab")
    link_folders(tmp_path)
    settings = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    }
    for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", session):
        run = subprocess.run(
            f"({command}) 2>&1",
            shell=True,
            cwd=tmp_path,
            env=settings,
            capture_output=True,
            text=True,
        )
        assert doctest.OutputChecker().check_output(shown, run.stdout, FLAGS), (command, run.stdout)


@pytest.mark.parametrize("session", blocks("pycon"))
def test_python(session, tmp_path, monkeypatch):
    link_folders(tmp_path)
    monkeypatch.chdir(tmp_path)
    test = doctest.DocTestParser().get_doctest(session, {}, "docs", None, 0)
    result = doctest.DocTestRunner(optionflags=FLAGS).run(test)
    assert result.attempted and not result.failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([\w./-]+)(?:#.*?)?\)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_every_public_name_exists_and_is_documented():
    text = (ROOT / "docs" / "reference.md").read_text("utf-8")
    assert all(getattr(puddlepath, name) and f"`{name}" in text for name in puddlepath.__all__)


def test_the_table_of_mistakes_is_whole():
    text = (ROOT / "docs" / "mistakes.md").read_text("utf-8")
    assert sorted(re.findall(r"(?m)^\| `([\w-]+)`", text)) == sorted(BY_ID)
