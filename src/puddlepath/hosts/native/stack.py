"""Give a program as large a stack as its judge would."""

import sys
from collections.abc import Sequence

from puddlepath.languages.toolbox import JUDGES_STACK


def largest_stack() -> int | None:
    """Return the bytes of stack that `with_large_stack` gives. On Windows, the linker decides."""
    if sys.platform == "win32":
        return None
    else:
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_STACK)
        return JUDGES_STACK if most == resource.RLIM_INFINITY else min(most, JUDGES_STACK)


def with_large_stack(command: Sequence[str]) -> list[str]:
    """Return a command that becomes this one, with a judge's stack and no core dump."""
    stack = largest_stack()
    if stack is None:
        return list(command)
    # The shell only sets the limits. It reads none of the command's words as its own syntax.
    return ["/bin/sh", "-c", f'ulimit -s {stack >> 10}; ulimit -c 0; exec "$@"', "sh", *command]
