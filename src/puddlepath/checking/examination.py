"""One check of one solution, as far as it has come."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from puddlepath.checking.report import Report
from puddlepath.checking.requests import Asks, Reply
from puddlepath.checking.solution import Solution
from puddlepath.checking.trial import Trial


class Depth(Enum):
    """How far to go after a failure."""

    VERDICT = auto()  # make no experiment: this is itself a copy
    MISTAKES = auto()  # find them by editing copies
    FIX = auto()  # search for longer, and give the mended copy a full check


class Examination(NamedTuple):
    """What the diagnosis and its experiments are given."""

    solution: Solution
    trial: Trial
    loaded: Reply  # to the request to load it
    time_limit: float
    depth: Depth
    check_copy: Callable[[str], Asks[Report]]  # gives a source a full check, with no experiments
