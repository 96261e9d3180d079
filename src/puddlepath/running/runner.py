"""Answer a search's requests with processes, and survive whatever the solution does."""

import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from puddlepath import progress
from puddlepath.checking.outcome import Ending, Outcome
from puddlepath.checking.requests import Manner, Reply, Request
from puddlepath.running import sharing
from puddlepath.running.language import Language
from puddlepath.running.private_paths import without_paths
from puddlepath.running.processes.child import Child, describe_status
from puddlepath.running.processes.toolchain_errors import broken
from puddlepath.running.processes.watching import watch
from puddlepath.running.program import Program
from puddlepath.running.protocol import IN_SEQUENCE, Started, encode
from puddlepath.running.script import Span
from puddlepath.running.sharing import Enough

SAMPLE_SECONDS = 5  # after this, a sample of the remaining cases gets as long again
LONG_REQUEST = 20  # cases; shorter ones, as in shrinking, are too many to move the progress bar


def _never(outcomes: Sequence[Outcome]) -> bool:
    return False


@dataclass
class _Run:
    """What one process gave."""

    outcomes: list[Outcome] = field(default_factory=list)
    statement: Span | None = None  # the last top-level statement that began
    printed: str = ""


@dataclass
class Runner:
    """One solution, ready to run in `folder`."""

    language: Language
    program: Program
    folder: Path
    time_limit: float
    clock: Callable[[], float] = time.monotonic

    def load(self) -> tuple[Span | None, Outcome]:
        """Run only the top-level code. Return the last statement that began, and how it ended."""
        run = self._run_process(Request([], Manner.ALONE), [], _never)
        return run.statement, run.outcomes[0]

    def answer(self, request: Request) -> Reply:
        """Run the cases that a search asks for."""
        match request.manner:
            case Manner.TOGETHER:
                return self._run_together(request)
            case Manner.ALONE:
                return self._run_all(request)
            case Manner.SAMPLED:
                return self._run_sample(request)
            case Manner.CLEARED:
                cleared = self.program.cleared()
                return replace(self, program=cleared)._run_all(request) if cleared else Reply({})
            case Manner.IN_SEQUENCE:  # after a crash, a new process would have lost the state
                return self._run_all(request, lambda outcomes: not outcomes[-1].returned)
            case Manner.RECORDED:
                return Reply({})

    def _run_all(self, request: Request, enough: Enough = _never) -> Reply:
        """Run the cases in order, in a new process whenever the last one has ended."""
        outcomes: list[Outcome] = []
        printed = ""
        while not outcomes or not (request.is_over(outcomes) or enough(outcomes)):
            run = self._run_process(request, outcomes, enough)
            outcomes += run.outcomes
            printed = printed or run.printed
        return Reply(dict(zip(request.cases, outcomes, strict=False)), printed)

    def _run_together(self, request: Request) -> Reply:
        begun = self._run_all(request, partial(sharing.is_worth_sharing, request))
        if request.is_over(list(begun.results.values())):
            return begun
        return sharing.finish(request, begun, self._run_all)

    def _after(self, seconds: float) -> Enough:
        deadline = self.clock() + seconds
        return lambda _: self.clock() > deadline

    def _run_sample(self, request: Request) -> Reply:
        first = self._run_all(request, self._after(SAMPLE_SECONDS))
        waiting = request.cases[len(first.results) :]
        if not waiting or any(outcome.exhausted for outcome in first.results.values()):
            return first
        # Later cases are larger, so take a third as many as have fitted into the same time.
        stride = 1 + 3 * len(waiting) // max(1, len(first.results))
        sample = replace(request, cases=waiting[::stride])
        rest = self._run_all(sample, self._after(SAMPLE_SECONDS))
        return Reply(first.results | rest.results, first.printed)

    def _run_process(self, request: Request, earlier: list[Outcome], enough: Enough) -> _Run:
        """Run as many of the cases that remain as one process will. That is at least one."""
        lane = threading.get_ident()  # several threads may be running cases
        inputs, results = self.folder / f"cases-{lane}.txt", self.folder / f"results-{lane}.txt"
        waiting = request.cases[len(earlier) :]
        lines = [encode(case, request.nested_empty) for case in waiting]
        inputs.write_text("".join(lines), "ascii")
        results.write_bytes(b"")
        command = [*self.program.command, f"../{inputs.name}", f"../{results.name}"]
        alone = request.manner in (Manner.ALONE, Manner.IN_SEQUENCE)
        settings = self.program.settings | (self.program.detailed_settings if alone else {})
        if request.manner is Manner.IN_SEQUENCE:
            settings |= IN_SEQUENCE
        run, so_far = _Run(), list(earlier)
        with Child(command, self.folder, settings, confined=True) as child:
            for event in watch(child, results, self.time_limit):
                if isinstance(event, Started):
                    run.statement = event.statement
                    continue
                if event.ending is Ending.MEMORY and run.outcomes and not self.program.forks:
                    break  # earlier cases may have leaked it, so this one gets a new process
                run.outcomes.append(self._tidied(event))
                so_far.append(run.outcomes[-1])
                if len(request.cases) >= LONG_REQUEST:
                    progress.creep(1 / len(request.cases))
                if not waiting or request.is_over(so_far) or enough(so_far):
                    break
        run.printed = without_paths(child.printed)
        if not run.outcomes:
            raise broken(command[0], child.complaints + child.printed)
        if run.outcomes[-1].ending is Ending.DIED and (alone or not self.program.forks):
            explained = self.program.explain_death(run.outcomes[-1], child.complaints)
            run.outcomes[-1] = self._classified(explained)
        return run

    def _tidied(self, outcome: Outcome) -> Outcome:
        """Put a harness's outcome in the learner's terms, and hold it to the time limit."""
        text = outcome.text
        if outcome.ending is Ending.DIED:
            text = describe_status(int(text))
        ending = Ending.SLOW if outcome.seconds > self.time_limit else outcome.ending
        return self._classified(replace(outcome, ending=ending, text=text))

    def _classified(self, outcome: Outcome) -> Outcome:
        if outcome.ending is Ending.NUMBER:
            return outcome
        text = without_paths(self.program.restore_names(outcome.text))
        return replace(outcome, text=text, cause=self.language.cause_of(text))
