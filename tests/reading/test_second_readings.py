"""A text with a second reading is refused, and doing what the refusal says gives its own grid."""

import json

import pytest
from hypothesis import given
from naive import grids

from puddlepath import Grid, InputError, count, parse
from puddlepath.drawing.scene import Scene
from puddlepath.drawing.text import terminal
from puddlepath.problems.notation import INDEXES, ROW_AND_COLUMN, Y_AND_X
from puddlepath.web import api

FRAMED_MAP = "######\n#....#\n#.#..#\n#....#\n######"
FRAMED_MATRIX = "1 1 1 1 1 1\n1 0 0 0 0 1\n1 0 1 0 0 1\n1 0 0 0 0 1\n1 1 1 1 1 1"
REVERSED = "1 1 1 1\n1 0 1 1\n1 1 1 1"
FROM_PANDAS = "0,1\n0,0\n0,0\n0,0"
SWAP, SHIFT = r"each puddle as \[column, row\]", r"with home at \[1, 1\]"

# A text, the edit that its refusal names, the text after that edit, and its count.
EDITS = [
    (FRAMED_MAP, "remove the frame", "....\n.#..\n....", 4),
    (FRAMED_MAP, "put the line '5 6' above", f"5 6\n{FRAMED_MAP}", 0),
    (FRAMED_MATRIX, "only a frame, remove them", "0 0 0 0\n0 1 0 0\n0 0 0 0", 4),
    (f"1 = wall\n{FRAMED_MATRIX}", "only a frame", "1 = wall\n0 0 0 0\n0 1 0 0\n0 0 0 0", 4),
    ("####\n#.##\n####", r"write \. for dry", "....\n.#..\n....", 4),
    ("# each puddle: row number, column number\n4, 3, [[1, 3]]", SWAP, "4, 3, [[3, 1]]", 7),
    ("# [row_index, col_index]\n4, 3, [[1, 3]]", SWAP, "4, 3, [[3, 1]]", 7),
    ("# puddles are (i, j)\n4, 3, [[1, 3]]", SWAP, "4, 3, [[3, 1]]", 7),
    ("# coordinates start with 0\n4, 3, [[1, 1]]", SHIFT, "4, 3, [[2, 2]]", 4),
    ("# 인덱스는 0에서 시작\n4, 3, [[1, 1]]", SHIFT, "4, 3, [[2, 2]]", 4),
    ("4x3\n(3,1)", r"m, n, \[\[x, y\]\]", "4x3\n4, 3, [[3, 1]]", 7),
]


def on_the_page(text):
    return json.loads(api.answer("read", json.dumps({"text": text})))


@pytest.mark.parametrize(("text", "edit", "edited", "routes"), EDITS)
def test_the_edit_that_a_refusal_names_gives_the_count(cli, text, edit, edited, routes):
    with pytest.raises(InputError, match=edit) as caught:
        parse(text)
    for command in "count", "routes":
        run = cli(command, "-", stdin=text.encode())
        assert (run.status, run.out) == (2, "") and str(caught.value) in run.err
    assert "error" in on_the_page(text)
    assert cli("count", "-", stdin=edited.encode()).out == f"{routes}\n"


@pytest.mark.parametrize(
    ("text", "flag", "routes"),
    [
        (REVERSED, "--flooded 0", 4),
        (REVERSED, "--flooded 1", 0),
        ("[[1, 1, 1, 1], [1, 0, 1, 1], [1, 1, 1, 1]]", "--flooded 0", 4),
        ("1111\n1011\n1111", "--flooded 0", 4),
        (FRAMED_MAP, "--format map", 0),
        ("# rows may repeat\n4, 3, [[1, 3]]", "--format programmers", 9),
        ("# the answer is not 0\n3 4 1\n1 2", "--format cells", 4),
    ],
)
def test_the_flag_that_a_refusal_names_gives_the_count(cli, text, flag, routes):
    run = cli("count", "-", stdin=text.encode())
    assert run.status == 2 and flag in run.err
    assert cli("count", "-", *flag.split(), stdin=text.encode()).out == f"{routes}\n"


def test_the_page_offers_both_readings_of_a_reversed_matrix():
    choices = [choice["grid"] for choice in on_the_page(REVERSED)["value"]]
    assert [count(Grid(**grid)) for grid in choices] == [4, 0]


@pytest.mark.parametrize(
    ("text", "routes", "edit", "edited", "via", "routes_via"),
    [
        ("height width\n3 4", 10, "the size as columns, rows", "4 3", "3,1", 3),
        ("# [row, col]\n4, 4, [[1, 3]]", 16, "[column, row]", "4, 4, [[3, 1]]", "1,3", 4),
        (FROM_PANDAS, 3, "remove the line", "0,0\n0,0\n0,0", "2,1", 1),
        (FROM_PANDAS, 3, "put the line '4 2' above", f"4 2\n{FROM_PANDAS}", "2,1", 0),
    ],
)
def test_two_grids_with_one_count_are_refused_unless_only_that_is_asked(
    cli, text, routes, edit, edited, via, routes_via
):
    assert cli("count", text).out == f"{routes}\n"
    for run in cli("count", text, "--via", via), cli("routes", text):
        assert run.status == 2 and edit in run.err
    with pytest.raises(InputError):
        parse(text)
    assert "error" in on_the_page(text)
    assert cli("count", edited, "--via", via).out == f"{routes_via}\n"


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize("axes", [Y_AND_X, INDEXES, ROW_AND_COLUMN])
@given(grids(side=12))
def test_a_grid_is_read_as_a_report_draws_it(lang, axes, grid):
    drawn = terminal.render(Scene(grid, lang, "Smallest failing input", axes=axes), 80).plain
    assert parse(drawn) == grid
    assert parse(drawn.translate(str.maketrans("│─┼", "|-+"))) == grid  # on an old console


@pytest.mark.parametrize("grid", [Grid(60, 3), Grid(3, 60), Grid(60, 60)])
def test_a_drawing_that_leaves_cells_out_is_refused(grid):
    with pytest.raises(InputError, match="line"):
        parse(terminal.render(Scene(grid, "en", "A large grid"), 80).plain)
