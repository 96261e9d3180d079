"""JavaScript, run by Node as a sloppy-mode script, as the judge does."""

import re
from pathlib import Path

from puddlepath.checking.languages.program import (
    HARNESSES,
    MEMORY_LIMIT,
    STAGED,
    Program,
    Script,
    find_tool,
)
from puddlepath.checking.outcome import Outcome
from puddlepath.messages import say

_MODULE_SYNTAX = {  # and what a script says in its place
    r"export\s+default\s+(?=(async\s+)?(function\s+[\w$]|class\s))": "",
    r"export\s+default\s": "module.exports = ",
    r"export\s*\{[^}]*\}": "",
    r"export\s+(?=function|const|let|var|class|async)": "",
    r"import\s+(?:\*\s*as\s+)?([\w$]+|\{[^}]*\})\s*from\s*(\S+['\"])": r"const \1 = require(\2)",
}


def build(source: str, folder: Path) -> Program:
    """Stage the source, with any `import` and `export` rewritten."""
    node = find_tool("javascript", "node", "nodejs")
    staged = plain = re.sub(r"\A#!", "//", source)
    for pattern, replacement in _MODULE_SYNTAX.items():

        def rewrite(match: re.Match[str], replacement: str = replacement) -> str:
            text = match.expand(replacement)
            return text + "\n" * (match[0].count("\n") - text.count("\n"))

        staged = re.sub(rf"(?m)(?:^|(?<=[;}}]))[ \t]*{pattern}", rewrite, staged)
    script = Script(folder / f"{STAGED}.js", staged, (";", ""))
    heap = f"--max-old-space-size={MEMORY_LIMIT >> 20}"
    command = [node, heap, str(HARNESSES / "harness.cjs"), str(script.path)]
    notes = [say("checking.export")] if staged != plain else []
    return Program(command, notes, script, explain_crash=_explain_crash)


def _explain_crash(outcome: Outcome, output: str) -> Outcome:
    full = re.search(r"out of memory|Fatal JavaScript invalid (size|array)", output)
    return Outcome("memory") if full else outcome
