"""A Python function, run by the interpreter that runs puddlepath."""

import ast
import sys
from pathlib import Path

from puddlepath.checking.notes import Note, advice
from puddlepath.messages import running as words
from puddlepath.messages import scripts
from puddlepath.problems import Problem
from puddlepath.running.languages.python import python2
from puddlepath.running.languages.python.supplied import imports_for
from puddlepath.running.program import STAGED, Program
from puddlepath.running.protocol import call_settings
from puddlepath.running.python_syntax import parsed
from puddlepath.running.script import Script

HERE = Path(__file__).parent


def build(source: str, folder: Path, problem: Problem) -> Program:
    """Stage the source. The harness reports a syntax error as it loads."""
    tree = parsed(source) or ast.Module([], [])
    notes = _own_main(tree)
    prelude = imports_for(source) if problem.judge.supplies_imports else ""
    if problem.judge.offers_python_2 and python2.is_meant(tree, source):
        source, prelude = python2.with_its_division(tree, source), prelude + python2.PRELUDE
        notes.append(advice(scripts.AS_PYTHON_2()))
    elif problem.judge.offers_python_2 and python2.is_possible(tree):
        lines = sorted(divisor.lineno for divisor in python2.divisors(tree))
        notes += [advice(scripts.AS_PYTHON_3(line=line), line) for line in lines[:1]]
    script = Script(path=folder / f"{STAGED}.py", source=source, empty_statement="(0{})")
    harness = str(HERE / "harness.py")
    command = [sys.executable, "-I", "-B", "-X", "utf8", harness, str(script.path)]
    settings = call_settings(problem.function) | {"PUDDLEPATH_PRELUDE": prelude}
    return Program(command=command, notes=notes, script=script, settings=settings)


def _own_main(tree: ast.Module) -> list[Note]:
    """Note an `if __name__ == "__main__"`, which does not run since the file is imported."""
    guards = [s for s in tree.body if isinstance(s, ast.If) and "__main__" in ast.dump(s.test)]
    return [advice(words.MAIN(line=guard.lineno), guard.lineno) for guard in guards[:1]]
