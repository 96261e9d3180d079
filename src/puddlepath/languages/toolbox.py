"""What a host lends a language while it builds, and the errors that are no solution's fault."""

import os
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Protocol

from puddlepath.errors import ToolchainError
from puddlepath.messages import Message, printable
from puddlepath.messages import running as words
from puddlepath.private_paths import without_paths

ENDLESS_BUILD = "error: the build did not end"
JUDGES_STACK = 256 << 20  # bytes
LARGEST_FILE = 256 << 20  # bytes that a solution may write to one
LONGEST_CAUSE = 300  # characters of a broken tool's own words


class Toolbox(Protocol):
    """A workspace, and the means to run a compiler in it."""

    folder: Path  # it holds the staged file, and the folder "scratch" in which commands start
    needs_guard: bool  # the system does not confine a solution, so its runtime should
    largest_stack: int | None  # the bytes that a program gets; None if the linker decides

    def run(
        self, command: Sequence[str], environment: Mapping[str, str] | None = None
    ) -> tuple[bool, str]:
        """Run a tool, and return whether it succeeded and what it said, or ENDLESS_BUILD."""

    def fetch_or_make(
        self, folder: Path, ingredients: Iterable[str | Path], make: Callable[[], None]
    ) -> None:
        """Fill a new `folder` as `make` does, from the cache if the same ingredients made it."""

    def link_or_make(
        self, file: Path, ingredients: Iterable[str | Path], make: Callable[[], bool]
    ) -> bool:
        """The same for a large file that a build can do without. Tell whether it is there."""


def find_tool(*names: str, how_to_install: Message) -> str:
    """Return the first of these programs that is installed."""
    for name in names:
        if path := installed(name):
            return path
    raise ToolchainError(how_to_install())


def installed(name: str) -> str | None:
    """Find a program on the PATH. `shutil.which` would take a learner's own node.js on Windows."""
    folders = [folder.strip('"') for folder in os.get_exec_path()]
    suffixes = (".exe", ".cmd", ".bat") if sys.platform == "win32" else ("",)
    for folder in filter(os.path.isabs, folders):  # any other is the current folder, or in it
        for path in (os.path.join(folder, name + suffix) for suffix in suffixes):
            if os.path.isfile(path) and os.access(path, os.X_OK):
                return path
    return None


def of_another_version(tool: str, said: str) -> ToolchainError:
    """Return the error for code that may be right for the judge's version of a tool."""
    cause = printable(" ".join(without_paths(said).split())[:LONGEST_CAUSE])
    return ToolchainError(words.ANOTHER_VERSION(tool=tool, cause=cause))


def broken(tool: str, said: str) -> ToolchainError:
    """Return the error for a tool that fails through no fault of the solution."""
    cause = printable(" ".join(without_paths(said).split())[:LONGEST_CAUSE])
    name = printable(os.path.basename(tool))
    if sys.platform != "win32" and sys.platform != "emscripten":
        import resource

        limit, _ = resource.getrlimit(resource.RLIMIT_AS)  # what `ulimit -v` allows
        if limit != resource.RLIM_INFINITY:
            return ToolchainError(words.NO_ROOM(tool=name, mib=limit >> 20, cause=cause))
    return ToolchainError(words.BROKEN(tool=name, cause=cause))
