"""Text beside the data is skipped, unless it points to a reading with another count."""

import json
from pathlib import Path

import pytest
from grid_forms import FORMS
from hypothesis import given, settings
from hypothesis import strategies as st
from naive import as_mask, exact, grids

from puddlepath import Grid, InputError, count, parse
from puddlepath.web import api

ORDINARY = [
    "Legend: 0 = land, 1 = water", "Key: 0 = safe, 1 = blocked", "Legend: 0=no puddle, 1=puddle",
    "범례: 0 = 땅, 1 = 물", "Here is my grid...", "반례입니다..", "./tests/grid.txt",
    "Tests 7, 8 and 9 fail", "테스트 1, 9, 10 반례", "Map for groups 1, 2", "mod 1,000,000,007",
    "From (1, 1) to (5, 4)", "Example (m=5, n=4)", "웅덩이 2개, 5x4", "True story", "집 학교",
    "4x3", "2024-01-05", "표 1", "Q1", "Hmm...", "Maze", "H: home, S: school", "0: dry, 1: wet",
    "2024년 3월 15일", "0: 웅덩이 없음, 1: 웅덩이 있음",
]  # fmt: skip
CLEAN = {
    "...\n..#\n...": 3,
    "....\n..#.\n....": 4,
    "0 0 0\n0 0 1\n0 0 0": 3,
    "0,0,0,0\n0,0,1,0\n0,0,0,0": 4,
    "3 4 1\n2 3": 4,
    "4, 3, [[3, 2]]": 4,
    "5, 4, [[2, 3]]": 23,
}


@pytest.mark.parametrize("remark", ORDINARY)
def test_an_ordinary_remark_is_skipped_above_or_below(remark):
    for text, routes in CLEAN.items():
        for line in remark, f"// {remark} note":
            assert count(parse(f"{line}\n{text}")) == routes, text
            assert count(parse(f"{text}\n{line}\n")) == routes, text


FIRST, SECOND = "...\n.#.\n...\n", "...\n...\n...\n"


def as_markdown(rows):
    top, *others = (f"| {' | '.join(row)} |\n" for row in rows.split())
    return "".join([top, "|---|---|---|\n", *others])


REFUSED = {
    f"```\n{FIRST}```\n```\n{SECOND}```": "line 7: a second grid",
    "```\n...\n```\n\n```\n...\n```": "a second grid",
    f"{as_markdown(FIRST)}\n{as_markdown(SECOND)}": "a second grid",
    as_markdown(FIRST) + as_markdown(SECOND): "a second grid",
    f"{FIRST}\n{SECOND}": "line 5: a second grid",
    f"{FIRST}\n{SECOND}".replace("\n", "\n\n"): "a second grid",
    f"{FIRST}// the other\n{SECOND}": "a second grid",
    f"{FIRST}# the other\n{SECOND}": "a second grid",
    "0,0\n0,0\n,\n0,1\n0,0": "a second grid",
    "A,B,C\n,,\n# the other\n,x,\n,,": "a second grid",
    "# puddles are [row, col]\n4, 3, [[1, 3]]": "line 1: .* puts the rows first",
    "4, 3, [[1, 3]]  # (y, x)": "puts the rows first",
    "m = 4  # rows\nn = 3\npuddles = [[1, 3]]": "puts the rows first",
    "4 rows, 3 columns\n4, 3, [[1, 3]]": "puts the rows first",
    "좌표는 [행, 열]\n4, 3, [[1, 3]]": "puts the rows first",
    "3 4 1\n1 3  // x, y": "line 2: .* puts the columns first",
    "Zero-based coordinates\n4, 3, [[1, 1]]": "line 1: .* counts from 0",
    "3 4 1\n1 1\n# 0-indexed": "line 3: .* counts from 0",
    "Blocked: row 2, column 2\nm = 4, n = 3": "line 1: .* may name a puddle",
    "m = 4, n = 3  # and avoid (2, 2)": "may name a puddle",
    "4 3 2,2\nalso 3,1": "line 2: .* may name a puddle",
    "# x and y are swapped\n4, 3, [[1, 3]]": "puts the rows first",
    "4, 3, [[1, 3]]  # row first": "puts the rows first",
    "4 columns, 3 rows, puddles as y, x\n4, 3, [[1, 3]]": "puts the rows first",
    "Rows and columns\n4, 3, [[1, 3]]": "puts the rows first",
    "5 2\n2 2\n4 1": "--format cells or --format programmers",
    "#### wall row\n....\n....": "line 1: .* a row of the grid",
    "....\n....\n#### wall row": "line 3: .* a row of the grid",
    "....\n#### wall row\n....": "line 2: unknown character 'w'",
    "Maze\n****\n....\n....": "line 1: .* underline",
    ",,x\n,,\n,x,": "size is unclear",
    "A,B,C\n,,\n,x,": "size is unclear",
    "4, 3, [[2, 2]]\nBlocked: 3, 1": "line 2: .* may name a puddle",
    "....\n....\n....\n# puddles: [[3,1]]": "line 4: .* may name a puddle",
    "0 0 0\n0 0 0\n웅덩이: (3,1)": "line 3: .* may name a puddle",
    "##.#\n####\n####\n# = road, . = water": "line 4: .* other meanings",
    "..#.\n....\n####\n# by Kim": "line 4: .* underline",
    "A,B,C,D,Sum\n0,0,1,0,1\n0,0,0,0,0": "line 1: the column headed 'sum'",
    ",A,B,C\n1,0,0,0\n2,0,1,0\nSum,0,1,0": "line 4: .* number the rows",
    "S..\n.#.\n..H": "line 3: unknown character 'H'",
    "S.#.\n....\n~~~G": "line 3: unknown character '~'",
    "S . . .\n. . . .\n# ~ . G": "line 3: .* could be words or a row",
    "S...\n....\n#  G": "line 3: .* could be words or a row",
    "SWWW\n....\n...G": "line 1: .* could be words or a row",
    "....\n....\nWWWW": "line 3: .* could be words or a row",
}


@pytest.mark.parametrize("text", REFUSED)
def test_a_second_reading_is_refused_alike_everywhere(cli, text):
    with pytest.raises(InputError, match=REFUSED[text]) as caught:
        parse(text)
    run = cli("count", "-", stdin=text.encode())
    assert (run.status, run.out) == (2, "") and str(caught.value) in run.err
    on_the_page = json.loads(api.answer("read", json.dumps({"text": text})))
    assert "error" in on_the_page or len(on_the_page["value"]) == 2


@pytest.mark.parametrize(
    ("text", "routes"),
    [
        (f"6 3\n{FIRST}\n{SECOND}", 11),
        (f"6 3\n{FIRST}# the lower half\n{SECOND}", 11),
        (FIRST.replace("\n", "\n\n"), 2),
        (f"### Example\n\n{FIRST}", 2),
        (f"### Example\n```\n{FIRST}```", 2),
        ("# puddles are [row, col]\n4, 3, [[2, 2]]", 4),
        ("# puddles are [row, col]\n4, 3, [[4, 1]]", 9),
        ("3 rows, 4 columns\n4, 3, [[1, 3]]", 9),
        ("Zero-based\n4, 3, []", 10),
        ("The puddle is at (2, 2)\n...\n.#.\n...", 2),
        ("Input\n3 3\n...\n.#.\n...\nOutput\n2", 2),
        ("int[][] map = {{0,0,0},{0,1,0},{0,0,0}};", 2),
        ("Example 2: 4x3\nm = 4, n = 3", 10),
        ("3 3\n1 1 1\n1 0 1\n1 1 1", 0),
        ("Example 1\n2 2\n#.\n.#", 0),
        ("obstacleGrid = [[1, 0], [0, 1]]", 0),
        ("#", 0),
        ("# Week 2, problem 3\n4 3", 10),
        ("Week 5, problem 7\n4 3", 10),
        ("# each puddle: column number, row number\n4, 3, [[1, 3]]", 9),
        ("# 1-indexed (x, y)\n4, 3, [[1, 3]]", 9),
        ("m = 4  # width\nn = 3  # rows\npuddles = [[1, 3]]", 9),
        ("# puddles are (i, j)\n3 4 1\n1 3", 7),
        ("Example 2\n1 0\n0 0", 0),
    ],
)
def test_no_doubt_is_raised_where_there_is_none(text, routes):
    assert count(parse(text)) == routes


def test_the_format_settles_n_k_against_m_n(cli):
    text = b"5 2\n2 2\n4 1"
    assert cli("count", "-", "--format", "programmers", stdin=text).out == "1\n"
    assert cli("count", "-", "--format", "cells", stdin=text).out == "25\n"
    assert cli("count", "-", "--problem", "cses-1078", stdin=text) == (0, "25\n", "")


LEGENDS = [
    "# 1 = road, 0 = wall", "// 0 is a puddle", "# 0: 웅덩이, 1: 길", "road=1, wall=0",
    "Ones are walkable", "Maze (1 open, 0 blocked)", "길은 1, 웅덩이는 0",
]  # fmt: skip
REVERSED = ["1 1 1\n1 0 1\n1 1 1", "[[1,1,1],[1,0,1],[1,1,1]]", "A,B,C\n1,1,1\n1,0,1\n1,1,1"]


@pytest.mark.parametrize("legend", LEGENDS)
@pytest.mark.parametrize("matrix", REVERSED)
def test_flooded_settles_a_legend(cli, legend, matrix):
    for text in f"{legend}\n{matrix}", f"{matrix}\n{legend}", f"{matrix}  // {legend}":
        with pytest.raises(InputError, match="--flooded 0 or --flooded 1"):
            parse(text)
        assert [count(parse(text, flooded=digit)) for digit in (0, 1)] == [2, 0]
        assert cli("count", "-", "--flooded", 0, stdin=text.encode()).out == "2\n"
        choices = json.loads(api.answer("read", json.dumps({"text": text})))["value"]
        assert [len(choice["grid"]["puddles"]) for choice in choices] == [1, 8]


@pytest.mark.parametrize("value", [2, "0", True, 0.5])
def test_flooded_is_a_digit(value):
    with pytest.raises(InputError, match="0 or 1"):
        parse("0 0", flooded=value)


def test_a_remark_that_names_another_modulus_needs_the_flag(cli):
    run = cli("count", "4, 3, []\nmodulo 7")
    assert run.status == 2 and "add --mod 7" in run.err
    assert cli("count", "4, 3, []\nmodulo 7", "--mod", 7).out == "3\n"
    assert cli("count", "4, 3, []\nmod 998244353").out == "10\n"
    assert cli("count", "mod 1,000,000,007\n100, 100, []").status == 0


def test_leetcodes_input_gets_its_exact_answer(cli):
    text = f"obstacleGrid = {[[0] * 17] * 18}"
    assert cli("count", text).out == "1166803110\n"
    assert cli("count", text, "--mod", "1e9+7").out == "166803103\n"
    assert cli("count", text.removeprefix("obstacleGrid = ")).out == "166803103\n"


@pytest.mark.parametrize(
    "text",
    [
        '"","V1","V2","V3","V4"\n"1",0,0,0,0\n"2",0,0,1,0\n"3",0,0,0,0',
        '"V1","V2","V3","V4"\n0,0,0,0\n0,0,1,0\n0,0,0,0',
        "   0  1  2  3\n0  0  0  0  0\n1  0  0  1  0\n2  0  0  0  0",
        ",,,,\n,0,0,0,0\n,0,0,1,0\n,0,0,0,0",
        ",,,,,\n,,A,B,C,D\n,1,,,,\n,2,,,x,\n,3,,,,",
        ",A,B,C,D,\n1,0,0,0,0,\n2,0,0,1,0,\n3,0,0,0,0,",
        "A;B;C;D;\n;;;;\n;;x;;\n;;;;",
        ",1열,2열,3열,4열\n1행,,,,\n2행,,,x,\n3행,,,,",
        "H...\n..#.\n...S",
        "3 4\nH . . .\n. . # .\n. . . S",
        "H,,,\n,,x,\n,,,S",
        "| H | . | . | . |\n|-|-|-|-|\n| . | . | # | . |\n| . | . | . | S |",
        '---\ntitle: My grid\ntags: ["dp", 2]\n---\n\n| 0 | 0 | 0 | 0 |\n|-|-|-|-|\n| 0 | 0 | 1 | 0 |\n| 0 | 0 | 0 | 0 |',
    ],
)  # fmt: skip
def test_what_other_programs_write(text):
    assert parse(text) == Grid(4, 3, [(3, 2)])


def test_a_coding_line_does_not_garble_utf_8(cli):
    Path("a.txt").write_text("# coding: cp1252\n예제\n４，３，[[２，２]]", "utf-8")
    run = cli("count", "a.txt")
    assert run.out == "4\n" and "예제" in run.err


VOCABULARY = """grid map Test example row col rows columns x y m n puddle wall road water home school
    zero based from is are and true false 집 학교 웅덩이 길 행 열 예제 0 1 2 3 4 10 (1, 2) [2, 3] 4x3
    = : , ; | - # ## ### . .. ... * H S A B C"""
WORDS = st.lists(st.sampled_from(VOCABULARY.split()), max_size=5)


@st.composite
def remarks(draw):
    """A title or a comment. It holds a real word, or it would be a row or a size."""
    pieces = draw(st.permutations([*draw(WORDS), draw(st.sampled_from(["note", "메모", "Maze"]))]))
    return draw(st.sampled_from(["", "", "# ", "// ", "## "])) + " ".join(pieces)


@settings(max_examples=2000)
@given(grids(), st.sampled_from(list(FORMS)), st.lists(remarks(), min_size=1, max_size=2))
def test_any_remark_above_any_format_gives_the_clean_count_or_a_refusal(grid, form, lines):
    clean = "\n".join(FORMS[form](grid))
    try:
        wanted = exact(parse(clean))
        found = exact(parse("\n".join([*lines, clean])))
    except InputError:
        return
    assert found == wanted


@given(grids(), st.sampled_from([" ", ",", "\t"]))
def test_flooded_0_reads_the_reversed_matrix(grid, between):
    rows = [between.join("10"[cell] for cell in row) for row in as_mask(grid)]
    text = "\n".join([f"{grid.height} {grid.width}", *rows])
    assert parse(text, format="matrix", flooded=0) == grid
