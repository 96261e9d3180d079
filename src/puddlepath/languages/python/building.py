"""Start a Python solution on the interpreter that runs puddlepath, and read its crashes."""

import re
import site
import sys
from dataclasses import replace
from pathlib import Path

from puddlepath.checking.outcome import Ending, Outcome
from puddlepath.languages.program import STAGED, Program, Staged
from puddlepath.languages.toolbox import Toolbox

_TRACEBACK = r"(Exception in thread .*\n)?Traceback \(most recent call last\):\n"
_ERROR = re.compile(r"(?m)^\S.*")  # in a traceback, only the error is not indented
_PLACE = re.compile(rf'{STAGED}\.py", line (\d+)')


def build(staged: Staged, tools: Toolbox) -> Program:
    """Run it apart from the user's own modules and settings."""
    command = [sys.executable, "-P", "-B", "-X", "utf8"]
    environment = {"OPENBLAS_NUM_THREADS": "1"}  # or NumPy takes time and memory for every core
    if site.ENABLE_USER_SITE:  # `pip install --user` puts NumPy in a home that a solution lacks
        environment["PYTHONUSERBASE"] = site.getuserbase()
    if staged.problem.judge.offers_pypy:
        environment["PYTHONPATH"] = str(Path(__file__).with_name("pypy"))
    if tools.needs_guard:
        command += [str(Path(__file__).with_name("guard.py")), str(tools.folder)]
    file = str(tools.folder / staged.file)
    if staged.harness:
        return Program(command=[*command, str(staged.harness), file], environment=environment)
    return Program(
        command=[*command, file],
        environment=environment,
        crash_start=_TRACEBACK,
        explain_crash=_explain_crash,
    )


def _explain_crash(outcome: Outcome, stderr: str) -> Outcome:
    *before, traceback = re.split(_TRACEBACK, stderr)
    error = _ERROR.search(traceback)
    if not before or not error:
        return outcome
    if "MemoryError" in error[0]:
        return Outcome(Ending.MEMORY)
    lines = _PLACE.findall(traceback)
    return replace(outcome, ending=Ending.ERROR, text=error[0], line=int(lines[-1]) if lines else 0)
