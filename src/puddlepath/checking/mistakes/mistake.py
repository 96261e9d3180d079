"""What a check needs to know of one mistake."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.notes import Note, Role, finding, note
from puddlepath.messages import Message, Text
from puddlepath.problems import Case


@dataclass(frozen=True, kw_only=True)
class Finding:
    """The mistake is there. `why` and `hint` replace the usual words where those would not fit."""

    facts: Sequence[Text] = ()
    why: Text | None = None
    hint: Text | None = None


@dataclass(frozen=True, kw_only=True)
class Mistake:
    """A way to get the problem wrong."""

    id: str
    detect: Callable[
        [Evidence], Finding | None
    ]  # None unless sure: a wrong name is worse than none
    exposed_by: Sequence[Case]  # every check runs these, and `puddlepath cases` prints them
    title: Message
    why: Message  # why it fails; true of every file that `detect` accepts
    hint: Message  # how to go about mending it, short of the solution
    is_slowness: bool = False  # it shows as running out of time or memory, and in no other way

    def notes(self, found: Finding) -> list[Note]:
        """Return what the report says of the mistake."""
        return [
            note(Role.WHY, found.why or self.why()),
            *map(finding, found.facts),
            note(Role.HINT, found.hint or self.hint()),
        ]


def found_if(condition: bool) -> Finding | None:
    """Return a finding with the usual words, if the condition holds."""
    return Finding() if condition else None
