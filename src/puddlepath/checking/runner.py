"""Run a built solution on cases, and survive whatever it does.

A harness reads `cases.txt` (a line of "m n k x y ..." for each case, where k = -1 means [[]]),
gives each case fresh state, and appends lines to `results.txt`, which prints cannot reach:

    statement FROM TO         a top-level statement starts (only when loading, with no cases)
    begin                     a case starts
    KIND SECONDS LINE TEXT    it ends: number, other, error, memory, died, input or missing
"""

import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from puddlepath.checking.cases import Case
from puddlepath.checking.languages.program import MEMORY_LIMIT, BuildError, Program
from puddlepath.checking.outcome import Outcome, Results
from puddlepath.checking.process import Child, ending
from puddlepath.errors import ToolchainError
from puddlepath.messages import Text, printable, quote, say

POLL = 0.02
START_SECONDS = 30  # for a runtime to start, on a busy machine
BATCH_SECONDS = 10  # after this, a batch of slow cases is thinned out
MAX_DEATHS = 3  # a batch ends once the whole process has died this often
MAX_SET_ASIDE = 60


class Runner:
    """One solution, ready to run."""

    def __init__(self, program: Program, folder: Path, time_limit: float) -> None:
        self.program, self.folder, self.time_limit = program, folder, time_limit
        self.notes: list[Text] = list(program.notes)
        self.nested_empty = False  # pass [[]] for no puddles
        self.output = ""  # what the last process printed

    def load(self) -> None:
        """Run the top-level code, setting aside each statement that fails or never ends."""
        hung = 0
        for _ in range(MAX_SET_ASIDE):
            span, (outcome,) = self._run_process([], detailed=True)
            if outcome.kind == "missing":
                raise BuildError(say("checking.no-function"), *self.notes)
            if outcome.returned and self.program.script:
                self.notes += self.program.script.own_calls()
            if outcome.returned or (span is None and self.program.script is None):
                return
            hung += outcome.exhausted
            if span is None or self.program.script is None or hung > 4:
                break
            line = self.program.script.set_aside(*span)
            why = "ends" if outcome.exhausted else "input" if outcome.kind == "input" else "throws"
            self.notes.append(
                say(f"checking.aside-{why}", line=line, error=quote(outcome.text, 90))
            )
        raise BuildError.at(outcome.line, outcome.text or outcome.kind, self.program.script)

    def alone(self, case: Case) -> Outcome:
        """Run one case in a new process, with the most that can be learnt from a crash."""
        outcome = self._run_process([case], detailed=True)[1][0]
        if outcome.kind == "died":
            return self.program.explain_crash(outcome, self.output)
        return outcome

    def batch(self, cases: list[Case]) -> Results:
        """Run cases in order, until one runs out of time or memory."""
        results: Results = {}
        deaths, started, thinned = 0, time.monotonic(), False
        while cases and deaths < MAX_DEATHS:
            outcomes = self._run_process(cases, until=started + BATCH_SECONDS * (1 + thinned))[1]
            results.update(zip(cases, outcomes, strict=False))
            cases = cases[len(outcomes) :]
            deaths += outcomes[-1].kind == "died" and not self.program.forks
            if outcomes[-1].exhausted or time.monotonic() > started + 2 * BATCH_SECONDS:
                break
            if cases and not thinned and time.monotonic() > started + BATCH_SECONDS:
                cases, thinned = cases[:: 1 + 3 * len(cases) // len(results)], True
        if thinned and say("checking.thinned") not in self.notes:
            self.notes.append(say("checking.thinned"))
        return results

    def _run_process(
        self, cases: list[Case], detailed: bool = False, until: float = float("inf")
    ) -> tuple[tuple[int, int] | None, list[Outcome]]:
        """Return the last top-level statement begun, and at least one outcome."""
        inputs, results = self.folder / "cases.txt", self.folder / "results.txt"
        inputs.write_text("".join(map(self._encode, cases)), "ascii")
        results.write_bytes(b"")
        command = [*self.program.command, str(inputs), str(results)]
        span, outcomes = None, []
        with Child(command, self.folder, self.program.settings if detailed else {}) as child:
            for kind, *rest in self._watch(child, results):
                if kind == "statement":
                    span = int(rest[0]), int(rest[1])
                elif kind != "begin":
                    outcomes.append(self._outcome(kind, *rest))
                    done = len(outcomes) >= len(cases) or time.monotonic() > until
                    if done or outcomes[-1].exhausted:
                        child.wait(POLL * detailed)  # let it flush what it printed
                        break
        self.output = child.output
        if not outcomes:
            said = printable(self.output.strip()[:300])
            raise ToolchainError(say("checking.broken", tool=printable(command[0]), cause=said))
        return span, outcomes

    def _outcome(self, kind: str, seconds: str = "0", line: str = "0", text: str = "") -> Outcome:
        if kind == "died" and text.lstrip("-").isdigit():
            text = ending(int(text))
        outcome = Outcome(kind, self.program.restore_names(text), float(seconds), int(line))
        return replace(outcome, kind="slow") if outcome.seconds > self.time_limit else outcome

    def _watch(self, child: Child, results: Path) -> Iterator[list[str]]:
        """Yield the harness's lines, then one of our own if a case had to be stopped."""
        pending, busy = b"", False
        since, cpu_then, checked = time.monotonic(), None, 0.0
        with results.open("rb") as stream:
            while True:
                status = child.wait(POLL)
                *lines, pending = (pending + stream.read(1 << 22)).split(b"\n")
                for line in lines:
                    words = line.decode("utf-8", "replace").split(" ", 3)
                    busy = words[0] in ("begin", "statement")
                    yield words
                now = time.monotonic()
                if status is not None:
                    if busy or (self.program.script is None and status):
                        yield ["died", "0", "0", str(status)]
                    return
                if lines:
                    since, cpu_then = now, None
                elif now - checked > 2 * POLL:
                    (cpu, memory), checked = child.usage(), now
                    cpu_then = cpu if cpu_then is None else cpu_then
                    if memory > 2 * MEMORY_LIMIT:
                        yield ["memory"]
                    elif cpu - cpu_then > self.time_limit + (0 if busy else 5):
                        yield ["slow"]
                    elif now - since > (2 + 3 * self.time_limit if busy else START_SECONDS):
                        yield ["stuck" if cpu - cpu_then < self.time_limit / 10 else "slow"]

    def _encode(self, case: Case) -> str:
        number = len(case.puddles) or -self.nested_empty
        cells = [value for cell in case.puddles for value in cell]
        return " ".join(map(str, [case.m, case.n, number, *cells])) + "\n"
