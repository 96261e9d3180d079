"""Build and run solutions with this computer's own compilers and processes."""

import tempfile
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from puddlepath import machine
from puddlepath.checking.outcome import Outcome
from puddlepath.hosts.host import Artifact, Process, Task
from puddlepath.hosts.native import cache, confinement, stack, watching
from puddlepath.hosts.native.child import Child
from puddlepath.hosts.native.workspaces import workspace
from puddlepath.hosts.protocol import Started
from puddlepath.languages.language import Language
from puddlepath.languages.probes.plan import LOG
from puddlepath.languages.probes.trees import Node
from puddlepath.languages.program import Staged
from puddlepath.languages.toolbox import ENDLESS_BUILD

MOST_LANES = 8
MOST_LOG_BYTES = 32 << 20  # more than the probes ever write
BUILD_CPU_SECONDS = 60
BUILD_SECONDS = 600  # on the wall clock, which a busy machine stretches
BUILD_MEMORY = 4 << 30
BUILD_POLL = 0.5  # seconds between two looks at a build


class NativeHost:
    """The `Host` of the command, the library and `serve`."""

    @contextmanager
    def build(self, language: Language, staged: Staged) -> Iterator[Artifact]:
        with workspace() as folder:
            (folder / staged.file).write_text(staged.source, "utf-8", newline="")
            yield Artifact(staged, language.build(staged, NativeToolbox(folder)), folder)

    @contextmanager
    def run(self, artifact: Artifact, task: Task) -> Iterator[Process]:
        folder, program = artifact.folder, artifact.program
        (folder / "scratch" / LOG).unlink(missing_ok=True)
        with ExitStack() as cleanup:
            stdin = results = None
            if artifact.staged.problem.call:
                lane = threading.get_ident()  # several threads may be running cases
                cases, results = folder / f"cases-{lane}.txt", folder / f"results-{lane}.txt"
                cases.write_text(task.input, "ascii")
                results.write_bytes(b"")
                command = [*program.command, f"../{cases.name}", f"../{results.name}"]
            else:
                # It is a file, as on a judge: fast readers ask for its size, or map it.
                stdin = cleanup.enter_context(tempfile.TemporaryFile(dir=folder))
                stdin.write(task.input.encode("ascii"))
                stdin.seek(0)
                command = stack.with_large_stack(program.command)
            cwd = program.users_folder
            with Child(
                command, folder, task.environment, confined=cwd is None, stdin=stdin, cwd=cwd
            ) as child:
                yield _Process(child, task, results, folder / "scratch" / LOG)

    def parse(self, language: str, source: bytes) -> Node | None:
        from tree_sitter import Language as Grammar
        from tree_sitter import Parser

        grammar = Grammar(import_module(f"tree_sitter_{language}").language())
        return Parser(grammar).parse(source).root_node

    def lanes(self) -> int:
        room = machine.free_memory() // watching.MEMORY_LIMIT
        return max(1, min(machine.threads(None), MOST_LANES, room))

    def clock(self) -> float:
        return time.monotonic()


class NativeToolbox:
    """The `Toolbox` of one workspace. A tool keeps the user's variables, which a shim needs."""

    fetch_or_make = staticmethod(cache.fetch_or_make)

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.needs_guard = confinement.needs_language_guard()
        self.largest_stack = stack.largest_stack()

    def run(
        self, command: Sequence[str], environment: Mapping[str, str] | None = None
    ) -> tuple[bool, str]:
        deadline = time.monotonic() + BUILD_SECONDS
        with Child(command, self.folder, environment or {}, confined=False) as child:
            while (status := child.wait(BUILD_POLL)) is None:
                seconds, memory = child.usage()
                is_late = seconds > BUILD_CPU_SECONDS or time.monotonic() > deadline
                if is_late or memory > BUILD_MEMORY:
                    return False, ENDLESS_BUILD
        return status == 0, child.stderr + child.stdout


@dataclass
class _Process:
    child: Child
    task: Task
    results: Path | None  # where a harness sends its events
    log: Path

    def events(self) -> Iterator[Started | Outcome]:
        if self.results:
            yield from watching.follow_harness(self.child, self.results, self.task)
        else:
            yield watching.follow_program(self.child, self.task)

    @property
    def stdout(self) -> str:
        return self.child.stdout

    @property
    def stderr(self) -> str:
        return self.child.stderr

    @property
    def probe_log(self) -> str:
        with suppress(OSError), self.log.open("rb") as file:
            return file.read(MOST_LOG_BYTES).decode("utf-8", "replace")
        return ""
