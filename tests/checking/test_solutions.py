"""Each file in tests/solutions gets the verdict and the mistake on its first line."""

from pathlib import Path

import pytest
from naive import exact
from samples import need_tools

from puddlepath import MOD, Grid, check, messages
from puddlepath.checking import cases, languages
from puddlepath.checking.process import workspace
from puddlepath.checking.runner import Runner

FILES = sorted(Path(__file__).parents[1].glob("solutions/*/*.*"))
MISTAKES = {key for key in messages.templates("mistakes") if "." not in key}


def expectation(file):
    verdict, *mistake = file.read_text("utf-8").split("\n")[0].split("expect:")[1].split()
    return verdict, mistake[0] if mistake else None


def in_process(file, m, n, puddles):
    """Run a Python solution with none of our machinery."""
    namespace = {}
    exec(file.read_text("utf-8"), namespace)
    try:
        return namespace["solution"](m, n, puddles)
    except Exception:
        return None


@pytest.mark.filterwarnings("ignore:overflow")
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_verdict_and_mistake(file):
    need_tools(file.suffix[1:])
    report = check(file, time_limit=0.5)
    assert (report.verdict, report.mistake) == expectation(file)
    example = report.counterexample
    if report.verdict == "pass":
        assert example is None and report.cases > 2000
        return
    assert example.expected == exact(Grid(example.m, example.n, example.puddles)) % MOD
    assert example.got != str(example.expected)
    if file.suffix == ".py" and report.verdict != "slow":
        assert in_process(file, example.m, example.n, example.puddles) != example.expected


@pytest.mark.parametrize("suffix", [".py", ".java", ".cpp", ".js"])
def test_every_mistake_has_two_styles_in_each_language(suffix):
    named = [expectation(file)[1] for file in FILES if file.suffix == suffix]
    assert {mistake for mistake in MISTAKES if named.count(mistake) >= 2} == MISTAKES


def test_every_case_is_legal():
    everything = [*cases.light(), *cases.heavy(), *cases.efficiency().values(), *cases.SHOWCASE]
    everything += [*cases.ladder("home"), *cases.smaller_than(cases.efficiency()["puddles"])]
    for m, n, puddles in everything:
        assert 1 <= min(m, n) <= max(m, n) <= 100 and m * n > 1
        assert len(Grid(m, n, puddles).puddles) == len(puddles) <= 10
        assert not {(1, 1), (m, n)} & set(puddles)
    assert len({Grid(*case) for case in cases.light() if case.m * case.n <= 10}) == 1826


WRONG = [f for f in FILES if f.suffix in (".py", ".js") and expectation(f)[1]]


@pytest.mark.parametrize("file", WRONG, ids=lambda file: file.name)
def test_the_printed_cases_catch_what_they_claim(file):
    need_tools(file.suffix[1:])
    claimed = [case for case, catches in cases.SHOWCASE.items() if expectation(file)[1] in catches]
    with workspace() as folder:
        program = languages.for_file(str(file))[1](file.read_text("utf-8"), folder)
        results = Runner(program, folder, 0.3).batch(claimed)
    assert any(outcome.verdict(case) != "pass" for case, outcome in results.items())
