"""Turn the search's best copy into separate mistakes, and a fix.

Each patch is left out of that copy in turn. If nothing changes, it was not needed. Otherwise the
copy has just that one mistake more, with no other to hide or imitate it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.examination import Depth, Examination
from puddlepath.checking.experiments.isolated import Isolated
from puddlepath.checking.experiments.patches import Patch, Patches, edits_of, proposed_for, without
from puddlepath.checking.experiments.screen import Screen
from puddlepath.checking.experiments.search import MOST_PATCHES, PatchSearch
from puddlepath.checking.experiments.slips import MOVED_START, NEEDLESS_PRINT
from puddlepath.checking.fix import Fix
from puddlepath.checking.hunks import hunks_between, rows_of
from puddlepath.checking.mistakes import MISTAKES
from puddlepath.checking.mistakes.constant import CONSTANT
from puddlepath.checking.mistakes.mistake import Mistake
from puddlepath.checking.mistakes.out_of_bounds import OUT_OF_BOUNDS
from puddlepath.checking.mistakes.remedy import Symptom
from puddlepath.checking.outcome import Cause
from puddlepath.checking.report import Report, case_of
from puddlepath.checking.requests import Asks
from puddlepath.syntax.code import ParsedCode
from puddlepath.syntax.edits import applied, clash

MOST_SUBSTITUTES = 60  # about one round of the search
MOST_FULL_CHECKS = 3  # each that fails gives the search one more case to go by


class Mended(NamedTuple):
    """What the edits have shown. The mistakes are in the order that the learner would meet them."""

    mistakes: list[Isolated]
    fix: Fix  # its `complete` is known only if it was asked for
    after: Report | None  # on the mended copy, if that had a full check
    does_harm: bool  # an answer that was right is now wrong
    still_fails_first: bool  # on the report's own counterexample


def mend(
    examination: Examination, evidence: Evidence, suspected: Mistake | None, aim: Sequence[int]
) -> Asks[Mended | None]:
    """Mend what can be mended in copies. `suspected` fits the results of the unedited code."""
    code, trial = evidence.solution.code, examination.trial
    if code is None or not _is_worth_a_search(evidence, code, suspected):
        return None
    screen = Screen.for_problem(trial.problem, trial.accepts)
    screen.add(evidence.failed)
    patches = sorted(proposed_for(code).patches, key=lambda patch: _rank(patch, suspected))
    if _crashed_in_a_print(evidence, code):
        patches = [patch for patch in patches if patch.remedy is NEEDLESS_PRINT]
    search = PatchSearch(patches, suspected, aim, examination, screen)
    source, after = evidence.solution.source, None
    for _ in range(MOST_FULL_CHECKS):
        found = yield from search.find()
        trusted = [each for each in found if _is_trusted(each, search, evidence, suspected)]
        copy = yield from _needed(max(trusted, key=search.progress, default=()), search)
        if not copy or _is_another_program(copy, search):
            return None
        copy = yield from _without_last_resorts(copy, search)
        mended, passes = applied(source, edits_of(copy)), search.symptom(copy) is None
        if passes and examination.depth is not Depth.FIX:
            break
        after = yield from examination.check_copy(mended)
        if not passes or after.counterexample is None:
            break
        screen.add(case_of(after.counterexample))  # it slipped through the screen
        yield from search.run([copy], [case_of(after.counterexample)])

    own = [patch for patch in copy if not _only_undoes_harm(patch, copy, search)] or copy
    in_order = sorted(own, key=lambda patch: _when_met(patch, copy, search, evidence))
    hunks = hunks_between(source, mended)
    return Mended(
        mistakes=[_isolate(patch, copy, search, evidence) for patch in in_order],
        fix=Fix(mended, "", bool(after), source, hunks, rows_of(source, hunks)),
        after=after,
        does_harm=_makes_a_right_answer_wrong(copy, search),
        still_fails_first=evidence.failed in screen.failures(search.results(copy)),
    )


def _rank(patch: Patch, suspected: Mistake | None) -> int:
    """The suspected mistake's patches come first, and among them those for suspect code."""
    if suspected not in patch.mistakes:
        return 2
    return 0 if patch.remedy.is_telltale else 1


def _is_worth_a_search(evidence: Evidence, code: ParsedCode, suspected: Mistake | None) -> bool:
    outcome, patches = evidence.outcome, proposed_for(code).patches
    if evidence.earlier or _leaves_a_certain_mistake(patches, suspected):
        return False  # an edit could only work round it
    if evidence.growth:  # unless its memo can be mended, each copy would be as slow
        return any(patch.cures & Symptom.SLOW for patch in patches)
    if outcome.returned or outcome.exhausted:
        return True
    # An exit or an unknown name shows its own line. Edits would hide it.
    return outcome.cause not in (Cause.EXIT, Cause.UNKNOWN_NAME)


def _crashed_in_a_print(evidence: Evidence, code: ParsedCode) -> bool:
    lines = [statement.line for statement in code.printed] if evidence.problem.call else []
    return not evidence.outcome.returned and evidence.outcome.line in lines


def _leaves_a_certain_mistake(patches: Iterable[Patch], suspected: Mistake | None) -> bool:
    if suspected is None or not suspected.is_certain:
        return False
    return not any(suspected in patch.mistakes for patch in patches)


def _is_trusted(
    copy: Patches, search: PatchSearch, evidence: Evidence, suspected: Mistake | None
) -> bool:
    """A few more right answers may be luck. A whole symptom that is gone is not."""
    if _leaves_a_certain_mistake(copy, suspected):
        return False
    if search.symptom(copy) is None:
        return True
    explains = any(suspected in each.mistakes or each.remedy.proves for each in copy)
    if suspected not in (None, CONSTANT) and not explains:
        return False  # it may only work round the mistake that the results show
    if int(search.progress(copy)) > int(search.progress(())):
        return all(_mends_much(copy[: i + 1], search) for i in range(len(copy)))
    results, broke_one = search.results(copy), _makes_a_right_answer_wrong(copy, search)
    is_mended = evidence.failed in results and evidence.failed not in search.screen.failures(
        results
    )
    return is_mended and not broke_one and all(suspected in patch.mistakes for patch in copy)


def _mends_much(copy: Patches, search: PatchSearch) -> bool:
    """Tell whether a copy's last patch is a named mistake's, or ended a symptom."""
    ended_one = int(search.progress(copy)) > int(search.progress(copy[:-1]))
    return ended_one or not search.results(copy) or copy[-1].remedy.proves


def _needed(copy: Patches, search: PatchSearch) -> Asks[Patches]:
    """Drop each patch without which the copy comes as far, and any two that undo each other."""
    others = [without(copy, patch) for patch in copy]
    if len(copy) > 2:
        pairs = combinations([patch for patch in copy if patch.cures & Symptom.SMALL], 2)
        others += [without(copy, *pair) for pair in pairs]
    yield from search.run(others, search.screen.sample)
    if search.symptom(copy) not in (Symptom.NO_PUDDLES, Symptom.PUDDLES):
        yield from search.run([o for o in others if search.symptom(o) is None], search.screen.rest)
    for shorter in others:
        if shorter and search.progress(shorter) >= search.progress(copy):
            return (yield from _needed(shorter, search))
    return copy


def _without_last_resorts(copy: Patches, search: PatchSearch) -> Asks[Patches]:
    """Put an edit of the faulty line in the place of one that works round it."""
    for repair in [patch for patch in copy if patch.remedy.is_last_resort]:
        better = [p for p in search.patches if p.cures & repair.cures and p not in copy]
        better = [p for p in better if not p.remedy.is_last_resort][:MOST_SUBSTITUTES]
        others = [tuple(p if each is repair else each for each in copy) for p in better]
        others = [other for other in others if not clash(edits_of(other))]
        yield from search.run(others, search.screen.sample)
        for other in [other for other in others if search.symptom(other) is None][:2]:
            yield from search.run([other], search.screen.rest)
            if search.progress(other) >= search.progress(copy):
                return (yield from _needed(other, search))
    return copy


def _makes_a_right_answer_wrong(copy: Patches, search: PatchSearch) -> bool:
    before, failures = search.results(()), search.screen.failures(search.results(copy))
    return any(case in before and search.screen.is_right(case, before[case]) for case in failures)


def _is_another_program(copy: Patches, search: PatchSearch) -> bool:
    """Many patches, or several that only work against each other, rebuild code that was right."""
    against_others = sum(_only_undoes_harm(patch, copy, search) for patch in copy)
    return len(copy) > MOST_PATCHES or against_others > 1


def _only_undoes_harm(patch: Patch, copy: Patches, search: PatchSearch) -> bool:
    """Tell whether it cures a symptom that the learner's code never had, and our edits gave it."""
    others = without(copy, patch)
    return bool(search.results(others)) and int(search.progress(others)) < int(search.progress(()))


def _when_met(
    patch: Patch, copy: Patches, search: PatchSearch, evidence: Evidence
) -> tuple[object, ...]:
    """First the mistake behind the report's own grid, then the rest by their smallest grids."""
    alone, failed = search.results(without(copy, patch)), evidence.failed
    failures = search.screen.failures(alone)
    gives_the_same = failed in failures and alone[failed].agrees_with(evidence.outcome)
    smallest = [(alone[case].exhausted, case.size) for case in failures[:1]]
    is_suspected = search.suspected in patch.mistakes
    return failed not in failures, not gives_the_same, not is_suspected, smallest, patch.lines


def _isolate(patch: Patch, copy: Patches, search: PatchSearch, evidence: Evidence) -> Isolated:
    remedy = patch.remedy
    isolated = Isolated(
        lines=patch.lines,
        confirmed=True,
        title=remedy.title() if remedy.title else None,
        hint=remedy.hint() if remedy.hint else None,
        reason=remedy.reason(),
    )
    if patch.cures is Symptom.PUDDLES and any(other.remedy is MOVED_START for other in copy):
        return isolated  # the puddles may have been right for the table as it lay before
    # "The answer never changes" is true of many a mistake, so any other word on it is better.
    alone = _runs_without(patch, copy, search, evidence)
    may_be_constant = alone is evidence and not remedy.proves
    vague = [] if may_be_constant else [CONSTANT]
    vague += [OUT_OF_BOUNDS] if remedy.proves else []  # as is "an index is out of range"
    others = [mistake for mistake in MISTAKES if mistake not in vague]
    return replace(
        isolated,
        evidence=alone,
        models=list(dict.fromkeys([*patch.mistakes, *others])),
        proven=patch.mistakes[0] if remedy.proves else None,
    )


def _runs_without(
    patch: Patch, copy: Patches, search: PatchSearch, evidence: Evidence
) -> Evidence | None:
    """Return the runs of the copy without one patch, about a case that the patch mends."""
    alone, mended = search.results(without(copy, patch)), search.results(copy)
    still_failing = search.screen.failures(mended)
    own = [c for c in search.screen.failures(alone) if c in mended and c not in still_failing]
    if len(copy) == 1 and evidence.failed in own:
        return evidence
    if not own:
        return None
    results = {case: got for case, got in alone.items() if not case.is_vast or case == own[0]}
    return Evidence(
        problem=evidence.problem, solution=evidence.solution, failed=own[0], results=results
    )
