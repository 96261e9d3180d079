"""Find the fewest repairs after which a copy gets every case of the screen right.

With several mistakes, no one repair passes. So the copy that has come furthest is edited again,
round after round. A round's candidates are built at once and tried on a few failing cases, and
only the best meet more. Rounds and candidates are counted and time is not, so a busy machine
finds the same repairs.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import NamedTuple

from puddlepath import progress
from puddlepath.checking.fixing.edits import Edits, clash
from puddlepath.checking.fixing.lab import Lab
from puddlepath.checking.fixing.remedy import Remedy, Symptom
from puddlepath.checking.fixing.repairs import Copy, Repair, edits_of
from puddlepath.checking.fixing.screen import Screen, spread
from puddlepath.checking.outcome import Results
from puddlepath.checking.trial import Trial
from puddlepath.problems import Case

MOST_REPAIRS = 5
RIVALS = 2  # copies that are kept from one round
COST = 0.04  # how far a copy is put behind after each way on from it has been tried
SECOND_PLACE = 0.06  # how far a round's second copy is put behind
CLEAR = 0.45  # of a symptom's cases; a smaller share may be right by luck
SIGN_OF_LIFE = 0.15  # what any such small gain counts as
MOST_PAIRS = 70
FEW = 16  # candidates


class Effort(NamedTuple):
    """The bounds of a search."""

    rounds: int
    candidates: int  # in all
    in_a_round: int
    probes: int  # failing cases that each candidate is tried on
    finalists: int  # candidates of a round that meet the whole sample


FOR_A_FUNCTION = Effort(rounds=8, candidates=380, in_a_round=160, probes=4, finalists=7)
FOR_A_PROGRAM = Effort(rounds=5, candidates=70, in_a_round=30, probes=2, finalists=2)


class Lead(NamedTuple):
    """A copy to go on from, and which of `_WAYS_ON` to try next."""

    promise: float
    copy: Copy
    way: int = 0


def _likely(repairs: list[Repair]) -> list[Copy]:
    return [(repair,) for repair in repairs if not repair.is_rare]


def _rare(repairs: list[Repair]) -> list[Copy]:
    return [(repair,) for repair in repairs if repair.is_rare]


def _pairs(repairs: list[Repair]) -> list[Copy]:
    """Two mistakes can hide each other, so that mending either alone shows nothing."""
    likely = [repair for repair in repairs if not repair.is_rare]
    pairs: list[Copy] = [(a, b) for a, b in combinations(likely, 2) if a.remedy is not b.remedy]
    # Each remedy's first proposals are its likeliest.
    rank = {r: [each for each in likely if each.remedy is r.remedy].index(r) for r in likely}
    return sorted(pairs, key=lambda pair: rank[pair[0]] + rank[pair[1]])[:MOST_PAIRS]


_WAYS_ON: tuple[Callable[[list[Repair]], list[Copy]], ...] = (_likely, _pairs, _rare)


class RepairSearch:
    """Remembers every run, so that it can be started again with a further case."""

    def __init__(self, repairs: list[Repair], trial: Trial, screen: Screen, lab: Lab) -> None:
        self.repairs, self.screen, self.lab = repairs, screen, lab
        self.nested_empty = trial.nested_empty
        self.effort = FOR_A_FUNCTION if trial.problem.call else FOR_A_PROGRAM
        if lab.wants_fix:
            rounds, candidates, in_a_round, *others = self.effort
            self.effort = Effort(2 * rounds, 3 * candidates, 2 * in_a_round, *others)
        self._results: dict[Edits, Results] = defaultdict(dict)
        self._results[()] = {c: got for c, got in trial.results.items() if c not in trial.sampled}

    def results(self, copy: Copy) -> Results:
        """Return all that is known of a copy."""
        return self._results[edits_of(copy)]

    def symptom(self, copy: Copy) -> Symptom | None:
        """Return what is first wrong with a copy, as far as it has been run."""
        return self.screen.symptom(self.results(copy))

    def progress(self, copy: Copy) -> float:
        """Return how far a copy has come."""
        return self.screen.progress(self.results(copy))

    def run(self, copies: Sequence[Copy], cases: Sequence[Case]) -> None:
        """Run copies on those of the cases that any of them has not met."""
        copies = [copy for copy in copies if copy and not self._has_met(copy, cases)]
        cases = [case for case in cases if any(case not in self.results(c) for c in copies)]
        if copies:
            replies = self.lab.run(
                list(map(edits_of, copies)), cases, nested_empty=self.nested_empty
            )
            for copy, results in zip(copies, replies, strict=True):
                self.results(copy).update(results)

    def _has_met(self, copy: Copy, cases: Sequence[Case]) -> bool:
        results = self.results(copy)
        for case in cases:
            if case not in results or results[case].exhausted:
                return case in results
        return True

    def find(self) -> list[Copy]:
        """Return the copies that made progress. If one passes, it is the last."""
        leads, found = [Lead(self._standing(()), ())], list[Copy]()
        rounds, budget = 0, self.effort.candidates
        while leads and rounds < self.effort.rounds and budget > 0:
            lead = max(leads, key=lambda each: each.promise)
            leads.remove(lead)
            if lead.way + 1 < len(_WAYS_ON):
                leads.append(lead._replace(promise=lead.promise - COST, way=lead.way + 1))
            candidates = self._candidates(lead)[: min(budget, self.effort.in_a_round)]
            if not candidates:
                continue
            rounds, budget = rounds + 1, budget - len(candidates)
            progress.creep(1)
            for place, copy in enumerate(self._best(lead.copy, candidates)):
                found.append(copy)
                if self.symptom(copy) is None:
                    return found
                gain = max(self._standing(copy) - self._standing(lead.copy), 0)
                promise = lead.promise + gain - SECOND_PLACE * place - COST / 2
                leads.append(Lead(promise, copy))
        return found

    def _candidates(self, lead: Lead) -> list[Copy]:
        symptom = self.symptom(lead.copy)
        if symptom is None:
            return []
        if symptom is Symptom.WET and all(case.puddles for case in self.screen.sample):
            symptom = Symptom.SMALL  # this judge allows no dry grid
        fitting = [r for r in self.repairs if r.cures & symptom and r not in lead.copy]
        copies = [(*lead.copy, *more) for more in _WAYS_ON[lead.way](fitting)]
        return [copy for copy in copies if len(copy) <= MOST_REPAIRS and not clash(edits_of(copy))]

    def _best(self, base: Copy, candidates: list[Copy]) -> list[Copy]:
        """Return the candidates that come further than their base, the best first."""
        # If one passes, each earlier repair will be left out of it in turn. Spare that a build.
        later = [without(copy, r) for copy in candidates for r in base if len(candidates) <= FEW]
        self.lab.build(list(map(edits_of, candidates + later)))

        probes = self._probes(base)
        self.run(candidates, probes)
        scores = {copy: self.screen.score(self.results(copy), probes) for copy in candidates}
        to_beat = self.screen.score(self.results(base), probes)
        better = [copy for copy in candidates if scores[copy] > to_beat]
        better.sort(key=lambda copy: -scores[copy])
        finalists = _varied(better)[: self.effort.finalists]

        self.run(finalists, self.screen.sample)
        finalists.sort(key=lambda copy: -self.progress(copy))
        for copy in [copy for copy in finalists if self.symptom(copy) is None]:
            self.run([copy], self.screen.rest)
            if self.symptom(copy) is None:
                return [copy]
            if self._is_past(copy, base):  # the others would only meet the same next mistake
                return [copy]
        ahead = [copy for copy in candidates if copy in finalists and self._is_ahead(copy, base)]
        return _varied(sorted(ahead, key=lambda copy: -self._standing(copy)))[:RIVALS]

    def _is_ahead(self, copy: Copy, base: Copy) -> bool:
        """Among so many edits, some always gain a little by luck. Follow only a named mistake's."""
        stage, share = divmod(self.progress(copy), 1)
        is_clear = share >= CLEAR or stage > self.progress(base)
        is_named = len(copy) == len(base) + 1 and (copy[-1].mistakes or not base)
        is_worth_following = is_clear or (is_named and not copy[-1].is_rare)
        return self.progress(copy) > self.progress(base) and bool(is_worth_following)

    def _standing(self, copy: Copy) -> float:
        """Return a copy's progress, with all small gains alike, so that the likelier edit wins."""
        stage, share = divmod(self.progress(copy), 1)
        return stage + (share if share >= CLEAR else SIGN_OF_LIFE)

    def _is_past(self, copy: Copy, base: Copy) -> bool:
        is_right_on_small = self.symptom(copy) in (Symptom.LARGE, Symptom.SLOW)
        return is_right_on_small and self.symptom(copy) is not self.symptom(base)

    def _probes(self, base: Copy) -> list[Case]:
        """Choose failing cases: the smallest, and some whose answers are no lucky guess."""
        symptom = self.symptom(base)
        assert symptom is not None
        smallest, *others = self.screen.showing(symptom, self.results(base))
        telling = [case for case in others if self.screen.problem.answer(case) > 1] or others
        quick = [case for case in telling if not case.is_vast]
        return [smallest, *spread(quick, self.effort.probes)[1:]]


def _varied(copies: list[Copy]) -> list[Copy]:
    """Put each remedy's best first, then each one's second best, and so on."""
    seen, turns = Counter[Remedy](), dict[Copy, int]()
    for copy in copies:
        seen[copy[-1].remedy] += 1
        turns[copy] = seen[copy[-1].remedy]
    return sorted(copies, key=turns.__getitem__)


def without(copy: Copy, repair: Repair) -> Copy:
    """Return a copy with one repair left out."""
    return tuple(each for each in copy if each is not repair)
