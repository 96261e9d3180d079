"""The GRID argument, the notes on how it was read, and the file that -o names."""

import os
import sys
from pathlib import Path

import pytest

from puddlepath.cli import grids


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("4, 3, []", "programmers (m, n, puddles): 4 wide, 3 high, no puddles"),
        ("...\n..#", "map (. is dry): 3 wide, 2 high, 1 puddle at (x, y) = (3, 2)"),
        (",x,\n,,", "matrix (blank is dry): 3 wide, 2 high, 1 puddle at (x, y) = (2, 1)"),
        ("0 1 1 1 1", "5 wide, 1 high, 4 puddles at (x, y) = (2, 1), (3, 1), (4, 1), ..."),
        ("3 4 1\n2 3", "cells (row, then column): 4 wide, 3 high, 1 puddle at (x, y) = (3, 2)"),
    ],
)
def test_a_terminal_is_told_how_a_grid_was_read(cli, monkeypatch, text, note):
    assert "Read as" not in cli("count", "-", stdin=text.encode()).err
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert note in cli("count", "-", stdin=text.encode()).err
    assert "Read as" not in cli("count", 4, 3, "2,2").err


def test_a_square_that_may_be_m_and_n_is_refused(cli):
    run = cli("count", "4 3\n2 2\n1 3\n4 1")
    assert run.status == 2 and "--format cells or --format programmers" in run.err
    assert cli("count", "3 1\n2 2") == (0, "2\n", "")


def test_a_workbook_is_to_be_saved_as_csv(cli):
    Path("지도.XLSX").write_bytes(b"PK\3\4\0\0")
    assert cli("count", "지도.XLSX").err.endswith("save the sheet as CSV\n")
    assert "no such file" in cli("count", "other.numbers").err


def test_a_comment_is_no_folder(cli):
    assert cli("count", "m = 4, n = 3 // no puddles").out == "10\n"


def test_a_huge_coordinate_is_shown_by_its_size(cli):
    assert "(1.00e99999, 2)" in cli("count", 4, 3, "1e99999,2").err


def read_only(file):
    file.write_text("old")
    file.chmod(0o444)


@pytest.mark.parametrize("command", ["routes", "heatmap"])
@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("missing/a.svg", lambda file: None, "folder does not exist"),
        ("a.svg", Path.mkdir, "is a folder"),
        ("a.svg", read_only, "read-only"),
        ("a.svg", getattr(os, "mkfifo", None), "a pipe"),
    ],
)
def test_output_is_refused_before_the_work(cli, monkeypatch, command, name, make, cause):
    if make is None:
        pytest.skip("this system has no named pipes")
    make(Path(name))
    before = [(file, file.stat()) for file in Path().iterdir()]
    monkeypatch.setattr(grids, "load", lambda *_: pytest.fail("the work began"))
    run = cli(command, 4, 3, "-o", name)
    assert run.status == 2 and cause in run.err
    assert [(file, file.stat()) for file in Path().iterdir()] == before
