"""Each file in tests/solutions gets the verdict and the mistake on its first line."""

import tomllib

import pytest
from naive import exact
from samples import SOLUTIONS, PatientHost, SlowHost, built, check_on, expectation, need_tools

from puddlepath import MOD, Grid
from puddlepath.checking.mistakes import BY_ID
from puddlepath.checking.requests import Request
from puddlepath.problems import PROGRAMMERS

FAULTS = tomllib.loads((SOLUTIONS[0].parents[1] / "faults.toml").read_text("utf-8"))
ONLY_IN = {"negative-index": ".py", "uninitialised": ".cpp"}
OF_FORMULAS = {"unsorted-puddles", "subtracted-twice", "negative-remainder"}  # see test_problems.py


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


def each_solution():
    """A compiled diagnosis takes seconds, so a named mistake's other styles wait for the whole pass."""
    seen = set()
    for file in SOLUTIONS:
        kind = file.suffix, expectation(file)
        is_repeat = file.suffix in (".java", ".cpp") and expectation(file)[1] and kind in seen
        yield pytest.param(file, marks=[pytest.mark.whole_pass] if is_repeat else [])
        seen.add(kind)


@pytest.mark.sampled
@pytest.mark.filterwarnings("ignore:overflow")
@pytest.mark.parametrize("file", list(each_solution()), ids=lambda file: file.name)
def test_verdict_and_mistake(file):
    need_tools(file.suffix[1:])
    # The core alone must expose a mistake and name it. A right solution gets every case.
    host = PatientHost() if expectation(file)[0] == "pass" else SlowHost()
    report = check_on(host, file, time_limit=0.5)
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
@pytest.mark.sampled
def test_the_printed_cases_catch_what_they_claim(file):
    request = Request(BY_ID[expectation(file)[1]].examples(PROGRAMMERS))
    with built(file.suffix[1:], file.read_text("utf-8"), time_limit=0.1) as runner:
        results = runner.answer(request).results
    assert any(got.number != PROGRAMMERS.answer(case) for case, got in results.items())
