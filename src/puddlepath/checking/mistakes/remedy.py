"""A way to mend one kind of fault."""

from dataclasses import dataclass
from enum import Flag, auto

from puddlepath.messages import Message
from puddlepath.syntax.dialect import Rewrite


class Symptom(Flag):
    """The grids on which a solution fails. The search mends one after the other, in this order."""

    NO_PUDDLES = auto()  # small ones without puddles
    PUDDLES = auto()  # small ones with puddles
    LARGE = auto()
    SLOW = auto()  # large ones, by running out of time
    SMALL = NO_PUDDLES | PUDDLES
    WRONG = NO_PUDDLES | PUDDLES | LARGE


@dataclass(frozen=True, kw_only=True, eq=False)
class Remedy:
    """Proposes edits wherever the code may have the fault. Only a run tells whether it has."""

    propose: Rewrite  # from code to edits; syntax/code.py and syntax/edits.py have the helpers
    cures: Symptom  # it is tried only while a copy fails on such grids
    reason: Message  # why the change is needed, for someone who has asked to see it
    hint: Message | None = None  # for where the results alone do not show the mistake
    title: Message | None = None  # the same
    is_telltale: bool = False  # it seldom proposes anything for right code
    is_last_resort: bool = False  # it changes much, so any other edit that passes is better
    proves: bool = False  # if such an edit is needed, the mistake whose record has it is certain
