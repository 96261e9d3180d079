"""The cases that an edited copy is tried on, and how far it gets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from puddlepath.checking.leniency import is_spared
from puddlepath.checking.mistakes.remedy import Symptom
from puddlepath.checking.outcome import Outcome, Results
from puddlepath.problems import Case, Problem
from puddlepath.problems.generators import in_order

LONGEST_SMALL_SIDE = 10
STAGES = (Symptom.NO_PUDDLES, Symptom.PUDDLES, Symptom.LARGE, Symptom.SLOW)
LUCKY = 0.25  # what a right answer of 0 or 1 is worth, since broken code often gives those
ALIVE = 0.1  # what any number is worth beside a crash, and a new number beside the same again
SMALL_GRID_SECONDS = 0.2  # for a function; an edit often makes a loop endless
START_SECONDS = 0.3  # on top, for a program


def time_limit_for(cases: Sequence[Case], problem: Problem, usual: float) -> float:
    """Return the time that a copy gets for each of some cases."""
    if any(symptom_of(case) is Symptom.LARGE for case in cases) or not problem.has_table():
        return usual
    return min(usual, SMALL_GRID_SECONDS + (0 if problem.call else START_SECONDS))


def symptom_of(case: Case) -> Symptom:
    """Return the symptom that a wrong answer on a case is."""
    if max(case.m, case.n) > LONGEST_SMALL_SIDE:
        return Symptom.LARGE
    return Symptom.PUDDLES if case.puddles else Symptom.NO_PUDDLES


def spread(cases: Sequence[Case], number: int) -> list[Case]:
    """Return so many cases, evenly from the first to the last."""
    if len(cases) <= number:
        return list(cases)
    return [cases[i * (len(cases) - 1) // (number - 1)] for i in range(number)]


@dataclass
class Screen:
    """A copy that gets the `sample` of small grids right is also given the `rest`."""

    problem: Problem
    is_right: Callable[[Case, Outcome], bool]
    sample: list[Case]
    rest: list[Case]

    @classmethod
    def for_problem(cls, problem: Problem, is_right: Callable[[Case, Outcome], bool]) -> "Screen":
        """Choose the cases. A program gets few, since each is a process."""
        suite = problem.suite
        dry, wet, long = ([c for c in suite.small if symptom_of(c) is s] for s in STAGES[:3])
        if problem.call:
            sample = spread(dry, 10) + spread(wet, 30)
            middle = suite.big_numbers
            first = [*suite.small, *suite.largest[:1]]
        else:
            sample = spread(dry, 3) + spread(wet, 9)
            middle = spread([case for case in suite.big_numbers if case.area < 10_000], 6)
            first = [*spread(long, 2), *suite.largest[:1]]
        # A copy is stopped at the first case that is too slow. So the largest grid comes early,
        # before many that are nearly too slow, and those with walls come last.
        rest = dict.fromkeys([*first, *middle, *suite.largest[1:3]])
        rest_in_order = [c for c in rest if c not in sample and not is_spared(problem, c)]
        return cls(problem, is_right, in_order(sample), rest_in_order)

    def add(self, case: Case) -> None:
        """Add a counterexample."""
        if symptom_of(case) is not Symptom.LARGE:
            self.sample = in_order([*self.sample, case])
        elif case not in self.rest:
            self.rest.append(case)

    def failures(self, results: Results) -> list[Case]:
        """Return the cases that failed: the smallest first, and the slow ones last."""
        failed = in_order(case for case, got in results.items() if not self.is_right(case, got))
        return sorted(failed, key=lambda case: self._symptom(case, results) is Symptom.SLOW)

    def symptom(self, results: Results) -> Symptom | None:
        """Return the first symptom to mend, if there is one."""
        symptoms = {self._symptom(case, results) for case in self.failures(results)}
        return next((stage for stage in STAGES if stage in symptoms), None)

    def showing(self, symptom: Symptom, results: Results) -> list[Case]:
        """Return the cases that show a symptom."""
        return [case for case in self.failures(results) if self._symptom(case, results) is symptom]

    def progress(self, results: Results) -> float:
        """Return the number of symptoms that are gone, and a fraction for the next."""
        symptom = self.symptom(results)
        if symptom is None:
            return len(STAGES)
        cases = [case for case in self.sample if symptom_of(case) is symptom]
        if symptom is Symptom.LARGE:
            cases = [case for case in self.rest if symptom_of(case) is symptom]
        return STAGES.index(symptom) + self.score(results, cases)

    def score(self, results: Results, cases: Sequence[Case]) -> float:
        """Return how well some cases went, from 0 to just under 1."""
        worth = {case: 1 if self.problem.answer(case) > 1 else LUCKY for case in cases}
        outcomes = {case: results[case] for case in cases if case in results}
        points = sum(worth[case] for case, got in outcomes.items() if self.is_right(case, got))
        numbers = [got.number for got in outcomes.values() if got.number is not None]
        points += ALIVE * (len(numbers) + len(set(numbers)))
        return points / (sum(worth.values()) + ALIVE * (2 * len(cases) + 1))

    @staticmethod
    def _symptom(case: Case, results: Results) -> Symptom:
        is_slow = results[case].exhausted and symptom_of(case) is Symptom.LARGE
        return Symptom.SLOW if is_slow else symptom_of(case)
