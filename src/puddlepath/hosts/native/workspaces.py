"""The temporary folder in which a solution is built and run."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

MARK = "PUDDLEPATH_WORKSPACE"  # a variable that every descendant inherits, however it detaches


@contextmanager
def workspace() -> Iterator[Path]:
    """Give a temporary folder, and afterwards remove it and every process started in it."""
    older = set(psutil.pids())
    with tempfile.TemporaryDirectory(prefix="puddlepath-", ignore_cleanup_errors=True) as name:
        (Path(name) / "scratch").mkdir()
        try:
            yield Path(name)
        finally:
            for pid in set(psutil.pids()) - older:
                with suppress(psutil.Error, OSError):
                    process = psutil.Process(pid)
                    if _was_started_in(Path(name), process):
                        process.kill()


def _was_started_in(folder: Path, process: psutil.Process) -> bool:
    with suppress(psutil.AccessDenied):
        if environment := process.environ():
            return Path(environment.get(MARK, "")).is_relative_to(folder)
    return Path(process.cwd()).is_relative_to(folder.resolve())  # macOS hides most environments
