"""A command line that is nearly right leads to the one that was meant."""

import json
import shlex
from pathlib import Path

import pytest
from samples import FORGETS_HOME


@pytest.fixture(autouse=True)
def solution(cli):
    Path("solution.py").write_text(FORGETS_HOME)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("explain solution.py", "explain 4 3 2,2 --solution solution.py"),
        ("explain 5 4 solution.py", "explain 5 4 --solution solution.py"),
        ("count -m 4 -n 3", "count 4 3"),
        ("count --rows 3 --cols 4 --puddles 2,2", "count 4 3 2,2"),
        ("4 3 2,2", "count 4 3 2,2"),
        ("check 4 3", "count 4 3"),
        ("count 4 3 --exat", "count 4 3 --exact"),
        ("count 5 5 --via 2,2 4,4", "count 5 5 --via 2,2 --via 4,4"),
        ("check solution.py 4 3 2,2", "explain 4 3 2,2 --solution solution.py"),
        ("cuont 4 3", "count 4 3"),
        ("cases -o cases.md", "cases -o cases/"),
        ("explain --lang java", "explain --code java"),
    ],
)
def test_the_suggestion_runs(cli, typed, meant):
    status, out, err = cli(*typed.split())
    assert (status, out, err.splitlines()[-1]) == (2, "", f"  puddlepath {meant}")
    assert [file.name for file in Path().iterdir()] == ["solution.py"]
    assert cli(*shlex.split(meant)).status == 0


@pytest.mark.parametrize(
    "typed",
    ["solution.py", "check solution.py --problem 42898", "check solution.py --lang python"],
)
def test_one_meaning_is_accepted(cli, typed):
    report = json.loads(cli(*typed.split(), "--json").out)
    assert (report["problem"], report["verdict"]) == ("programmers-42898", "wrong")


def test_other_spellings(cli):
    assert cli("check", "solution").err.endswith("  puddlepath check solution.py\n")
    assert cli("help", "check").out.startswith("usage: puddlepath check")
    assert cli("explain", "--code", "c++").out == cli("explain", "--code", "cpp").out
    assert cli("-o", "count", "cases").status == 0 and Path("count/01.in").exists()
    assert "옵션에는 값을 붙이지" in cli("count", 4, 3, "--exact=1", "--lang", "ko").err
