"""Run jobs side by side, a process to a core, and leave nothing running when told to stop.

A worker is never killed, since that would orphan the solution that it runs. It is interrupted,
as Ctrl-C interrupts a single check, and so cleans up after itself.
"""

import _thread
import os
import signal
import threading
from collections.abc import Callable, Generator, Sequence
from typing import TYPE_CHECKING, TypeVar

from puddlepath import machine, progress
from puddlepath.errors import ToolchainError
from puddlepath.messages import sources as words

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Job = TypeVar("Job")
Result = TypeVar("Result")

MEMORY_EACH = 1 << 30  # what one solution may take
MOST_WORKERS = 61  # Windows can wait for no more
GRACE_SECONDS = 5  # for the command to dismiss a worker that has stopped
ENDING_SIGNALS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)
]

# The state of a worker.
_stopping = threading.Event()
_working = threading.Lock()
_interruptible = False


def on_every_core(
    work: Callable[[Job], Result], jobs: Sequence[Job]
) -> Generator[Result, None, None]:
    """Yield each job's result, in order. Closing the generator stops the jobs that remain."""
    room = machine.free_memory() // MEMORY_EACH
    workers = min(len(jobs), machine.threads(None), room, MOST_WORKERS)
    if workers > 1:
        yield from _in_workers(work, jobs, workers)
        return
    for done, job in enumerate(jobs):
        with progress.stage(done, len(jobs)):
            result = work(job)
        yield result


def keep_current_folder_off_the_path() -> None:
    """A spawned Python would run a learner's own array.py or queue.py in place of the library's."""
    os.environ["PYTHONSAFEPATH"] = "1"


def _in_workers(
    work: Callable[[Job], Result], jobs: Sequence[Job], workers: int
) -> Generator[Result, None, None]:
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import Pipe

    keep_current_folder_off_the_path()
    stop_heard, stop = Pipe(duplex=False)
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(stop_heard,))
    try:
        futures = [pool.submit(_run_job, work, job) for job in jobs]
        for done, future in enumerate(futures):
            progress.report(done, len(jobs))
            yield future.result()
    except BrokenExecutor:
        raise ToolchainError(words.WORKER_LOST(variable=machine.THREADS_VARIABLE)) from None
    finally:
        stop.send(None)  # no worker reads it, so all of them see it
        pool.shutdown(cancel_futures=True)
        stop.close()
        stop_heard.close()


def _start_worker(stop: "Connection") -> None:
    progress.watcher.set(lambda share: None)  # the bar belongs to the command
    for number in (signal.SIGINT, *ENDING_SIGNALS):
        signal.signal(number, _on_signal)
    threading.Thread(target=_await_stop, args=(stop,), daemon=True).start()


def _run_job(work: Callable[[Job], Result], job: Job) -> Result:
    global _interruptible
    with _working:
        try:
            _interruptible = True
            if _stopping.is_set():
                raise KeyboardInterrupt
            return work(job)
        finally:
            _interruptible = False


def _on_signal(*_: object) -> None:
    """Act only on the command's word, and only once: a second interrupt would cut the clean-up."""
    global _interruptible
    if _stopping.is_set() and _interruptible:
        _interruptible = False
        raise KeyboardInterrupt


def _await_stop(stop: "Connection") -> None:
    """Interrupt the job when the command says so, or dies."""
    from multiprocessing import connection, parent_process

    command = parent_process()
    assert command is not None
    connection.wait([stop, command.sentinel])
    _stopping.set()
    _thread.interrupt_main()
    command.join(GRACE_SECONDS)
    with _working:
        os._exit(0)
