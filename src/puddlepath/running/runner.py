"""Answer the requests of a check, on the submitted source or on any copy of it."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from math import ceil
from typing import TypeVar

from puddlepath.checking.outcome import Ending, Results
from puddlepath.checking.requests import Manner, Reply, Request
from puddlepath.errors import ToolchainError
from puddlepath.hosts.host import Artifact, Host
from puddlepath.languages.build_errors import BuildError
from puddlepath.languages.language import Language
from puddlepath.languages.probes.log import read_log
from puddlepath.languages.probes.plan import ProbePlan
from puddlepath.languages.probes.trees import ParserFor
from puddlepath.languages.program import Staged
from puddlepath.problems import Case, Problem
from puddlepath.running import loading
from puddlepath.running.copies import NOT_BUILT, BuiltCopy, run_copies, staging_edits
from puddlepath.running.loading import Loaded
from puddlepath.running.process import Execution, run_process
from puddlepath.running.scheduling import Scheduler
from puddlepath.syntax.code import ParsedCode
from puddlepath.syntax.edits import Edits, applied, clash
from puddlepath.syntax.tree import Node

T = TypeVar("T")

RECORDED_SECONDS = 3  # for one case, whatever the solution's own limit: probes slow it down
LONGEST_PARSED = 20_000  # characters; each copy of a longer source takes too long to build
LEAST_IN_A_BUILD = 80  # copies; fewer are not worth a second compiler


class Runner(ExitStack):
    """Builds each source when it is first asked for. Leaving `with` removes all that it built."""

    def __init__(
        self, host: Host, language: Language, source: str, problem: Problem, time_limit: float
    ) -> None:
        super().__init__()
        self.host, self.language, self.source = host, language, source
        self.problem, self.time_limit = problem, time_limit
        self.copies_trouble: OSError | None = None  # what kept any copies from being tried
        self._loaded: dict[str, Loaded | None] = {}  # None for a source that does not build
        self._copies: dict[Edits, Future[dict[Edits, BuiltCopy]]] = {}  # the build of each
        self._slow_twice: dict[tuple[str, Case], Reply] = {}
        self._recorders: dict[str, Future[tuple[Artifact, ProbePlan] | None]] = {}
        self._recorded: dict[tuple[str, Case, bool], Reply] = {}
        self._run_process = partial(run_process, host, language)
        self._artifacts = self.enter_context(ExitStack())
        self._lanes = ThreadPoolExecutor(host.lanes())  # for every build and run that is shared out
        self.callback(self._lanes.shutdown, cancel_futures=True)  # before the artifacts are removed

    def prepare(self) -> Loaded:
        """Build the submitted source, or raise a BuildError."""
        loaded = self._loaded[self.source] = self._load(self.source)
        return loaded

    def parse(self, source: str) -> ParsedCode | None:
        """Return a source's tree, if its language has one and it is not too long."""
        language = self.language
        root = _tree(language, source, self.host.parser) if len(source) <= LONGEST_PARSED else None
        if root is None or language.editing is None:
            return None
        return ParsedCode(root, language.editing.dialect, language.traits, self.problem)

    def answer(self, request: Request) -> Reply:
        """Run the cases that are asked for. A source that cannot be built has no results."""
        source = self.source if request.source is None else request.source
        if request.copies:
            return Reply({}, by_copy=self._answer_for_copies(request))
        if request.manner is Manner.RECORDED and not request.cases:
            if self.host.lanes() > 1:  # with one, it gains nothing, and may never be needed
                self._recorder(source)
            return Reply({})
        if request.manner is Manner.RECORDED:
            run = source, request.cases[0], request.nested_empty
            if run not in self._recorded:
                self._recorded[run] = self._record(source, request)
            return self._recorded[run]
        loaded = self._loaded_or_none(source)
        if loaded is None:
            return Reply({}, builds=False)
        artifact = loaded.artifact
        if not request.cases:
            return Reply({}, failed_statements=loaded.failed, notes=artifact.staged.notes)
        if request.manner is Manner.AS_SUBMITTED:
            return self._run(loaded.as_submitted, request)
        if request.problem:
            problem = replace(request.problem, judge=self.problem.judge)  # it was built for that
            staged = replace(artifact.staged, problem=problem)
            return self._run(replace(artifact, staged=staged), request)
        if request.manner is Manner.CLEARED:
            cleared = artifact.program.cleared()
            return self._run(replace(artifact, program=cleared), request) if cleared else Reply({})
        if request.time_limit is not None:  # it is known to be slow, and its time will be told
            return self._run(_unchecked(artifact) or artifact, request)
        return self._run_fairly(source, loaded, request)

    def _loaded_or_none(self, source: str) -> Loaded | None:
        if source not in self._loaded:
            try:
                self._loaded[source] = self._load(source)
            except BuildError:
                self._loaded[source] = None
        return self._loaded[source]

    def _build(self, staged: Staged, language: Language | None = None) -> Artifact:
        return self._artifacts.enter_context(self.host.build(language or self.language, staged))

    def _as_it_runs(self, source: str) -> str:
        return self.language.as_it_runs(source, self.host.parser)

    def _load(self, source: str) -> Loaded:
        staged = self.language.stage(self._as_it_runs(source), self.problem)
        if self.problem.call is None:  # a program has no top level apart from its run
            artifact = self._build(staged)
            return Loaded(artifact, artifact, [], [])
        return loading.load(staged, self._build, self._run_top_level, self.parse)

    def _run_top_level(self, artifact: Artifact) -> Execution:
        return self._run_process(artifact, Request([], Manner.ALONE, time_limit=self.time_limit))

    def _run(self, artifact: Artifact, request: Request) -> Reply:
        run_one = partial(self._run_process, artifact)
        scheduler = Scheduler(self.host, self._lanes, run_one, is_program=self.problem.call is None)
        return scheduler.run(replace(request, time_limit=request.time_limit or self.time_limit))

    def _run_fairly(self, source: str, loaded: Loaded, request: Request) -> Reply:
        """Blame a case for its time or memory only if it takes that without our checks too."""
        if request.manner is Manner.ALONE and (source, request.cases[0]) in self._slow_twice:
            return self._slow_twice[source, request.cases[0]]
        artifact = loaded.artifact
        checked = self._run(artifact, request)
        *_, last = checked.results
        took_too_much = checked.results[last].ending in (Ending.SLOW, Ending.MEMORY)
        unchecked = _unchecked(artifact) if took_too_much else None
        if unchecked is None:
            return checked
        remaining = [last, *(case for case in request.cases if case not in checked.results)]
        again = self._run(unchecked, replace(request, cases=remaining))
        if again.results[last].exhausted:  # in two processes of its own, so a third adds nothing
            self._slow_twice[source, last] = again
        else:
            # Keep to that build, or each such case would cost the whole limit first.
            self._loaded[source] = loaded._replace(artifact=unchecked)
        return Reply(checked.results | again.results, again.printed)

    def _record(self, source: str, request: Request) -> Reply:
        """Run a case on a copy with probes. A report without a recording is still a report."""
        try:
            if (recorder := self._recorder(source).result()) is None:
                return Reply({})
            artifact, plan = recorder
            request = replace(request, time_limit=RECORDED_SECONDS)
            run = self._run_process(artifact, request)
        except (BuildError, ToolchainError, OSError):
            return Reply({})
        recording = read_log(run.probe_log, plan, loads=self.problem.call is not None)
        return Reply({request.cases[0]: run.outcomes[0]}, run.printed, recording)

    def _recorder(self, source: str) -> Future[tuple[Artifact, ProbePlan] | None]:
        if source not in self._recorders:
            self._recorders[source] = self._on_a_lane(partial(self._build_recorder, source))
        return self._recorders[source]

    def _build_recorder(self, source: str) -> tuple[Artifact, ProbePlan] | None:
        instrument = self.language.instrument
        loaded = self._loaded.get(source)
        as_it_runs = self._as_it_runs(source)
        if loaded and loaded.artifact.staged.harness:  # a script: some of it may be set aside
            as_it_runs = loaded.artifact.staged.source
        copy = instrument(as_it_runs, self.host.parser) if instrument else None
        if copy is None:
            return None
        return self._build(self.language.stage(copy.source, self.problem)), copy.plan

    def _answer_for_copies(self, request: Request) -> list[Results]:
        """Copies that cannot be built or run here only fail: the verdict stands without them."""
        new = [copy for copy in dict.fromkeys(request.copies) if copy not in self._copies]
        size = max(LEAST_IN_A_BUILD, ceil(len(new) / self.host.lanes()))
        for start in range(0, len(new), size):
            part = new[start : start + size]
            self._copies |= dict.fromkeys(part, self._start(partial(self._build_together, part)))
        if not request.cases:
            return []

        # One process serves all the copies of a function, but each case of a program needs its own.
        groups: dict[object, dict[Edits, BuiltCopy]] = {}
        for copy in request.copies:
            build = self._copies[copy]
            if built := build.result().get(copy):
                groups.setdefault(build if self.problem.call else copy, {})[copy] = built
        runs = [
            self._start(partial(self._run_together, request, group)) for group in groups.values()
        ]
        results = {copy: got for run in runs for copy, got in run.result().items()}
        return [
            results.get(copy, dict.fromkeys(request.cases, NOT_BUILT)) for copy in request.copies
        ]

    def _start(self, work: Callable[[], dict[Edits, T]]) -> Future[dict[Edits, T]]:
        def attempt() -> dict[Edits, T]:
            try:
                return work()
            except OSError as error:
                self.copies_trouble = error
            except (BuildError, ToolchainError):
                pass
            return {}

        return self._on_a_lane(attempt)

    def _on_a_lane(self, work: Callable[[], T]) -> Future[T]:
        if self.host.lanes() > 1:
            return self._lanes.submit(work)
        done = Future[T]()  # a browser has no threads
        try:
            done.set_result(work())
        except Exception as error:
            done.set_exception(error)
        return done

    def _build_together(self, copies: Sequence[Edits]) -> dict[Edits, BuiltCopy]:
        staged, staging = self._staging
        copies = [copy for copy in copies if not any(clash([a, b]) for a in staging for b in copy)]
        if not copies or self.language.editing is None:
            return {}
        texts = [self._copy_as_it_runs(applied(self.source, copy + staging)) for copy in copies]
        builder = replace(self.language, build=self.language.editing.build_copies)
        artifact = self._build(replace(staged, copies=texts), builder)
        return {copy: BuiltCopy(artifact, number) for number, copy in enumerate(copies)}

    def _copy_as_it_runs(self, copy: str) -> str:
        """One that an edit has made unreadable only fails, and must not stop the others."""
        with suppress(ToolchainError):
            return self._as_it_runs(copy)
        return copy

    def _run_together(
        self, request: Request, copies: dict[Edits, BuiltCopy]
    ) -> dict[Edits, Results]:
        request = replace(request, time_limit=request.time_limit or self.time_limit)
        results = run_copies(self._run_process, request, list(copies.values()))
        return dict(zip(copies, results, strict=True))

    @cached_property
    def _staging(self) -> tuple[Staged, Edits]:
        staged = (self._loaded.get(self.source) or self.prepare()).artifact.staged
        return staged, staging_edits(self._as_it_runs(self.source), staged.source)


@lru_cache(maxsize=4)  # a browser that cannot wait does a check's work again after each run
def _tree(language: Language, source: str, parser_for: ParserFor) -> Node | None:
    try:
        return language.editing.read_tree(source, parser_for) if language.editing else None
    except RecursionError:
        return None


def _unchecked(artifact: Artifact) -> Artifact | None:
    program = artifact.program.unchecked()
    return replace(artifact, program=program) if program else None
