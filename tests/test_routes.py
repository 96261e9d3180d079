import json
import random
from collections import Counter
from itertools import islice, product
from math import inf, log10

import pytest
from hypothesis import given
from hypothesis import strategies as st
from naive import all_routes, cells_of, exact, from_home, grids, scattered, to_school

from puddlepath import Grid, InputError, Routes, TooLargeError, draw
from puddlepath.digits import from_digits
from puddlepath.routes import heat_of, table

SAMPLE = Routes(Grid(4, 3, [(2, 2)]))


@given(grids(), st.booleans())
def test_routes_are_the_sorted_list(grid, recomputed):
    expected = all_routes(grid)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(table, "KEPT_WHOLE", 0 if recomputed else 99)
        routes, total = Routes(grid), len(expected)
        assert (list(routes), routes.total, bool(routes)) == (expected, total, total > 0)
        assert [routes[i] for i in range(-total, total)] == expected * 2
        assert list(reversed(routes)) == expected[::-1]
        assert routes[5:1:-2] == expected[5:1:-2] and routes[1:] == expected[1:]
        assert [routes.index(route) for route in expected] == list(range(total))
        strings = map("".join, product("DR", repeat=grid.width + grid.height - 2))
        assert [route for route in strings if route in routes] == expected
        passes, diagonals = (
            Counter(cell for route in expected for cell in cells_of(route)),
            Counter(),
        )
        for x, y in product(range(1, grid.width + 1), range(1, grid.height + 1)):
            assert routes.through(x, y) == passes[x, y]
            diagonals[x + y] += routes.through(x, y)
        assert set(diagonals.values()) == {total}


@given(grids(side=9, puddles=14))
def test_heat(grid):
    heat, total, ahead, behind = (
        heat_of(Routes(grid)),
        exact(grid),
        from_home(grid),
        to_school(grid),
    )
    through = {cell: ahead[cell] * behind[cell] for cell in ahead if ahead[cell] * behind[cell]}
    depths = {
        (x, y): d for y, row in enumerate(heat.depths, 1) for x, d in enumerate(row, 1) if d != inf
    }
    assert depths == pytest.approx(
        {cell: log10(total / n) for cell, n in through.items()}, abs=1e-5
    )
    ends = (1, 1), (grid.width, grid.height)
    assert heat.bottlenecks == [
        cell for cell, n in through.items() if n == total and cell not in ends
    ]


def test_a_cell_that_all_but_one_route_passes_is_no_bottleneck():
    wall = [(x, 2) for x in range(2, 99)] + [(99, y) for y in range(2, 100)]
    routes = Routes(Grid(100, 100, wall))  # one route runs round the top and right edges
    assert routes.through(1, 2) == routes.total - 1 and routes.through(1, 2) / routes.total == 1.0
    assert heat_of(routes).bottlenecks == []


def test_large_grids_are_exact():
    routes = Routes(scattered(700, 500, 2000))
    for index in 0, routes.total // 3, routes.total - 1:
        assert routes.index(routes[index]) == index
    assert list(islice(routes, 300)) == routes[:300]


def test_listing_does_not_wander_into_a_dead_end():
    wall = [(x, 100) for x in range(1, 100)] + [(99, y) for y in range(2, 100)]
    assert list(Routes(Grid(100, 100, wall))) == ["R" * 99 + "D" * 99]


@pytest.mark.parametrize(
    ("size", "cell", "answer"), [((5, 3), (3, 2), 9), ((11, 7), (10, 7), 5005)]
)
def test_boj_10164(size, cell, answer):
    assert Routes(Grid(*size)).through(*cell) == answer


def test_chi_square_passes_the_sampler_and_fails_a_coin():
    def chi_square(draws):
        seen, even = Counter(draws), len(draws) / len(everything)
        return sum((seen[route] - even) ** 2 / even for route in everything)

    def coin_walk(route=""):
        moves = [move for move in "DR" if any(r.startswith(route + move) for r in everything)]
        return coin_walk(route + rng.choice(moves)) if moves else route

    grid, rng = Grid(5, 4, [(3, 2)]), random.Random(1)
    everything = all_routes(grid)
    assert len(everything) == 17
    critical = 39.25  # 16 degrees of freedom, p = 0.001
    assert (
        chi_square(Routes(grid).sample(8000, seed=1))
        < critical
        < chi_square([coin_walk() for _ in range(8000)])
    )


def test_a_seed_repeats_the_draw():
    routes = Routes(Grid(30, 30))
    assert routes.sample(3, seed=7) == routes.sample(3, seed=7) != routes.sample(3, seed=8)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: SAMPLE.index("RRxDD"), ValueError, "step 3 .* 'x'"),
        (lambda: SAMPLE.index("DDDRR"), ValueError, "step 3 .* leaves"),
        (lambda: SAMPLE.index("RDRRD"), ValueError, r"step 2 .* puddle at \(2, 2\)"),
        (lambda: SAMPLE.index("RR"), ValueError, "after step 2"),
        (lambda: SAMPLE[4], IndexError, "out of range"),
        (lambda: SAMPLE[-5], IndexError, "out of range"),
        (lambda: SAMPLE[1.0], TypeError, "float"),
        (lambda: len(SAMPLE), TypeError, "len"),
        (lambda: SAMPLE.through(0, 1), InputError, "off the"),
        (lambda: SAMPLE.sample(-1), InputError, "at least 0"),
        (lambda: SAMPLE.sample(10**12), TooLargeError, "too many"),
        (lambda: Routes(Grid(100, 100))[:], TooLargeError, "too many"),
        (lambda: Routes(Grid(3, 1, [(2, 1)])).sample(1), InputError, "no route"),
        (lambda: Routes(Grid(10**18, 10**18)), TooLargeError, "limit"),
    ],
)
def test_errors(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_the_command(cli):
    run = cli("routes", 5, 5)
    assert len(run.out.split()) == 20 and "first 20 of 70" in run.err
    everything = all_routes(Grid(7, 7))
    assert cli("routes", 7, 7, "--limit", 0).out.split() == everything
    assert json.loads(cli("routes", 7, 7, "--limit", 0, "--json").out) == {
        "total": "924",
        "routes": everything,
    }
    assert cli("routes", 4, 3, "2,2", "--nth", -1).out == "RRRDD\n"
    assert json.loads(cli("routes", 4, 3, "2,2", "--index", "RRDRD", "--json").out) == {
        "total": "4",
        "index": "2",
    }
    assert cli("routes", 4, 3, "2,2", "--sample", 9, "--seed", 1).out.split() == SAMPLE.sample(
        9, seed=1
    )
    assert cli("routes", 2, 2, "2,2") == (0, "", "No route: school is flooded.\n")
    assert (
        from_digits(cli("routes", 99, 99, "--index", "R" * 98 + "D" * 98).out.strip())
        == exact(Grid(99, 99)) - 1
    )


@pytest.mark.parametrize(
    "words",
    [
        "4 3 --nth 10",
        "4 3 --seed 1",
        "4 3 --limit -1",
        "2 2 2,2 --sample 1 --json",
        "4 3 -o a.html",
    ],
)
def test_bad_usage(cli, words):
    assert cli("routes", *words.split())[:2] == (2, "")


def test_a_notebook_shows_the_heat_map_unless_it_is_slow():
    assert SAMPLE._repr_svg_() == draw(SAMPLE)._repr_svg_()
    assert Routes(Grid(5000, 5000))._repr_svg_() is None


def test_heatmap_json(cli):
    through = [["2", "1", "0"], ["1", "2", "2"]]
    assert json.loads(cli("heatmap", 3, 2, "3,1", "--json").out) == {
        "total": "2",
        "through": through,
        "bottlenecks": [[2, 2]],
    }
    assert cli("heatmap", 1000, 1000, "--json").status == 3
