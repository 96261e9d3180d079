"""Compile a Java solution, and read its crashes. The harness loads a method's classes afresh."""

import re
from dataclasses import replace
from pathlib import Path

from puddlepath.checking.notes import observation
from puddlepath.checking.outcome import Ending, Outcome
from puddlepath.errors import ToolchainError
from puddlepath.languages.build_errors import BuildError, Hints, from_compiler
from puddlepath.languages.java import toolchain
from puddlepath.languages.java.staging import TYPE
from puddlepath.languages.java.toolchain import HARNESS_FOLDER, JVM_ENVIRONMENT, Jdk
from puddlepath.languages.program import STAGED, Program, Staged, heap_mib
from puddlepath.languages.tokens import closing_brace, code_only
from puddlepath.languages.toolbox import Toolbox, broken
from puddlepath.messages import programs
from puddlepath.messages import running as words

CLASSES = "../classes"
_COMPILED_COPY = re.compile(r"(?m)^compiled .*copy(\d+)\.java")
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

# A version -> what an older javac says, or quotes, of code that is written for it.
_NEWER_JAVA = {
    17: r'''symbol: +method|\b(var|record|yield|sealed|instanceof)\b|->|"""''',
    21: r"preview feature|symbol: +method ((get|add|remove)(First|Last)|reversed|ceilDiv|clamp)\(",
}

_ANY_MAIN_FROM = 25  # the version that starts one without `static`, arguments or even a class
_MAIN = r"\bvoid\s+main\s*\((?=\s*(\)|(final\s+)?String))"
_CLASSIC_MAIN = r"\bstatic\s+(\w+\s+){0,3}void\s+main\s*\((?=\s*(final\s+)?String)"
_STACK = "-Xss64m"
_UNCAUGHT = r'Exception in thread ".*?" '
_ERROR = re.compile(rf"(?:{_UNCAUGHT}|Caused by: )(?:java\.\w+\.)?(.*)")
_PLACE = re.compile(rf"\({STAGED}\.java:(\d+)\)")
_TYPE_HEADER = re.compile(rf"(?<!\.)\b{TYPE}\s+([\w$]+)[^{{;=]*\{{")


def build(staged: Staged, tools: Toolbox) -> Program:
    """Compile the staged source into CLASSES."""
    jdk = toolchain.prepare(tools)
    if staged.problem.call is None and jdk.version < _ANY_MAIN_FROM:
        code = code_only(staged.source, "java")
        if re.search(_MAIN, code) and not re.search(_CLASSIC_MAIN, code):
            raise ToolchainError(words.NEEDS_JAVA_25(version=jdk.version))
    (tools.folder / Path(CLASSES).name).mkdir()
    built, output = jdk.compile("-cp", CLASSES, "-d", CLASSES, f"../{staged.file}")
    if not built and staged.file not in output:
        raise broken("javac", output)
    if not built:
        error = from_compiler(staged.restore_names(output), _HINTS)
        _require_recent_jdk(jdk.version, staged.problem.judge.reported_java, error.output)
        raise error
    if staged.problem.call is None:
        return _whole_program(jdk, staged)
    return _through_the_harness(jdk)


def _require_recent_jdk(version: int, judges: int, errors: str) -> None:
    """Give no verdict if javac's errors may only be for being older than the judge's."""
    for since, pattern in _NEWER_JAVA.items():
        if version < min(since, judges) and re.search(pattern, errors):
            first = errors.partition("\n")[0].replace(f"{STAGED}.java:", "line ")
            raise ToolchainError(words.OLD_JDK(version=version, wanted=judges, cause=first))


def build_copies(staged: Staged, tools: Toolbox) -> Program:
    """Compile each copy in a package of its own, with one javac for all."""
    jdk = toolchain.prepare(tools)
    (tools.folder / Path(CLASSES).name).mkdir()
    for number, copy in enumerate(staged.copies):
        (tools.folder / f"copy{number}.java").write_text(f"package copy{number}; {copy}", "utf-8")
    files = [f"../copy{number}.java" for number in range(len(staged.copies))]
    said = jdk.compile_copies("-cp", CLASSES, "-d", CLASSES, *files)
    built = list(map(int, _COMPILED_COPY.findall(said)))
    if not built:
        raise BuildError(output=said)
    if staged.problem.call:
        return _through_the_harness(jdk)
    program = _whole_program(jdk, staged)
    *start, main = program.command
    copies = {n: replace(program, command=[*start, f"copy{n}.{main}"]) for n in built}
    return replace(program, for_copy=copies.get)


def _through_the_harness(jdk: Jdk) -> Program:
    command = jdk.command(_KEEP_LINES, "-cp", HARNESS_FOLDER, "puddlepath.Harness", CLASSES)
    return Program(command=command, environment=JVM_ENVIRONMENT)


def _whole_program(jdk: Jdk, staged: Staged) -> Program:
    properties = ["-DONLINE_JUDGE=true"] if staged.problem.judge.defines_online_judge else []
    main = _main_class(code_only(staged.source, "java"))
    heap = f"-Xmx{heap_mib(staged.problem)}m"
    quick_to_start = Program(
        command=jdk.command(_STACK, heap, *properties, "-cp", CLASSES, main),
        environment=JVM_ENVIRONMENT,
        limits_its_heap=True,
        noise=toolchain.GUARD_WARNING,
        crash_start=_UNCAUGHT,
        explain_crash=_explain_crash,
    )
    optimising = [word for word in quick_to_start.command if word != toolchain.QUICK_COMPILER_ONLY]
    quick_to_run = replace(quick_to_start, command=optimising)
    return replace(quick_to_start, unchecked=lambda: quick_to_run)


def _main_class(code: str) -> str:
    """Name the class to start: Main if that has a main, and else the outermost that has one."""
    bodies = [
        (header[1], range(header.end(), closing_brace(code, header.end()) or len(code)))
        for header in _TYPE_HEADER.finditer(code)
    ]
    mains = list(re.finditer(_CLASSIC_MAIN, code)) or list(re.finditer(_MAIN, code))
    nestings = [[name for name, body in bodies if main.start() in body] for main in mains]
    if not nestings:
        raise BuildError(observation(programs.NO_MAIN()))
    if not any(nestings):  # a file without a class is given one of its own name
        return STAGED
    return "$".join(min(nestings, key=lambda names: (names != ["Main"], len(names))))


def _explain_crash(outcome: Outcome, stderr: str) -> Outcome:
    errors = list(_ERROR.finditer(stderr))
    if not errors:
        return outcome
    error = errors[-1]  # the first cause
    if error[1].startswith("OutOfMemoryError"):
        return Outcome(Ending.MEMORY)
    place, text = _PLACE.search(stderr, error.end()), error[1]
    if text == "NoSuchElementException" and "Scanner.throwFor" in stderr:
        text += ": No line found"  # which Scanner says only of nextLine
    return replace(outcome, ending=Ending.ERROR, text=text, line=int(place[1]) if place else 0)
