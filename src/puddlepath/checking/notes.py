"""The sentences of a report, each with the part that it plays there."""

from enum import Enum, auto

from puddlepath.messages import Message, Text

VERBATIM = Message(en="{words}", ko="{words}")


class Role(Enum):
    """What a note is for. A view places it by this, and never by its wording."""

    PREFACE = auto()  # which code the report is about, if that is not simply the file
    ERROR = auto()  # the compiler's or the runtime's own words
    OBSERVATION = auto()  # something observed of the failure
    WHY = auto()  # why the named mistake fails
    HINT = auto()  # how to go about mending it
    THROWS = auto()  # a top-level statement was left out since it throws, which may explain a crash
    ADVICE = auto()  # something to change before submitting, or to know of the check


class Note(Text):
    """A sentence with a role, and the line of the solution that it speaks of, if any."""

    role: Role
    line: int | None


def note(role: Role, text: str, line: int | None = None) -> Note:
    """Make a note of a filled message, or of a tool's own words, which are never translated."""
    if not isinstance(text, Text):
        text = VERBATIM(words=text)
    made = Note(text)
    made.message, made.values = text.message, text.values
    made.role, made.line = role, line
    return made


def observation(text: Text) -> Note:
    """Make a note of something observed."""
    return note(Role.OBSERVATION, text)


def advice(text: Text, line: int | None = None) -> Note:
    """Make a note of something to change or to know, which is no cause of a failure."""
    return note(Role.ADVICE, text, line)
