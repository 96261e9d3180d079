import json
from functools import cache

import pytest
from hypothesis import example, given, settings
from naive import exact, from_home, grids, scattered, to_school

from puddlepath import MOD, Grid, TooLargeError, explain
from puddlepath.lesson import METHODS, work
from puddlepath.lesson.quiz import questions
from puddlepath.lesson.state import as_table, replay
from puddlepath.lesson.steps import RULES, caption

every_method = pytest.mark.parametrize("method", METHODS)


@cache  # the five methods are tried on the same grids
def naive_counts(grid):
    return from_home(grid), to_school(grid)


def naive_table(grid, method):
    ahead, onward = naive_counts(grid)
    values = onward if method in ("brute-force", "memo") else ahead
    kept = [cell for cell in ahead if ahead[cell] or method in ("bottom-up", "border-first")]
    return as_table({cell: values[cell] % MOD for cell in kept}, grid.width, grid.height)


@given(grids())
def test_each_method_on_any_grid(grid):
    """Generating a grid costs more than running a method on it, so they share each one."""
    amounts = work(grid)
    for method in METHODS:
        trace = explain(grid, method=method)
        assert_table_answer_and_work(trace, grid, amounts[method])
        assert_each_value_is_the_sum_of_the_cells_shown_as_read(trace)


def assert_table_answer_and_work(trace, grid, amount):
    method = trace.method
    assert (trace.table, trace.answer) == (naive_table(grid, method), exact(grid))
    state = replay(trace.steps)
    assert not trace.truncated and not state.route and not state.queue
    assert as_table(state.values, grid.width, grid.height) == trace.table
    assert amount == state.work
    if method == "brute-force":
        assert dict(state.visits) == {cell: n for cell, n in from_home(grid).items() if n}


def assert_each_value_is_the_sum_of_the_cells_shown_as_read(trace):
    values = {(1, 0): 1} if trace.method == "bottom-up" else {}
    for kind, x, y, value, _ in trace.steps:
        if reads := RULES[kind].reads:
            own = values[x, y] if kind == "again" else 0
            assert value == own + sum(values.get((x + dx, y + dy), 0) for dx, dy in reads)
        if value is not None:
            values[x, y] = value


@pytest.mark.parametrize(
    ("method", "height"),
    [("brute-force", 10), ("memo", 200), ("bottom-up", 200), ("border-first", 10), ("bfs", 90)],
)
def test_the_widest_grid_is_right_even_where_steps_are_cut(method, height):
    """The memo recurses as deep as it ever will, and BFS has just enough cells to be cut."""
    grid = scattered(200, height, 40)
    trace = explain(grid, method=method)
    assert (trace.table, trace.answer) == (naive_table(grid, method), exact(grid) % MOD)
    assert trace.truncated == (method in ("brute-force", "memo", "bfs"))


def test_a_larger_grid_is_sent_to_count():
    with pytest.raises(TooLargeError, match="count"):
        explain(Grid(10**18, 2))


def test_a_caption_says_when_the_remainder_changed_a_sum():
    *_, before, last, _ = explain(Grid(16, 19)).steps
    assert "= 1037158320. The remainder modulo 1,000,000,007 is 37158313" in caption(last, 0)
    assert "remainder" not in caption(before, 0)


def grid_with(routes):
    """Build a grid with so many routes. A staircase doubles them; a shaft from the top adds 1."""
    bits = f"{routes:b}"
    width, height = 3 * len(bits) - 2, 2 * len(bits) + 1
    dry = {(x, 1) for x in range(1, width + 1)}
    for place, bit in enumerate(bits):
        x, y = 3 * place + 1, 2 * place + 3
        if bit == "1":
            dry |= {(x, row) for row in range(1, y)}
        dry.add((x, y))
        # Down, either way round a 2×2 block, and on to the next stair.
        dry |= {(x, y + 1), (x + 1, y + 1), (x, y + 2), (x + 1, y + 2), (x + 2, y + 2)}
    cells = {(x, y) for x in range(1, width + 1) for y in range(1, height + 1)}
    return Grid(width, height, cells - dry)


@every_method
@pytest.mark.parametrize(
    ("grid", "why"),
    [
        (Grid(4, 3, [(2, 2)]), "holds, 4: the number of routes from home to school"),
        (Grid(5, 4, [(4, 4), (5, 3)]), "Puddles cut school off"),
        (Grid(1, 8, [(1, 4)]), "Puddles cut school off"),
        (Grid(2, 2, [(1, 1)]), "Home is flooded"),
        (Grid(2, 2, [(2, 2)]), "School is flooded"),
    ],
)
def test_every_run_ends_by_saying_why(method, grid, why):
    steps = explain(grid, method=method).steps
    assert why in caption(steps[-1], 0)
    assert [RULES[step.kind].closes for step in steps] == [False] * (len(steps) - 1) + [True]


@every_method
@pytest.mark.parametrize(("routes", "why"), [(MOD, "Routes do reach"), (MOD + 5, "5: the number of routes, modulo")])  # fmt: skip
def test_a_count_past_the_modulus_is_no_dead_end(method, routes, why):
    grid = grid_with(routes)
    assert exact(grid) == routes
    trace = explain(grid, method=method)
    assert trace.answer == routes % MOD
    assert ("too many steps" if trace.truncated else why) in caption(trace.steps[-1], 0)
    assert trace.truncated == (method == "brute-force")
    dead = {step.cell for step in trace.steps if step.kind == "dead-end"}
    _, onward = naive_counts(grid)
    assert not any(onward[cell] for cell in dead)


@every_method
@settings(max_examples=25)
@example(Grid(12, 12, [(3, 2)]))  # more steps than questions, and sums too large to ask
@given(grids(side=8, puddles=8))
def test_a_quiz_is_short_and_asks_about_each_kind_of_step_that_writes(method, grid):
    trace = explain(grid, method=method)
    asked = questions(trace)
    assert asked == sorted(set(asked)) and len(asked) <= 8
    assert all(0 <= trace.steps[index].value <= 200 for index in asked)
    assert len({trace.steps[index] for index in asked}) == len(asked)
    easy = {step.kind for step in trace.steps if step.value is not None and step.value <= 200}
    assert {trace.steps[index].kind for index in asked} == easy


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
    assert trace["steps"][-2] == {"kind": "sum", "x": 2, "y": 2, "value": "1", "terms": ["0", "1"]}
    trace = json.loads(cli("explain", 2, 2, "--step", 1, "--json").out)
    assert (trace["table"], len(trace["steps"])) == ([["1", None], [None, None]], 1)
