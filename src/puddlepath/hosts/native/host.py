"""Build and run solutions with this computer's own compilers and processes."""

import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path

from puddlepath import machine
from puddlepath.hosts.host import Artifact, OnEvent, Output, Task
from puddlepath.hosts.native import cache, confinement, watching
from puddlepath.hosts.native.child import Child
from puddlepath.hosts.native.limits import Limits, largest_stack
from puddlepath.hosts.native.workspaces import needing_room, workspace
from puddlepath.languages.language import Language
from puddlepath.languages.probes.plan import LOG
from puddlepath.languages.probes.trees import Parse
from puddlepath.languages.program import MEMORY_LIMIT, Staged
from puddlepath.languages.toolbox import ENDLESS_BUILD

MOST_LANES = 8
BUILD_CPU_SECONDS = 60
BUILD_SECONDS = 600  # on the wall clock, which a busy machine stretches
BUILD_MEMORY = 4 << 30
BUILD_LIMITS = Limits(2 * BUILD_CPU_SECONDS, 2 * BUILD_MEMORY)
BUILD_POLL = 0.5  # seconds between two looks at a build


class NativeHost:
    """The `Host` of the command, the library and `serve`."""

    @contextmanager
    def build(self, language: Language, staged: Staged) -> Iterator[Artifact]:
        with workspace() as folder:
            with needing_room(folder):
                (folder / staged.file).write_text(staged.text, "utf-8", newline="")
                program = language.build(staged, NativeToolbox(folder, staged.source))
            yield Artifact(staged, program, folder)

    def run(self, artifact: Artifact, task: Task, on_event: OnEvent) -> Output:
        with needing_room(artifact.folder):
            return self._run(artifact, task, on_event)

    def _run(self, artifact: Artifact, task: Task, on_event: OnEvent) -> Output:
        folder = artifact.folder
        command, cwd = artifact.program.command, artifact.program.users_folder
        lane = threading.get_ident()  # several threads may be running cases
        cases, results = folder / f"cases-{lane}.txt", folder / f"results-{lane}.txt"
        cases.write_bytes(task.input.encode("ascii"))
        results.write_bytes(b"")
        log = folder / "scratch" / LOG
        log.unlink(missing_ok=True)
        start = partial(Child, folder=folder, environment=task.environment, confined=cwd is None)
        limits = Limits(watching.most_cpu_seconds(task), artifact.program.most_memory)
        if artifact.staged.problem.call:
            with start(
                [*command, f"../{cases.name}", f"../{results.name}"], limits=limits
            ) as child:
                watching.follow_harness(child, results, task, on_event)
        else:  # its input is a file, as on a judge: fast readers ask for its size, or map it
            limits = limits._replace(stack=artifact.program.stack or largest_stack())
            with (
                cases.open("rb") as stdin,
                start(command, limits=limits, stdin=stdin, cwd=cwd) as child,
            ):
                on_event(watching.follow_program(child, task))
        logged = log.read_text("utf-8", "replace") if log.exists() else ""
        return Output(child.stdout, child.stderr, logged, child.printed_bytes)

    def parser(self, language: str) -> Parse:
        from tree_sitter import Language as Grammar
        from tree_sitter import Parser

        package = import_module(f"tree_sitter_{language}")  # TypeScript's also holds TSX
        grammar = Grammar((getattr(package, f"language_{language}", None) or package.language)())
        return lambda source: Parser(grammar).parse(source).root_node

    def lanes(self) -> int:
        return min(machine.room_for(MEMORY_LIMIT), MOST_LANES)

    def clock(self) -> float:
        return time.monotonic()


class NativeToolbox:
    """The `Toolbox` of one workspace. A tool keeps the user's variables, which a shim needs."""

    fetch_or_make = staticmethod(cache.fetch_or_make)
    link_or_make = staticmethod(cache.link_or_make)

    def __init__(self, folder: Path, source: str = "") -> None:
        self.folder = folder
        self.needs_guard = confinement.needs_language_guard(source)
        self.largest_stack = largest_stack()

    def run(
        self, command: Sequence[str], environment: Mapping[str, str] | None = None
    ) -> tuple[bool, str]:
        deadline = time.monotonic() + BUILD_SECONDS
        with Child(command, self.folder, environment or {}, BUILD_LIMITS, confined=False) as child:
            while (end := child.wait(BUILD_POLL)) is None:
                seconds, memory = child.usage()
                is_late = seconds > BUILD_CPU_SECONDS or time.monotonic() > deadline
                if is_late or memory > BUILD_MEMORY:
                    return False, ENDLESS_BUILD
        status, _ = end
        return status == 0, child.stderr + child.stdout
