"""A Java program that reads standard input, whatever its class is called."""

import re
from dataclasses import replace
from pathlib import Path

from puddlepath.checking.notes import finding
from puddlepath.checking.outcome import Ending, Outcome
from puddlepath.messages import programs as words
from puddlepath.problems import Problem
from puddlepath.running.braces import closing_brace, code_only
from puddlepath.running.build_errors import BuildError
from puddlepath.running.languages.java.function import CLASSES, compile_classes
from puddlepath.running.languages.java.staging import MAIN, TYPE, portable
from puddlepath.running.languages.java.toolchain import (
    GUARD_WARNING,
    JVM_SETTINGS,
    QUICK_COMPILER_ONLY,
    prepare,
)
from puddlepath.running.program import STAGED, Program

_STACK = "-Xss64m"
_QUIET = "-XX:-PrintWarnings"  # or they would pass for what the program printed
_UNCAUGHT = r'Exception in thread ".*?" '
_ERROR = re.compile(rf"(?:{_UNCAUGHT}|Caused by: )(?:java\.\w+\.)?(.*)")
_PLACE = re.compile(rf"\({STAGED}\.java:(\d+)\)")
_TYPE_HEADER = re.compile(rf"(?<!\.)\b{TYPE}\s+([\w$]+)[^{{;=]*\{{")


def build(source: str, folder: Path, problem: Problem) -> Program:
    """Compile a staged copy of the source."""
    jdk, staged = prepare(folder), portable(source, [])
    compile_classes(jdk, staged)
    properties = ["-DONLINE_JUDGE=true"] if problem.judge.defines_online_judge else []
    start = [_STACK, _QUIET, *properties, "-cp", CLASSES, _main_class(code_only(staged.source))]
    quick_to_start = Program(
        command=jdk.command(*start),
        settings=JVM_SETTINGS,
        restore_names=staged.restore_names,
        noise=GUARD_WARNING,
        last_words=_UNCAUGHT,
        explain_death=_explain_death,
    )
    optimising = [word for word in quick_to_start.command if word != QUICK_COMPILER_ONLY]
    quick_to_run = replace(quick_to_start, command=optimising)
    return replace(quick_to_start, unchecked=lambda: quick_to_run)


def _main_class(code: str) -> str:
    """Name the class to start: Main if that has a main, and else the outermost that has one."""
    bodies = [
        (header[1], range(header.end(), closing_brace(code, header.end()) or len(code)))
        for header in _TYPE_HEADER.finditer(code)
    ]
    nestings = [
        [name for name, body in bodies if main.start() in body] for main in re.finditer(MAIN, code)
    ]
    if not any(nestings):
        raise BuildError(finding(words.NO_MAIN()))
    return "$".join(min(nestings, key=lambda names: (names != ["Main"], len(names))))


def _explain_death(outcome: Outcome, complaints: str) -> Outcome:
    errors = list(_ERROR.finditer(complaints))
    if not errors:
        return outcome
    error = errors[-1]  # the first cause
    if error[1].startswith("OutOfMemoryError"):
        return Outcome(Ending.MEMORY)
    place, text = _PLACE.search(complaints, error.end()), error[1]
    if text == "NoSuchElementException" and "Scanner.throwFor" in complaints:
        text += ": No line found"  # which Scanner says only of nextLine
    return replace(outcome, ending=Ending.ERROR, text=text, line=int(place[1]) if place else 0)
