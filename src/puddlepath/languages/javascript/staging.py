"""Stage a JavaScript solution. A function runs as a sloppy-mode script, as on the judge."""

import re
import sys
from pathlib import Path

from puddlepath.checking.notes import advice, observation
from puddlepath.languages.build_errors import BuildError
from puddlepath.languages.program import STAGED, Staged
from puddlepath.languages.signatures import signatures
from puddlepath.languages.tokens import code_only, line_at, views_of
from puddlepath.messages import quote, scripts
from puddlepath.messages import running as words
from puddlepath.problems import Problem
from puddlepath.problems.problem import Call

FILE = f"{STAGED}.js"

_MODULE_SYNTAX = {  # and what a script says in its place
    r"export\s+default\s+(?=(async\s+)?(function\s+[\w$]|class\s))": "",
    r"export\s+default\s": "module.exports = ",
    r"export\s*\{[^}]*\}": "",
    r"export\s+(?=function|const|let|var|class|async)": "",
    r"import\s+(?:\*\s*as\s+)?([\w$]+|\{[^}]*\})\s*from\s*(\S+['\"])": r"const \1 = require(\2)",
}
_RENAMING = re.compile(r"(?<=\w)\s+as\s+")  # import { a as b }
_OTHERWISE_DEFINED = r"\bexports?\b|\b(function|const|let|var)\b[^=\n]*\b{name}\b|\b{name}\s*=[^=]"
_HEADER_ALONE = r"\b(function\s+{name}|{name}\s*=\s*function)\s*\([^()]*\)[\s;]*\Z"


def stage(source: str, problem: Problem) -> Staged:
    """Rewrite any `import` and `export` of a function, and any look at the system of a program."""
    if problem.call is None:
        return Staged(problem=problem, file=FILE, source=_as_on_linux(source))
    plain = re.sub(r"\A#!", "//", source)
    _require_callable(code_only(plain, "javascript"), problem.call)
    script = _without_module_syntax(plain)
    return Staged(
        problem=problem,
        file=FILE,
        source=script,
        notes=[advice(scripts.EXPORT())] if script != plain else [],
        harness=Path(__file__).with_name("harness.cjs"),
        empty_statement=";{}",
        restore_names=lambda text: text.partition(" Require stack:")[0],  # it lists our harness
    )


def _without_module_syntax(source: str) -> str:
    if not re.search(r"\b(import|export)\b", code_only(source, "javascript")):
        return source
    for pattern, replacement in _MODULE_SYNTAX.items():
        uncommented, code = views_of(source, "javascript")  # an import needs its string
        statements = re.finditer(rf"(?m)(?:^|(?<=[;}} \t])){pattern}", uncommented)
        for found in reversed(list(statements)):  # so that the earlier ones keep their places
            if not code[found.start()].isspace():  # else it stands in a string
                text = _RENAMING.sub(": ", found.expand(replacement))
                line_breaks = "\n" * (found[0].count("\n") - text.count("\n"))
                source = source[: found.start()] + text + line_breaks + source[found.end() :]
    return source


def _as_on_linux(source: str) -> str:
    """Many programs read a file of their own unless they find the judge's system."""
    if sys.platform != "linux":
        source = re.sub(r"(?<![\w.])process\.platform\b", '"linux"', source)
    if sys.platform == "win32":
        for descriptor, stream in enumerate(("stdin", "stdout", "stderr")):
            path = rf"""['"`]/dev/{stream}['"`]"""
            source = re.sub(rf"(?<=Stream\(){path}(?=\))", f"'', {{fd: {descriptor}}}", source)
            source = re.sub(path, str(descriptor), source)
    return source


def _require_callable(code: str, call: Call) -> None:
    """Name the faults that Node passes over, or describes as a missing bracket."""
    if header := re.search(_HEADER_ALONE.format(name=call.name), code):
        line = line_at(code, header.start())
        raise BuildError(observation(scripts.HINT_NO_BRACES(line=line)))
    found = signatures(code, call.name)
    if not found and not re.search(_OTHERWISE_DEFINED.format(name=call.name), code):
        raise BuildError(observation(words.NO_FUNCTION(call=str(call))))  # no mere script is run
    if not found or re.search(r"\barguments\b", code):
        return
    given = len(call.parameters)
    if all(len(each.parameters) < given and not each.is_open_ended for each in found):
        parameters = quote(f"{call.name}({', '.join(found[-1].parameters)})")
        raise BuildError(
            observation(scripts.WRONG_PARAMETERS(parameters=parameters, call=str(call)))
        )
