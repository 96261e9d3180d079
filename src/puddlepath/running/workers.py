"""Do work in other processes, and leave nothing running when told to stop.

A worker is not killed, since that would orphan the solution that it runs. It is interrupted, as
Ctrl-C interrupts a single check, and so cleans up after itself. It also stops if we die.
"""

import _thread
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from puddlepath import machine, progress
from puddlepath.errors import ToolchainError
from puddlepath.languages.program import MEMORY_LIMIT
from puddlepath.messages import sources as words

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_WORKERS = 61  # Windows can wait for no more
GRACE_SECONDS = 5  # to clean up in, before it is killed after all
PROGRESS_STEP = 0.01
ENDING_SIGNALS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)
]


class Done(NamedTuple):
    """The end of a piece of work."""

    result: Any
    error: Exception | None = None


class Worker:
    """A process that does one piece of work at a time, on at most so many `cores`."""

    def __init__(self, cores: int, start_method: str | None = None) -> None:
        import multiprocessing

        context: Any = multiprocessing.get_context(start_method)
        self.pipe, their_pipe = context.Pipe()
        their_stop, self._stop = context.Pipe(duplex=False)
        self._process = context.Process(target=_serve, args=(their_pipe, their_stop, cores))
        with _safe_path():
            self._process.start()
        their_pipe.close()
        their_stop.close()

    def start(self, work: Callable[[Item], object], item: Item) -> None:
        """Give it a piece of work."""
        with suppress(OSError):  # it has died, as `receive` will say
            self.pipe.send((work, item))

    def receive(self) -> Done | float | str:
        """Wait for the end of the work, the share of it that is done, or news."""
        try:
            message: Done | float | str = self.pipe.recv()
        except (EOFError, OSError):
            raise ToolchainError(words.WORKER_LOST(variable=machine.THREADS_VARIABLE)) from None
        if isinstance(message, Done) and message.error:
            raise message.error
        return message

    def stop(self) -> None:
        """Tell it to end."""
        with suppress(OSError):
            self._stop.send(None)

    def join(self) -> None:
        """Wait until it has ended."""
        self._process.join(GRACE_SECONDS)
        self._process.kill()
        self._process.join()


@contextmanager
def _safe_path() -> Iterator[None]:
    """Keep a spawned Python from running a learner's own array.py or queue.py as the library's."""
    was_set = "PYTHONSAFEPATH" in os.environ
    os.environ["PYTHONSAFEPATH"] = os.environ.get("PYTHONSAFEPATH") or "1"
    try:
        yield
    finally:
        if not was_set:
            del os.environ["PYTHONSAFEPATH"]


def on_every_core(
    work: Callable[[Item], Result], items: Sequence[Item]
) -> Generator[Result, None, None]:
    """Yield each item's result, in order. Closing the generator stops the work that remains."""
    budget = machine.room_for(MEMORY_LIMIT)  # for the workers and all that they start
    count = min(len(items), budget, MOST_WORKERS)
    if count > 1:
        yield from _in_workers(work, items, count, cores_each=budget // count)
        return
    for done, item in enumerate(items):
        with progress.stage(done, len(items)):
            result = work(item)
        yield result


def _in_workers(
    work: Callable[[Item], Result], items: Sequence[Item], count: int, cores_each: int
) -> Generator[Result, None, None]:
    from multiprocessing.connection import wait

    workers: dict[object, Worker] = {}  # by their pipes
    doing: dict[Worker, int] = {}  # the place of each one's item
    results: dict[int, Result] = {}
    waiting = iter(range(len(items)))

    def give_next(worker: Worker) -> None:
        if (place := next(waiting, None)) is not None:
            doing[worker] = place
            worker.start(work, items[place])

    try:
        for _ in range(count):
            worker = Worker(cores_each)
            workers[worker.pipe] = worker
            give_next(worker)
        for place in range(len(items)):
            while place not in results:
                progress.report(place + len(results), len(items))
                for pipe in wait([worker.pipe for worker in doing]):
                    if isinstance(message := workers[pipe].receive(), Done):
                        results[doing.pop(workers[pipe])] = message.result
                        give_next(workers[pipe])
            yield results.pop(place)
    finally:
        for worker in workers.values():
            worker.stop()
        for worker in workers.values():
            worker.join()


def _serve(pipe: "Connection", stop: "Connection", cores: int) -> None:
    """The life of a worker."""
    from multiprocessing import connection, parent_process

    os.environ[machine.THREADS_VARIABLE] = str(cores)
    parent = parent_process()
    assert parent is not None
    reasons_to_stop: list[Any] = [stop, parent.sentinel]
    may_interrupt = threading.Event()
    told = 0.0

    def await_stop() -> None:
        connection.wait(reasons_to_stop)
        may_interrupt.set()
        _thread.interrupt_main()

    def on_signal(*_: object) -> None:
        """Act only on our parent's word, and only once: a second interrupt would cut clean-up."""
        if may_interrupt.is_set():
            may_interrupt.clear()
            raise KeyboardInterrupt

    def tell(share: float) -> None:
        nonlocal told
        if abs(share - told) >= PROGRESS_STEP:
            told = share
            pipe.send(share)

    for number in (signal.SIGINT, *ENDING_SIGNALS):
        signal.signal(number, on_signal)
    progress.watcher.set(tell)
    progress.listener.set(pipe.send)
    with suppress(KeyboardInterrupt, EOFError, OSError):
        threading.Thread(target=await_stop, daemon=True).start()
        while connection.wait([pipe, *reasons_to_stop]) == [pipe]:
            work, item = pipe.recv()
            try:
                pipe.send(Done(work(item)))
            except Exception as error:
                pipe.send(Done(None, error))
        signal.signal(signal.SIGINT, lambda *_: None)
