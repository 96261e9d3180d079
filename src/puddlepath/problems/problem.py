"""What a check needs to know of one judge's problem."""

from collections.abc import Callable
from dataclasses import dataclass

from puddlepath.problems.case import Case

Cases = Callable[[], list[Case]]  # built on first use, smallest first


@dataclass(frozen=True, kw_only=True)
class Suite:
    """The cases that a solution is tried on. Every one is legal.

    The first three are the core: they expose and name every mistake, and always run in full.
    """

    small: Cases  # so few routes that even walking them all is quick
    largest: Cases  # at the judge's limits; the dry one comes first
    big_numbers: Cases  # counts past the modulus and past each size of word
    extra: Cases  # more of both kinds, of which a slow solution gets a sample
    exhaustive_area: int  # `small` and `extra` hold every legal grid of up to this many cells


@dataclass(frozen=True, kw_only=True)
class Problem:
    """A judge's rules."""

    id: str
    modulus: int
    max_side: int
    time_limit: float  # CPU seconds for one case
    is_legal: Callable[[Case], bool]
    write: Callable[[Case], str]  # the input, as this judge writes it
    suite: Suite

    def answer(self, case: Case) -> int:
        """Return what the judge expects."""
        return case.exact % self.modulus
