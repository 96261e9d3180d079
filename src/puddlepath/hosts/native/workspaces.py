"""The temporary folder in which a solution is built and run."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from puddlepath.errors import ToolchainError
from puddlepath.messages import printable
from puddlepath.messages import running as words

MARK = "PUDDLEPATH_WORKSPACE"  # a variable that every descendant inherits, however it detaches
LEAST_ROOM = 16 << 20  # bytes; a failed compiler removes its files, so a full disk shows some room


@contextmanager
def workspace() -> Iterator[Path]:
    """Give a temporary folder, and afterwards remove it and every process started in it."""
    older = set(psutil.pids())
    with tempfile.TemporaryDirectory(prefix="puddlepath-", ignore_cleanup_errors=True) as name:
        # TEMP may have a second name, as a long or Hangul one has on Windows. Node's guard would
        # take the two for different folders.
        folder = Path(name).resolve()
        (folder / "scratch").mkdir()
        try:
            yield folder
        finally:
            for pid in set(psutil.pids()) - older:
                with suppress(psutil.Error, OSError):
                    process = psutil.Process(pid)
                    if _was_started_in(folder, process):
                        process.kill()


@contextmanager
def needing_room(folder: Path) -> Iterator[None]:
    """Disown whatever some work gave or raised, if the disk is full by the time that it ends."""
    try:
        yield
    finally:
        free = shutil.disk_usage(folder).free
        if free < LEAST_ROOM:
            where = printable(str(folder.parent))
            raise ToolchainError(words.DISK_FULL(folder=where, kib=free >> 10))


def _was_started_in(folder: Path, process: psutil.Process) -> bool:
    with suppress(psutil.AccessDenied):
        if environment := process.environ():
            return Path(environment.get(MARK, "")).is_relative_to(folder)
    return Path(process.cwd()).is_relative_to(folder)  # macOS hides most environments
