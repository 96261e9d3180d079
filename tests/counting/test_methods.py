"""Every engine against exact integers."""

from itertools import product
from math import comb, isqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st
from naive import all_routes, as_mask, exact, grids, scattered

from puddlepath import MOD, Grid, InputError, count, solution
from puddlepath.counting import tiny
from puddlepath.counting.engines import ENGINES, rows
from puddlepath.counting.engines.engine import Job
from puddlepath.counting.kernels import pairs, sweep, wavefront

EDGES = [2**bits + offset for bits in (30, 31, 32, 62, 63, 64) for offset in (-1, 0, 1)]
MODULI = [2, 3, 4, 8, 9, 12, 49, 10007, 10**9, MOD, 998244353, 2**61 - 1, 10**30, 2**32 - 5, *EDGES]
moduli = st.sampled_from(MODULI) | st.integers(2, 200) | st.integers(2, 2**70)
threads = st.integers(1, 8)


def by_every_engine(grid, mod, threads=1, only=None):
    job = Job(grid, mod, threads)
    engines = [engine for engine in ENGINES if only is None or engine.name in only]
    return {engine.name: engine.run(job) for engine in engines if engine.serves(job)}


@given(grids(), st.none() | st.just(1) | moduli, st.sampled_from(["auto", "rows", "sparse"]))
def test_count_is_the_number_of_routes(grid, mod, method):
    total = len(all_routes(grid))
    answer = count(grid, mod=mod, method=method)
    assert (answer, type(answer)) == (total % mod if mod else total, int)


@given(grids(side=12, puddles=45))
def test_solution_is_the_number_of_routes(grid):
    puddles = [list(cell) for cell in grid.puddles]
    assert solution(grid.width, grid.height, puddles[::-1] + puddles[:2]) == exact(grid)


@given(grids(side=40, puddles=120))
def test_tiny_grids_against_the_table(grid):
    assert tiny.count_exactly(grid) == count(grid, mod=None) == exact(grid)


@given(grids(side=101, puddles=45))
def test_grids_of_the_judges_size_against_the_table(grid):
    assert count(grid) == exact(grid) % MOD


@pytest.mark.parametrize("side", [99, 100, 101])
def test_solution_at_the_judges_limit(side):
    grid = scattered(side, side, 10)
    assert solution(side, side, list(grid.puddles)) == count(grid) == exact(grid) % MOD


@pytest.mark.parametrize(
    "arguments", [(4, 3, [[5, 1]]), (4, 3, [[2.0, 2]]), (4.0, 3, []), (0, 1, [])]
)
def test_solution_checks_its_input(arguments):
    with pytest.raises(InputError):
        solution(*arguments)


@pytest.mark.parametrize("mod", MODULI)
@pytest.mark.sampled
def test_engines_agree_on_a_count_past_every_word(mod):
    grid = scattered(67, 81, 40, seed=mod)
    assert exact(grid) > 2**100
    assert set(by_every_engine(grid, mod).values()) == {exact(grid) % mod}


@given(grids(side=90, puddles=40), moduli, threads)
def test_engines_agree_when_cut_into_many_pieces(grid, mod, threads):
    dry_ends = set(grid.puddles) - {(1, 1), (grid.width, grid.height)}
    grid = grid if len(dry_ends) == len(grid.puddles) else Grid(grid.width, grid.height, dry_ends)
    with pytest.MonkeyPatch.context() as patch:
        for module, name, small in [
            (wavefront, "LONGEST_STAGE", 3),
            (pairs, "STRIP", 4),
            (pairs, "PIECE", 7),
            (sweep, "PIECE", 11),
            (rows, "PIECE", 9),
        ]:
            patch.setattr(module, name, small)
        assert set(by_every_engine(grid, mod, threads).values()) == {exact(grid) % mod}


@pytest.mark.parametrize("height", [1, 2, 9, 127, 128, 129, 1024, 1025, 2100])
@pytest.mark.parametrize("width", [1, 3, 32, 63, 65, 513, 700])
def test_wavefront_around_band_and_word_boundaries(width, height):
    grid = scattered(width, height, min(width, height) ** 2 // 50)
    total = count(grid, mod=None, method="rows")
    assert total > 0
    for twin in grid, Grid.from_mask(as_mask(grid)):
        for mod, threads in (MOD, 1), (MOD, 3), (2**62 - 57, 8):
            assert wavefront.count(twin, mod, threads) == total % mod


@given(grids(side=400, puddles=900), moduli.filter(lambda mod: mod <= 2**63), threads, threads)
def test_wavefront_in_many_bands_and_stages(grid, mod, threads, stage):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(wavefront, "DEEPEST", 8)
        patch.setattr(wavefront, "LONGEST_STAGE", stage)
        assert wavefront.count(grid, mod, threads) == count(grid, mod=mod, method="rows")


@pytest.mark.parametrize("threads", range(1, 9))
def test_threads_never_change_an_answer(threads):
    grid = scattered(2100, 4300, 9000)
    answers = by_every_engine(grid, MOD, threads, only=["pairs", "wavefront"])
    assert answers["pairs"] == answers["wavefront"] == wavefront.count(grid, MOD, 1) != 0


@given(st.sampled_from([2, 3, 7, 12, 16, 27, 101, 10007]), st.integers(1, 4), st.data())
def test_sides_around_the_modulus_and_its_powers(mod, power, data):
    near = st.integers(-2, 2).map(lambda offset: max(2, min(mod**power, 30021) + offset))
    grid = scattered(data.draw(near), data.draw(near | st.integers(2, 50)), 4, data.draw(threads))
    answers = by_every_engine(grid, mod, only=("factorials", "sweep", "pairs"))
    assert set(answers.values()) == {count(grid, mod=None) % mod}


@pytest.mark.parametrize("mod", [2, 10007, 10**9, 3**12, 2**61 - 1, 10**18 + 3, 2**64, 10**30])
@given(st.integers(10**6, 10**18), st.integers(2, 40), st.integers(0, 99))
@pytest.mark.sampled
def test_huge_thin_grids_against_whole_binomials(mod, width, height, seed):
    grid = scattered(width, height, 3, seed)
    answers = by_every_engine(grid, mod, 2, only=("sweep", "factorials"))
    assert list(answers.values()) == [count(grid, mod=None) % mod] * 2


@pytest.mark.parametrize("mod", [2, 4, 8, 61, 64, 81, 125])
def test_thin_grids_across_every_wrap_and_mirror_of_the_modulus(mod):
    for width, height in product(range(2, 3 * mod + 9), (2, 3, 7)):
        grid = scattered(width, height, width % 3, seed=width)
        answer = by_every_engine(grid, mod, only=["factorials"])["factorials"]
        assert answer == count(grid, mod=None) % mod, grid


@pytest.mark.parametrize("prime", [MOD, 2**31 - 1])
@pytest.mark.slow
def test_a_prime_near_the_word_size_obeys_lucas(prime):
    right, down = 7 * prime + prime // 2 + 9, 11 * prime + 30
    expected = comb(18, 7) * comb(prime // 2 + 39, 30) % prime
    assert count(Grid(right + 1, down + 1), mod=prime) == expected != 0


@pytest.mark.parametrize(("n", "answer"), [(5, 252), (16, 596994440), (1000, 341920854)])
def test_project_euler_408(n, answer):
    squares = [i * i for i in range(1, isqrt(n) + 1)]
    blocked = [(x + 1, y + 1) for x in squares for y in squares if isqrt(x + y) ** 2 == x + y]
    assert set(by_every_engine(Grid(n + 1, n + 1, blocked), MOD).values()) == {answer}
