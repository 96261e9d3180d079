"""C++: how it is built, and what its crashes mean."""

from puddlepath.checking.outcome import Cause
from puddlepath.checking.solution import Traits
from puddlepath.running.language import Language
from puddlepath.running.languages.cpp import function, program, recorder

CPP = Language(
    id="cpp",
    suffixes=(".cpp", ".cc"),
    build_function=function.build,
    build_program=program.build,
    instrument=recorder.instrument,
    causes={
        r"value-returning function|^\(nothing\)$": Cause.NO_RETURN,
        r"^-?nan$": Cause.NOT_A_NUMBER,
        r"out of (bounds|range)|_M_range_check": Cause.BAD_INDEX,
        r"signed integer overflow": Cause.OVERFLOW,
        r"division by zero|SIGFPE": Cause.DIVISION_BY_ZERO,
    },
    traits=Traits(unset_memory=True),
)
