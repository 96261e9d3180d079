"""Python, run by the interpreter that runs puddlepath."""

import ast
import sys
import warnings
from pathlib import Path

from puddlepath.checking.languages.program import HARNESSES, STAGED, Program, Script
from puddlepath.messages import Text, say


def build(source: str, folder: Path) -> Program:
    """Stage the source. The harness reports a syntax error as it loads."""
    script = Script(folder / f"{STAGED}.py", source, ("(0", ")"))
    harness = str(HARNESSES / "harness.py")
    command = [sys.executable, "-I", "-B", "-X", "utf8", harness, str(script.path)]
    return Program(command, _own_main(source), script)


def _own_main(source: str) -> list[Text]:
    """Note an `if __name__ == "__main__"`, which does not run since the file is imported."""
    try:
        with warnings.catch_warnings(action="ignore"):
            statements = ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    guards = [s for s in statements if isinstance(s, ast.If) and "__main__" in ast.dump(s.test)]
    return [say("checking.main", line=guard.lineno) for guard in guards[:1]]
