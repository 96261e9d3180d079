"""The five methods as whole solutions, in the four languages."""

import json
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given
from naive import exact, grids, need

from puddlepath import explain
from puddlepath.lesson import METHODS, CodeLanguage, StepKind
from puddlepath.lesson.listing import listing

FILES = {"python": "a.py", "java": "Solution.java", "cpp": "a.cpp", "javascript": "a.js"}
TOOLS = {"java": ["javac"], "cpp": ["g++", "clang++"], "javascript": ["node"]}

every_method = pytest.mark.parametrize("method", METHODS)
every_language = pytest.mark.parametrize("language", FILES)


@cache
def listing_of(method, language):
    return listing(METHODS[method], CodeLanguage(language))


def lit_line(method, language, kind):
    code, lit = listing_of(method, language)
    return code.splitlines()[lit[kind] - 1].strip()


@every_method
@every_language
@pytest.mark.sampled
def test_check_passes_each_program_and_finds_brute_force_slow(cli, method, language):
    if language in TOOLS:
        need(*TOOLS[language])
    code = cli("explain", "--code", language, "--method", method).out
    assert "step:" not in code and "yield" not in code
    Path(FILES[language]).write_text(code)
    hurry = ["--time-limit", 0.25] if method == "brute-force" else []  # it would need years
    report = json.loads(cli("check", FILES[language], "--json", *hurry).out)
    expected = ("slow", "no-memo") if method == "brute-force" else ("pass", None)
    assert (report["verdict"], report["mistake"]) == expected


@given(grids())
def test_the_python_is_right_beyond_the_judges_rules(grid):
    for method in METHODS:
        namespace = {}
        exec(listing_of(method, "python").code, namespace)
        puddles = [list(cell) for cell in grid.puddles]
        assert namespace["solution"](grid.width, grid.height, puddles) == exact(grid), method


@given(grids())
def test_every_step_lights_a_line_in_every_language_and_the_last_a_return(grid):
    for method in METHODS:
        steps = explain(grid, method=method).steps
        for language in CodeLanguage:
            assert {step.kind for step in steps} <= listing_of(method, language).lit.keys()
            assert "return " in lit_line(method, language, steps[-1].kind)


@every_language
def test_a_cell_not_known_yet_lights_the_memos_test(language):
    line = lit_line("memo", language, StepKind.CALL)
    assert line.startswith("if") and "known" in line


def test_code_as_json(cli):
    printed = json.loads(cli("explain", "--code", "cpp", "--json").out)
    assert (printed["method"], printed["language"]) == ("bottom-up", "cpp")
    assert printed["code"] + "\n" == cli("explain", "--code", "cpp").out
