"""JavaScript, run by Node as a sloppy-mode script, as the judge does."""

import re
from pathlib import Path

from puddlepath.checking.notes import advice
from puddlepath.checking.outcome import Cause, Ending, Outcome
from puddlepath.checking.solution import Traits
from puddlepath.messages import running as words
from puddlepath.messages import scripts
from puddlepath.running.language import Language
from puddlepath.running.program import HEAP_MIB, STAGED, Program, find_tool
from puddlepath.running.script import Script

HERE = Path(__file__).parent

_MODULE_SYNTAX = {  # and what a script says in its place
    r"export\s+default\s+(?=(async\s+)?(function\s+[\w$]|class\s))": "",
    r"export\s+default\s": "module.exports = ",
    r"export\s*\{[^}]*\}": "",
    r"export\s+(?=function|const|let|var|class|async)": "",
    r"import\s+(?:\*\s*as\s+)?([\w$]+|\{[^}]*\})\s*from\s*(\S+['\"])": r"const \1 = require(\2)",
}


def build(source: str, folder: Path) -> Program:
    """Stage the source, with any `import` and `export` rewritten."""
    node = find_tool("node", "nodejs", how_to_install=words.INSTALL_JAVASCRIPT)
    staged = plain = re.sub(r"\A#!", "//", source)
    for pattern, replacement in _MODULE_SYNTAX.items():

        def rewrite(match: re.Match[str], replacement: str = replacement) -> str:
            text = match.expand(replacement)
            return text + "\n" * (match[0].count("\n") - text.count("\n"))

        staged = re.sub(rf"(?m)(?:^|(?<=[;}}]))[ \t]*{pattern}", rewrite, staged)
    script = Script(path=folder / f"{STAGED}.js", source=staged, empty_statement=";{}")
    heap = f"--max-old-space-size={HEAP_MIB}"
    command = [node, heap, str(HERE / "harness.cjs"), str(script.path)]
    notes = [advice(scripts.EXPORT())] if staged != plain else []
    return Program(command=command, notes=notes, script=script, explain_death=_explain_death)


def _explain_death(outcome: Outcome, output: str) -> Outcome:
    full = re.search(r"out of memory|Fatal JavaScript invalid (size|array)", output)
    return Outcome(Ending.MEMORY) if full else outcome


JAVASCRIPT = Language(
    id="javascript",
    suffixes=(".js",),
    build=build,
    causes={
        r"^undefined$": Cause.NO_RETURN,
        r"^NaN$": Cause.NOT_A_NUMBER,
        r"propert.* of undefined": Cause.BAD_INDEX,
        r"Division by zero": Cause.DIVISION_BY_ZERO,
        r"Maximum call stack": Cause.ENDLESS_RECURSION,
        r"process\.exit\(": Cause.EXIT,
    },
    traits=Traits(only_floats=True),
)
