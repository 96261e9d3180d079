"""All that was observed of a failing solution. Mistakes are named from this alone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from puddlepath.checking.growth import Growth
from puddlepath.checking.outcome import Outcome, Results
from puddlepath.checking.recording import Recording
from puddlepath.checking.solution import Solution
from puddlepath.problems import Case, Problem

Model = Callable[[Case], int | None]  # a wrong solution's result; None where real ones differ

FEW_ROUTES = 1000  # below this, no mistake of arithmetic muddies a result
COSTLY_AREA = 10_000  # cells; on more, a model may take seconds
SEVERAL = 3  # wrong answers that a model must predict, so that it is no coincidence


@dataclass(frozen=True, kw_only=True, eq=False)
class Evidence:
    """`failed` is the counterexample. `results` are the same on every machine, however slow."""

    problem: Problem
    solution: Solution
    failed: Case
    results: Results
    prints_answer: bool = False  # on a large grid, the last thing that it printed was the answer
    cleared: Outcome | None = None  # the counterexample again, with 0 in the memory never set
    recording: Recording | None = None  # of the counterexample
    growth: Growth | None = None  # if it is slow, and its time multiplies as the grid grows
    with_more_time: Outcome | None = None  # the slow case again, with more time
    earlier: Sequence[Case] = ()  # it fails only after these have run

    @property
    def outcome(self) -> Outcome:
        """How the counterexample ended."""
        return self.results[self.failed]

    @cached_property
    def small(self) -> Results:
        """The results on the grids that have few routes."""
        return self.on(lambda case: not case.is_vast and case.exact < FEW_ROUTES)

    @cached_property
    def dry(self) -> Results:
        """The results on the grids without puddles."""
        return self.on(lambda case: not case.puddles)

    @cached_property
    def small_dry(self) -> Results:
        """The results on the grids without puddles that have few routes."""
        return self.on(lambda case: case in self.small and case in self.dry)

    @cached_property
    def never_changes(self) -> bool:
        """Whether every grid that gave a result gave the same one."""
        texts = {outcome.text for outcome in self.results.values() if outcome.returned}
        return self.outcome.returned and len(texts) == 1 and len(self.results) > SEVERAL

    @cached_property
    def returns_a_number(self) -> bool:
        """Whether any grid gave one."""
        return any(outcome.number is not None for outcome in self.results.values())

    def on(self, wanted: Callable[[Case], bool]) -> Results:
        """Return the results on the cases of one kind."""
        return {case: outcome for case, outcome in self.results.items() if wanted(case)}

    def wrong(self, results: Results) -> Results:
        """Return those of the results that are not the right answer."""
        answer = self.problem.answer
        return {case: got for case, got in results.items() if got.number != answer(case)}

    def all_right(self, results: Results) -> bool:
        """Tell whether there are results, and each is the right answer."""
        return bool(results) and not self.wrong(results)

    def reproduced_by(self, model: Model, results: Results) -> bool:
        """Tell whether all of a model's predictions hold, several wrong answers among them.

        A case on which the solution crashed, or the model returns None, counts for nothing.
        """
        wrong = 0
        for case, got in results.items():
            predicted = model(case) if got.returned else None
            if predicted is None:
                continue
            if not self._same_answer(got.number, predicted):
                return False
            if not self._same_answer(predicted, case.exact):
                wrong += 1
        return wrong >= SEVERAL

    def explained_by(self, model: Model, results: Results) -> bool:
        """Tell whether a model gives the counterexample's own result, and reproduces the rest."""
        if self.outcome.number is None:
            return False
        if self.failed.area > COSTLY_AREA and not self.reproduced_by(model, results):
            return False  # a small grid refutes most models at once
        if not self._same_answer(model(self.failed), self.outcome.number):
            return False
        return self.reproduced_by(model, results)

    def _same_answer(self, one: int | None, other: int | None) -> bool:
        """Compare two counts by their remainders, if the problem takes one."""
        if one is None or other is None:
            return False
        return self.problem.reduce(one) == self.problem.reduce(other)
