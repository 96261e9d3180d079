"""C++: how it is built, and what its crashes mean."""

from functools import partial

from puddlepath.checking.outcome import Cause
from puddlepath.languages.cpp import building, copies, recorder, staging
from puddlepath.languages.cpp.dialect import DIALECT
from puddlepath.languages.language import Editing, Language
from puddlepath.languages.probes import trees
from puddlepath.languages.trees import read_tree
from puddlepath.syntax.traits import Traits

LANGUAGE = Language(
    id="cpp",
    suffixes=(".cpp", ".cc"),
    label="C++",
    other_names=("c++", "cc"),
    signs=r"""^[ \t]*\#[ \t]*include \s* [<"] | \busing \s+ namespace\b | \bvector \s* <
        | \bpublic \s* :""",
    reads_input=r"""\b(?:cin|stdin)\b | \bread \( \s* 0
        | \b(?:scanf(?:_s)?|getchar(?:_unlocked)?) \s* \(""",
    stage=staging.stage,
    build=building.build,
    instrument=partial(trees.instrument, recorder.SYNTAX),
    editing=Editing(
        read_tree=partial(read_tree, "cpp", disguise=recorder.SYNTAX.disguise),
        dialect=DIALECT,
        build_copies=copies.build,
    ),
    bad_index=r"index (-?\d+)",
    causes={
        r"value-returning function|^\(nothing\)$": Cause.NO_RETURN,
        r"^-?nan$": Cause.NOT_A_NUMBER,
        r"out of (bounds|range)|_M_range_check": Cause.BAD_INDEX,
        r"signed integer overflow": Cause.OVERFLOW,
        r"division by zero|SIGFPE": Cause.DIVISION_BY_ZERO,
    },
    traits=Traits(unset_memory=True, slow_builds=True),
)
