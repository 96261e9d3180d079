"""A Java method. Its classes are compiled apart from the harness, which loads them afresh."""

from pathlib import Path

from puddlepath.messages import running as words
from puddlepath.problems import Problem
from puddlepath.running.build_errors import Hints, from_compiler
from puddlepath.running.languages.java.staging import Staged, stage
from puddlepath.running.languages.java.toolchain import (
    JVM_SETTINGS,
    OURS,
    Jdk,
    prepare,
)
from puddlepath.running.processes.toolchain_errors import broken
from puddlepath.running.program import STAGED, Program
from puddlepath.running.protocol import call_settings

CLASSES = "../classes"
_KEEP_LINES = "-XX:-OmitStackTraceInFastThrow"  # even in an exception thrown many times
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


def build(source: str, folder: Path, problem: Problem) -> Program:
    """Compile a staged copy of the source."""
    jdk, staged = prepare(folder), stage(source, problem)
    compile_classes(jdk, staged)
    return Program(
        command=jdk.command(_KEEP_LINES, "-cp", OURS, "puddlepath.Harness", CLASSES),
        settings=JVM_SETTINGS | call_settings(problem.function),
        notes=staged.notes,
        restore_names=staged.restore_names,
    )


def compile_classes(jdk: Jdk, staged: Staged) -> None:
    """Compile the source into CLASSES, or raise BuildError."""
    file = f"{STAGED}.java"
    (jdk.folder / file).write_text(staged.source, "utf-8")
    (jdk.folder / Path(CLASSES).name).mkdir()
    built, output = jdk.compile("-cp", CLASSES, "-d", CLASSES, f"../{file}")
    if not built and file not in output:
        raise broken("javac", output)
    if not built:
        raise from_compiler(staged.restore_names(output), _HINTS)
