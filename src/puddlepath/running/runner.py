"""Answer a search's requests, on the submitted source or on any variant of it."""

from contextlib import ExitStack
from dataclasses import replace
from functools import partial

from puddlepath.checking.outcome import Ending
from puddlepath.checking.requests import Manner, Reply, Request
from puddlepath.errors import ToolchainError
from puddlepath.hosts.host import Artifact, Host
from puddlepath.languages.build_errors import BuildError
from puddlepath.languages.language import Language
from puddlepath.languages.probes.log import read_log
from puddlepath.languages.probes.plan import Plan
from puddlepath.languages.program import Staged
from puddlepath.problems import Case, Problem
from puddlepath.running import loading
from puddlepath.running.loading import Loaded
from puddlepath.running.process import Run, run_process
from puddlepath.running.scheduling import Scheduler

RECORDED_SECONDS = 3  # for one case, whatever the solution's own limit: probes slow it down


class Runner(ExitStack):
    """Builds each source when it is first asked for. Leaving `with` removes all that it built."""

    def __init__(
        self, host: Host, language: Language, source: str, problem: Problem, time_limit: float
    ) -> None:
        super().__init__()
        self.host, self.language, self.source = host, language, source
        self.problem, self.time_limit = problem, time_limit
        self._variants: dict[str, Artifact | None] = {}  # None for one that does not build
        self._slow_twice: dict[tuple[str, Case], Reply] = {}
        self._recorders: dict[str, tuple[Artifact, Plan] | None] = {}

    def prepare(self) -> Loaded:
        """Build the submitted source, or raise a BuildError."""
        loaded = self._load(self.source)
        self._variants[self.source] = loaded.artifact
        return loaded

    def builds(self, source: str) -> bool:
        """Tell whether a variant can be run."""
        return self._variant(source) is not None

    def script(self, source: str | None = None) -> Staged | None:
        """Return a source as it runs, if it has top-level statements that may be set aside."""
        artifact = self._variants.get(self.source if source is None else source)
        return artifact.staged if artifact and artifact.staged.empty_statement else None

    def answer(self, request: Request) -> Reply:
        """Run the cases that a search asks for. A variant that cannot be built has no results."""
        source = self.source if request.source is None else request.source
        if request.manner is Manner.RECORDED:
            return self._record(source, request)
        artifact = self._variant(source)
        if artifact is None:
            return Reply({})
        if request.problem:
            problem = replace(request.problem, judge=self.problem.judge)  # it was built for that
            staged = replace(artifact.staged, problem=problem)
            return self.run(replace(artifact, staged=staged), request)
        if request.manner is Manner.CLEARED:
            cleared = artifact.program.cleared()
            return self.run(replace(artifact, program=cleared), request) if cleared else Reply({})
        if request.time_limit is not None:  # it is known to be slow, and its time will be told
            return self.run(_unchecked(artifact) or artifact, request)
        return self._run_fairly(source, artifact, request)

    def _variant(self, source: str) -> Artifact | None:
        if source not in self._variants:
            try:
                self._variants[source] = self._load(source).artifact
            except BuildError:
                self._variants[source] = None
        return self._variants[source]

    def _build(self, staged: Staged) -> Artifact:
        return self.enter_context(self.host.build(self.language, staged))

    def _load(self, source: str) -> Loaded:
        staged = self.language.stage(source, self.problem)
        if self.problem.call is None:  # a program has no top level apart from its run
            artifact = self._build(staged)
            return Loaded(artifact, artifact, [], [])
        return loading.load(staged, self.language.id, self._build, self._run_top_level)

    def _run_top_level(self, artifact: Artifact) -> Run:
        request = Request([], Manner.ALONE, time_limit=self.time_limit)
        return run_process(self.host, self.language, artifact, request)

    def run(self, artifact: Artifact, request: Request) -> Reply:
        """Run the cases on something that has been built."""
        run_one = partial(run_process, self.host, self.language, artifact)
        scheduler = Scheduler(self.host, run_one, is_program=self.problem.call is None)
        return scheduler.run(replace(request, time_limit=request.time_limit or self.time_limit))

    def _run_fairly(self, source: str, artifact: Artifact, request: Request) -> Reply:
        """Blame a case for its time or memory only if it takes that without our checks too."""
        if request.manner is Manner.ALONE and (source, request.cases[0]) in self._slow_twice:
            return self._slow_twice[source, request.cases[0]]
        checked = self.run(artifact, request)
        *_, last = checked.results
        took_too_much = checked.results[last].ending in (Ending.SLOW, Ending.MEMORY)
        unchecked = _unchecked(artifact) if took_too_much else None
        if unchecked is None:
            return checked
        remaining = [last, *(case for case in request.cases if case not in checked.results)]
        again = self.run(unchecked, replace(request, cases=remaining))
        if again.results[last].exhausted:  # in two processes of its own, so a third adds nothing
            self._slow_twice[source, last] = again
        else:
            self._variants[source] = unchecked  # or each such case would cost the whole limit first
        return Reply(checked.results | again.results, again.printed)

    def _record(self, source: str, request: Request) -> Reply:
        """Run a case on a copy with probes. A report without a recording is still a report."""
        try:
            if source not in self._recorders:
                self._recorders[source] = None
                self._recorders[source] = self._build_recorder(source)
            if (recorder := self._recorders[source]) is None:
                return Reply({})
            artifact, plan = recorder
            request = replace(request, time_limit=RECORDED_SECONDS)
            run = run_process(self.host, self.language, artifact, request)
        except (BuildError, ToolchainError, OSError):
            return Reply({})
        recording = read_log(run.probe_log, plan, loads=self.problem.call is not None)
        return Reply({request.cases[0]: run.outcomes[0]}, run.printed, recording)

    def _build_recorder(self, source: str) -> tuple[Artifact, Plan] | None:
        instrument = self.language.instrument
        script = self.script(source)
        as_it_runs = script.source if script else source
        copy = instrument(as_it_runs, self.host.parser) if instrument else None
        if copy is None:
            return None
        return self._build(self.language.stage(copy.source, self.problem)), copy.plan


def _unchecked(artifact: Artifact) -> Artifact | None:
    program = artifact.program.unchecked()
    return replace(artifact, program=program) if program else None
