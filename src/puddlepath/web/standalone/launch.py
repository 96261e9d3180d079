"""Run a harness as if it had a process of its own, in a Pyodide that outlives it."""

import builtins
import json
import os
import runpy
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from typing import Any, NoReturn

# Pyodide compiles a module as it imports it, which must not count against a solution's time.
USUAL_MODULES = ("ast", "collections", "copy", "functools", "heapq", "numbers", "pkgutil", "typing")


class Ended(BaseException):
    """`os._exit` was called, which would end all of Pyodide."""


def end(status: int) -> NoReturn:
    raise Ended(status)


@contextmanager
def restoring(names: Any) -> Iterator[None]:
    """Undo whatever is done to a mapping."""
    before = dict(names)
    try:
        yield
    finally:
        added = names.keys() - before.keys()
        names.update(before)
        for name in added:
            del names[name]


def launch(job_as_json: str) -> int:
    """Run a harness to its end, and return its exit status."""
    job = json.loads(job_as_json)
    os.chdir(job["cwd"])
    first_free = os.dup(0)
    os.close(first_free)
    with ExitStack() as cleanup:
        cleanup.callback(os.closerange, first_free, first_free + 64)
        for names in os.environ, vars(os), vars(sys), vars(builtins):
            cleanup.enter_context(restoring(names))
        cleanup.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        os.environ.update(job["env"])
        vars(os).update(_exit=end)
        vars(os).pop("fork", None)
        sys.argv = job["argv"]
        # New streams, since a solution may close them.
        sys.stdin = open(os.devnull, encoding="utf-8")  # noqa: SIM115
        sys.stdout, sys.stderr = (open(n, "w", encoding="utf-8", closefd=False) for n in (1, 2))  # noqa: SIM115
        vars(sys).update(__stdout__=sys.stdout, __stderr__=sys.stderr)
        try:
            with suppress(Ended, BrokenPipeError):  # a broken pipe ends it between two cases
                runpy.run_path(sys.argv[0], run_name="__main__")
        except BaseException:
            return 1
    return 0


for module in USUAL_MODULES:
    import_module(module)
