"""A Python program that reads standard input."""

import re
import warnings
from dataclasses import replace
from pathlib import Path

from puddlepath.checking.outcome import Ending, Outcome
from puddlepath.problems import Problem
from puddlepath.running.build_errors import from_compiler
from puddlepath.running.languages.python.toolchain import command_for
from puddlepath.running.loading import SCRIPT_HINTS
from puddlepath.running.processes.toolchain_errors import not_installed
from puddlepath.running.program import STAGED, Program

_FILE = f"{STAGED}.py"
_TRACEBACK = r"(Exception in thread .*\n)?Traceback \(most recent call last\):\n"
_ERROR = re.compile(r"(?m)^\S.*")  # in a traceback, only the error is not indented
_PLACE = re.compile(rf'{STAGED}\.py", line (\d+)')
_NO_MODULE = re.compile(r"ModuleNotFoundError: No module named '([^']+)'")


def build(source: str, folder: Path, problem: Problem) -> Program:
    """Stage the source, if it is Python."""
    _require_syntax(source)
    # A `coding` line spoke of the learner's file, and not of this copy.
    staged = re.sub(r"\A((?:.*\n)??[ \t]*#.*?)coding[:=]", r"\1", source)
    (folder / _FILE).write_text(staged, "utf-8")
    return Program(
        command=command_for(folder / _FILE, folder),
        settings={"OPENBLAS_NUM_THREADS": "1"},  # or importing NumPy costs CPU time on every core
        last_words=_TRACEBACK,
        explain_death=_explain_death,
    )


def _require_syntax(source: str) -> None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, _FILE, "exec", dont_inherit=True)
    except SyntaxError as error:
        said = f"{_FILE}:{error.lineno}: {type(error).__name__}: {error.msg}\n{error.text or ''}"
        raise from_compiler(said, SCRIPT_HINTS) from None
    except (RecursionError, MemoryError):
        pass  # it is nested too deeply for us; its own process will say whether it is for Python


def _explain_death(outcome: Outcome, complaints: str) -> Outcome:
    *before, traceback = re.split(_TRACEBACK, complaints)
    error = _ERROR.search(traceback)
    if not before or not error:
        return outcome
    if "MemoryError" in error[0]:
        return Outcome(Ending.MEMORY)
    if missing := _NO_MODULE.match(error[0]):
        raise not_installed(missing[1])
    lines = _PLACE.findall(traceback)
    return replace(outcome, ending=Ending.ERROR, text=error[0], line=int(lines[-1]) if lines else 0)
