import json

import pytest
from hypothesis import given
from naive import exact, from_home, grids, scattered, to_school

from puddlepath import MOD, Grid, TooLargeError, explain
from puddlepath.lesson import METHODS, work
from puddlepath.lesson.listing import listing
from puddlepath.lesson.state import as_table, replay
from puddlepath.lesson.steps import RULES, caption

every_method = pytest.mark.parametrize("method", METHODS)


def naive_table(grid, method):
    ahead = from_home(grid)
    values = to_school(grid) if method in ("brute-force", "memo") else ahead
    kept = [cell for cell in ahead if ahead[cell] or method in ("bottom-up", "border-first")]
    return as_table({cell: values[cell] % MOD for cell in kept}, grid.width, grid.height)


@every_method
@given(grids())
def test_table_answer_steps_and_work(method, grid):
    trace = explain(grid, method=method)
    assert (trace.table, trace.answer) == (naive_table(grid, method), exact(grid))
    state = replay(trace.steps)
    assert not trace.truncated and not state.route and not state.queue
    assert as_table(state.values, grid.width, grid.height) == trace.table
    assert work(grid)[method] == state.work
    if method == "brute-force":
        assert dict(state.visits) == {cell: n for cell, n in from_home(grid).items() if n}


@every_method
@given(grids())
def test_each_value_is_the_sum_of_the_cells_shown_as_read(method, grid):
    values = {(1, 0): 1} if method == "bottom-up" else {}
    for kind, x, y, value, _ in explain(grid, method=method).steps:
        if reads := RULES[kind].reads:
            own = values[x, y] if kind == "again" else 0
            assert value == own + sum(values.get((x + dx, y + dy), 0) for dx, dy in reads)
        if value is not None:
            values[x, y] = value


@every_method
@given(grids())
def test_the_code_on_the_page_is_a_working_solution(method, grid):
    code, lit = listing(METHODS[method])
    namespace = {}
    exec("\n".join(code), namespace)
    puddles = [list(cell) for cell in grid.puddles]
    assert namespace["solution"](grid.width, grid.height, puddles) == exact(grid)
    assert {step.kind for step in explain(grid, method=method).steps} <= lit.keys()


@every_method
def test_the_largest_grid_is_right_even_where_steps_are_cut(method):
    grid = scattered(200, 200, 40)
    trace = explain(grid, method=method)
    assert (trace.table, trace.answer) == (naive_table(grid, method), exact(grid) % MOD)
    assert trace.truncated == (method in ("brute-force", "memo", "bfs"))


def test_a_larger_grid_is_sent_to_count():
    with pytest.raises(TooLargeError, match="count"):
        explain(Grid(10**18, 2))


def test_a_caption_says_when_the_remainder_changed_a_sum():
    *_, before, last = explain(Grid(16, 19)).steps
    assert "= 1037158320. The remainder modulo 1,000,000,007 is 37158313" in caption(last, 0)
    assert "remainder" not in caption(before, 0)


def test_json(cli):
    work = json.loads(cli("explain", 4, 3, "2,2", "--compare", "--json").out)["work"]
    assert work == {
        "brute-force": "16",
        "memo": "14",
        "bottom-up": "11",
        "border-first": "11",
        "bfs": "11",
    }
    trace = json.loads(cli("explain", 2, 2, "2,1", "--json").out)
    assert list(trace) == [
        "width",
        "height",
        "puddles",
        "method",
        "answer",
        "table",
        "steps",
        "truncated",
    ]
    assert (trace["answer"], trace["table"]) == ("1", [["1", None], ["1", "1"]])
    assert trace["steps"][-1] == {"kind": "sum", "x": 2, "y": 2, "value": "1", "terms": ["0", "1"]}
    trace = json.loads(cli("explain", 2, 2, "--step", 1, "--json").out)
    assert (trace["table"], len(trace["steps"])) == ([["1", None], [None, None]], 1)
