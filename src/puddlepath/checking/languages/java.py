"""Java. The staged copy is ASCII-named and has no package, so any locale can build it."""

import re
from pathlib import Path

from puddlepath.checking.languages.program import (
    HARNESSES,
    MEMORY_LIMIT,
    STAGED,
    BuildError,
    Program,
    blanked,
    code_only,
    find_tool,
    without_main,
)
from puddlepath.checking.process import run_tool
from puddlepath.errors import ToolchainError
from puddlepath.messages import printable, say

_QUICK = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Duser.language=en"]
_UTF8 = [f"-D{stream}.encoding=UTF-8" for stream in ("file", "stdout", "stderr")]
_HINTS = {
    r"package org\.(junit|assertj|hamcrest)": "junit",
    r"package (?!org\.(?:junit|assertj|hamcrest))(?P<name>[\w.]+) does not exist": "package",
    r"symbol: +\w+ (?P<name>\w*(List|Map|Set|Queue|Deque)|Arrays|Stack|Collections)\b": "import",
    r"lossy conversion": "lossy",
    r"missing return": "return",
    r"';' expected": "semicolon",
    r"reached end of file": "bracket",
    r"illegal character": "pasted",
}


def build(source: str, folder: Path) -> Program:
    """Compile the source beside the harness."""
    javac = find_tool("java", "javac")
    java = find_tool("java", str(Path(javac).with_name("java")), "java")
    source, notes = without_main(source, r"\bvoid\s+main\s*\((?=\s*(final\s+)?String)")
    code = code_only(source)
    types = re.findall(r"\b(?:class|interface|enum|record)\s+([\w$]+)", code)
    before, named, _ = code.partition("class Solution")
    if re.search(r"\bpackage\s", code) or not named or before.count("{") > before.count("}"):
        notes.append(say("checking.java-shape"))
    for match in re.finditer(
        r"\bpackage\s[^;]*;|\bpublic(?=\s+(\w+\s+)?(class|interface|enum|record)\s)", code
    ):
        source = source[: match.start()] + blanked(match[0]) + source[match.end() :]
    aliases = {name: f"Renamed{i}_" for i, name in enumerate(types) if not name.isascii()}
    for name, alias in aliases.items():
        source = re.sub(rf"(?<![\w$]){re.escape(name)}(?![\w$])", alias, source)

    def restore_names(text: str) -> str:
        for name, alias in aliases.items():
            text = text.replace(alias, name)
        return text

    staged, classes = folder / f"{STAGED}.java", folder / "classes"
    staged.write_text(source, "utf-8")
    classes.mkdir()
    options = ["-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline"]
    paths = ["-cp", str(classes), "-d", str(classes), str(staged), str(HARNESSES / "Harness.java")]
    built, output = run_tool([javac, *(f"-J{o}" for o in _QUICK + _UTF8), *options, *paths], folder)
    if not built and f"{STAGED}.java" not in output:  # such as macOS's stub, with no JDK behind it
        raise ToolchainError(say("checking.broken", tool="javac", cause=printable(output[:300])))
    if not built:
        raise BuildError.from_compiler(
            restore_names(output.replace(str(staged), staged.name)), _HINTS
        )
    limits = [f"-Xmx{MEMORY_LIMIT >> 20}m", "-XX:-OmitStackTraceInFastThrow"]
    command = [
        java,
        *_QUICK,
        *_UTF8,
        *limits,
        "-cp",
        str(classes),
        "puddlepath.Harness",
        str(classes),
    ]
    return Program(command, notes, restore_names=restore_names)
