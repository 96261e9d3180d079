"""Random grids in every form, with words around and beside them: that grid or an error."""

import random

import pytest
from grid_forms import FORMS, pairs, rows

from puddlepath import Grid, InputError, parse

ROUNDS = 150
TITLES = ["My map", "예제 1번", "Test 2 of 7", "# 4 3, an old size", "## Example", "long " * 500]
COMMENTS = ["  # home is on the left", " // 가로 4, 세로 3", "\t# x, y", " # " + "note " * 500]
WORDS = ["home", "첫째 줄", "(see above)", "word " * 500]


def random_grid(chance):
    """Home is dry and has a neighbour, or a row might look like "## Example" or "Test 1"."""
    width, height = chance.choice([2, 3, 4, 7, 400]), chance.randint(1, 5)
    cells = [(x, y) for x in range(1, width + 1) for y in range(1, height + 1)][1:]
    return Grid(width, height, chance.sample(cells, chance.randint(1, min(len(cells), 6))))


def read_or_refused(lines):
    try:
        return parse("\n".join(lines))
    except InputError:
        return None


@pytest.mark.parametrize("form", FORMS)
def test_titles_and_comments(form):
    chance = random.Random(form)
    read = 0
    for _ in range(ROUNDS):
        grid = random_grid(chance)
        lines = FORMS[form](grid)
        if chance.random() < 0.4:
            lines[chance.randrange(len(lines))] += chance.choice(COMMENTS)
        lines = chance.sample(TITLES, chance.randint(0, 2)) + lines
        found = read_or_refused(lines)
        assert found in (grid, None), lines
        read += found == grid
    assert read > ROUNDS / 3  # a reader that refused everything would not pass


ROW_WORDS = ["row", "Rows", "row_index", "rowIdx", "the row number", "i", "y", "행", "세로"]
COLUMN_WORDS = [
    "col",
    "Columns",
    "col_index",
    "colIdx",
    "the column number",
    "j",
    "x",
    "열",
    "가로",
]
ORDERS = ["[{}, {}]", "each puddle: {}, then {}", "{} / {}", "{}과 {} 순서", "I give {} before {}"]
ZEROS = ["0-based", "counted from zero", "we start with 0", "인덱스는 0에서 시작", "list indices"]


@pytest.mark.parametrize("form", ["arguments", "call", "named", "json", "width and height"])
def test_a_remark_on_other_coordinates_is_never_ignored(form):
    chance = random.Random(form)
    for _ in range(ROUNDS):
        meant = random_grid(chance)
        if chance.random() < 0.5:
            names = chance.choice(list(zip(ROW_WORDS, COLUMN_WORDS, strict=True)))
            remark, cells = chance.choice(ORDERS).format(*names), [[y, x] for x, y in meant.puddles]
        else:
            remark, cells = chance.choice(ZEROS), [[x - 1, y - 1] for x, y in meant.puddles]
        lines = [line.replace(str(pairs(meant)), str(cells)) for line in FORMS[form](meant)]
        lines.insert(chance.choice([0, len(lines)]), f"# {remark}")
        assert read_or_refused(lines) in (meant, None), lines


@pytest.mark.parametrize("between", ["", " ", ","])
@pytest.mark.parametrize("marks", ["01", ".#", "OX", "□■"])
def test_a_framed_or_reversed_grid_is_never_read_as_it_stands(marks, between):
    chance = random.Random(marks + between)
    for _ in range(ROUNDS):
        grid = random_grid(chance)
        width, height = grid.width, grid.height + 2
        cells = grid.puddles - {(width, height)}
        wall = between.join(marks[1] * (width + 2))
        inside = rows(Grid(width, height, cells), *marks, between)
        framed = [wall, *(between.join([marks[1], row, marks[1]]) for row in inside), wall]
        assert read_or_refused(framed) is None, framed
        assert read_or_refused(rows(Grid(width, height, cells), *marks[::-1], between)) is None


@pytest.mark.parametrize("between", [",", ";", "\t", " | ", " "])
@pytest.mark.parametrize("marks", ["01", ".#", ".x", ".*"])
def test_a_word_in_place_of_home_never_hides_its_row(marks, between):
    chance = random.Random(marks + between)
    for _ in range(ROUNDS):
        grid = random_grid(chance)
        first, *others = rows(grid, *marks, between)
        lines = [chance.choice(["Home", "출발"]) + first[1:], *others]
        assert read_or_refused(lines) is None, lines


@pytest.mark.parametrize("form", FORMS)
def test_words_beside_data_never_hide_it(form):
    chance = random.Random(form)
    for _ in range(ROUNDS):
        grid = random_grid(chance)
        lines = FORMS[form](grid)
        at = chance.choice([0, chance.randrange(len(lines))])
        pieces = [lines[at], chance.choice(WORDS)]
        chance.shuffle(pieces)
        lines[at] = chance.choice([" ", ": ", "\t", ", "]).join(pieces)
        assert read_or_refused(lines) in (grid, None), lines
