"""Build and run solutions with this computer's own compilers and processes."""

import sys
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
from puddlepath.hosts.native.workspaces import needing_room, workspace
from puddlepath.languages.language import Language
from puddlepath.languages.probes.plan import LOG
from puddlepath.languages.probes.trees import Parse
from puddlepath.languages.program import MEMORY_LIMIT, Staged
from puddlepath.languages.toolbox import ENDLESS_BUILD, JUDGES_STACK

MOST_LANES = 8
BUILD_CPU_SECONDS = 60
BUILD_SECONDS = 600  # on the wall clock, which a busy machine stretches
BUILD_MEMORY = 4 << 30
BUILD_POLL = 0.5  # seconds between two looks at a build


class NativeHost:
    """The `Host` of the command, the library and `serve`."""

    @contextmanager
    def build(self, language: Language, staged: Staged) -> Iterator[Artifact]:
        with workspace() as folder:
            with needing_room(folder):
                (folder / staged.file).write_text(staged.text, "utf-8", newline="")
                program = language.build(staged, NativeToolbox(folder))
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
        if artifact.staged.problem.call:
            with start([*command, f"../{cases.name}", f"../{results.name}"]) as child:
                watching.follow_harness(child, results, task, on_event)
        else:  # its input is a file, as on a judge: fast readers ask for its size, or map it
            with (
                cases.open("rb") as stdin,
                start(_with_stack(command), stdin=stdin, cwd=cwd) as child,
            ):
                on_event(watching.follow_program(child, task))
        logged = log.read_text("utf-8", "replace") if log.exists() else ""
        return Output(child.stdout, child.stderr, logged, child.printed_bytes)

    def parser(self, language: str) -> Parse:
        from tree_sitter import Language as Grammar
        from tree_sitter import Parser

        grammar = Grammar(import_module(f"tree_sitter_{language}").language())
        return lambda source: Parser(grammar).parse(source).root_node

    def lanes(self) -> int:
        room = machine.free_memory() // MEMORY_LIMIT
        return max(1, min(machine.threads(None), MOST_LANES, room))

    def clock(self) -> float:
        return time.monotonic()


class NativeToolbox:
    """The `Toolbox` of one workspace. A tool keeps the user's variables, which a shim needs."""

    fetch_or_make = staticmethod(cache.fetch_or_make)

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.needs_guard = confinement.needs_language_guard()
        self.largest_stack = _largest_stack()

    def run(
        self, command: Sequence[str], environment: Mapping[str, str] | None = None
    ) -> tuple[bool, str]:
        deadline = time.monotonic() + BUILD_SECONDS
        with Child(command, self.folder, environment or {}, confined=False) as child:
            while (end := child.wait(BUILD_POLL)) is None:
                seconds, memory = child.usage()
                is_late = seconds > BUILD_CPU_SECONDS or time.monotonic() > deadline
                if is_late or memory > BUILD_MEMORY:
                    return False, ENDLESS_BUILD
        status, _ = end
        return status == 0, child.stderr + child.stdout


def _largest_stack() -> int | None:
    if sys.platform == "win32":
        return None
    else:
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_STACK)
        return JUDGES_STACK if most == resource.RLIM_INFINITY else min(most, JUDGES_STACK)


def _with_stack(command: list[str]) -> list[str]:
    """Return a command that becomes this one, with a judge's stack and no core dump."""
    if (stack := _largest_stack()) is None:
        return command
    # The shell only sets the limits. It reads none of the command's words as its own syntax.
    return ["/bin/sh", "-c", f'ulimit -s {stack >> 10}; ulimit -c 0; exec "$@"', "sh", *command]
