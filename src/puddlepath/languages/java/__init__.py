"""Java: how it is built, and what its crashes mean."""

from functools import partial

from puddlepath.checking.outcome import Cause
from puddlepath.languages.java import building, recorder, staging
from puddlepath.languages.java.dialect import DIALECT
from puddlepath.languages.language import Editing, Language
from puddlepath.languages.probes import trees
from puddlepath.languages.trees import read_tree
from puddlepath.syntax.traits import Traits

LANGUAGE = Language(
    id="java",
    suffixes=(".java",),
    label="Java",
    signs=r"""\bint \s* \w* \[\s*\] \s* \[\s*\] | ^[ \t]*import \s+ java\. | \bSystem\.out\.
        | \bpublic \s+ (static \s+)? (int|long) \s+ NAME\b | \bint \s* \[\s*\] \s* \w""",
    reads_input=r"\bSystem\.in\b | \bFileDescriptor\.in\b",
    stage=staging.stage,
    build=building.build,
    instrument=partial(trees.instrument, recorder.SYNTAX),
    editing=Editing(
        read_tree=partial(read_tree, "java"), dialect=DIALECT, build_copies=building.build_copies
    ),
    bad_index=r"(?:Index|Exception:) (-?\d+)",
    causes={
        r"^null$": Cause.NO_RETURN,
        r"^NaN$": Cause.NOT_A_NUMBER,
        r"OutOfBoundsException": Cause.BAD_INDEX,
        r"ArithmeticException.* by zero": Cause.DIVISION_BY_ZERO,
        r"StackOverflowError": Cause.ENDLESS_RECURSION,
        r"NoSuchElementException: No line": Cause.READS_INPUT,
    },
    traits=Traits(arrays_by_identity=True, slow_builds=True),
)
