"""A way to mend one kind of fault."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import Flag, auto

from puddlepath.checking.fixing.code import Code
from puddlepath.checking.fixing.edits import Edits
from puddlepath.messages import Message


class Symptom(Flag):
    """How a solution fails. The search mends one after the other, in this order."""

    DRY = auto()  # on small grids without puddles
    WET = auto()  # on small grids with puddles
    LARGE = auto()
    SLOW = auto()
    SMALL = DRY | WET
    WRONG = DRY | WET | LARGE


@dataclass(frozen=True, kw_only=True, eq=False)
class Remedy:
    """Proposes edits wherever the code may have the fault. Only a run tells whether it has."""

    propose: Callable[[Code], Iterable[Edits]]  # the likeliest and plainest first
    cures: Symptom
    reason: Message  # why the change is needed, for someone who has asked to see it
    hint: Message | None = None  # for where the results alone do not show the mistake
    proves: bool = False  # if such an edit is needed, the mistake whose record has it is certain
    blames: Callable[[Code], list[int]] | None = None  # if not the lines that it edits

    def proposals(self, code: Code) -> Iterator[Edits]:
        """Yield what it proposes. Code of a shape that it cannot follow must not cost a verdict."""
        with suppress(LookupError, ValueError, AssertionError, RecursionError):
            yield from filter(None, self.propose(code))
