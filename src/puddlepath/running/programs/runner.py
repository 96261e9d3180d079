"""Answer a search's requests with a process for each case, on every core."""

import random
import re
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from math import inf
from pathlib import Path
from threading import Event

from puddlepath import machine, progress
from puddlepath.checking.outcome import Ending, Outcome, Results
from puddlepath.checking.requests import Manner, Reply, Request
from puddlepath.problems import Case, Problem
from puddlepath.running.language import Language, process_cause
from puddlepath.running.private_paths import without_paths
from puddlepath.running.processes.child import Child, describe_status
from puddlepath.running.processes.stack import with_large_stack
from puddlepath.running.processes.watching import MEMORY_LIMIT, await_end
from puddlepath.running.program import Program
from puddlepath.running.runner import LONG_REQUEST
from puddlepath.running.sharing import MOST_CORES

SAMPLE_SECONDS = 1.0  # for the smallest cases, and as long again for any of the rest
LONGEST_OUTPUT = 200  # characters that are kept of one that is no number

# A judge compares text, so "4.0", "04" and "-0" are not the number. Python reads 4,300 digits.
_WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,4000}")
# No colours, and no certificates for Node to parse at each start, which can triple its time.
_PLAIN_SETTINGS = {"NO_COLOR": "1", "FORCE_COLOR": "0", "NODE_EXTRA_CA_CERTS": ""}


@dataclass
class ProgramRunner:
    """One program, ready to run. It has no `language` if the user gave its command."""

    language: Language | None
    program: Program
    folder: Path
    time_limit: float
    problem: Problem

    def answer(self, request: Request) -> Reply:
        """Run the cases that a search asks for."""
        if request.time_limit is not None:  # it is known to be slow, and its time will be told
            program = self.program.unchecked() or self.program
            unhurried = replace(self, program=program, time_limit=request.time_limit)
            return unhurried.answer(replace(request, time_limit=None))
        match request.manner:
            case Manner.TOGETHER | Manner.ALONE:
                return self._run_fairly(request)
            case Manner.SAMPLED:
                return self._run_sample(request)
            case Manner.CLEARED:
                cleared = self.program.cleared()
                return replace(self, program=cleared)._run(request) if cleared else Reply({})
            case Manner.RECORDED | Manner.IN_SEQUENCE:
                return Reply({})

    def _run_sample(self, request: Request) -> Reply:
        first = self._run_fairly(request, SAMPLE_SECONDS)
        waiting = list(request.cases[len(first.results) :])
        if not waiting or any(outcome.exhausted for outcome in first.results.values()):
            return first
        random.Random(len(request.cases)).shuffle(waiting)
        rest = self._run_fairly(replace(request, cases=waiting), SAMPLE_SECONDS)
        return Reply(first.results | rest.results, first.printed)

    def _run_fairly(self, request: Request, budget: float = inf) -> Reply:
        """Call a case slow only if it is slow without our checks too."""
        checked = self._run(request, budget)
        *done, last = checked.results
        if checked.results[last].ending is not Ending.SLOW:
            return checked
        unchecked = self.program.unchecked()
        if unchecked is None:
            return checked
        remaining = replace(request, cases=request.cases[len(done) :])
        again = replace(self, program=unchecked)._run(remaining, budget)
        if not again.results[last].exhausted:
            self.program = unchecked  # or each such case would cost the whole limit first
        return Reply(checked.results | again.results, again.printed)

    def _run(self, request: Request, budget: float = inf) -> Reply:
        """Run cases side by side for `budget` seconds, and take their outcomes in order."""
        deadline, over = time.monotonic() + budget, Event()
        results: Results = {}
        first_printed = ""
        pool = ThreadPoolExecutor(_lanes())
        try:
            runs = pool.map(lambda case: self._run_case(case, request, over), request.cases)
            for case, (outcome, printed) in zip(request.cases, runs, strict=True):
                results[case] = outcome
                first_printed = first_printed or printed
                if len(request.cases) >= LONG_REQUEST:
                    progress.creep(1 / len(request.cases))
                if request.is_over(list(results.values())) or time.monotonic() > deadline:
                    break
        finally:
            over.set()
            pool.shutdown(cancel_futures=True)
        return Reply(results, first_printed)

    def _run_case(self, case: Case, request: Request, over: Event) -> tuple[Outcome, str]:
        """Return how the program ended, and what it wrote to standard error."""
        program = self.program
        settings = _PLAIN_SETTINGS | program.settings
        if self.problem.judge.defines_online_judge:
            settings["ONLINE_JUDGE"] = "true"
        if request.manner is Manner.ALONE:
            settings |= program.detailed_settings
        command = with_large_stack(program.command)
        # It is a file, as on a judge: fast readers ask for its size, or map it.
        with tempfile.TemporaryFile(dir=self.folder) as stdin:
            stdin.write(self.problem.write(case).encode("ascii"))
            stdin.seek(0)
            is_solution = self.language is not None  # the user's own command runs as typed
            with Child(
                command, self.folder, settings, confined=is_solution, stdin=stdin, cwd=program.cwd
            ) as child:
                end = await_end(child, self.time_limit, lambda: not over.is_set())
        output, complaints = child.printed.strip(), re.sub(program.noise, "", child.complaints)
        crash = re.search(program.last_words, complaints) if program.last_words else None
        printed = without_paths(complaints[: crash.start()] if crash else complaints)
        if end.exhausted:
            return replace(end, text=""), printed
        status = int(end.text)
        if status != 0 or (crash and not output):  # a thread's crash leaves the status at 0
            death = replace(end, text=describe_status(status))
            return self._classified(program.explain_death(death, complaints)), printed
        if _WHOLE_NUMBER.fullmatch(output):
            return Outcome(Ending.NUMBER, output, end.seconds), printed
        other = Outcome(Ending.OTHER, without_paths(output)[:LONGEST_OUTPUT], end.seconds)
        return self._classified(other), printed

    def _classified(self, outcome: Outcome) -> Outcome:
        text = without_paths(self.program.restore_names(outcome.text))
        cause = self.language.cause_of(text) if self.language else process_cause(text)
        return replace(outcome, text=text, cause=cause)


def _lanes() -> int:
    room = machine.free_memory() // MEMORY_LIMIT
    return max(1, min(machine.threads(None), MOST_CORES, room))
