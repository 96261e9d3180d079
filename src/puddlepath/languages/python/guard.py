"""Runs a script, and refuses what Landlock would: `python guard.py WORKSPACE SCRIPT ...`.

It listens to Python's audit events. That stops an accident, and no one who means harm.
"""

import errno
import os
import runpy
import sys
from typing import Any

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
STREAMS = (os.devnull, "/dev/stdout", "/dev/stderr")
CHANGED_PATHS = {  # an event -> the places, among its arguments, of the paths that it changes
    **dict.fromkeys(("os.remove", "os.rmdir", "os.mkdir", "os.truncate"), (0,)),
    **dict.fromkeys(("os.chmod", "os.chown", "os.utime", "os.setxattr", "os.removexattr"), (0,)),
    **dict.fromkeys(("shutil.rmtree", "sqlite3.connect"), (0,)),
    **dict.fromkeys(
        ("os.symlink", "shutil.copyfile", "shutil.copytree", "_winapi.CopyFile2"), (1,)
    ),
    **dict.fromkeys(("os.rename", "os.link", "shutil.move"), (0, 1)),
}
# A command is refused outright, since this guard would not follow it.
ALWAYS_REFUSED = {
    *("socket.connect", "socket.bind", "socket.sendto"),
    *("os.system", "os.exec", "os.spawn", "os.posix_spawn", "os.startfile", "subprocess.Popen"),
}


def is_outside(path: Any) -> bool:
    if isinstance(path, int) or path in STREAMS:  # a number is a file that is already open
        return False
    real = os.path.normcase(os.path.realpath(os.fsdecode(path)))
    return not (real + os.sep).startswith(workspace + os.sep)


def refuse_accidents(event: str, arguments: tuple[Any, ...]) -> None:
    if event in ALWAYS_REFUSED:
        raise PermissionError(errno.EACCES, "Permission denied")
    is_writing = event == "open" and arguments[2] & WRITING
    for place in (0,) if is_writing else CHANGED_PATHS.get(event, ()):
        if is_outside(arguments[place]):
            raise PermissionError(errno.EACCES, "Permission denied", arguments[place])


if __name__ == "__main__":
    workspace = os.path.normcase(os.path.realpath(sys.argv[1]))
    del sys.argv[:2]
    sys.addaudithook(refuse_accidents)
    runpy.run_path(sys.argv[0], run_name="__main__")
