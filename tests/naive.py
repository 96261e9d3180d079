"""The slow, obvious twins that everything is tested against, and grids to try them on."""

import os
import random
import shutil
from itertools import product

import pytest
from hypothesis import strategies as st

from puddlepath import Grid
from puddlepath.drawing.pictures import png


def all_routes(grid):
    """Every route, by trying every string of moves."""
    moves = grid.width + grid.height - 2
    found = []
    for route in map("".join, product("DR", repeat=moves)):
        cells = cells_of(route)
        if cells[-1] == (grid.width, grid.height) and not set(cells) & set(grid.puddles):
            found.append(route)
    return found


def cells_of(route):
    return [(1 + route[:i].count("R"), 1 + route[:i].count("D")) for i in range(len(route) + 1)]


def from_home(grid):
    """The exact routes to each dry cell."""
    puddles, ways = set(grid.puddles), {}
    for y, x in product(range(1, grid.height + 1), range(1, grid.width + 1)):
        if (x, y) not in puddles:
            ways[x, y] = ways.get((x - 1, y), 0) + ways.get((x, y - 1), 0) + ((x, y) == (1, 1))
    return ways


def to_school(grid):
    """The exact routes from each dry cell."""
    w, h = grid.width + 1, grid.height + 1
    turned = Grid(grid.width, grid.height, [(w - x, h - y) for x, y in grid.puddles])
    return {(w - x, h - y): routes for (x, y), routes in from_home(turned).items()}


def exact(grid):
    return from_home(grid).get((grid.width, grid.height), 0)


def as_mask(grid):
    return [[cell == "1" for cell in grid.puddles.row(y + 1)] for y in range(grid.height)]


def scattered(width, height, number, seed=0):
    """A grid with random puddles, but a dry home and school."""
    rng = random.Random(seed)
    cells = {(rng.randint(1, width), rng.randint(1, height)) for _ in range(number)}
    return Grid(width, height, cells - {(1, 1), (width, height)})


@st.composite
def grids(draw, side=6, puddles=6):
    """Grids with puddles anywhere, home and school too, kept as a list or as a mask."""
    width, height = draw(st.integers(1, side)), draw(st.integers(1, side))
    if draw(st.booleans()):  # small draws crowd the corner, so spread half of them out
        grid = scattered(width, height, draw(st.integers(0, puddles)), draw(st.integers(0, 999)))
    else:
        cell = st.tuples(st.integers(1, width), st.integers(1, height))
        grid = Grid(width, height, draw(st.lists(cell, max_size=puddles)))
    return Grid.from_mask(as_mask(grid)) if draw(st.booleans()) else grid


def need(*programs):
    """Return the first of these that is installed. Without one, skip; in CI, fail."""
    for program in programs:
        if path := shutil.which(program):
            return path
    missing(programs[0])


def need_font(letters):
    if not png.has_font(letters):
        missing(f"a font for {letters}")


def missing(what):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{what} is missing")
