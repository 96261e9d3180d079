"""Random grids in every form, with words around and beside them: that grid or an error."""

import json
import random

import pytest
from naive import as_mask

from puddlepath import Grid, InputError, parse

ROUNDS = 150
TITLES = ["My map", "예제 1번", "Test 2 of 7", "# 4 3, an old size", "## Example", "long " * 500]
COMMENTS = ["  # home is on the left", " // 가로 4, 세로 3", "\t# x, y", " # " + "note " * 500]
WORDS = ["home", "첫째 줄", "(see above)", "word " * 500]


def rows(grid, dry, flooded, between):
    return [between.join(flooded if cell else dry for cell in row) for row in as_mask(grid)]


def pairs(grid):
    return [list(cell) for cell in grid.puddles]


def size(grid):
    return f"{grid.height} {grid.width}"


def markdown(grid):
    top, *others = [f"| {row} |" for row in rows(grid, "0", "1", " | ")]
    return [top, "|---" * grid.width + "|", *others]


def labelled(grid):
    headings = ",".join(["", *map(str, range(grid.width))])
    return [headings, *(f"{y},{row}" for y, row in enumerate(rows(grid, "", "x", ",")))]


def headed(grid):
    headings = "|".join(map(str, range(1, grid.width + 1)))
    return [
        f"|{headings}|",
        "|-" * grid.width + "|",
        *(f"|{r}|" for r in rows(grid, "0", "1", "|")),
    ]


FORMS = {
    "arguments": lambda g: [f"{g.width}, {g.height}, {pairs(g)}"],
    "call": lambda g: [f"print(solution({g.width}, {g.height}, {pairs(g)}))"],
    "named": lambda g: [f"puddles = {pairs(g)}", f"m = {g.width}", f"n = {g.height}"],
    "json": lambda g: [json.dumps({"m": g.width, "n": g.height, "puddles": pairs(g)})],
    "judge's run": lambda g: [f"입력값 〉\t{g.width}, {g.height}, {pairs(g)}", "기댓값 〉\t4"],
    "map": lambda g: rows(g, ".", "#", ""),
    "map with a header": lambda g: [size(g), *rows(g, ".", "*", "")],
    "map with x": lambda g: rows(g, ".", "x", ""),
    "spaced map with x": lambda g: rows(g, ".", "X", " "),
    "spaced map": lambda g: rows(g, ".", "#", " "),
    "matrix": lambda g: rows(g, "0", "1", " "),
    "matrix with a header": lambda g: [size(g), *rows(g, "0", "1", " ")],
    "lists": lambda g: ["grid = [", *(f"[{row}]," for row in rows(g, "0", "1", ", ")), "]"],
    "true and false": lambda g: rows(g, "FALSE", "TRUE", ","),
    "markdown": markdown,
    "markdown with headings": headed,
    "labelled sheet": labelled,
    "blank csv": lambda g: rows(g, "", "x", ","),
    "blank tsv": lambda g: rows(g, "", "1", "\t"),
    "cells": lambda g: [f"{size(g)} {len(g.puddles)}", *(f"{y} {x}" for x, y in g.puddles)],
}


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
