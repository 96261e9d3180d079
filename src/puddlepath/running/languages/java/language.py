"""Java. The staged copy is ASCII-named and has no package, so any locale can build it."""

import re
from pathlib import Path

from puddlepath.checking.notes import advice
from puddlepath.checking.outcome import Cause
from puddlepath.checking.solution import Traits
from puddlepath.errors import ToolchainError
from puddlepath.messages import printable
from puddlepath.messages import running as words
from puddlepath.running.braces import blank_out, code_only, without_main
from puddlepath.running.build_errors import Hints, from_compiler
from puddlepath.running.language import Language
from puddlepath.running.process import run_tool
from puddlepath.running.program import HEAP_MIB, STAGED, Program, find_tool

HERE = Path(__file__).parent

_QUICK = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Duser.language=en"]
_UTF8 = [f"-D{stream}.encoding=UTF-8" for stream in ("file", "stdout", "stderr")]
_TEST_PACKAGES = r"org\.(?:junit|assertj|hamcrest)"
_IN_JAVA_UTIL = r"\w*(List|Map|Set|Queue|Deque)|Arrays|Stack|Collections"
_HINTS: Hints = {
    rf"package {_TEST_PACKAGES}": words.HINT_JUNIT,
    rf"package (?!{_TEST_PACKAGES})(?P<name>[\w.]+) does not exist": words.HINT_PACKAGE,
    rf"symbol: +\w+ (?P<name>{_IN_JAVA_UTIL})\b": words.HINT_IMPORT,
    r"lossy conversion": words.HINT_LOSSY,
    r"missing return": words.HINT_RETURN,
    r"';' expected": words.HINT_SEMICOLON,
    r"reached end of file": words.HINT_BRACKET,
    r"illegal character": words.HINT_PASTED,
}


def build(source: str, folder: Path) -> Program:
    """Compile the source beside the harness."""
    javac = find_tool("javac", how_to_install=words.INSTALL_JAVA)
    java = find_tool(str(Path(javac).with_name("java")), "java", how_to_install=words.INSTALL_JAVA)
    source, notes = without_main(source, r"\bvoid\s+main\s*\((?=\s*(final\s+)?String)")
    code = code_only(source)
    types = re.findall(r"\b(?:class|interface|enum|record)\s+([\w$]+)", code)
    before, named, _ = code.partition("class Solution")
    if re.search(r"\bpackage\s", code) or not named or before.count("{") > before.count("}"):
        notes.append(advice(words.JAVA_SHAPE()))
    for match in re.finditer(
        r"\bpackage\s[^;]*;|\bpublic(?=\s+(\w+\s+)?(class|interface|enum|record)\s)", code
    ):
        source = blank_out(source, *match.span())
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
    paths = ["-cp", str(classes), "-d", str(classes), str(staged), str(HERE / "Harness.java")]
    built, output = run_tool([javac, *(f"-J{o}" for o in _QUICK + _UTF8), *options, *paths], folder)
    if not built and f"{STAGED}.java" not in output:  # such as macOS's stub, with no JDK behind it
        raise ToolchainError(words.BROKEN(tool="javac", cause=printable(output[:300])))
    if not built:
        raise from_compiler(restore_names(output.replace(str(staged), staged.name)), _HINTS)
    limits = [f"-Xmx{HEAP_MIB}m", "-XX:-OmitStackTraceInFastThrow"]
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
    return Program(command=command, notes=notes, restore_names=restore_names)


JAVA = Language(
    id="java",
    suffixes=(".java",),
    build=build,
    causes={
        r"^null$": Cause.NO_RETURN,
        r"^NaN$": Cause.NOT_A_NUMBER,
        r"OutOfBoundsException": Cause.BAD_INDEX,
        r"ArithmeticException.* by zero": Cause.DIVISION_BY_ZERO,
        r"StackOverflowError": Cause.ENDLESS_RECURSION,
        r"NoSuchElementException: No line": Cause.READS_INPUT,
    },
    traits=Traits(),
)
