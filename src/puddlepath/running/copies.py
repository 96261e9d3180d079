"""Build and run the edited copies that the search for a fix asks for."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cached_property, lru_cache, partial
from itertools import accumulate
from math import ceil

from puddlepath.checking.fixing.code import Code
from puddlepath.checking.fixing.edits import Edit, Edits, applied, clash
from puddlepath.checking.fixing.patches import changes_between
from puddlepath.checking.fixing.remedy import Symptom
from puddlepath.checking.fixing.screen import symptom_of
from puddlepath.checking.fixing.tree import Node
from puddlepath.checking.outcome import Ending, Outcome, Results
from puddlepath.checking.report import Report
from puddlepath.checking.requests import Request
from puddlepath.errors import ToolchainError
from puddlepath.hosts.host import Artifact
from puddlepath.languages.build_errors import BuildError
from puddlepath.languages.language import Language
from puddlepath.languages.probes.trees import ParserFor
from puddlepath.languages.program import Staged
from puddlepath.problems import Case
from puddlepath.running.process import run_process
from puddlepath.running.runner import Runner

LONGEST_SOURCE = 20_000  # characters; each copy of a longer one takes too long to build
SMALL_GRID_SECONDS = 0.2  # for a function; an edit often makes a loop endless
START_SECONDS = 0.3  # on top, for a program
LEAST_IN_A_BUILD = 80  # copies; fewer are not worth a second compiler
MOST_ENDLESS = 6  # copies in one run, after which the rest are not tried
NOT_BUILT = Outcome(Ending.ERROR)


@lru_cache(maxsize=4)  # a browser that cannot wait does a check's work again after each run
def _tree(language: Language, source: str, parser_for: ParserFor) -> Node | None:
    return language.editing.read_tree(source, parser_for) if language.editing else None


def read_code(runner: Runner, source: str) -> Code | None:
    """Return a source's tree, if its language has one and it is not too long."""
    language = runner.language
    if language.editing is None or len(source) > LONGEST_SOURCE:
        return None
    try:
        root = _tree(language, source, runner.host.parser)
    except RecursionError:
        return None
    return Code(root, language.editing.dialect, language.traits, runner.problem) if root else None


class Copies(ExitStack):
    """The `Lab` of one solution. A copy that cannot be built or run here only fails."""

    def __init__(
        self, runner: Runner, staged: Staged, check: Callable[[str], Report], *, wants_fix: bool
    ) -> None:
        """`staged` is the solution as it runs."""
        super().__init__()
        self.runner, self.staged, self.check, self.wants_fix = runner, staged, check, wants_fix
        self._built: dict[Edits, tuple[Artifact, int] | None] = {}
        self._under_way: list[Future[None]] = []
        self._artifacts = self.enter_context(ExitStack())
        self._pool = ThreadPoolExecutor(runner.host.lanes())
        self.callback(self._pool.shutdown, cancel_futures=True)  # before the artifacts are removed

    def build(self, copies: Sequence[Edits]) -> None:
        new = [copy for copy in dict.fromkeys(copies) if copy not in self._built]
        self._built |= dict.fromkeys(new)
        new = [copy for copy in new if not any(clash([a, b]) for a in self._staging for b in copy)]
        lanes = self.runner.host.lanes()
        if new and lanes == 1:
            self._build_together(new)
        elif new:
            size = max(LEAST_IN_A_BUILD, ceil(len(new) / lanes))
            for start in range(0, len(new), size):
                part = new[start : start + size]
                self._under_way.append(self._pool.submit(self._build_together, part))

    def _build_together(self, copies: list[Edits]) -> None:
        language = self.runner.language
        assert language.editing
        texts = [applied(self.runner.source, copy + self._staging) for copy in copies]
        builder = replace(language, build=language.editing.build_copies)
        with suppress(BuildError, ToolchainError):
            built = self.runner.host.build(builder, replace(self.staged, copies=texts))
            artifact = self._artifacts.enter_context(built)
            self._built |= {copy: (artifact, number) for number, copy in enumerate(copies)}

    @cached_property
    def _staging(self) -> Edits:
        """What staging did to the source. To do that again is far quicker than to stage a copy."""
        source, edits = self.runner.source, list[Edit]()
        starts = list(accumulate((len(line) + 1 for line in source.split("\n")), initial=0))
        for change in changes_between(source, self.staged.source):
            start = min(starts[change.line - 1], len(source))
            old, new = "\n".join(change.old), "\n".join(change.new)
            if not change.old:
                new = f"\n{new}" if start == len(source) else f"{new}\n"
            for op, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
                edits += [Edit(start + a, start + b, new[c:d])] if op != "equal" else []
        return tuple(edits)

    def run(
        self, copies: Sequence[Edits], cases: Sequence[Case], *, nested_empty: bool
    ) -> list[Results]:
        self.build(copies)
        while self._under_way:
            self._under_way.pop().result()
        results = {copy: dict.fromkeys(cases, NOT_BUILT) for copy in copies}
        places = {copy: place for copy in copies if (place := self._built[copy])}
        request = Request(cases, nested_empty=nested_empty, time_limit=self._time_limit(cases))
        with suppress(ToolchainError):
            if self.runner.problem.call is None:
                runs = self._pool.map(partial(self._run_program, request), places.values())
                results |= zip(places, runs, strict=True)
            else:
                for artifact in {built.folder: built for built, _ in places.values()}.values():
                    own = {n: copy for copy, (built, n) in places.items() if built is artifact}
                    by_number = self._run_functions(artifact, list(own), request)
                    results |= {own[number]: got for number, got in by_number.items()}
        return [results[copy] for copy in copies]

    def _time_limit(self, cases: Sequence[Case]) -> float:
        are_small = all(symptom_of(case) is not Symptom.LARGE for case in cases)
        if are_small and self.runner.problem.call:
            return min(SMALL_GRID_SECONDS, self.runner.time_limit)
        if are_small and self.runner.problem.has_table():
            return min(SMALL_GRID_SECONDS + START_SECONDS, self.runner.time_limit)
        return self.runner.time_limit

    def _run_functions(
        self, artifact: Artifact, numbers: list[int], request: Request
    ) -> dict[int, Results]:
        """One process runs them all, until a case has to be stopped."""
        results: dict[int, Results] = {}
        waiting = [(number, case) for number in numbers for case in request.cases]
        endless: set[int] = set()
        while waiting and len(endless) < MOST_ENDLESS:
            copies, cases = zip(*waiting, strict=True)
            run = run_process(
                self.runner.host,
                self.runner.language,
                artifact,
                replace(request, cases=cases, copies=copies),
                lambda outcomes: outcomes[-1].exhausted,
            )
            for (number, case), outcome in zip(waiting, run.outcomes, strict=False):
                results.setdefault(number, {})[case] = outcome
                endless |= {number} if outcome.exhausted else set()
            waiting = [each for each in waiting[len(run.outcomes) :] if each[0] not in endless]
        return results

    def _run_program(self, request: Request, place: tuple[Artifact, int]) -> Results:
        artifact, number = place
        program = artifact.program.for_copy(number)
        if program is None:
            return dict.fromkeys(request.cases, NOT_BUILT)
        results: Results = {}
        for case in request.cases:
            one = replace(request, cases=[case])
            run = run_process(
                self.runner.host, self.runner.language, replace(artifact, program=program), one
            )
            results[case] = run.outcomes[0]
            if results[case].exhausted:
                break
        return results
