"""Find the cause of a C++ crash, and the learner's line, in what the run-time checks said."""

import re
from dataclasses import replace
from pathlib import Path

from puddlepath.checking.outcome import Ending, Outcome
from puddlepath.languages.program import STAGED
from puddlepath.languages.toolbox import Toolbox, installed

BAD_VECTOR_INDEX = "vector index out of range"
CRASH_START = (
    r"(?m)^(.*runtime error: |.*/debug/vector|terminate called|libc\+\+abi"
    r"|.*Assertion .* failed|\S+\.exe\(\+0x)"
)

_OUR_CHECK = re.compile(r"runtime error: (.*)")
_UNCAUGHT = re.compile(r"what\(\): +(.*)|uncaught exception of type (.*)")  # libstdc++, libc++
_ASSERTION = re.compile(r"(?i)(?:assertion|_LIBCPP_ASSERT) (.*) failed")
_OLD_DEBUG_MODE = re.compile(r"attempt\s+to\s+subscript")  # it wraps its lines
_NOT_THROWN = 'out_of_range was thrown in -fno-exceptions mode with message "vector"'
_PLACE = re.compile(rf"{STAGED}\.cpp:(\d+)")


def explain_crash(binary: Path, tools: Toolbox, outcome: Outcome, stderr: str) -> Outcome:
    """Return the outcome with the best words and the line that can be found."""
    if "bad_alloc" in stderr:
        return Outcome(Ending.MEMORY)
    place = _PLACE.search(stderr) or _PLACE.search(_calls(binary, tools, stderr))
    return replace(outcome, text=_cause(stderr) or outcome.text, line=int(place[1]) if place else 0)


def _cause(stderr: str) -> str | None:
    if found := _OUR_CHECK.search(stderr):
        return found[1]
    if found := _UNCAUGHT.search(stderr):
        text = found[1] or found[2]
        return BAD_VECTOR_INDEX if text == "std::out_of_range: vector" else text
    if _OLD_DEBUG_MODE.search(stderr) or _NOT_THROWN in stderr:
        return BAD_VECTOR_INDEX
    if found := _ASSERTION.search(stderr):
        is_an_index = re.search(r"__n < (this->)?size\(\)", found[1])
        return BAD_VECTOR_INDEX if is_an_index else found[0]
    return None


def _calls(binary: Path, tools: Toolbox, stderr: str) -> str:
    """Turn the harness's backtrace into files and lines, innermost first."""
    returns = re.findall(rf"{re.escape(binary.name)}\(\+(0x\w+)\)", stderr)
    addr2line = installed("addr2line")
    if not returns or not addr2line:
        return ""
    calls = [hex(int(address, 16) - 1) for address in returns]  # a call ends where it returns to
    return tools.run([addr2line, "-i", "-e", str(binary), *calls])[1]
