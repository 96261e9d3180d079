"""Stage a Python solution. The harness reports a function's syntax error as it loads."""

import ast
import re
import warnings
from pathlib import Path

from puddlepath.checking.notes import Note, advice, observation
from puddlepath.languages.build_errors import SCRIPT_HINTS, BuildError, from_compiler
from puddlepath.languages.program import STAGED, Staged
from puddlepath.languages.python import annotations, libraries, python2
from puddlepath.languages.python.supplied import imports_for
from puddlepath.languages.python.syntax import parsed
from puddlepath.languages.python.versions import require_known_syntax, too_new_for
from puddlepath.messages import running as words
from puddlepath.messages import scripts
from puddlepath.messages.judges import NEEDS_PYTHON_3
from puddlepath.problems import Problem
from puddlepath.problems.judge import Judge

FILE = f"{STAGED}.py"


def stage(source: str, problem: Problem) -> Staged:
    """Add what the judge would, and note what to change before submitting."""
    judge = problem.judge
    require_known_syntax(source, judge)
    if problem.call is None:
        _require_syntax(source)
        # A `coding` line spoke of the learner's file, and not of this copy.
        source = re.sub(r"\A((?:.*\n)??[ \t]*#.*?)coding[:=]", r"\1", source)
        return Staged(
            problem=problem,
            file=FILE,
            source=_as_on(judge, _tree_of(source), source),
            restore_names=_restore_names,
        )

    tree = parsed(source)
    if tree and not _may_define(tree, problem.function.name):  # so that no mere script is run
        raise BuildError(observation(words.NO_FUNCTION(call=str(problem.function))))
    prelude = imports_for(source) if judge.supplies_imports else ""
    notes: list[Note] = []
    if judge.offers_python_2:
        source, for_python_2, notes = _in_its_own_version(source)
        prelude += for_python_2
    tree = _tree_of(source)
    return Staged(
        problem=problem,
        file=FILE,
        source=_as_on(judge, tree, source),
        notes=[*_own_main(tree), *notes, *too_new_for(judge, tree)],
        environment={"PUDDLEPATH_PRELUDE": prelude},
        restore_names=_restore_names,
        harness=Path(__file__).with_name("harness.py"),
        empty_statement="(0{})",
    )


def _as_on(judge: Judge, tree: ast.Module, source: str) -> str:
    return annotations.evaluated_at_once(libraries.with_others_hidden(tree, source, judge))


def _restore_names(text: str) -> str:
    return annotations.restore(libraries.restore_names(text))


def _tree_of(source: str) -> ast.Module:
    return parsed(source) or ast.Module([], [])


def _in_its_own_version(source: str) -> tuple[str, str, list[Note]]:
    """Return the source as Python 3, the lines to run before it, and which version to choose."""
    with_calls = source if parsed(source) else python2.with_print_calls(source)
    tree = parsed(with_calls)
    if tree is None:
        return source, "", []
    if python2.is_meant(tree, source):
        note = advice(scripts.AS_PYTHON_2())
        return python2.as_python_3(tree, with_calls), python2.PRELUDE, [note]
    if python2.is_possible(tree):
        lines = sorted(divisor.lineno for divisor in python2.divisors(tree))
        return source, "", [advice(scripts.AS_PYTHON_3(line=line), line) for line in lines[:1]]
    return source, "", [advice(NEEDS_PYTHON_3())] if python2.has_its_template(source) else []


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
