"""Runs a Python solution, in a new namespace for each case. See hosts/protocol.py."""

import ast
import builtins
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import accumulate, groupby
from time import process_time
from types import CodeType, FunctionType, ModuleType
from typing import Any

REPORTED = 113  # a forked case's status once it has sent its line; a solution may exit with 0
SLOW_LOAD = 0.001  # seconds; top-level code slower than a fork is run once, then forked
MANY_CASES = 10  # for fewer, it is not worth finding that out
MOST_PRINTS = 500
LONGEST_LINE = 500  # characters of one that is sent
LARGEST_NUMBER = 10**400  # its digits must fit that line
DIGITS_IN_A_BIT = 0.30103
USUAL_RECURSION_LIMIT = 1000
LAZY_ANNOTATIONS = 0x1000000  # the flag that `from __future__ import annotations` sets


class ReadsInput(BaseException):
    """Top-level code asked for input."""


class NoInput:
    """Stands in for standard input while top-level statements are tried."""

    def __getattr__(self, name: str) -> Any:
        return self

    def __call__(self, *arguments: object) -> Any:
        raise ReadsInput

    __iter__ = __call__


class EmptyInput(io.RawIOBase):
    """Stands in for standard input while cases run, and remembers a try at reading it."""

    was_read = False

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: object) -> int:
        EmptyInput.was_read = True
        return 0


def send(*words: object) -> None:
    line = " ".join(map(str, words))[:LONGEST_LINE].replace("\n", " ")
    os.write(results, line.encode("utf-8", "backslashreplace") + b"\n")


def muted_print(*values: object, **settings: Any) -> None:
    """Let the first prints through, then drop them, so that debug output is not "slow"."""
    global prints_left
    prints_left -= 1
    if prints_left > 0 or settings.get("file") not in (None, sys.__stdout__, sys.__stderr__):
        settings["flush"] = True
        real_print(*values, **settings)


def flush() -> None:
    for stream in streams:
        with suppress(ValueError, OSError):  # the solution has closed it
            stream.flush()


@contextmanager
def silence() -> Iterator[None]:
    """Drop what top-level code prints: it is not the solution's output on any case."""
    global prints_left
    allowed, prints_left = prints_left, 0
    for descriptor in outputs:
        os.dup2(nowhere, descriptor)
    try:
        yield
    finally:
        flush()
        for descriptor, original in outputs.items():
            os.dup2(original, descriptor)
        prints_left = allowed


def remove_folders() -> None:
    """Top-level code runs again for each case, and its `mkdir` must work each time."""
    for entry in os.scandir(scratch):
        if entry.is_dir(follow_symlinks=False):
            import shutil

            shutil.rmtree(entry.path, ignore_errors=True)


def fresh_namespace() -> dict[str, Any]:
    remove_folders()
    sys.setrecursionlimit(USUAL_RECURSION_LIMIT)
    module = sys.modules["solution"] = ModuleType("solution")
    module.__file__ = path
    exec(prelude, vars(module))  # first, so that the solution's own names replace the judge's
    return vars(module)


def describe(error: BaseException) -> tuple[str, int, str]:
    """Return the protocol's ending, the solution's innermost line, and the error's words."""
    line, frame = getattr(error, "lineno", None) or 0, error.__traceback__
    while frame:
        if frame.tb_frame.f_code.co_filename == path:
            line = frame.tb_lineno
        frame = frame.tb_next
    kind = {MemoryError: "memory", ReadsInput: "input"}.get(type(error), "error")
    message = error.msg if isinstance(error, SyntaxError) else error
    return kind, line, f"{type(error).__name__}: {message}"


def judge(result: Any) -> tuple[str, int, str]:
    """The same for a result. 4.0 and NumPy's 4 are numbers; True and an array of one are not."""
    with suppress(Exception):
        whole = "bool" not in type(result).__name__ and not hasattr(result, "__len__")
        if whole and int(result) == result and abs(result) < LARGEST_NUMBER:
            return "number", 0, str(int(result))
    if isinstance(result, int) and abs(result) >= LARGEST_NUMBER:  # too long for `repr`, maybe
        return "other", 0, f"(about 10^{result.bit_length() * DIGITS_IN_A_BIT:.0f})"
    return "other", 0, repr(result)


def try_statements() -> None:
    """Run the top-level statements one by one, saying which is under way."""
    lines = source.split("\n")
    starts = list(accumulate((len(text) + 1 for text in lines), initial=0))

    def offset(line: int, column: int) -> int:
        before = lines[line - 1].encode()[:column].decode()
        return starts[line - 1] + len(before)

    sys.stdin = builtins.input = NoInput()
    try:
        flags = compile(source, path, "exec").co_flags & LAZY_ANNOTATIONS
        namespace = fresh_namespace()
        for node in ast.parse(source).body:
            first = min([node.lineno] + [d.lineno for d in getattr(node, "decorator_list", [])])
            end = offset(node.end_lineno or first, node.end_col_offset or 0)
            send("statement", offset(first, node.col_offset), end)
            exec(compile(ast.Module([node], []), path, "exec", flags), namespace)
    except BaseException as error:
        kind, line, text = describe(error)
        send(kind, 0, line, text)
    else:
        send(*readiness(namespace))


def takes_self(value: Any) -> bool:
    function = getattr(value, "__wrapped__", value)
    return isinstance(function, FunctionType) and function.__code__.co_varnames[:1] == ("self",)


def owner_in(namespace: dict[str, Any]) -> Any:
    """Return the class that has the judge's method, or None if it is a plain function."""
    if not in_class:
        return None
    if hasattr(namespace.get("Solution"), name):
        return namespace["Solution"]
    if takes_self(namespace.get(name)):  # posts often show the methods without their class
        return type("Solution", (), {k: v for k, v in namespace.items() if takes_self(v)})
    owners = [v for v in namespace.values() if isinstance(v, type) and hasattr(v, name)]
    return owners[-1] if owners and name not in namespace else None


def function_in(namespace: dict[str, Any]) -> Any:
    owner = owner_in(namespace)
    return getattr(owner(), name) if owner else namespace.get(name)


def readiness(namespace: dict[str, Any]) -> tuple[object, ...]:
    """Say whether the solution can be called as the judge does, and else what it takes."""
    try:
        solution = function_in(namespace)
    except BaseException:
        return ("other",)  # its constructor fails, as the first case will show
    if not callable(solution):
        return ("missing",)
    function = getattr(solution, "__func__", solution)
    is_method = function is not solution
    given = len(takes) + 1 if is_method else len(takes)  # a method also gets its object
    if isinstance(function, FunctionType) and function.__code__.co_argcount == given:
        return ("other",)  # as nearly always, which spares the slow import below
    import inspect

    with suppress(ValueError):  # it has no signature to go by
        signature = inspect.signature(function, follow_wrapped=False)
        try:
            signature.bind(*range(given))
        except TypeError:
            return "missing", 0, 0, f"{name}({', '.join(signature.parameters)})"
    return ("other",)


def load(code: CodeType) -> dict[str, Any]:
    namespace = fresh_namespace()
    with silence():
        exec(code, namespace)
    return namespace


def arguments_for(m: int, n: int, number: int, *cells: int) -> list[object]:
    puddles = [list(cells[2 * i : 2 * i + 2]) for i in range(abs(number))]
    known: dict[str, object] = {"columns": m, "rows": n, "puddles": puddles}
    if "matrix" in takes:
        known["matrix"] = matrix = [[0] * m for _ in range(n)]
        for x, y in puddles:
            matrix[y - 1][x - 1] = 1
    return [known[parameter] for parameter in takes]


def run_case(code: CodeType, loaded: dict[str, Any] | None, case: str) -> None:
    _, *numbers = map(int, case.split())
    arguments = arguments_for(*numbers)
    started = process_time()
    try:
        namespace = loaded or load(code)
        started, EmptyInput.was_read = process_time(), False
        kind, line, text = judge(function_in(namespace)(*arguments))
    except BaseException as error:
        kind, line, text = describe(error)
        if EmptyInput.was_read and kind == "error":
            kind = "input"
    seconds = process_time() - started
    flush()
    send(kind, seconds, line, text)


def run_cases(cases: list[str]) -> None:
    """Give each case fresh globals: by loading the solution again or, if that is slow, a fork."""
    code = compile(source, path, "exec")
    may_fork = len(cases) >= MANY_CASES and hasattr(os, "fork")
    loaded = kept_if_slow_to_load(code) if may_fork else None
    for case in cases:
        send("begin")
        if loaded:
            run_in_a_fork(code, loaded, case)
        else:
            run_case(code, None, case)


def kept_if_slow_to_load(code: CodeType) -> dict[str, Any] | None:
    with suppress(BaseException):  # the first case will report it
        load(code)  # imports are slow only the first time
        started = process_time()
        namespace = load(code)
        if process_time() - started > SLOW_LOAD:
            return namespace
    return None


def run_in_a_fork(code: CodeType, loaded: dict[str, Any], case: str) -> None:
    if os.fork() == 0:
        run_case(code, loaded, case)
        os._exit(REPORTED)
    status = os.waitstatus_to_exitcode(os.wait()[1])
    if status != REPORTED:
        send("died", 0, 0, status)


def run_copies(cases: list[str]) -> None:
    """Run each case on the edited copy that it names."""
    copies = source.split("\0")
    for number, own_cases in groupby(cases, key=lambda case: int(case.split()[0])):
        try:
            code = compile(copies[number], path, "exec")
        except SyntaxError:
            code = compile("raise SyntaxError", path, "exec")
        for case in own_cases:
            send("begin")
            run_case(code, None, case)


def run_in_sequence(cases: list[str]) -> None:
    code = compile(source, path, "exec")
    loaded = load(code)
    for case in cases:
        send("begin")
        run_case(code, loaded, case)


if __name__ == "__main__":  # the functions above use the names that are set here
    path, case_file, result_file = sys.argv[1:]
    del sys.argv[1:]
    scratch = os.path.join(os.path.dirname(path), "scratch")
    name, *takes = os.environ["PUDDLEPATH_CALL"].split()
    in_class = bool(os.environ.get("PUDDLEPATH_IN_CLASS"))
    prelude = compile(os.environ.get("PUDDLEPATH_PRELUDE", ""), "<judge>", "exec")
    results = os.open(result_file, os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0))
    real_print, prints_left = print, MOST_PRINTS
    if not os.environ.get("PUDDLEPATH_UNMUTED"):
        builtins.print = muted_print
    sys.stdin = io.TextIOWrapper(io.BufferedReader(EmptyInput()))
    streams, nowhere = (sys.stdout, sys.stderr), os.open(os.devnull, os.O_WRONLY)
    outputs = {stream.fileno(): os.dup(stream.fileno()) for stream in streams}
    with open(path, encoding="utf-8") as file, open(case_file, encoding="ascii") as listed:
        source, all_cases = file.read(), listed.readlines()
    if os.environ.get("PUDDLEPATH_IN_SEQUENCE"):
        run_in_sequence(all_cases)
    elif "\0" in source:
        run_copies(all_cases)
    elif all_cases:
        run_cases(all_cases)
    else:
        try_statements()
    os._exit(0)
