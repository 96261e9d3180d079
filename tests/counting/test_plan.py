import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st
from naive import exact, scattered

from puddlepath import MOD, Grid, InputError, TooLargeError, count, machine, progress
from puddlepath.counting.kernels import pipeline
from puddlepath.counting.planner import Planner, describe


@pytest.fixture
def cold(monkeypatch):
    monkeypatch.setattr(machine, "kernels_loaded", lambda: False)


def plans(grid, mod=MOD, method="auto"):
    return Planner().rank(describe(grid, mod, None), method)


@pytest.mark.parametrize(
    ("size", "mod", "expected"),
    [
        ((100, 100, 10), MOD, "whole"),
        ((300, 300, 9000), MOD, "rows"),
        ((10**4, 10**4, 10**5), MOD, "wavefront"),
        ((10**6, 10**6, 20000), MOD, "pairs"),
        ((10**5, 10**5, 100), 10**30, "factorials"),
        ((4 * 10**8, 5 * 10**8, 100), MOD, "sweep"),
        ((10**18, 3, 5), None, "whole"),
        ((10**18, 10**6, 0), 2**61 - 1, "factorials"),
    ],
)
def test_each_job_gets_its_engine(cold, size, mod, expected):
    assert plans(scattered(*size), mod)[0].engine.name == expected


def test_many_mid_size_grids_end_up_on_the_kernels(cold):
    planner, job = Planner(), describe(scattered(500, 500, 20000), MOD, None)
    engines = [planner.rank(job, "auto")[0].engine.name for _ in range(200)]
    assert (engines[0], engines[-1]) == ("rows", "wavefront")
    assert Planner().rank(job, "auto")[0].engine.name == "rows"


@given(st.integers(1, 10**4), st.integers(1, 10**4), st.integers(0, 300), st.booleans())
def test_a_quick_ranking_picks_what_a_thorough_one_does(width, height, puddles, loaded):
    job = describe(scattered(width, height, puddles), MOD, None)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(machine, "kernels_loaded", lambda: loaded)
        assert Planner().rank(job, "auto", thorough=False)[0] == Planner().rank(job, "auto")[0]


def test_a_very_long_modulus_splits_into_its_prime_powers():
    parts = describe(Grid(9, 9), 10**99999 * 49 * 101, None).parts
    assert parts == ((2, 2**99999), (5, 5**99999), (7, 49), (101, 101))


def test_plain_methods_serve_without_numba(monkeypatch):
    monkeypatch.setattr(machine, "has_numba", lambda: False)
    assert not any(plan.engine.compiled for plan in plans(Grid(10**4, 10**4)))
    with pytest.raises(InputError, match="Numba"):
        count(Grid(4, 3), method="wavefront")


@pytest.mark.parametrize(
    ("settings", "error", "words"),
    [
        ({"mod": None}, TooLargeError, "years.*can be counted modulo"),
        ({"mod": 2**61 - 1}, TooLargeError, "can be counted modulo"),
        ({"method": "rows"}, TooLargeError, "auto"),
        ({"method": "wavefront", "mod": None}, InputError, "needs a modulus"),
        ({"method": "quick"}, InputError, "one of"),
        ({"mod": 0}, InputError, "at least 1"),
        ({"mod": 1e9 + 7}, InputError, "whole"),
        ({"threads": 0}, InputError, "at least 1"),
    ],
)
def test_refusals_say_what_to_change(settings, error, words):
    with pytest.raises(error, match=words):
        count(Grid(10**18, 10**18), **settings)


@pytest.mark.parametrize(
    ("mod", "advice"), [(MOD, "Use fewer puddles"), (None, "fewer puddles and the modulus")]
)
def test_advice_is_given_only_if_it_would_help(mod, advice):
    with pytest.raises(TooLargeError, match=advice):
        count(scattered(10**18, 10**18, 50_000), mod=mod)


@pytest.mark.parametrize("settings", [{"mod": 0}, {"mod": 2.5}, {"threads": 0}, {"method": "a"}])
def test_a_tiny_grid_has_its_arguments_checked_too(settings):
    with pytest.raises(InputError):
        count(Grid(4, 3), **settings)


@pytest.mark.parametrize("mod", [MOD, 10**30, None])
def test_a_large_mask_is_counted_whatever_the_modulus(mod):
    grid = scattered(300, 300, 5000)
    assert count(Grid.from_mask(grid), mod=mod) == exact(grid) % (mod or 10**999) != 0


def test_a_modulus_that_resists_factoring_is_left_to_whole_binomials():
    mod = 5_000_011 * 5_000_077
    assert count(Grid(10**7 + 1, 4), mod=mod) == comb(10**7 + 3, 3) % mod
    engines = {plan.engine.name for plan in plans(Grid(10**7, 4), mod, "sparse")}
    assert engines == {"whole"}


def test_a_job_past_the_memory_at_hand_is_refused(monkeypatch):
    monkeypatch.setattr(machine, "free_memory", lambda: 10**8)
    with pytest.raises(TooLargeError, match="GB of memory"):
        count(scattered(10**8, 10**8, 5000))


def test_threads_can_be_capped(monkeypatch):
    monkeypatch.setenv("PUDDLEPATH_THREADS", "1")
    assert plans(scattered(10**6, 10**6, 20000))[0].cost.threads == 1
    monkeypatch.setenv("PUDDLEPATH_THREADS", "many")
    with pytest.raises(InputError, match="PUDDLEPATH_THREADS"):
        count(Grid(200, 200))


def test_count_is_safe_from_several_threads():
    jobs = [(scattered(90, 70, 50, seed), ("wavefront", "sparse")[seed % 2]) for seed in range(32)]
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda job: count(job[0], method=job[1]), jobs))
    assert answers == [exact(grid) % MOD for grid, _ in jobs]


def test_an_interrupt_stops_every_thread():
    def interrupt(share):
        raise KeyboardInterrupt

    before, token = set(threading.enumerate()), progress.watcher.set(interrupt)
    try:
        with pytest.raises(KeyboardInterrupt):
            pipeline.run([iter(range(10**12)) for _ in range(8)], 10**12, 4)
    finally:
        progress.watcher.reset(token)
    for thread in set(threading.enumerate()) - before:
        thread.join(30)
        assert not thread.is_alive()


def start(code, **settings):
    command = [sys.executable, "-c", code]
    return subprocess.Popen(command, env=os.environ | settings, stdout=subprocess.PIPE, text=True)


def test_a_small_job_imports_nothing_heavy():
    code = """import sys, puddlepath.cli
puddlepath.cli.main(["count", "4", "3", "2,2"])
print({"numpy", "numba", "gmpy2", "rich", "psutil"} & set(sys.modules))"""
    assert start(code).communicate()[0] == "4\nset()\n"


FIRST_RUN = """import sys
from puddlepath import *
from puddlepath import progress
said = set()
progress.on_compile.set(lambda: said.add("compiled"))
print(count(Grid(4, 3, [(2, 2)]), method="wavefront", mod=%d), *said, *{"numba"} & set(sys.modules))"""
COLD, WARM = "4 compiled numba\n", "4\n"


@pytest.mark.slow
def test_first_runs_at_once_both_work_and_a_later_one_needs_no_numba(tmp_path):
    for expected in COLD, WARM:
        runs = [start(FIRST_RUN % mod, XDG_CACHE_HOME=str(tmp_path)) for mod in (MOD, 2**61)]
        assert [run.communicate()[0] for run in runs] == [expected] * 2


@pytest.mark.slow
def test_a_cache_that_cannot_be_trusted_is_rebuilt_or_passed_over(tmp_path):
    def run(before="", cache=tmp_path):
        return start(before + FIRST_RUN % MOD, XDG_CACHE_HOME=str(cache)).communicate()[0]

    assert run() == COLD
    (kept,) = tmp_path.glob("puddlepath/kernels/*")
    kept.write_bytes(kept.read_bytes()[:-900] + bytes(900))
    assert [run(), run()] == [COLD, WARM]
    other_processor = "import llvmlite.binding as b; b.get_host_cpu_name = lambda: 'generic'\n"
    assert run(other_processor) == COLD
    assert run(cache=kept) == COLD  # a file, in which no folder can be made
