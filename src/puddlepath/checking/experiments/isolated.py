"""What an experiment gives the diagnosis."""

from collections.abc import Sequence
from dataclasses import dataclass

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes import MISTAKES
from puddlepath.checking.mistakes.mistake import Mistake
from puddlepath.checking.notes import Note
from puddlepath.checking.verdict import Verdict
from puddlepath.messages import Text


@dataclass(frozen=True, kw_only=True)
class Isolated:
    """One mistake, set apart from any other."""

    evidence: Evidence | None = None  # the runs of code that has this mistake alone
    models: Sequence[Mistake] = tuple(MISTAKES)  # those that may explain them, the likeliest first
    proven: Mistake | None = None  # by the kind of edit that mended it
    lines: Sequence[int] = ()  # of an edit that was run
    confirmed: bool = False  # with that edit, the failure went
    title: Text | None = None  # for a mistake that no model names
    hint: Text | None = None
    reason: Text | None = None  # for the edit
    fact: Text | None = None
    notes: Sequence[Note] = ()  # all that there is to say, if the counting is not at fault
    verdict: Verdict | None = None  # if no case fails, and the judge would fail it all the same
