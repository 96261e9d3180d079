"""Java: how it is built, and what its crashes mean."""

from puddlepath.checking.outcome import Cause
from puddlepath.checking.solution import Traits
from puddlepath.running.language import Language
from puddlepath.running.languages.java import function, program, recorder

JAVA = Language(
    id="java",
    suffixes=(".java",),
    build_function=function.build,
    build_program=program.build,
    instrument=recorder.instrument,
    causes={
        r"^null$": Cause.NO_RETURN,
        r"^NaN$": Cause.NOT_A_NUMBER,
        r"OutOfBoundsException": Cause.BAD_INDEX,
        r"ArithmeticException.* by zero": Cause.DIVISION_BY_ZERO,
        r"StackOverflowError": Cause.ENDLESS_RECURSION,
        r"NoSuchElementException: No line": Cause.READS_INPUT,
    },
    traits=Traits(),
)
