"""A Python function, run by the interpreter that runs puddlepath."""

import ast
from pathlib import Path

from puddlepath.checking.notes import Note, advice, finding
from puddlepath.messages import running as words
from puddlepath.messages import scripts
from puddlepath.problems import Problem
from puddlepath.running.build_errors import BuildError
from puddlepath.running.languages.python import python2
from puddlepath.running.languages.python.supplied import imports_for
from puddlepath.running.languages.python.toolchain import HERE, command_for
from puddlepath.running.program import STAGED, Program
from puddlepath.running.protocol import call_settings
from puddlepath.running.python_syntax import parsed
from puddlepath.running.script import Script


def build(source: str, folder: Path, problem: Problem) -> Program:
    """Stage the source. The harness reports a syntax error as it loads."""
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
    script = Script(path=folder / f"{STAGED}.py", source=source, empty_statement="(0{})")
    command = [*command_for(HERE / "harness.py", folder), str(script.path)]
    settings = call_settings(problem.function) | {"PUDDLEPATH_PRELUDE": prelude}
    return Program(command=command, notes=notes, script=script, settings=settings)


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
