"""A child process: its output, its use of the machine, and its end. Nothing else starts one."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import IO

import psutil

from puddlepath.hosts.native import confinement, windows
from puddlepath.hosts.native.limits import Limits, with_limits
from puddlepath.hosts.native.workspaces import MARK
from puddlepath.languages.toolbox import broken

KEPT = 1 << 16  # bytes of output kept from each end
_MOMENT = 0.001  # seconds
_LAST_OUTPUT = 0.5  # seconds to wait for it, once the command has ended
_WRONG_CLOCK = 5  # times; coarse ticks alone never part two CPU clocks so far
_WANTS_A_CORE = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP, psutil.STATUS_STOPPED)


class _Drain(threading.Thread):
    """Empties a pipe, so that the writer never waits, and keeps the start and the end."""

    def __init__(self, pipe: IO[bytes] | None) -> None:
        super().__init__(daemon=True)
        assert pipe
        self._pipe, self._head, self._tail = pipe, b"", b""
        self.size = 0
        self.start()

    def run(self) -> None:
        with self._pipe:
            while piece := os.read(self._pipe.fileno(), KEPT):
                self.size += len(piece)
                if len(self._head) < KEPT:
                    self._head += piece
                else:
                    self._tail = (self._tail + piece)[-KEPT:]

    @property
    def text(self) -> str:
        return (self._head + self._tail).decode("utf-8", "replace").replace("\r\n", "\n")


class Child:
    """A running command. Leaving `with` ends its tree.

    Unless they are given, it runs in `folder`/scratch and has no input. A solution is `confined`.
    A compiler or the user's own command is not, and gets the caller's variables.
    """

    def __init__(
        self,
        command: Sequence[str],
        folder: Path,
        environment: Mapping[str, str],
        limits: Limits,
        *,
        confined: bool,
        stdin: IO[bytes] | None = None,
        cwd: str | None = None,
    ) -> None:
        scratch = folder / "scratch"
        inherited = confinement.bare_environment(scratch) if confined else os.environ
        temporary = dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(scratch))

        def start() -> subprocess.Popen[bytes]:
            return subprocess.Popen(
                with_limits(command, limits),
                cwd=cwd or scratch,
                env={**inherited, MARK: str(folder), "LANGUAGE": "en", **temporary, **environment},
                stdin=stdin or subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
            )

        try:
            self._popen = confinement.start_confined(start, folder) if confined else start()
        except OSError as error:
            raise broken(command[0], error.strerror or "") from None
        self.limits = limits
        self.peak_memory = 0  # bytes; known once it has ended, and only if that is more than ours
        self._cleanup = ExitStack()
        self._job = self._cleanup.enter_context(_tied_to_us(self._popen.pid, limits))
        self._stdout, self._stderr = _Drain(self._popen.stdout), _Drain(self._popen.stderr)

    def __enter__(self) -> "Child":
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()
        self._popen.kill()
        self._popen.wait()
        for drain in self._stdout, self._stderr:
            drain.join(_LAST_OUTPUT)  # a detached descendant may still hold the pipe

    def wait(self, seconds: float) -> tuple[int, float] | None:
        """Return the exit status and the CPU seconds taken, or None if it outlasts `seconds`."""
        deadline = time.monotonic() + seconds
        self._stdout.join(seconds)  # the pipe closes as the command ends, or earlier
        if sys.platform == "win32":
            with suppress(subprocess.TimeoutExpired):
                status = self._popen.wait(0 if self._stdout.is_alive() else seconds)
                return status, windows.cpu_seconds(self._job)
            return None
        else:
            while True:
                pid, ending, usage = os.wait4(self._popen.pid, os.WNOHANG)
                if pid:
                    self._popen.returncode = os.waitstatus_to_exitcode(ending)
                    self.peak_memory = _own_peak(usage.ru_maxrss)
                    return self._popen.returncode, usage.ru_utime + usage.ru_stime
                if time.monotonic() > deadline:
                    return None
                time.sleep(_MOMENT)

    def usage(self) -> tuple[float, int]:
        """Return the CPU seconds and resident bytes of the command and its descendants."""
        seconds, memory = 0.0, 0
        for process in self._tree():
            with suppress(psutil.Error):
                seconds += sum(process.cpu_times()[:4])
                memory += process.memory_info().rss
        return seconds * _cpu_clock_error(), memory

    def is_known_to_want_a_core(self) -> bool:
        """Tell whether some thread would work if it were let. Only Linux says."""
        if not psutil.LINUX:
            return False
        for process in self._tree():
            with suppress(psutil.Error):
                if any(psutil.Process(t.id).status() in _WANTS_A_CORE for t in process.threads()):
                    return True
        return False

    @property
    def stdout(self) -> str:
        """The start and end of the standard output."""
        return self._stdout.text

    @property
    def stderr(self) -> str:
        """The start and end of the standard error, where compilers and runtimes speak."""
        return self._stderr.text

    @property
    def printed_bytes(self) -> int:
        """How much it has written to the two."""
        return self._stdout.size + self._stderr.size

    def _tree(self) -> list[psutil.Process]:
        if self._popen.returncode is None:
            with suppress(psutil.Error):
                root = psutil.Process(self._popen.pid)
                return [root, *root.children(recursive=True)]
        return []


def _own_peak(maxrss: int) -> int:
    """Return a child's peak in bytes. It starts at ours, so a lower one says nothing."""
    if sys.platform == "win32":
        return 0
    else:
        import resource

        unit = 1 if sys.platform == "darwin" else 1024
        return maxrss * unit if maxrss > resource.getrusage(resource.RUSAGE_SELF).ru_maxrss else 0


@cache
def _cpu_clock_error() -> float:
    """Return what to multiply psutil's CPU times by. Under Rosetta they are 42 times too low."""
    told = sum(psutil.Process().cpu_times()[:2])
    ratio = time.process_time() / told if told else 1
    return ratio if ratio > _WRONG_CLOCK else 1


@contextmanager
def _tied_to_us(pid: int, limits: Limits) -> Iterator[int]:
    """End a child and its descendants on leaving, or if this process is killed outright.

    It gives their job on Windows, and elsewhere their process group.
    """
    if sys.platform == "win32":
        with windows.job(pid, limits) as job:
            yield job
    else:
        # The shell's `read` ends when our end of the pipe closes, which it does however we die.
        guard = ["/bin/sh", "-c", f"read _; kill -s KILL -- -{pid}"]
        with subprocess.Popen(
            guard, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL, start_new_session=True
        ) as shell:
            try:
                yield pid
            finally:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(pid, signal.SIGKILL)
                shell.kill()
