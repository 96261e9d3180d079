"""Java: how it is built, and what its crashes mean."""

from functools import partial

from puddlepath.checking.fixing.dialect import Dialect
from puddlepath.checking.outcome import Cause
from puddlepath.languages.java import building, recorder, staging
from puddlepath.languages.language import Editing, Language
from puddlepath.languages.probes import trees
from puddlepath.languages.trees import read_tree

DIALECT = Dialect(
    at_least_zero="Math.max({}, 0)",
    row_copy="{}.clone()",
    fill="for (var cells : {table}) java.util.Arrays.fill(cells, {value});",
    wide_integer="long",
)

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
    editing=Editing(
        read_tree=partial(read_tree, "java"), dialect=DIALECT, build_copies=building.build_copies
    ),
    causes={
        r"^null$": Cause.NO_RETURN,
        r"^NaN$": Cause.NOT_A_NUMBER,
        r"OutOfBoundsException": Cause.BAD_INDEX,
        r"ArithmeticException.* by zero": Cause.DIVISION_BY_ZERO,
        r"StackOverflowError": Cause.ENDLESS_RECURSION,
        r"NoSuchElementException: No line": Cause.READS_INPUT,
    },
)
