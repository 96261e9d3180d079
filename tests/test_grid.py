import pickle
import re

import numpy as np
import pytest
from hypothesis import given
from naive import as_mask, grids, scattered

from puddlepath import Grid, InputError, TooLargeError, count, machine
from puddlepath.grid import arrays, transposed


@given(grids(side=20, puddles=30))
def test_a_grid_is_its_content_however_it_was_built(grid):
    cells, mask = list(grid.puddles), as_mask(grid)
    assert cells == sorted(set(cells), key=lambda cell: cell[::-1])
    assert [
        [(x + 1, y + 1) in grid.puddles for x in range(grid.width)] for y in range(grid.height)
    ] == mask
    twins = [Grid(grid.width, grid.height, cells[::-1] * 2), Grid.from_mask(mask)]
    twins += [
        Grid.from_mask(np.array(mask, kind, order="F")) for kind in (bool, int, float, object)
    ]
    twins += [pickle.loads(pickle.dumps(twin)) for twin in twins]
    for twin in twins:
        assert (twin, hash(twin), twin.puddles) == (grid, hash(grid), set(cells))
    assert set(transposed(grid).puddles) == {(y, x) for x, y in cells}


def test_a_mask_larger_than_a_batch_keeps_every_puddle():
    grid = scattered(1237, 901, 3000)
    assert Grid.from_mask(as_mask(grid)) == grid


@pytest.mark.parametrize("threads", [1, 2, 5])
def test_an_array_packed_in_pieces_keeps_every_puddle(monkeypatch, threads):
    grid = scattered(123, 91, 3000)
    monkeypatch.setattr(arrays, "PIECE", 256)
    monkeypatch.setattr(machine, "threads", lambda cap: threads)
    assert Grid.from_mask(np.array(as_mask(grid))) == grid


def test_grids_differ_by_size_and_by_puddles():
    assert len({Grid(2, 3), Grid(3, 2), Grid(3, 2, [(2, 1)]), Grid(3, 2, [(1, 2)])}) == 4
    assert Grid.from_mask([[0, 1]]) != Grid.from_mask([[0], [1]])


def test_a_grid_cannot_be_changed():
    mask = np.zeros((2, 2), bool)
    grid = Grid.from_mask(mask)
    mask[0, 1] = True
    assert grid == Grid(2, 2, [[]])
    with pytest.raises(AttributeError):
        grid.width = 3


def test_puddles_are_a_set():
    puddles = Grid(4, 3, np.array([[2, 2], [3, 1]])).puddles
    assert puddles - {(2, 2)} == {(3, 1)}
    assert not any(cell in puddles for cell in [(6, 1), (-1, 2), "ab", None, (2, 2, 2)])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((0, 3), "width .* at least 1"),
        ((3, 2.5), "height .* whole number, not 2.5"),
        ((True, 3), "whole number"),
        ((4, 3, [[5, 5]]), r"\(5, 5\) is off the grid"),
        ((4, 3, [[3, 4]]), "swapped"),
        ((4, 3, [2, 2]), "puddle 1 must be two"),
        ((4, 3, [[2, 2], [1.0, 2]]), "puddle 2 must be two"),
        ((4, 3, [[2, 2], []]), "puddle 2"),
        ((4, 3, [{1, 2}]), "puddle 1"),
        ((4, 3, None), "list of"),
        ((4, 3, [[10**5000, 1]]), r"\(1.00e5000, 1\) is off the grid"),
    ],
)
def test_bad_arguments_are_named(arguments, words):
    with pytest.raises(InputError, match=words):
        Grid(*arguments)


@pytest.mark.parametrize(
    "mask",
    [[], [[]], [0, 1], [[0], [0, 1]], ["..", ".#"], [["0"]], [[None]], None, np.zeros((2, 2, 2)), np.zeros((0, 2)), np.full((1, 1), np.nan), np.array([1, 2]), np.ma.array([[0, 0]], mask=[[0, 1]])],
)  # fmt: skip
def test_bad_masks_are_refused(mask):
    with pytest.raises(InputError, match="mask"):
        Grid.from_mask(mask)


def test_sides_stop_at_the_limit():
    assert Grid(10**18, 10**18, [(10**18, 5)]).puddles == {(10**18, 5)}
    with pytest.raises(TooLargeError):
        Grid(10**18 + 1, 1)


@pytest.mark.filterwarnings("ignore::PendingDeprecationWarning")
@pytest.mark.parametrize("kind", [bool, int, float, object])
def test_a_matrix_is_a_mask(kind):
    assert Grid.from_mask(np.matrix([[0, 0, 1], [0, 0, 0]], kind)) == Grid(3, 2, [(3, 1)])


@pytest.mark.parametrize("mask", [[[0, 1], [0, 0]], np.zeros((2, 2))])
def test_a_mask_in_place_of_a_grid_is_told_the_way(mask):
    with pytest.raises(InputError, match=r"Grid\.from_mask"):
        count(mask)


@given(grids(side=20, puddles=30))
def test_numpy_gets_the_mask_back(grid):
    array = np.asarray(grid)
    assert (array.dtype, array.tolist()) == (bool, as_mask(grid))
    assert np.asarray(grid, float).dtype == float
    array[:] = ~array  # it is the caller's own
    assert np.asarray(grid).tolist() == as_mask(grid)


def test_an_array_that_cannot_be_had_is_refused():
    with pytest.raises(TooLargeError, match="memory"):
        np.asarray(Grid(10**18, 10**18))
    with pytest.raises(ValueError, match="copy=False"):
        Grid(2, 2).__array__(copy=False)


def shown_cells(grid):
    rows = grid._repr_html_().split("<tr")[2:]
    return [[bool(cell) for cell in re.findall("<td[^>]*>(.*?)</td>", row)] for row in rows]


@given(grids(side=30, puddles=30))
def test_a_notebook_shows_every_cell(grid):
    assert shown_cells(grid) == as_mask(grid)
    assert "Only" not in grid._repr_html_()


def test_a_notebook_shows_a_corner_of_a_huge_grid_and_says_so():
    grid = Grid(10**18, 2, [(3, 2), (31, 1)])
    assert shown_cells(grid) == as_mask(Grid(30, 2, [(3, 2)]))
    assert "(puddles: 2). Only the top left 30×2" in grid._repr_html_()
