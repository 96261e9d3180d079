"""Let the package run in Pyodide, where there are no processes.

Three names are replaced: `Child`, `workspace` and `watch`. All above them, from the runner to the
report, is the code that the command runs. A "process" is then one run of the same harness in a
Worker that the page can end; see standalone/sandbox.js.

The check is plain blocking code, and a Worker answers only later. Where the browser can suspend
WebAssembly, the check simply waits. Elsewhere it is abandoned, and begun again once the answer has
come, with all earlier answers at hand.
"""

import json
import os
import re
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from functools import partial
from importlib import import_module
from itertools import count, dropwhile
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from puddlepath import machine, progress
from puddlepath.checking.outcome import Ending, Outcome
from puddlepath.errors import PuddlepathError, ToolchainError
from puddlepath.messages import Text, printable
from puddlepath.messages import page as words
from puddlepath.running.protocol import IN_SEQUENCE, Event, decode

Start = Callable[[str], Awaitable[str]]  # from a `Job` of standalone/types.js to its `Finish`
Wait = Callable[[Awaitable[str]], str]

_LAST_WORDS = "Stack (most recent call first):"  # Pyodide prints this as it dies
_MISSING_MODULE = re.compile(r"(?:No module named|Cannot find module) '([^']+)'")


class _NotYet(BaseException):
    """The check needs the answer to this job, and cannot wait for it."""


@dataclass
class _Session:
    """The runs of one question."""

    start: Start
    wait: Wait | None
    finished: dict[tuple[str, int], str] = field(default_factory=dict)  # by job, and which time
    asked: Counter[str] = field(default_factory=Counter)

    def run(self, job: str) -> str:
        if self.wait:
            return self.wait(self.start(job))
        self.asked[job] += 1  # a solution may answer the same job in two ways
        if (job, self.asked[job]) not in self.finished:
            raise _NotYet(job)
        return self.finished[job, self.asked[job]]


_session: ContextVar[_Session] = ContextVar("session")


async def answer(
    question: str, arguments: str, start: Start, wait: Wait | None, tell: Callable[[float], None]
) -> str:
    """Answer as `api.answer` does. `tell` hears of progress."""
    from puddlepath.web import api

    session = _Session(start, wait)
    _session.set(session)
    progress.watcher.set(tell)
    while True:
        try:
            return api.answer(question, arguments)
        except _NotYet as needed:
            (job,) = needed.args
        session.finished[job, session.asked[job]] = await start(job)
        session.asked.clear()


def install() -> None:
    """Put the stand-ins in place. This must come before anything imports the runner."""
    os.environ[machine.THREADS_VARIABLE] = "1"
    psutil = sys.modules["psutil"] = ModuleType("psutil")
    vars(psutil).update(STATUS_RUNNING=None, STATUS_DISK_SLEEP=None, STATUS_STOPPED=None)
    processes = "puddlepath.running.processes"
    vars(import_module(f"{processes}.workspaces")).update(workspace=workspace)
    vars(import_module(f"{processes}.child")).update(Child=Child)
    vars(import_module(f"{processes}.watching")).update(watch=watch)

    node = import_module("puddlepath.running.languages.javascript.toolchain")
    vars(node).update(node_command=lambda folder: ["node"])  # standalone/node.js plays its part
    _limit_languages()


def _limit_languages() -> None:
    """Make what a browser cannot run say so, before anything is built."""
    from puddlepath.running.intake.sources import BY_ID
    from puddlepath.web.code import LABELS

    def refuse(why: Text, *_: object) -> NoReturn:
        raise ToolchainError(why)

    for name, language in BY_ID.items():
        BY_ID[name] = replace(language, build_program=partial(refuse, words.NEEDS_PROCESS()))
    for name in "java", "cpp":
        no_compiler = partial(refuse, words.NEEDS_COMPILER(language=LABELS[name]))
        BY_ID[name] = replace(BY_ID[name], build_function=no_compiler)


@contextmanager
def workspace() -> Iterator[Path]:
    """Give a temporary folder. Its name is in each job, so it must be the same on each try."""
    names = (Path(tempfile.gettempdir(), f"puddlepath-{number}") for number in count())
    folder = next(name for name in names if not name.exists())
    (folder / "scratch").mkdir(parents=True)
    try:
        yield folder
    finally:
        shutil.rmtree(folder)


class Child:
    """A harness's command. It runs when it is watched."""

    def __init__(
        self, command: Sequence[str], folder: Path, settings: Mapping[str, str], *, confined: bool
    ) -> None:
        self._argv = list(dropwhile(lambda word: Path(word).stem != "harness", command))
        self._folder, self._settings = folder, settings
        self.printed = self.complaints = ""

    def __enter__(self) -> "Child":
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def run(self, results: Path, time_limit: float) -> Outcome | None:
        """Run the harness. Return an outcome of our own if it died or had to be stopped."""
        files = [Path(self._argv[0]), *sorted(self._folder.rglob("*.*"))]
        job = {
            "argv": self._argv,
            "cwd": str(self._folder / "scratch"),
            "env": self._settings,
            "files": {str(file): file.read_text("utf-8") for file in files},
            "results": str(results),
            "timeLimit": time_limit,
            "mayPause": IN_SEQUENCE.keys().isdisjoint(self._settings),
        }
        reply = _session.get().run(json.dumps(job))
        if not reply:  # or else the page has stopped the check, and no longer listens
            raise PuddlepathError(words.NO_PYTHON())
        finish = json.loads(reply)
        written = finish["written"]
        self.printed, _, _ = written.get("stdout", "").partition(_LAST_WORDS)
        self.complaints = written.get("stderr", "")
        for file in files:
            if str(file) in written:
                file.write_text(written[str(file)], "utf-8", errors="replace")
        return Outcome(Ending(finish["ending"]), finish["status"]) if finish["ending"] else None


def watch(child: Child, results: Path, time_limit: float) -> Iterator[Event]:
    """Yield the harness's events, then an outcome of our own if it died or had to be stopped."""
    last = child.run(results, time_limit)
    for event in map(decode, results.read_bytes().split(b"\n")[:-1]):
        if isinstance(event, Outcome) and (missing := _MISSING_MODULE.search(event.text)):
            raise ToolchainError(words.NEEDS_MODULE(name=printable(missing[1])))
        yield event
    if last:
        yield last
