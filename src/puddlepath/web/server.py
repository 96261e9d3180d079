"""The page, served to this machine alone.

It runs code, so it is guarded as Jupyter is. It listens only on 127.0.0.1. A request must name
that host, so that no other site's name can be pointed here. A question must carry this run's
secret, and come from the page itself.
"""

import asyncio
import errno
import json
import secrets
import signal
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, suppress

from aiohttp import web
from aiohttp.typedefs import Handler

from puddlepath.errors import InputError, PuddlepathError, TooLargeError
from puddlepath.messages import serving as words
from puddlepath.submission.sources import MAX_BYTES
from puddlepath.web import api, checks, shell

HOST = "127.0.0.1"
MOST_CHECKS = 2  # at once
WAIT_SECONDS = 2  # for a check that was just stopped to end, and make room
MAX_REQUEST_BYTES = 8 * MAX_BYTES  # JSON may spell one character in six
SHUTDOWN_SECONDS = 0.1  # for requests under way to finish, before they are cancelled

_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
# Python would ask the Windows registry, which often calls JavaScript plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def serve(port: int, lang: str | None, on_ready: Callable[[str], None]) -> None:
    """Serve until interrupted. `on_ready` is told the whole address, with its secret."""

    async def until_ended() -> None:
        ended = asyncio.Event()
        with suppress(NotImplementedError):  # Windows ends a process without asking
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, ended.set)
        async with listening(port, lang) as address:
            on_ready(address)
            await ended.wait()

    asyncio.run(until_ended())


@asynccontextmanager
async def listening(port: int, lang: str | None) -> AsyncIterator[str]:
    """Run the server, and give its address."""
    site = _Site(lang)
    runner = web.AppRunner(
        site.application(),
        access_log=None,
        handler_cancellation=True,  # so that Stop, or a closed tab, ends a check
        shutdown_timeout=SHUTDOWN_SECONDS,
    )
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, HOST, port).start()
        except OSError as error:
            message = words.PORT_BUSY if error.errno == errno.EADDRINUSE else words.PORT_REFUSED
            raise InputError(message(port=port)) from None
        _, port = runner.addresses[0]
        yield f"http://{HOST}:{port}/?token={site.secret}"
    finally:
        await runner.cleanup()


class _Site:
    """The routes, and the state of one run."""

    def __init__(self, lang: str | None) -> None:
        self.secret = secrets.token_urlsafe(24)
        self._index = shell.render(served=True, lang=lang)
        self._checks = asyncio.Semaphore(MOST_CHECKS)
        self._assets = {
            f"/{folder}/{file.name}": file
            for folder in shell.FOLDERS
            for file in (shell.HERE / folder).iterdir()
            if file.suffix in _TYPES
        }

    def application(self) -> web.Application:
        application = web.Application(middlewares=[_local], client_max_size=MAX_REQUEST_BYTES)
        application.router.add_get("/", self._page)
        for path in self._assets:
            application.router.add_get(path, self._asset)
        application.router.add_post("/api/{question}", self._answer)
        return application

    async def _page(self, request: web.Request) -> web.Response:
        return web.Response(text=self._index, content_type="text/html", headers=_HEADERS)

    async def _asset(self, request: web.Request) -> web.Response:
        file = self._assets[request.path]
        return web.Response(
            text=file.read_text("utf-8"), content_type=_TYPES[file.suffix], headers=_HEADERS
        )

    async def _answer(self, request: web.Request) -> web.StreamResponse:
        """Reply with lines of JSON: any progress, and then the answer."""
        given = request.headers.get("Authorization", "").encode("utf-8", "replace")
        if not secrets.compare_digest(given, f"Bearer {self.secret}".encode()):
            return _refuse(InputError(words.NO_SECRET()), web.HTTPForbidden.status_code)
        question = request.match_info["question"]
        if question not in api.QUESTIONS:
            raise web.HTTPNotFound
        try:
            arguments = json.dumps(await request.json())
        except ValueError:
            raise web.HTTPBadRequest from None
        if question in api.RUNS_CODE:
            return await self._check(request, question, arguments)
        answer = await asyncio.to_thread(api.answer, question, arguments)
        return web.Response(text=answer + "\n", headers=_HEADERS)

    async def _check(
        self, request: web.Request, question: str, arguments: str
    ) -> web.StreamResponse:
        try:
            await asyncio.wait_for(self._checks.acquire(), WAIT_SECONDS)
        except TimeoutError:
            busy = TooLargeError(words.BUSY(most=MOST_CHECKS))
            return _refuse(busy, web.HTTPTooManyRequests.status_code)
        response = web.StreamResponse(headers=_HEADERS)
        async with AsyncExitStack() as cleanup:
            cleanup.callback(self._checks.release)
            lines = await cleanup.enter_async_context(
                aclosing(checks.lines_of(question, arguments))
            )
            with suppress(ConnectionError):  # the page has gone
                await response.prepare(request)
                async for line in lines:
                    await response.write(f"{line}\n".encode())
        return response


@web.middleware
async def _local(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Refuse a request that names another host, or that another site's page has made."""
    _, port = request.get_extra_info("sockname", (HOST, 0))
    suffix = "" if port == 80 else f":{port}"  # a browser leaves HTTP's own port out
    host = request.headers.get("Host")
    is_here = host in (f"{HOST}{suffix}", f"localhost{suffix}")
    if not is_here or request.headers.get("Origin") not in (None, f"http://{host}"):
        raise web.HTTPForbidden
    return await handler(request)


def _refuse(error: PuddlepathError, status: int) -> web.Response:
    return web.Response(text=api.refusal(error) + "\n", status=status, headers=_HEADERS)
