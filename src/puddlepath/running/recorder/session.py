"""Answer a search's requests for a recording, with a second program built only if it is asked."""

from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property

from puddlepath.checking.requests import Manner, Reply, Request
from puddlepath.errors import ToolchainError
from puddlepath.problems import Problem
from puddlepath.running.build_errors import BuildError
from puddlepath.running.processes.workspaces import workspace
from puddlepath.running.programs.runner import ProgramRunner
from puddlepath.running.recorder.log import read_log
from puddlepath.running.recorder.plan import LOG, Plan
from puddlepath.running.runner import Runner

AnyRunner = Runner | ProgramRunner

SECONDS = 3  # for one recorded case, whatever the solution's own limit: probes slow it down
MOST_BYTES = 32 << 20  # more than the probes ever write


class Recorder(ExitStack):
    """Stands in front of a runner. Leaving `with` removes the copy."""

    def __init__(self, runner: AnyRunner, source: str, problem: Problem) -> None:
        super().__init__()
        self._plain, self._source, self._problem = runner, source, problem

    def answer(self, request: Request) -> Reply:
        """Record a case, or pass any other request on."""
        if request.manner is not Manner.RECORDED:
            return self._plain.answer(request)
        if self._copy is None:
            return Reply({})
        runner, plan = self._copy
        log = runner.folder / "scratch" / LOG
        try:
            log.write_bytes(b"")
            reply = runner.answer(replace(request, manner=Manner.TOGETHER))
            with log.open("rb") as file:
                text = file.read(MOST_BYTES).decode("utf-8", "replace")
        except (ToolchainError, OSError):  # a report without a recording is still a report
            return Reply({})
        return replace(reply, recording=read_log(text, plan, loads=bool(self._problem.call)))

    @cached_property
    def _copy(self) -> tuple[AnyRunner, Plan] | None:
        script = self._plain.program.script  # its troublesome statements are already set aside
        language = self._plain.language
        assert language, "a command has no source to record"
        copy = language.instrument(script.source if script else self._source)
        if copy is None:
            return None
        folder = self.enter_context(workspace())
        try:
            program = language.build(copy.source, folder, self._problem)
        except (BuildError, ToolchainError):
            return None
        return replace(self._plain, program=program, folder=folder, time_limit=SECONDS), copy.plan
