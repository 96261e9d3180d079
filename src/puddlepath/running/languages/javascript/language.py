"""JavaScript: how it is built, and what its crashes mean."""

from puddlepath.checking.outcome import Cause
from puddlepath.checking.solution import Traits
from puddlepath.running.language import Language
from puddlepath.running.languages.javascript import function, program, recorder

JAVASCRIPT = Language(
    id="javascript",
    suffixes=(".js", ".mjs", ".cjs"),
    build_function=function.build,
    build_program=program.build,
    instrument=recorder.instrument,
    causes={
        r"^undefined$": Cause.NO_RETURN,
        r"^NaN$": Cause.NOT_A_NUMBER,
        r"propert.* of undefined": Cause.BAD_INDEX,
        r"Division by zero": Cause.DIVISION_BY_ZERO,
        r"Maximum call stack": Cause.ENDLESS_RECURSION,
        r"process\.exit\(": Cause.EXIT,
    },
    traits=Traits(only_floats=True),
)
