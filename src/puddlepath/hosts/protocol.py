"""What a host and a harness say to each other.

A harness is started with two files. It reads the first, which has a line for each case:

    COPY m n k x y x y ...    k puddles follow; k = -1 means [[]]

COPY is 0, unless edited copies were built together: it then says which of them to call.

It gives each case fresh state, and appends lines to the second, which prints cannot reach:

    begin                       a case starts
    ENDING [SECONDS LINE TEXT]  it ends; ENDING is one of `outcome.Ending`, and `input` is an error
                                that followed a try at reading standard input

The first run has no cases, and only loads the solution. It may send `statement FROM TO` as each
top-level statement starts, and must send one ending: `other` if the function can be called,
`missing` if not, or else the error.

Both paths are relative, since not every runtime can spell every folder's name. Standard output
is the solution's alone, and is flushed before a case's last line. A harness may end after any
case: it is started again for those that remain.

Environment variables say how the judge would call the solution:

    PUDDLEPATH_CALL           the function, then each argument: rows, columns, puddles or matrix
    PUDDLEPATH_IN_CLASS       if set, the function may be a method, of a new object for each case
    PUDDLEPATH_IN_SEQUENCE    if set, the solution is loaded once, and its state is kept
    PUDDLEPATH_UNMUTED        if set, no print is dropped; otherwise all but the first few may be
"""

from typing import NamedTuple

from puddlepath.checking.outcome import Ending, Outcome
from puddlepath.problems import Case
from puddlepath.problems.problem import Call

NESTED_EMPTY = -1
IN_SEQUENCE = {"PUDDLEPATH_IN_SEQUENCE": "1"}
UNMUTED = {"PUDDLEPATH_UNMUTED": "1"}


class Span(NamedTuple):
    """Where a statement stands in the source, in characters."""

    start: int
    end: int


class Started(NamedTuple):
    """The learner's code began to run: a top-level statement, or else a case."""

    statement: Span | None = None


def environment_for(call: Call) -> dict[str, str]:
    """Return the environment variables that tell a harness what to call."""
    takes = [parameter.name.lower() for parameter in call.parameters.values()]
    return {
        "PUDDLEPATH_CALL": " ".join([call.name, *takes]),
        "PUDDLEPATH_IN_CLASS": "1" if call.in_class else "",
    }


def encode(case: Case, nested_empty: bool, copy: int = 0) -> str:
    """Write a case's line."""
    number = NESTED_EMPTY if nested_empty and not case.puddles else len(case.puddles)
    coordinates = [value for cell in case.puddles for value in cell]
    return " ".join(map(str, [copy, case.m, case.n, number, *coordinates])) + "\n"


def decode(line: str) -> Started | Outcome:
    """Read one of a harness's lines."""
    match line.split(" ", 3):
        case ["begin"]:
            return Started()
        case ["statement", start, end]:
            return Started(Span(int(start), int(end)))
        case [ending, seconds, number, text]:
            return Outcome(Ending(ending), text, seconds=float(seconds), line=int(number))
        case [ending, *_]:
            return Outcome(Ending(ending))
    raise AssertionError("splitting always gives a first word")
