"""A JavaScript function, run by Node as a sloppy-mode script, as the judge does."""

import re
from functools import partial
from pathlib import Path

from puddlepath.checking.notes import advice, finding
from puddlepath.checking.outcome import Ending, Outcome
from puddlepath.messages import quote, scripts
from puddlepath.messages import running as words
from puddlepath.problems import Problem
from puddlepath.problems.problem import Call
from puddlepath.running.braces import code_only
from puddlepath.running.build_errors import BuildError
from puddlepath.running.intake.signatures import signatures
from puddlepath.running.languages.javascript import toolchain
from puddlepath.running.program import STAGED, Program
from puddlepath.running.protocol import call_settings
from puddlepath.running.script import Script

HERE = Path(__file__).parent

_MODULE_SYNTAX = {  # and what a script says in its place
    r"export\s+default\s+(?=(async\s+)?(function\s+[\w$]|class\s))": "",
    r"export\s+default\s": "module.exports = ",
    r"export\s*\{[^}]*\}": "",
    r"export\s+(?=function|const|let|var|class|async)": "",
    r"import\s+(?:\*\s*as\s+)?([\w$]+|\{[^}]*\})\s*from\s*(\S+['\"])": r"const \1 = require(\2)",
}
_OTHERWISE_DEFINED = r"\bexports?\b|\b(function|const|let|var)\b[^=\n]*\b{name}\b|\b{name}\s*=[^=]"
_HEADER_ALONE = r"\b(function\s+{name}|{name}\s*=\s*function)\s*\([^()]*\)[\s;]*\Z"


def build(source: str, folder: Path, problem: Problem) -> Program:
    """Stage the source, with any `import` and `export` rewritten."""
    node = toolchain.node_command(folder)
    _require_callable(code_only(source), problem.function)
    plain = re.sub(r"\A#!", "//", source)
    staged = _without_module_syntax(plain)
    script = Script(path=folder / f"{STAGED}.js", source=staged, empty_statement=";{}")
    command = [*node, str(HERE / "harness.cjs"), str(script.path)]
    notes = [advice(scripts.EXPORT())] if staged != plain else []
    return Program(
        command=command,
        notes=notes,
        script=script,
        settings=call_settings(problem.function),
        explain_death=explain_full_heap,
    )


def _without_module_syntax(source: str) -> str:
    for pattern, replacement in _MODULE_SYNTAX.items():
        as_a_statement = rf"(?m)(?:^|(?<=[;}}]))[ \t]*{pattern}"
        source = re.sub(as_a_statement, partial(_keeping_lines, replacement), source)
    return source


def _keeping_lines(replacement: str, match: re.Match[str]) -> str:
    text = match.expand(replacement)
    return text + "\n" * (match[0].count("\n") - text.count("\n"))


def _require_callable(code: str, call: Call) -> None:
    """Name the faults that Node passes over, or describes as a missing bracket."""
    if header := re.search(_HEADER_ALONE.format(name=call.name), code):
        line = code.count("\n", 0, header.start()) + 1
        raise BuildError(finding(scripts.HINT_NO_BRACES(line=line)))
    found = signatures(code, call.name)
    if not found and not re.search(_OTHERWISE_DEFINED.format(name=call.name), code):
        raise BuildError(finding(words.NO_FUNCTION(call=str(call))))  # no mere script is run
    if not found or re.search(r"\barguments\b", code):
        return
    given = len(call.parameters)
    if all(len(each.parameters) < given and not each.is_open_ended for each in found):
        parameters = quote(f"{call.name}({', '.join(found[-1].names)})")
        raise BuildError(finding(scripts.WRONG_PARAMETERS(parameters=parameters, call=str(call))))


def explain_full_heap(outcome: Outcome, output: str) -> Outcome:
    """Tell running out of memory from any other death of Node."""
    full = re.search(r"out of memory|Fatal JavaScript invalid (size|array)", output)
    return Outcome(Ending.MEMORY) if full else outcome
