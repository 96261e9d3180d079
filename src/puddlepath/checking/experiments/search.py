"""A best-first search for the fewest patches with which a copy gets every case of the screen right.

With several mistakes, no one patch passes. So the search keeps a frontier of copies, takes the one
that has come furthest, and tries each patch that it lacks. That is a round. A round's candidates
are built at once and tried on a few failing cases, and only the best meet more.

Rounds and candidates are counted and time is not, so a busy machine finds the same patches.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from puddlepath import progress
from puddlepath.checking.examination import Depth, Examination
from puddlepath.checking.experiments.patches import Patch, Patches, edits_of, proposed_for, without
from puddlepath.checking.experiments.screen import Screen, spread, time_limit_for
from puddlepath.checking.mistakes.mistake import Mistake
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.checking.outcome import Results
from puddlepath.checking.requests import Asks, Request
from puddlepath.checking.trial import Trial
from puddlepath.problems import Case
from puddlepath.syntax.code import ParsedCode
from puddlepath.syntax.edits import Edits, clash

MOST_PATCHES = 5  # in one copy: three mistakes, two of which may need a patch for each border
KEPT = 2  # copies from one round, since the best one may only have been lucky
FEW = 16  # candidates; to build this many more costs less than to start a compiler again

# A copy's progress is the number of symptoms that are gone, plus the share of the next that is.
CLEAR_SHARE = 0.45  # broken code gets up to about so many of the small grids right by luck
SMALL_SHARE = 0.15  # what any smaller share counts as, so that the likelier patch wins a tie
# What a copy's priority loses for each way on from it that was tried in vain. After all three, it
# is still ahead of a copy that is a SMALL_SHARE behind.
SETBACK = 0.04


class Effort(NamedTuple):
    """The bounds of a search."""

    rounds: int
    candidates: int  # in all
    in_a_round: int
    probes: int  # failing cases that each candidate is tried on
    finalists: int  # candidates of a round that meet the whole sample

    def for_a_fix(self) -> "Effort":
        """Someone who has asked for the fix will wait longer for it."""
        return Effort(2 * self.rounds, 3 * self.candidates, 2 * self.in_a_round, *self[3:])


# Each takes a few seconds at most. A program needs a process for every case.
FOR_A_FUNCTION = Effort(rounds=8, candidates=380, in_a_round=160, probes=4, finalists=7)
FOR_A_PROGRAM = Effort(rounds=5, candidates=70, in_a_round=30, probes=2, finalists=2)


class Lead(NamedTuple):
    """A copy on the frontier, and which of the ways on from it comes next."""

    priority: float
    patches: Patches
    way: int = 0


def _likely(patches: list[Patch]) -> list[Patches]:
    return [(patch,) for patch in patches if not patch.is_rare]


def _pairs(patches: list[Patch]) -> list[Patches]:
    """Two mistakes can hide each other, so that mending either alone shows nothing."""
    common = [patch for patch in patches if not patch.is_rare]
    pairs: list[Patches] = [(a, b) for a, b in combinations(common, 2) if a.remedy is not b.remedy]
    # Each remedy's first proposals are its likeliest.
    rank = {p: [each for each in common if each.remedy is p.remedy].index(p) for p in common}
    return sorted(pairs, key=lambda pair: rank[pair[0]] + rank[pair[1]])


def _rare(patches: list[Patch]) -> list[Patches]:
    return [(patch,) for patch in patches if patch.is_rare]


def _telltales(patches: list[Patch]) -> Patches:
    """Return the patches for code that is suspect by itself. Other mistakes may hide their gain."""
    copy: Patches = ()
    for patch in patches:
        is_new = all(patch.remedy is not other.remedy for other in copy)
        if patch.remedy.is_telltale and is_new and not clash(edits_of((*copy, patch))):
            copy += (patch,)
    return copy


_WAYS_ON = _likely, _pairs, _rare  # from a copy, in the order in which they are tried


def build_ahead(code: ParsedCode, trial: Trial) -> Asks[None]:
    """Have the first round built while the counterexample is studied, and later ones if small."""
    so_far = Screen(trial.problem, trial.accepts, sample=list(trial.results), rest=[])
    fitting = _fitting(proposed_for(code).patches, so_far, trial.results)
    copies, *later_ways = (way(fitting) for way in _WAYS_ON)
    for more in later_ways:
        if len(more) <= 2 * FEW:
            copies += more
    yield Request([], copies=[edits_of(copy) for copy in copies if not clash(edits_of(copy))])


def _fitting(patches: list[Patch], screen: Screen, results: Results) -> list[Patch]:
    """Return the patches that may cure the first symptom in some results."""
    symptom = screen.symptom(results)
    if symptom is None:
        return []
    if symptom is Symptom.PUDDLES and all(case.puddles for case in screen.sample):
        symptom = Symptom.SMALL  # this judge allows no grid without puddles
    return [patch for patch in patches if patch.cures & symptom]


class PatchSearch:
    """Remembers every run, so that it can be started again with a further case."""

    def __init__(
        self,
        patches: list[Patch],
        suspected: Mistake | None,
        aim: Sequence[int],
        examination: Examination,
        screen: Screen,
    ) -> None:
        """`aim` has the lines that the run casts doubt on. Rare patches there come early."""
        self.patches, self.suspected, self.aim, self.screen = patches, suspected, aim, screen
        self._examination, trial = examination, examination.trial
        self._effort = FOR_A_FUNCTION if trial.problem.call else FOR_A_PROGRAM
        if examination.depth is Depth.FIX:
            self._effort = self._effort.for_a_fix()
        self._results: dict[Edits, Results] = defaultdict(dict)
        self._results[()] = {c: got for c, got in trial.results.items() if c not in trial.sampled}

    def find(self) -> Asks[list[Patches]]:
        """Return the copies that made progress. If one passes, it is the last."""
        frontier, found = [Lead(self._rounded_progress(()), ())], list[Patches]()
        rounds, budget = 0, self._effort.candidates
        telltales = _telltales(self.patches)
        while frontier and rounds < self._effort.rounds and budget > 0:
            lead = max(frontier, key=lambda each: each.priority)
            if rounds == 1 and telltales:  # they have the second round, whether or not they gain
                yield from self._run_through(telltales)
                found.append(telltales)
                if self.symptom(telltales) is None:
                    return found
                lead, telltales = Lead(self._rounded_progress(telltales), telltales), ()
                frontier.append(lead)
            frontier.remove(lead)
            if lead.way + 1 < len(_WAYS_ON):
                frontier.append(lead._replace(priority=lead.priority - SETBACK, way=lead.way + 1))
            candidates = self._candidates(lead)[: min(budget, self._effort.in_a_round)]
            if not candidates:
                continue
            rounds, budget = rounds + 1, budget - len(candidates)
            progress.creep(1)
            for place, copy in enumerate((yield from self._best(lead.patches, candidates))):
                found.append(copy)
                if self.symptom(copy) is None:
                    return found
                gain = max(self._rounded_progress(copy) - self._rounded_progress(lead.patches), 0)
                # With no gain, the best comes before the lead's next way, and the second after it.
                behind = SETBACK * (0.5 + 1.5 * place)
                frontier.append(Lead(lead.priority + gain - behind, copy))
        return found

    def results(self, copy: Patches) -> Results:
        """Return all that is known of a copy."""
        return self._results[edits_of(copy)]

    def symptom(self, copy: Patches) -> Symptom | None:
        """Return what is first wrong with a copy, as far as it has been run."""
        return self.screen.symptom(self.results(copy))

    def progress(self, copy: Patches) -> float:
        """Return how far a copy has come."""
        return self.screen.progress(self.results(copy))

    def build(self, copies: Sequence[Patches]) -> Asks[None]:
        """Have copies built together, which will be run at different times."""
        yield Request([], copies=[edits_of(copy) for copy in copies if copy])

    def run(self, copies: Sequence[Patches], cases: Sequence[Case]) -> Asks[None]:
        """Run copies on those of the cases that any of them has not met."""
        copies = [copy for copy in copies if copy and not self._has_met(copy, cases)]
        cases = [case for case in cases if any(case not in self.results(c) for c in copies)]
        if not copies:
            return
        trial = self._examination.trial
        reply = yield Request(
            cases,
            nested_empty=trial.nested_empty,
            time_limit=time_limit_for(cases, trial.problem, self._examination.time_limit),
            copies=list(map(edits_of, copies)),
        )
        for copy, results in zip(copies, reply.by_copy, strict=True):
            self.results(copy).update(results)

    def _run_through(self, copy: Patches) -> Asks[None]:
        yield from self.run([copy], self.screen.sample)
        if self.symptom(copy) is None:
            yield from self.run([copy], self.screen.rest)

    def _has_met(self, copy: Patches, cases: Sequence[Case]) -> bool:
        results = self.results(copy)
        for case in cases:
            if case not in results or results[case].exhausted:
                return case in results
        return True

    def _candidates(self, lead: Lead) -> list[Patches]:
        unused = [patch for patch in self.patches if patch not in lead.patches]
        fitting = _fitting(unused, self.screen, self.results(lead.patches))
        if not fitting:
            return []
        copies = [(*lead.patches, *more) for more in _WAYS_ON[lead.way](fitting)]
        if not lead.patches and lead.way == 0:  # of two that do as well, the earlier one is taken
            first = [p for p in fitting if self.suspected in p.mistakes]
            aimed = [p for line in self.aim for p in fitting if line in p.lines]
            # The line that crashed is seldom innocent. The one that wrote a wrong cell often is.
            if not self.results(())[self.screen.failures(self.results(()))[0]].returned:
                first += aimed
            singles = [*first, *(patch for patch in fitting if not patch.is_rare), *aimed]
            copies = [(patch,) for patch in dict.fromkeys(singles)]
        if _WAYS_ON[lead.way] is _pairs:
            del copies[self._effort.in_a_round // 2 :]  # each builds as slowly as two
        copies = [c for c in copies if sum(not p.remedy.is_telltale for p in c) <= MOST_PATCHES]
        return [copy for copy in copies if not clash(edits_of(copy))]

    # One round.

    def _best(self, base: Patches, candidates: list[Patches]) -> Asks[list[Patches]]:
        """Return the candidates that come further than their base, the best first."""
        # If one passes, each earlier patch will be left out of it in turn. Spare that a build.
        later = [without(copy, p) for copy in candidates for p in base if len(candidates) <= FEW]
        yield from self.build(candidates + later)

        # The likely ones were built ahead. Try them while the rare ones that follow are built.
        likely = [copy for copy in candidates if not copy[-1].is_rare]
        has_rare_tail = 0 < len(likely) < len(candidates) and candidates[: len(likely)] == likely
        if has_rare_tail and self._examination.trial.traits.slow_builds:
            best = yield from self._best_of(base, likely)
            if best and self._ends_the_round(best[0], base):
                return best[:1]
        return (yield from self._best_of(base, candidates))

    def _best_of(self, base: Patches, candidates: list[Patches]) -> Asks[list[Patches]]:
        probes = self._probes(base)
        yield from self.run(candidates, probes)
        scores = {copy: self.screen.score(self.results(copy), probes) for copy in candidates}
        to_beat = self.screen.score(self.results(base), probes)
        better = [copy for copy in candidates if scores[copy] > to_beat]
        # Of one remedy's patches that do as well, the one that leaves more lines alone is better.
        remedies = [copy[-1].remedy for copy in candidates]
        better.sort(key=lambda c: (-scores[c], remedies.index(c[-1].remedy), len(c[-1].lines)))
        finalists = _varied(better)[: self._effort.finalists]

        yield from self.run(finalists, self.screen.sample)
        finalists.sort(key=lambda copy: -self.progress(copy))
        for copy in [copy for copy in finalists if self.symptom(copy) is None]:
            yield from self.run([copy], self.screen.rest)
            if self._ends_the_round(copy, base):
                return [copy]
        ahead = [copy for copy in candidates if copy in finalists and self._is_ahead(copy, base)]
        return _varied(sorted(ahead, key=lambda copy: -self._rounded_progress(copy)))[:KEPT]

    def _is_ahead(self, copy: Patches, base: Patches) -> bool:
        """Among so many edits, some always gain a little by luck. Follow only a named mistake's."""
        stage, share = divmod(self.progress(copy), 1)
        is_clear = share >= CLEAR_SHARE or stage > self.progress(base)
        is_named = len(copy) == len(base) + 1 and (copy[-1].mistakes or not base)
        is_worth_following = is_clear or (is_named and not copy[-1].is_rare)
        return self.progress(copy) > self.progress(base) and bool(is_worth_following)

    def _rounded_progress(self, copy: Patches) -> float:
        stage, share = divmod(self.progress(copy), 1)
        return stage + (share if share >= CLEAR_SHARE else SMALL_SHARE)

    def _ends_the_round(self, copy: Patches, base: Patches) -> bool:
        """It passes, or it only meets the next mistake, as the other candidates would."""
        if self.symptom(copy) is None:
            return True
        is_right_on_small = self.symptom(copy) in (Symptom.LARGE, Symptom.SLOW)
        return is_right_on_small and self.symptom(copy) is not self.symptom(base)

    def _probes(self, base: Patches) -> list[Case]:
        """Choose failing cases: the smallest, and some whose answers are no lucky guess."""
        symptom = self.symptom(base)
        assert symptom is not None
        smallest, *others = self.screen.showing(symptom, self.results(base))
        telling = [case for case in others if self.screen.problem.answer(case) > 1] or others
        quick = [case for case in telling if not case.is_vast]
        return [smallest, *spread(quick, self._effort.probes)[1:]]


def _varied(copies: list[Patches]) -> list[Patches]:
    """Put each remedy's best first, then each one's second best, and so on."""
    seen, turns = Counter[Remedy](), dict[Patches, int]()
    for copy in copies:
        seen[copy[-1].remedy] += 1
        turns[copy] = seen[copy[-1].remedy]
    return sorted(copies, key=turns.__getitem__)
