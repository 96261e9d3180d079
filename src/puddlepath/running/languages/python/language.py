"""Python, run by the interpreter that runs puddlepath."""

import ast
import sys
import warnings
from pathlib import Path

from puddlepath.checking.notes import Note, advice
from puddlepath.checking.outcome import Cause
from puddlepath.checking.solution import Traits
from puddlepath.messages import running as words
from puddlepath.problems import Problem
from puddlepath.running.language import Language
from puddlepath.running.program import STAGED, Program
from puddlepath.running.recorder.python import instrument
from puddlepath.running.script import Script

HERE = Path(__file__).parent


def build(source: str, folder: Path, problem: Problem) -> Program:
    """Stage the source. The harness reports a syntax error as it loads."""
    script = Script(path=folder / f"{STAGED}.py", source=source, empty_statement="(0{})")
    harness = str(HERE / "harness.py")
    command = [sys.executable, "-I", "-B", "-X", "utf8", harness, str(script.path)]
    return Program(command=command, notes=_own_main(source), script=script)


def _own_main(source: str) -> list[Note]:
    """Note an `if __name__ == "__main__"`, which does not run since the file is imported."""
    try:
        with warnings.catch_warnings(action="ignore"):
            statements = ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    guards = [s for s in statements if isinstance(s, ast.If) and "__main__" in ast.dump(s.test)]
    return [advice(words.MAIN(line=guard.lineno), guard.lineno) for guard in guards[:1]]


PYTHON = Language(
    id="python",
    suffixes=(".py",),
    build=build,
    instrument=instrument,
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
