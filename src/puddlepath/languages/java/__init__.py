"""Java: how it is built, and what its crashes mean."""

from functools import partial

from puddlepath.checking.outcome import Cause
from puddlepath.languages.java import building, recorder, staging
from puddlepath.languages.language import Language
from puddlepath.languages.probes import trees

LANGUAGE = Language(
    id="java",
    suffixes=(".java",),
    label="Java",
    signs=r"""\bint \s* \w* \[\s*\] \s* \[\s*\] | ^[ \t]*import \s+ java\. | \bSystem\.out\.
        | \bpublic \s+ (static \s+)? (int|long) \s+ NAME\b | \bint \s* \[\s*\] \s* \w""",
    reads_input=r"\bSystem\.in\b | \bFileDescriptor\.in\b",
    prints=r"\bSystem\.(?:out|err)\.print",
    skip_call="if (false) ",
    stage=staging.stage,
    build=building.build,
    instrument=partial(trees.instrument, recorder.SYNTAX),
    causes={
        r"^null$": Cause.NO_RETURN,
        r"^NaN$": Cause.NOT_A_NUMBER,
        r"OutOfBoundsException": Cause.BAD_INDEX,
        r"ArithmeticException.* by zero": Cause.DIVISION_BY_ZERO,
        r"StackOverflowError": Cause.ENDLESS_RECURSION,
        r"NoSuchElementException: No line": Cause.READS_INPUT,
    },
)
