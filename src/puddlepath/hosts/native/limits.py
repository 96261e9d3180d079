"""The limits that the kernel holds a process to, even while we are suspended.

Each lies above the one that we watch for ourselves, so that ours gives the verdict.
"""

import math
import sys
from collections.abc import Sequence
from typing import NamedTuple

from puddlepath.languages.toolbox import JUDGES_STACK, LARGEST_FILE

_BLOCK = 512  # bytes, the shell's unit for the size of a file
_LONGEST = 10**6  # seconds; a larger number would overflow on the way to the kernel


class Limits(NamedTuple):
    """What one process may take."""

    cpu_seconds: float
    memory: int | None  # bytes that it has asked for, whether or not it has used them
    stack: int | None = None  # bytes; None leaves it as it is

    @property
    def whole_seconds(self) -> int:
        """The CPU time, as the kernel takes it."""
        return math.ceil(min(self.cpu_seconds, _LONGEST))


def with_limits(command: Sequence[str], limits: Limits) -> list[str]:
    """Return a command that sets the limits and becomes this one. Windows has a job for that."""
    if sys.platform == "win32":
        return list(command)
    settings = [
        "-c 0",  # no core dump
        f"-S -t {limits.whole_seconds}",  # a signal that says why it was stopped
        f"-H -t {limits.whole_seconds + 1}",  # and one that it cannot ignore
        f"-f {LARGEST_FILE // _BLOCK}",
    ]
    if limits.memory:
        # Not -v, which also counts the gigabytes of addresses that Java and Node merely reserve.
        settings.append(f"-d {limits.memory >> 10}")
    if limits.stack:
        settings.append(f"-s {limits.stack >> 10}")
    # One that the user has set lower cannot be raised, and then serves as well.
    script = "".join(f"ulimit {setting} 2>/dev/null; " for setting in settings)
    # The shell reads none of the command's words as its own syntax.
    return ["/bin/sh", "-c", f'{script}exec "$@"', "sh", *command]


def largest_stack() -> int | None:
    """Return as much of a judge's stack as the system allows, or None if the linker decides."""
    if sys.platform == "win32":
        return None
    else:
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_STACK)
        return JUDGES_STACK if most == resource.RLIM_INFINITY else min(most, JUDGES_STACK)
