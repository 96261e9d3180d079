"""Stage a Python solution. The harness reports a function's syntax error as it loads."""

import ast
import re
import warnings
from pathlib import Path

from puddlepath.checking.notes import Note, advice, finding
from puddlepath.languages.build_errors import SCRIPT_HINTS, BuildError, from_compiler
from puddlepath.languages.program import STAGED, Staged
from puddlepath.languages.python import python2
from puddlepath.languages.python.supplied import imports_for
from puddlepath.languages.python.syntax import parsed
from puddlepath.messages import running as words
from puddlepath.messages import scripts
from puddlepath.problems import Problem

FILE = f"{STAGED}.py"


def stage(source: str, problem: Problem) -> Staged:
    """Add what the judge would, and note what to change before submitting."""
    if problem.call is None:
        _require_syntax(source)
        # A `coding` line spoke of the learner's file, and not of this copy.
        source = re.sub(r"\A((?:.*\n)??[ \t]*#.*?)coding[:=]", r"\1", source)
        one_thread = {"OPENBLAS_NUM_THREADS": "1"}  # or importing NumPy costs time on every core
        return Staged(problem=problem, file=FILE, source=source, environment=one_thread)

    tree = parsed(source)
    if tree and not _may_define(tree, problem.function.name):  # so that no mere script is run
        raise BuildError(finding(words.NO_FUNCTION(call=str(problem.function))))
    tree = tree or ast.Module([], [])
    notes = _own_main(tree)
    prelude = imports_for(source) if problem.judge.supplies_imports else ""
    if problem.judge.offers_python_2 and python2.is_meant(tree, source):
        source, prelude = python2.with_its_division(tree, source), prelude + python2.PRELUDE
        notes.append(advice(scripts.AS_PYTHON_2()))
    elif problem.judge.offers_python_2 and python2.is_possible(tree):
        lines = sorted(divisor.lineno for divisor in python2.divisors(tree))
        notes += [advice(scripts.AS_PYTHON_3(line=line), line) for line in lines[:1]]
    return Staged(
        problem=problem,
        file=FILE,
        source=source,
        notes=notes,
        environment={"PUDDLEPATH_PRELUDE": prelude},
        harness=Path(__file__).with_name("harness.py"),
        empty_statement="(0{})",
    )


def _require_syntax(source: str) -> None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, FILE, "exec", dont_inherit=True)
    except SyntaxError as error:
        said = f"{FILE}:{error.lineno}: {type(error).__name__}: {error.msg}\n{error.text or ''}"
        raise from_compiler(said, SCRIPT_HINTS) from None
    except (RecursionError, MemoryError):
        pass  # it is nested too deeply for us; its own process will say whether it is for Python


def _may_define(tree: ast.Module, name: str) -> bool:
    """Tell whether any definition, assignment or import gives something that name."""
    for node in ast.walk(tree):
        is_assigned = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        if name in (getattr(node, "name", None), getattr(node, "asname", None)):
            return True
        if is_assigned and ast.unparse(node) == name:
            return True
    return False


def _own_main(tree: ast.Module) -> list[Note]:
    """Note an `if __name__ == "__main__"`, which does not run since the file is imported."""
    guards = [s for s in tree.body if isinstance(s, ast.If) and "__main__" in ast.dump(s.test)]
    return [advice(words.MAIN(line=guard.lineno), guard.lineno) for guard in guards[:1]]
