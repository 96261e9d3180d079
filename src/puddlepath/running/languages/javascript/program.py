"""A Node program that reads standard input."""

import re
import sys
from dataclasses import replace
from pathlib import Path

from puddlepath.checking.outcome import Ending, Outcome
from puddlepath.problems import Problem
from puddlepath.running.build_errors import from_compiler
from puddlepath.running.languages.javascript.function import explain_full_heap
from puddlepath.running.languages.javascript.toolchain import node_command
from puddlepath.running.loading import SCRIPT_HINTS
from puddlepath.running.processes.stack import largest_stack
from puddlepath.running.processes.toolchain_errors import broken, not_installed
from puddlepath.running.processes.tools import run_tool
from puddlepath.running.program import STAGED, Program

MOST_STACK = 32 << 20  # for 200,000 calls; an endless recursion fills it well within a second

_FILE = rf"{STAGED}\.[cm]js"
_LAST_WORDS = r"(?m)^.*(\.[cm]js|node:\S+):\d+\n|^<--- Last few GCs"
_ERROR = re.compile(r"(?m)^\w*Error\b.*")
_PLACE = re.compile(rf"{_FILE}:(\d+)")
_NO_MODULE = re.compile(r"Cannot find (?:module|package) '([^']+)'")


def build(source: str, folder: Path, problem: Problem) -> Program:
    """Stage the source as a script, or as a module if only that can hold it."""
    node = node_command(folder)
    complaints = []
    for file in folder / f"{STAGED}.cjs", folder / f"{STAGED}.mjs":
        file.write_text(_as_on_linux(source), "utf-8")
        parses, said = run_tool([node[0], "--check", str(file)], folder)
        if parses:
            return _program(node, file)
        complaints.append(said)
    is_module = re.search(r"(?m)^(import|export)\b", source)
    said = complaints[-1] if is_module else complaints[0]
    if not _PLACE.search(said):
        raise broken(node[0], said)
    without_calls = re.split(r"\n +at ", said)[0]
    raise from_compiler(re.sub(rf".*{_FILE}", f"{STAGED}.js", without_calls), SCRIPT_HINTS)


def _as_on_linux(source: str) -> str:
    """Many programs read a file of their own unless they find the judge's system."""
    if sys.platform != "linux":
        source = re.sub(r"(?<![\w.])process\.platform\b", '"linux"', source)
    if sys.platform == "win32":
        source = re.sub(
            r"""createReadStream\((['"`])/dev/stdin\1\)""", "createReadStream('', {fd: 0})", source
        )
        source = re.sub(r"""(['"`])/dev/stdin\1""", "0", source)
    return source


def _program(node: list[str], file: Path) -> Program:
    options = []
    if stack := largest_stack():
        options.append(f"--stack-size={min(stack // 2, MOST_STACK) >> 10}")
    return Program(
        command=[*node, *options, str(file)], last_words=_LAST_WORDS, explain_death=_explain_death
    )


def _explain_death(outcome: Outcome, complaints: str) -> Outcome:
    errors = _ERROR.findall(complaints)
    if not errors:
        return explain_full_heap(outcome, complaints)
    if "allocation failed" in errors[-1]:
        return Outcome(Ending.MEMORY)
    if missing := _NO_MODULE.search(errors[-1]):
        raise not_installed(missing[1])
    place = _PLACE.search(complaints)
    return replace(
        outcome, ending=Ending.ERROR, text=errors[-1], line=int(place[1]) if place else 0
    )
