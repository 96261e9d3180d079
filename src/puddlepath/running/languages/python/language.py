"""Python: how it is built, and what its crashes mean."""

from puddlepath.checking.outcome import Cause
from puddlepath.checking.solution import Traits
from puddlepath.running.language import Language
from puddlepath.running.languages.python import function, program, recorder

PYTHON = Language(
    id="python",
    suffixes=(".py",),
    build_function=function.build,
    build_program=program.build,
    instrument=recorder.instrument,
    causes={
        r"^None$": Cause.NO_RETURN,
        r"^-?nan$": Cause.NOT_A_NUMBER,
        r"^IndexError": Cause.BAD_INDEX,
        r"^TypeError: unsupported operand.*'str'": Cause.BAD_OPERAND,
        r"^TypeError: (can only concatenate str|not all arguments)": Cause.BAD_OPERAND,
        r"^ZeroDivisionError": Cause.DIVISION_BY_ZERO,
        r"^RecursionError": Cause.ENDLESS_RECURSION,
        r"^EOFError": Cause.READS_INPUT,
        r"^SystemExit": Cause.EXIT,
    },
    traits=Traits(negative_indexes=True),
)
