"""`start`, `end` and `via`, against a walk of every route."""

from itertools import product
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st
from naive import as_mask, cells_of, grids

from puddlepath import MOD, Grid, InputError, count


def walked(grid, start, end, via):
    (left, top), routes = start, 0
    for moves in product("DR", repeat=max(0, sum(end) - sum(start))):
        cells = {(x + left - 1, y + top - 1) for x, y in cells_of("".join(moves))}
        routes += {end, *via} <= cells and cells.isdisjoint(grid.puddles)
    return routes


@given(grids(), st.data(), st.sampled_from([None, 1, 2, 6, MOD]), st.booleans())
def test_against_every_route(grid, data, mod, from_mask):
    cell = st.tuples(st.integers(1, grid.width), st.integers(1, grid.height))
    start, end = (
        data.draw(st.just((1, 1)) | cell),
        data.draw(st.just((grid.width, grid.height)) | cell),
    )
    via = data.draw(st.lists(cell, max_size=3))
    routes = walked(grid, start, end, via)
    held = Grid.from_mask(as_mask(grid)) if from_mask else grid
    assert count(held, mod=mod, start=start, end=end, via=via) == (routes % mod if mod else routes)


def test_a_vast_grid_is_counted_by_its_legs():
    side = 10**9
    via = [(side - 2, side - 3), (side - 7, side - 9)]
    got = count(Grid(side, side), start=(side - 20, side - 20), via=via, mod=None)
    assert got == comb(24, 11) * comb(11, 5) * comb(5, 2)


@pytest.mark.parametrize(
    "places", [{"start": (0, 1)}, {"end": (5, 3)}, {"via": (2, 2)}, {"via": "2,2"}, {"end": (1,)}]
)
def test_a_place_that_is_no_cell_is_refused(places):
    with pytest.raises(InputError, match=next(iter(places))):
        count(Grid(4, 3), **places)


def test_the_command(cli):
    assert cli("count", 4, 3, "--via", "3,3", "--via", "2,1").out == "3\n"
    assert cli("count", 4, 3, "2,2", "--start", "2,1", "--end", "4,2").out == "2\n"
    assert cli("count", 4, 3, "--via", "1,3", "--via", "4,1").out == "0\n"
    assert "off the grid" in cli("count", 4, 3, "--end", "9,9").err
