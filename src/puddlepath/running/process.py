"""Child processes and their folder. The only import of subprocess, and the only POSIX calls."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from puddlepath.errors import ToolchainError
from puddlepath.messages import printable
from puddlepath.messages import running as words

POSIX = os.name == "posix"
KEPT = 1 << 16  # bytes of output kept from each end
BUILD_SECONDS = 60
BUILD_MEMORY = 4 << 30
_MARK = "PUDDLEPATH_WORKSPACE"  # inherited by every descendant, however it detaches


@contextmanager
def workspace() -> Iterator[Path]:
    """Give a temporary folder, and afterwards remove it and every process started in it."""
    with tempfile.TemporaryDirectory(prefix="puddlepath-", ignore_cleanup_errors=True) as name:
        (Path(name) / "scratch").mkdir()
        try:
            yield Path(name)
        finally:
            for process in psutil.process_iter():
                with suppress(psutil.Error, OSError):
                    if process.environ().get(_MARK) == name:
                        process.kill()


class Child:
    """A running command with no input, whose output is drained. Leaving `with` ends its tree."""

    def __init__(self, command: Sequence[str], folder: Path, settings: dict[str, str]) -> None:
        scratch = str(folder / "scratch")
        own = {_MARK: str(folder), "LANGUAGE": "en"} | dict.fromkeys(
            ("TMPDIR", "TMP", "TEMP"), scratch
        )
        try:
            self._popen = subprocess.Popen(
                command,
                cwd=scratch,
                env=os.environ | own | settings,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                start_new_session=POSIX,
            )
        except OSError as error:
            name = printable(command[0])
            raise ToolchainError(words.BROKEN(tool=name, cause=error.strerror)) from None
        self._head, self._tail = b"", b""
        self._drain = threading.Thread(target=self._keep_output, daemon=True)

    def __enter__(self) -> "Child":
        self._drain.start()
        return self

    def __exit__(self, *_: object) -> None:
        tree = self._tree()
        if POSIX and sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._popen.pid, signal.SIGKILL)
        for process in tree:
            with suppress(psutil.Error):
                process.kill()
        self._popen.wait()
        self._drain.join(0.2)  # a detached descendant may still hold the pipe

    def wait(self, seconds: float) -> int | None:
        """Return the exit status, or None if the command outlasts `seconds`."""
        with suppress(subprocess.TimeoutExpired):
            self._drain.join(seconds)  # the pipe closes as the command ends
            return self._popen.wait(0 if self._drain.is_alive() else seconds)
        return None

    def usage(self) -> tuple[float, int]:
        """Return the CPU seconds and resident bytes of the command and its descendants."""
        seconds, memory = 0.0, 0
        for process in self._tree():
            with suppress(psutil.Error):
                seconds += sum(process.cpu_times()[:4])
                memory += process.memory_info().rss
        return seconds, memory

    @property
    def output(self) -> str:
        """The start and end of what the command printed."""
        return (self._head + self._tail).decode("utf-8", "replace")

    def _tree(self) -> list[psutil.Process]:
        if self._popen.returncode is None:
            with suppress(psutil.Error):
                root = psutil.Process(self._popen.pid)
                return [root, *root.children(recursive=True)]
        return []

    def _keep_output(self) -> None:
        assert self._popen.stdout
        with self._popen.stdout as pipe:
            while piece := os.read(pipe.fileno(), KEPT):
                if len(self._head) < KEPT:
                    self._head += piece
                else:
                    self._tail = (self._tail + piece)[-KEPT:]


def run_tool(command: Sequence[str], folder: Path) -> tuple[bool, str]:
    """Run a compiler, and return whether it succeeded and what it said."""
    with Child(command, folder, {}) as child:
        for _ in range(5 * BUILD_SECONDS):
            if (status := child.wait(0.2)) is not None or child.usage()[1] > BUILD_MEMORY:
                break
    return status == 0, child.output if status is not None else "error: the build did not end"


def describe_status(status: int) -> str:
    """Describe an exit status: a signal's name, or the status itself."""
    with suppress(ValueError):
        return signal.Signals(-status).name
    return f"exit({status})"
