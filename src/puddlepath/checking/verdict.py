"""The verdicts."""

from enum import StrEnum

from puddlepath.checking.outcome import Ending, Outcome
from puddlepath.messages import Message
from puddlepath.messages import verdicts as words


class Verdict(StrEnum):
    """What a check decides. Each equals its string, and has a `label` for a person."""

    label: Message

    PASS = "pass", words.PASS
    WRONG = "wrong", words.WRONG
    SLOW = "slow", words.SLOW
    MEMORY = "memory", words.MEMORY
    CRASH = "crash", words.CRASH
    UNSTABLE = "unstable", words.UNSTABLE
    BUILD_ERROR = "build-error", words.BUILD_ERROR
    NOT_RUN = "not-run", words.NOT_RUN
    SKIPPED = "skipped", words.SKIPPED

    def __new__(cls, value: str, label: Message) -> "Verdict":
        member = str.__new__(cls, value)
        member._value_ = value
        member.label = label
        return member

    def __repr__(self) -> str:
        return repr(self.value)


def judge(outcome: Outcome, expected: int) -> Verdict:
    """Return the verdict on one case."""
    if outcome.returned:
        return Verdict.PASS if outcome.number == expected else Verdict.WRONG
    if outcome.ending is Ending.MEMORY:
        return Verdict.MEMORY
    return Verdict.SLOW if outcome.exhausted else Verdict.CRASH
