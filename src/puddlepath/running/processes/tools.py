"""Find a compiler or a runtime, and run it within generous limits."""

import os
import shutil
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from puddlepath.errors import ToolchainError
from puddlepath.messages import Message
from puddlepath.running.processes.child import Child

BUILD_CPU_SECONDS = 60
BUILD_SECONDS = 600  # on the wall clock, which a busy machine stretches
BUILD_MEMORY = 4 << 30
ENDLESS_BUILD = "error: the build did not end"
POLL = 0.5  # seconds between two looks at a build


def find_tool(*names: str, how_to_install: Message) -> str:
    """Return the first of these programs that is installed."""
    for name in names:
        if path := shutil.which(name):
            return os.path.abspath(path)
    raise ToolchainError(how_to_install())


def run_tool(
    command: Sequence[str], folder: Path, settings: Mapping[str, str] | None = None
) -> tuple[bool, str]:
    """Run a compiler, and return whether it succeeded and what it said."""
    deadline = time.monotonic() + BUILD_SECONDS
    with Child(command, folder, settings or {}, confined=False) as child:
        while (status := child.wait(POLL)) is None:
            seconds, memory = child.usage()
            if seconds > BUILD_CPU_SECONDS or memory > BUILD_MEMORY or time.monotonic() > deadline:
                return False, ENDLESS_BUILD
    return status == 0, child.complaints + child.printed
