"""The NumPy readers against the plain ones, on clean text and on damaged text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from naive import as_mask, grids

from puddlepath import Grid, PuddlepathError, parse
from puddlepath.reading import bulk

DAMAGE = st.tuples(st.integers(0, 80), st.integers(0, 2), st.text("0 19\n.#o-é", max_size=2))


@pytest.fixture(scope="module", autouse=True)
def _any_size_is_large():
    with pytest.MonkeyPatch.context() as patch:
        for name in "LEAST_CELLS", "LEAST_PUDDLES", "BLOCK_CELLS":
            patch.setattr(bulk, name, 1)
        yield


def outcome(text, format):
    try:
        return parse(text, format=format)
    except PuddlepathError as error:
        return str(error)


def assert_both_agree(text, format, damage):
    at, cut, junk = damage
    at %= len(text)
    text = text[:at] + junk + text[at + cut :]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bulk, "find_spec", lambda name: None)  # as where NumPy is not installed
        plain = outcome(text, format)
    assert outcome(text, format) == plain


@given(grids(side=20), st.sampled_from("#*xX"), st.sampled_from(["", "\n", "\n\n"]), DAMAGE)
def test_maps(grid, mark, ending, damage):
    rows = ["".join(mark if cell else "." for cell in row) for row in as_mask(grid)]
    text = "\n".join(rows) + ending
    if "\n" in text:
        assert bulk.plain_map(text, 0, None) == grid
    assert_both_agree(text, "map", damage)
    assert_both_agree(f"{grid.height} {grid.width}\n{text}", "map", damage)


@given(st.sampled_from([12, 10**9, 10**18]), st.data(), DAMAGE)
def test_cells(side, data, damage):
    near_an_edge = st.integers(1, 3) | st.integers(side - 3, side - 1)
    cells = data.draw(st.lists(st.tuples(near_an_edge, near_an_edge), min_size=1))
    text = "".join(f"{y} {x}\n" for x, y in cells)
    assert bulk.plain_cells(text, 0, side, side - 1, len(cells)) == Grid(side, side - 1, cells)
    assert_both_agree(f"{side - 1} {side} {len(cells)}\n{text}", "cells", damage)


def test_a_number_past_64_bits_does_not_wrap_round():
    assert "off the grid" in outcome(f"9 9 1\n{2**64 + 2} 2", "cells")
