"""Run one of the server's checks in a process of its own, so that it can be stopped.

The process is not killed but interrupted, as Ctrl-C interrupts the command, and so it ends the
solution and removes its folder. That happens when its pipe closes, however the server ends.
"""

import _thread
import asyncio
import json
import multiprocessing
import signal
import threading
from collections.abc import AsyncGenerator
from contextlib import suppress
from multiprocessing.connection import Connection

from puddlepath import progress
from puddlepath.running.processes.workers import keep_current_folder_off_the_path
from puddlepath.web import api

GRACE_SECONDS = 5  # to clean up in, before it is killed after all
PROGRESS_STEP = 0.01


async def lines_of(arguments: str) -> AsyncGenerator[str]:
    """Yield lines of JSON: progress, and then the answer. Closing this ends the check."""
    keep_current_folder_off_the_path()
    context = multiprocessing.get_context("spawn")  # the server has threads, so it must not fork
    lines, their_lines = context.Pipe(duplex=False)
    their_lifeline, lifeline = context.Pipe(duplex=False)
    process = context.Process(target=_check, args=(arguments, their_lines, their_lifeline))
    process.start()
    their_lines.close()
    their_lifeline.close()

    def next_line() -> str | None:
        with suppress(EOFError, OSError):
            return lines.recv_bytes().decode()
        return None

    def end() -> None:
        process.join(GRACE_SECONDS)
        process.kill()
        process.join()

    try:
        while line := await asyncio.to_thread(next_line):
            yield line
    finally:
        lifeline.close()
        await asyncio.to_thread(end)


def _check(arguments: str, lines: Connection, lifeline: Connection) -> None:
    told = 0.0

    def tell(share: float) -> None:
        nonlocal told
        if share >= told + PROGRESS_STEP:
            told = share
            lines.send_bytes(json.dumps({"progress": share}).encode())

    def await_the_end() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        _thread.interrupt_main()

    with suppress(KeyboardInterrupt, BrokenPipeError):
        signal.signal(signal.SIGINT, _interrupt_once)
        threading.Thread(target=await_the_end, daemon=True).start()
        progress.watcher.set(tell)
        lines.send_bytes(api.answer(api.CHECK, arguments).encode())
        signal.signal(signal.SIGINT, lambda *_: None)
    lines.close()


def _interrupt_once(*_: object) -> None:
    """Ctrl-C comes both from the terminal and from the server, and must not cut the clean-up."""
    signal.signal(signal.SIGINT, lambda *_: None)
    raise KeyboardInterrupt
