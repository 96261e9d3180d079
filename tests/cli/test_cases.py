"""`cases` and `count --problem`, for every judge."""

import json
import os
from pathlib import Path

import pytest

from puddlepath import files
from puddlepath.problems import PROBLEMS

IDS = [problem.id for problem in PROBLEMS]


def rows(cli, *words):
    run = cli("cases", "--json", *words)
    assert run.status == 0, run.err
    return [json.loads(line) for line in run.out.splitlines()]


@pytest.mark.parametrize("problem", PROBLEMS, ids=IDS)
@pytest.mark.sampled
def test_count_agrees_with_each_file_of_a_set(cli, problem):
    written = rows(cli, "--problem", problem.id, "--random", 3, "--seed", 1, "-o", "set")
    assert sorted(os.listdir("set")) == [f"{n:02}.{kind}" for n in range(1, len(written) + 1) for kind in ("in", "out")]  # fmt: skip
    assert {problem.write(case) for case in problem.suite.largest} <= {row["input"] for row in written}  # fmt: skip
    for row in written:
        given, expected = Path("set", f"{row['name']}.in"), Path("set", f"{row['name']}.out")
        assert given.read_bytes() == row["input"].rstrip().encode() + b"\n"
        assert expected.read_text() == row["expected"] + "\n"
        if row["m"] * row["n"] < 10**5:
            assert cli("count", given, "--problem", problem.id) == (0, expected.read_text(), "")


def test_a_seed_repeats_and_one_that_was_chosen_is_told(cli):
    first = cli("cases", "--json", "--random", 5)
    seed = first.err.split("--seed ")[1].rstrip(".\n")
    assert cli("cases", "--json", "--random", 5, "--seed", seed).out == first.out
    assert cli("cases", "--json", "--random", 5, "--seed", int(seed) + 1).out != first.out
    assert len(first.out.splitlines()) == len(rows(cli)) + 5


@pytest.mark.parametrize("id", ["programmers-42898", "leetcode-63", "cses-1638", "atcoder-dp-y"])
def test_the_table_stays_readable(cli, id):
    lines = cli("cases", "--problem", id).out.splitlines()
    assert max(map(len, lines)) <= 80 and len(lines) < 150
    assert ("only described" in "".join(lines)) == (id != "programmers-42898")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--problem cses", "cses-1638, cses-1078"),
        ("--seed 1", "needs --random"),
        ("--random -1", "from 0 to 1,000"),
        ("--random 1e9", "from 0 to 1,000"),
        ("-o old", "such as sample.in"),
        ("-o old/sample.in", "not a folder"),
        ("-o no/such", "folder"),
    ],
)
def test_a_refusal_touches_nothing(cli, words, cause):
    os.mkdir("old")
    Path("old/sample.in").write_text("mine")
    status, out, err = cli("cases", *words.split())
    assert (status, out) == (2, "") and cause in err
    assert (os.listdir(), os.listdir("old")) == (["old"], ["sample.in"])
    assert Path("old/sample.in").read_text() == "mine"


@pytest.mark.parametrize("folder", ["new", "."])
def test_an_interrupted_set_leaves_nothing(tmp_path, folder):
    def contents():
        yield "01.in", b"1"
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        files.write_together(tmp_path / folder, contents())
    assert not os.listdir(tmp_path)


def test_a_name_that_is_taken_undoes_the_whole_set(tmp_path):
    (tmp_path / "5").write_text("mine")
    with pytest.raises(ValueError, match="exists"):
        files.write_together(tmp_path, [(str(name), b"new") for name in range(10)])
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"5": "mine"}


@pytest.mark.parametrize(
    ("id", "text", "flags", "answer"),
    [
        ("leetcode-62", "m = 3, n = 7", "--exact", 28),
        ("leetcode-62", "m = 17, n = 18", "", 1166803110),
        ("leetcode-63", "obstacleGrid = [[0,0,0],[0,1,0],[0,0,0]]", "", 2),
        ("cses-1638", "4\n....\n.*..\n...*\n*...\n", "--format map", 3),
        ("cses-1078", "3 2\n2 1\n3 2\n", "", 2),
        ("atcoder-dp-y", "3 4 2\n2 2\n1 4\n", "--mod 1e9+7", 3),
    ],
)
def test_count_takes_a_judges_format_and_modulus(cli, id, text, flags, answer):
    run = cli("count", "-", "--problem", id, *flags.split(), stdin=text.encode())
    assert run == (0, f"{answer}\n", "")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("3 3 --problem leetcode-62 --mod 7", "--mod disagrees"),
        ("3 3 --problem programmers-42898 --exact", "--exact disagrees"),
        ("3 3 --problem cses-1638 --format cells", "stands for --format map --mod 1000000007"),
        ("3 7 2,2 --problem leetcode-62", "no blocked cells"),
        ("3 3 --problem leetcode", "Only these can be checked"),
    ],
)
def test_count_ignores_no_flag(cli, words, cause):
    status, out, err = cli("count", *words.split())
    assert (status, out) == (2, "") and cause in err
