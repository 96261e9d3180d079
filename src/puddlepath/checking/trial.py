"""The cases that one solution has been run on so far."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import inf

from puddlepath.checking.growth import Growth
from puddlepath.checking.leniency import excuse
from puddlepath.checking.notes import Note
from puddlepath.checking.outcome import Outcome, Results
from puddlepath.checking.requests import Asks, Manner, Reply, Request
from puddlepath.checking.verdict import Verdict, judge
from puddlepath.messages import Text
from puddlepath.problems import Case, Problem
from puddlepath.problems.generators import in_order
from puddlepath.syntax.traits import Traits


@dataclass
class Trial:
    """Asks for runs, and remembers their outcomes."""

    problem: Problem
    traits: Traits = field(default_factory=Traits)
    results: Results = field(default_factory=dict)
    printed: dict[Case, str] = field(default_factory=dict)  # for each case that was run alone
    sampled: set[Case] = field(default_factory=set)  # a slower machine might not have run these
    advice: list[Note] = field(default_factory=list)
    prints: bool = False
    nested_empty: bool = False  # the solution wants [[]] for no puddles
    growth: Growth | None = None  # if it is slow, and its time multiplies as the grid grows
    with_more_time: Outcome | None = None  # the slow case again, with more time
    time_limit: float | None = None  # a longer one, to see whether a slow program is also wrong
    earlier: list[Case] = field(default_factory=list)  # it fails only after these have run

    def run(
        self, cases: Iterable[Case], manner: Manner = Manner.TOGETHER, patience: float = inf
    ) -> Asks[Reply]:
        """Run those of the cases that have not been run, smallest first."""
        untried = in_order(case for case in cases if case not in self.results)
        if not untried:
            return Reply({})
        reply = yield Request(untried, manner, self.nested_empty, patience, self.time_limit)
        self.results |= reply.results
        if manner is Manner.SAMPLED:
            self.sampled.update(reply.results)
        return reply

    def run_alone(self, case: Case) -> Asks[Outcome]:
        """Run one case in a process of its own, even if it has been run before."""
        reply = yield Request([case], Manner.ALONE, self.nested_empty, time_limit=self.time_limit)
        self.results[case] = reply.results[case]
        self.printed[case] = reply.printed
        self.sampled.discard(case)
        return reply.results[case]

    @property
    def cases(self) -> int:
        """How many have been judged."""
        return len(self.results) - len(self.excused())

    def is_confirmed(self, case: Case) -> bool:
        """Tell whether a case's outcome came from a process that was started to see it."""
        return case in self.printed

    def verdict(self, case: Case) -> Verdict:
        """Return the verdict on a case that has been run."""
        return self.verdict_on(case, self.results[case])

    def verdict_on(self, case: Case, outcome: Outcome) -> Verdict:
        """Return the verdict that the judge would give an outcome."""
        verdict = judge(outcome, self.problem.answer(case))
        if verdict is not Verdict.PASS and excuse(self.problem, self.traits, case, outcome):
            return Verdict.PASS
        return verdict

    def accepts(self, case: Case, outcome: Outcome) -> bool:
        """Tell whether the judge would pass an outcome."""
        return self.verdict_on(case, outcome) is Verdict.PASS

    def excused(self) -> dict[Case, Text]:
        """Return the cases that pass only because the judge is lenient, each with the reason."""
        results = self.results.items()
        reasons = {case: excuse(self.problem, self.traits, case, got) for case, got in results}
        return {case: reason for case, reason in reasons.items() if reason}

    def failures(self) -> list[Case]:
        """Return the cases that failed in any way, smallest first."""
        return in_order(case for case in self.results if self.verdict(case) is not Verdict.PASS)

    def worst(self) -> Case | None:
        """Return the failure to report: the smallest, but a wrong answer before a slow one."""
        return min(self.failures(), key=lambda case: self.results[case].exhausted, default=None)
