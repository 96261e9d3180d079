"""`puddlepath cases`."""

import glob
import os
import secrets
from argparse import Namespace
from collections.abc import Iterator

from puddlepath import files, progress
from puddlepath.checking.testset import Test, make_tests
from puddlepath.cli.near_misses import suggest
from puddlepath.cli.options import Parser, number
from puddlepath.cli.terminal import Terminal
from puddlepath.errors import InputError
from puddlepath.messages import printable
from puddlepath.messages import testsets as words
from puddlepath.messages.cli import FOLDER_NOT_FILE
from puddlepath.messages.help import cases as help_text
from puddlepath.problems import PROGRAMMERS, Problem
from puddlepath.problems.lookup import problem_named

SEEDS = 10**6  # one that is chosen for the user is short enough to type


def configure(parser: Parser) -> None:
    parser.describe(help_text.DESCRIPTION, help_text.EXAMPLES)
    parser.flag("--problem", metavar="ID", default=PROGRAMMERS.id, help=help_text.PROBLEM)
    parser.flag("--random", type=number, metavar="K", help=help_text.RANDOM)
    parser.flag("--seed", type=number, metavar="S", help=help_text.SEED)
    parser.flag("-o", "--output", metavar="FOLDER", help=help_text.OUTPUT)


def run(arguments: Namespace, terminal: Terminal) -> None:
    problem, folder = problem_named(arguments.problem), arguments.output
    if arguments.seed is not None and arguments.random is None:
        raise InputError(words.SEED_ALONE())
    if folder is not None:
        _require_no_file_name(folder)
        _require_no_tests(folder)
    seed = secrets.randbelow(SEEDS) if arguments.seed is None else arguments.seed
    tests = make_tests(problem, arguments.random or 0, seed)
    named = _named(tests)

    if folder is not None:  # first, so that a closed pipe cannot lose it
        files.write_together(folder, _files(named, problem))
        ends = {"first": min(named), "last": max(named)}
        terminal.note(words.WROTE(number=len(tests), folder=printable(folder), **ends))
    if arguments.json:
        for name, test in named.items():
            terminal.json(_as_json(name, test, problem))
    elif folder is None:
        from puddlepath.drawing.text import testset

        terminal.show(testset.render(tests, problem, terminal.lang))
    if arguments.random and arguments.seed is None:
        terminal.note(words.SEED(seed=seed))


def _require_no_file_name(folder: str) -> None:
    stem, suffix = os.path.splitext(folder)
    if suffix[1:].isalpha() and not os.path.exists(folder):
        raise suggest(FOLDER_NOT_FILE(name=printable(folder)), ["cases", "-o", f"{stem}/"])


def _require_no_tests(folder: str) -> None:
    """Refuse any earlier set, since even files that would not be replaced would join this one."""
    found = [name for kind in ("*.in", "*.out") for name in glob.glob(kind, root_dir=folder)]
    if found := [name for name in found if name != "a.out"]:  # that one is a compiled solution
        raise InputError(words.HOLDS_TESTS(folder=printable(folder), name=printable(min(found))))


def _named(tests: list[Test]) -> dict[str, Test]:
    """Number the tests with equally many digits, so that their files sort in order."""
    digits = max(2, len(str(len(tests))))
    return {f"{place:0{digits}}": test for place, test in enumerate(tests, start=1)}


def _files(named: dict[str, Test], problem: Problem) -> Iterator[tuple[str, bytes]]:
    for done, (name, test) in enumerate(named.items()):
        progress.report(done, len(named))
        yield f"{name}.in", f"{problem.write(test.case).rstrip()}\n".encode()
        yield f"{name}.out", f"{problem.answer(test.case)}\n".encode()


def _as_json(name: str, test: Test, problem: Problem) -> dict[str, object]:
    case = test.case
    return {
        "m": case.m,
        "n": case.n,
        "puddles": case.pairs,
        "expected": str(problem.answer(case)),
        "catches": test.catches,
        "input": problem.write(case),
        "name": name,
    }
