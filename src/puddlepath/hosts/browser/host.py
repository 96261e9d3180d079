"""Run the same harnesses in Workers that the page can end; see web/standalone/sandbox.js.

A check is plain blocking code, and a Worker answers only later. Where the browser can suspend
WebAssembly, the check simply waits. Elsewhere it is abandoned, and begun again once the answer has
come, with all earlier answers at hand.
"""

import json
import os
import re
import shutil
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from puddlepath.checking.outcome import Ending, Outcome
from puddlepath.errors import PuddlepathError, ToolchainError
from puddlepath.hosts.browser import syntax
from puddlepath.hosts.browser.toolbox import BrowserToolbox
from puddlepath.hosts.host import Artifact, OnEvent, Output, Task
from puddlepath.hosts.protocol import IN_SEQUENCE, decode
from puddlepath.languages.language import Language
from puddlepath.languages.probes.plan import LOG
from puddlepath.languages.probes.trees import Parse
from puddlepath.languages.program import Program, Staged
from puddlepath.messages import page as words
from puddlepath.messages import printable
from puddlepath.problems import Problem

RUNTIMES = ("python", "javascript")  # the languages whose harness a Worker runs as it is
COMPILED = "cpp"

_FOLDER = "/tmp/solution"
_CASES, _RESULTS, _LOG = f"{_FOLDER}/cases", f"{_FOLDER}/results", f"{_FOLDER}/scratch/{LOG}"
_FATAL_ERROR = "Stack (most recent call first):"  # Pyodide prints this as it dies
_MISSING_MODULE = re.compile(r"(?:No module named|Cannot find module) '([^']+)'")


class _NotYet(BaseException):
    """The check needs the answer to this job, and cannot wait for it."""


@dataclass
class BrowserHost:
    """The `Host` of one question from the page."""

    start: Callable[[str], Awaitable[str]]  # from a `Job` of standalone/types.js to its `Finish`
    wait: Callable[[Awaitable[str]], str] | None  # if the browser can suspend us
    list_nodes: Callable[[str, str], str]  # of a source, by a grammar that has been loaded
    has_compiler: bool
    _id: str = field(default_factory=lambda: os.urandom(4).hex())
    _grammars: set[str] = field(default_factory=set)
    _finished: dict[tuple[str, int], str] = field(default_factory=dict)  # by job, and which time
    _asked: Counter[str] = field(default_factory=Counter)

    async def carry_out(self, work: Callable[[], str]) -> str:
        """Do work that runs solutions on this host, as many times as it takes."""
        while True:
            try:
                return work()
            except _NotYet as needed:
                (job,) = needed.args
            self._finished[job, self._asked[job]] = await self.start(job)
            self._asked.clear()

    @contextmanager
    def build(self, language: Language, staged: Staged) -> Iterator[Artifact]:
        if staged.problem.call is None:
            raise ToolchainError(words.NEEDS_PROCESS())
        runtime = (language.extends or language).id
        if runtime in RUNTIMES:
            command = [runtime, str(staged.harness), f"{_FOLDER}/{staged.file}"]
            yield Artifact(staged, Program(command=command), Path(_FOLDER))
            return
        if runtime != COMPILED or not self.has_compiler:
            raise ToolchainError(words.NEEDS_COMPILER(language=language.label))
        self._asked["build"] += 1  # so a check that is begun again gives each build the same name
        folder = Path(f"/tmp/builds/{self._id}-{self._asked['build']}")
        (folder / "scratch").mkdir(parents=True)
        try:
            program = language.build(staged, BrowserToolbox(folder, self._finish))
            yield Artifact(staged, program, folder)
        finally:
            shutil.rmtree(folder)

    def run(self, artifact: Artifact, task: Task, on_event: OnEvent) -> Output:
        if artifact.staged.harness:
            runtime, harness, script = artifact.program.command
            texts = {harness: Path(harness).read_text("utf-8"), script: artifact.staged.text}
            argv = [harness, script]
        else:  # the page has kept the program that was linked under that name
            runtime, texts, argv = "wasi", {}, artifact.program.command
        job = {
            "runtime": runtime,
            "argv": [*argv, _CASES, _RESULTS],
            "cwd": f"{_FOLDER}/scratch",
            "env": task.environment,
            "files": texts | {_CASES: task.input, _RESULTS: "", _LOG: ""},
            "results": _RESULTS,
            "timeLimit": task.time_limit,
            "mayPause": IN_SEQUENCE.keys().isdisjoint(task.environment),
        }
        reply = self._finish(json.dumps(job))
        if not reply:  # or else the page has stopped the check, and no longer listens
            raise PuddlepathError(words.NO_COMPILER() if runtime == "wasi" else words.NO_PYTHON())
        finish = json.loads(reply)
        written = defaultdict(str, finish["written"])
        events = [decode(line) for line in written[_RESULTS].split("\n")[:-1]]
        if finish["ending"]:
            events.append(Outcome(Ending(finish["ending"]), finish["status"]))
        for event in events:
            if isinstance(event, Outcome) and (missing := _MISSING_MODULE.search(event.text)):
                name = artifact.staged.restore_names(missing[1])
                if runtime != "python" or _is_on_the_judge(name, artifact.staged.problem):
                    raise ToolchainError(words.NEEDS_MODULE(name=printable(name)))
            if on_event(event):
                break
        stdout = written["stdout"].partition(_FATAL_ERROR)[0]
        return Output(stdout, written["stderr"], written[_LOG], len(stdout))

    def parser(self, language: str) -> Parse:
        if language not in self._grammars:  # each is fetched only for a visitor who needs it
            if not self._finish(json.dumps({"runtime": "grammar", "language": language})):
                raise PuddlepathError(words.NO_PYTHON())
            self._grammars.add(language)
        return partial(syntax.parse, partial(self.list_nodes, language))

    def lanes(self) -> int:
        return 1

    def clock(self) -> float:
        return time.monotonic()

    def _finish(self, job: str) -> str:
        if self.wait:
            return self.wait(self.start(job))
        self._asked[job] += 1  # a solution may answer the same job in two ways
        if (job, self._asked[job]) not in self._finished:
            raise _NotYet(job)
        return self._finished[job, self._asked[job]]


def _is_on_the_judge(module: str, problem: Problem) -> bool:
    """Any other that is missing is misspelt, or would be missing there too."""
    package = module.partition(".")[0]
    return package in sys.stdlib_module_names or package in problem.judge.libraries
