"""What a running solution can reach: its scratch folder, and none of the caller's variables.

On Linux, Landlock also refuses its writes outside the workspace, and its connections. Where the
system cannot, each language stops what it can by itself; see `needs_language_guard`.
"""

import os
import re
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import TypeVar

Started = TypeVar("Started")

# All that a runtime needs of the caller's environment: the locale, and where its libraries are.
_KEPT_VARIABLES = (
    *("LANG", "LC_ALL", "LC_CTYPE", "LOCPATH"),
    *("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "NODE_PATH", "SYSTEMROOT"),
)
_HOME_VARIABLES = ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA")
# Landlock lets a file's mode, owner and times be changed. These are the calls that do so.
_CHANGES_METADATA = re.compile(
    r"ch(mod|own)|utime|xattr|copy(mode|stat)|\btouch\b"
    r"|set(Readable|Writable|Executable|ReadOnly|LastModified|PosixFile|Owner|Attribute)"
)
_LANDLOCK_WITH_NETWORK = 4  # the version, in Linux 6.7, from which it refuses connections too


def bare_environment(scratch: Path) -> dict[str, str]:
    """Return the variables that a solution starts with."""
    kept = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
    return kept | dict.fromkeys(_HOME_VARIABLES, str(scratch)) | {"PATH": os.defpath}


def needs_language_guard(source: str = "") -> bool:
    """Tell whether the system would let a source do something that its runtime could refuse."""
    return _landlock_version() < _LANDLOCK_WITH_NETWORK or bool(_CHANGES_METADATA.search(source))


def start_confined(start: Callable[[], Started], workspace: Path) -> Started:
    """Call `start`, so that the process which it starts can write only in `workspace`."""
    if not _landlock_version():
        return start()

    def restrict_and_start() -> Started:
        _restrict_this_thread(workspace)
        return start()

    # Landlock binds the calling thread and its children for good, so that thread is a spare one.
    with ThreadPoolExecutor(1) as spare:
        return spare.submit(restrict_and_start).result()


@cache
def _landlock_version() -> int:
    """Return the version of the kernel's Landlock, or 0 if it has none that we may use."""
    if sys.platform != "linux":
        return 0
    else:
        import landlockpy

        try:
            return landlockpy.abi_version()
        except OSError:  # a container may forbid the call
            return 0


def _restrict_this_thread(workspace: Path) -> None:
    from landlockpy import AccessFS, Ruleset, Scope

    reading = AccessFS.READ_FILE | AccessFS.READ_DIR | AccessFS.EXECUTE
    other_processes = Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET
    with Ruleset(scoped=other_processes) as rules:  # all that is not allowed here is refused
        rules.allow_path("/", reading)
        rules.allow_path(workspace, rules.handled_fs)
        rules.allow_path(os.devnull, AccessFS.WRITE_FILE | AccessFS.TRUNCATE)
        rules.restrict()
