"""C++: how it is built, and what its crashes mean."""

from functools import partial

from puddlepath.checking.notes import advice
from puddlepath.checking.outcome import Cause
from puddlepath.checking.solution import Traits
from puddlepath.languages.cpp import building, recorder
from puddlepath.languages.language import Language
from puddlepath.languages.probes import trees
from puddlepath.languages.program import STAGED, Staged
from puddlepath.languages.tokens import without_bodies
from puddlepath.messages import running as words
from puddlepath.problems import Problem


def stage(source: str, problem: Problem) -> Staged:
    """Empty the main of a function's file. A program stays as it is."""
    mains: list[int] = []
    if problem.call:
        source, mains = without_bodies(source, "cpp", r"(?<![\w.:>])main\s*\(")
    notes = [advice(words.MAIN(line=line), line) for line in mains[:1]]
    return Staged(problem=problem, file=f"{STAGED}.cpp", source=source, notes=notes)


LANGUAGE = Language(
    id="cpp",
    suffixes=(".cpp", ".cc"),
    label="C++",
    other_names=("c++", "cc"),
    signs=r"""^[ \t]*\#[ \t]*include \s* [<"] | \busing \s+ namespace\b | \bvector \s* <
        | \bpublic \s* :""",
    reads_input=r"""\b(?:cin|stdin)\b | \bread \( \s* 0
        | \b(?:scanf(?:_s)?|getchar(?:_unlocked)?) \s* \(""",
    stage=stage,
    build=building.build,
    instrument=partial(trees.instrument, recorder.SYNTAX),
    causes={
        r"value-returning function|^\(nothing\)$": Cause.NO_RETURN,
        r"^-?nan$": Cause.NOT_A_NUMBER,
        r"out of (bounds|range)|_M_range_check": Cause.BAD_INDEX,
        r"signed integer overflow": Cause.OVERFLOW,
        r"division by zero|SIGFPE": Cause.DIVISION_BY_ZERO,
    },
    traits=Traits(unset_memory=True),
)
