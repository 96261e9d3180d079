"""Each file in tests/solutions gets the verdict and the mistake on its first line."""

import tomllib
from dataclasses import replace

import pytest
from naive import exact
from samples import SOLUTIONS, expectation, need_tools

from puddlepath import MOD, Grid, check
from puddlepath.checking.mistakes import BY_ID
from puddlepath.checking.requests import Request
from puddlepath.problems import PROGRAMMERS
from puddlepath.running import runner
from puddlepath.running.intake.sources import require_language
from puddlepath.running.processes.workspaces import workspace
from puddlepath.running.protocol import Started
from puddlepath.running.runner import Runner

FAULTS = tomllib.loads((SOLUTIONS[0].parents[1] / "faults.toml").read_text("utf-8"))
ONLY_IN = {"negative-index": ".py", "uninitialised": ".cpp"}
OF_FORMULAS = {"unsorted-puddles", "negative-remainder"}  # see test_problems.py


@pytest.fixture
def slow_starts(file, monkeypatch):
    """Give a wrong solution a virtual clock, on which each case costs a process start of 100 ms.

    The sampled cases are then thinned to a few dozen, so the core alone must expose and name it.
    For a right solution the clock stands still, so that a busy machine thins nothing.
    """
    price = 0 if expectation(file)[0] == "pass" else 0.1
    now = 0.0
    watch, answer = runner.watch, Runner.answer

    def watch_at_a_price(*arguments):
        nonlocal now
        for event in watch(*arguments):
            now += price if isinstance(event, Started) else 0
            yield event

    monkeypatch.setattr(runner, "watch", watch_at_a_price)
    monkeypatch.setattr(
        Runner, "answer", lambda self, request: answer(replace(self, clock=lambda: now), request)
    )


def missed(report, fault):
    """List what the report should show of a fault, and does not."""
    where, misses = report.where, []
    if fault["lines"] and not (where and where.line in fault["lines"]):
        misses.append("line")
    if fault.get("table", True) and not (where and where.panels):
        misses.append("table")
    return misses


def in_process(file, m, n, puddles):
    """Run a Python solution with none of our machinery."""
    namespace = {}
    exec(file.read_text("utf-8"), namespace)
    try:
        return namespace["solution"](m, n, puddles)
    except Exception as error:
        return error


@pytest.mark.filterwarnings("ignore:overflow")
@pytest.mark.parametrize("file", SOLUTIONS, ids=lambda file: file.name)
def test_verdict_and_mistake(file, slow_starts):
    need_tools(file.suffix[1:])
    report = check(file, time_limit=0.5)
    assert (report.verdict, report.mistake) == expectation(file)
    example = report.counterexample
    if report.verdict == "pass":
        assert example is None and report.where is None and report.cases > 2000
        return
    assert missed(report, FAULTS[file.name]) == FAULTS[file.name].get("missed", [])
    assert example.expected == exact(Grid(example.m, example.n, example.puddles)) % MOD
    if report.verdict == "wrong":
        assert example.got is not None and example.got != str(example.expected)
    else:
        assert example.got is None
    if file.suffix == ".py" and report.verdict != "slow":
        result = in_process(file, example.m, example.n, example.puddles)
        if report.verdict == "crash":
            assert type(result).__name__ in report.notes[0]
        else:
            assert example.got in (repr(result), str(result), str(result).removesuffix(".0"))


@pytest.mark.parametrize("suffix", [".py", ".java", ".cpp", ".js"])
def test_every_mistake_has_two_styles_in_each_language(suffix):
    named = [expectation(file)[1] for file in SOLUTIONS if file.suffix == suffix]
    possible = [
        id
        for id in BY_ID
        if ONLY_IN.get(id, suffix) == suffix
        and id not in OF_FORMULAS
        and BY_ID[id].occurs_in(PROGRAMMERS)
    ]
    assert [id for id in possible if named.count(id) < 2] == []


SCRIPTS = [file for file in SOLUTIONS if file.suffix in (".py", ".js") and expectation(file)[1]]


@pytest.mark.parametrize("file", SCRIPTS, ids=lambda file: file.name)
def test_the_printed_cases_catch_what_they_claim(file):
    need_tools(file.suffix[1:])
    request = Request(BY_ID[expectation(file)[1]].examples(PROGRAMMERS))
    language = require_language(str(file))
    with workspace() as folder:
        program = language.build(file.read_text("utf-8"), folder, PROGRAMMERS)
        results = Runner(language, program, folder, 0.1).answer(request).results
    assert any(got.number != PROGRAMMERS.answer(case) for case, got in results.items())
