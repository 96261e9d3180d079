"""`check --run`: a program in any language, started by the user's own command."""

import os
import shlex
import shutil
import sys
from dataclasses import replace

from puddlepath.checking.report import Report
from puddlepath.checking.requests import Manner, Request
from puddlepath.checking.solution import Solution
from puddlepath.errors import InputError
from puddlepath.languages.language import Language
from puddlepath.languages.program import KERNELS_MEMORY_LIMIT, STAGED, Program, Staged
from puddlepath.languages.toolbox import JUDGES_STACK, installed
from puddlepath.messages import programs as words
from puddlepath.messages import quote
from puddlepath.problems import PROBLEMS
from puddlepath.problems.plain_input import as_a_program
from puddlepath.running.check import build_and_examine, native_host
from puddlepath.running.our_faults import never_a_verdict
from puddlepath.running.runner import Runner
from puddlepath.submission.settings import Settings

WINDOWS = sys.platform == "win32"
MOST_THREADS = 8
_SHELL_OPERATORS = ("<", ">", ">>", "2>", "2>&1", "|", "||", "&", "&&", ";")
_HEAD = 512  # bytes, in which any binary has a zero


def check_command(command: str, settings: Settings) -> Report:
    """Check whatever the command starts, as a language that has no source and nothing to build."""
    if settings.problem_asked is None:
        raise InputError(words.RUN_NEEDS_PROBLEM(ids=", ".join(each.id for each in PROBLEMS)))
    settings = replace(settings, problem=as_a_program(settings.problem))
    name, *arguments = split(command)
    program = Program(
        command=[_executable(name), *arguments],
        users_folder=os.getcwd(),
        limits_its_heap=True,  # it may be Java, for all we know
        # Or Node, which starts several threads, each with a stack as large as a judge's.
        most_memory=KERNELS_MEMORY_LIMIT + MOST_THREADS * JUDGES_STACK,
    )
    with never_a_verdict():
        language = _as_a_language(program)
        if not _starts(language, settings):
            # A sanitizer or a large JVM asks for far more memory than it will ever use.
            unlimited = _as_a_language(replace(program, most_memory=None))
            language = unlimited if _starts(unlimited, settings) else language
        solution = Solution(file=command, source="", language="", traits=language.traits)
        report = build_and_examine(solution, language, settings, native_host())
    return replace(report, language=None)


def _as_a_language(program: Program) -> Language:
    return Language(
        id="",
        label="",
        suffixes=(),
        signs="",
        reads_input="",
        stage=lambda source, problem: Staged(problem=problem, file=STAGED, source=source),
        build=lambda staged, tools: program,
    )


def _starts(language: Language, settings: Settings) -> bool:
    """Tell whether it gets through the smallest input without a crash."""
    case = settings.problem.suite.small[0]
    with Runner(native_host(), language, "", settings.problem, settings.time_limit) as runner:
        outcome = runner.answer(Request([case], Manner.ALONE)).results[case]
    return outcome.returned or outcome.exhausted


def split(command: str) -> list[str]:
    """Split a command into words, as this system's shell would."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if WINDOWS:
        lexer.escape = ""  # a backslash there parts folders
    try:
        parts = [os.path.expanduser(part) for part in lexer]
    except ValueError:
        raise InputError(words.OPEN_QUOTE(command=quote(command))) from None
    if not parts:
        raise InputError(words.EMPTY_COMMAND())
    for part in parts:
        if part in _SHELL_OPERATORS:
            raise InputError(words.NO_SHELL(operator=part))
    return parts


def _executable(name: str) -> str:
    on_the_path = None if os.path.dirname(name) else installed(name)
    path = on_the_path or shutil.which(name) or (shutil.which(f"{name}.exe") if WINDOWS else None)
    if path and not _needs_an_interpreter(path):
        return os.path.abspath(path)
    if path or os.path.isfile(name):
        raise InputError(words.NOT_EXECUTABLE(name=quote(name)))
    raise InputError(words.NO_COMMAND(name=quote(name)))


def _needs_an_interpreter(path: str) -> bool:
    if WINDOWS:
        return not path.lower().endswith((".exe", ".com", ".bat", ".cmd"))
    if not os.access(path, os.R_OK):
        return False
    with open(path, "rb") as file:
        head = file.read(_HEAD)
    return not head.startswith(b"#!") and b"\0" not in head
