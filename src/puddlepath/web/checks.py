"""Run one of the server's checks in a process of its own, so that it can be stopped."""

import asyncio
import json
from collections.abc import AsyncGenerator
from functools import partial

from puddlepath import machine
from puddlepath.errors import ToolchainError
from puddlepath.running.workers import Done, Worker
from puddlepath.web import api
from puddlepath.web.data import in_both


async def lines_of(question: str, arguments: str) -> AsyncGenerator[str]:
    """Yield lines of JSON: progress and news, and then the answer. Closing this ends the check."""
    worker = Worker(machine.threads(None), "spawn")  # the server has threads, so it must not fork
    try:
        await asyncio.to_thread(worker.start, partial(api.answer, question), arguments)
        while not isinstance(message := await asyncio.to_thread(worker.receive), Done):
            if isinstance(message, str):
                yield json.dumps({"news": in_both(message)})
            else:
                yield json.dumps({"progress": message})
        yield message.result
    except ToolchainError as lost:
        yield api.refusal(lost)
    finally:
        worker.stop()
        await asyncio.to_thread(worker.join)
