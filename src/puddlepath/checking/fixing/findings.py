"""Turn the search's best copy into a list of mistakes, and a fix.

Each repair is left out of that copy in turn. If nothing changes, it was not needed. Otherwise the
copy has just that one mistake more, with no other to hide or imitate it, and so it can be named.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.fixing.code import Code
from puddlepath.checking.fixing.edits import applied, lines_of
from puddlepath.checking.fixing.endless import endless_loop
from puddlepath.checking.fixing.general import MOVED_START
from puddlepath.checking.fixing.lab import Lab
from puddlepath.checking.fixing.patches import changes_between, line_before, rows_of
from puddlepath.checking.fixing.remedy import Symptom
from puddlepath.checking.fixing.repairs import Copy, Repair, edits_of, repairs_for
from puddlepath.checking.fixing.result import Fix, FoundMistake
from puddlepath.checking.fixing.screen import Screen, symptom_of
from puddlepath.checking.fixing.search import RepairSearch, without
from puddlepath.checking.mistakes import MISTAKES
from puddlepath.checking.mistakes.constant import CONSTANT
from puddlepath.checking.mistakes.mistake import Mistake
from puddlepath.checking.notes import Role
from puddlepath.checking.outcome import Cause
from puddlepath.checking.report import Report, case_of
from puddlepath.checking.solution import Solution
from puddlepath.checking.trial import Trial
from puddlepath.checking.verdict import Verdict
from puddlepath.messages import Text
from puddlepath.messages import fixing as words

MOST_FULL_CHECKS = 3
UNKNOWN_NAME = ("NameError", "ReferenceError")


class Findings(NamedTuple):
    """The mistakes in the order that the learner would meet them. It may have none."""

    mistakes: list[FoundMistake]
    fix: Fix | None = None  # its `complete` is known only if it was asked for


def build_ahead(solution: Solution, lab: Lab) -> None:
    """Have the first round built while the counterexample is still being studied."""
    if solution.code:
        lab.build([repair.edits for repair in repairs_for(solution.code) if not repair.is_rare])


def experiment(evidence: Evidence, suspected: Mistake | None, trial: Trial, lab: Lab) -> Findings:
    """Mend what can be mended in copies. `suspected` was named from the results alone."""
    code, failed = evidence.solution.code, evidence.failed
    never_ends = evidence.outcome.exhausted and symptom_of(failed) is not Symptom.LARGE
    if code is None or evidence.earlier or _needs_no_search(evidence, code):
        return Findings([])
    unmended = Findings(
        endless_loop(code, failed, lab, nested_empty=trial.nested_empty) if never_ends else []
    )
    if never_ends and not lab.wants_fix:
        return unmended  # most copies of an endless loop are endless, and each costs a wait
    screen = Screen.for_problem(trial.problem, lambda *run: trial.verdict_on(*run) is Verdict.PASS)
    screen.add(failed)
    repairs = sorted(repairs_for(code), key=lambda repair: suspected not in repair.mistakes)
    if evidence.growth and not any(repair.cures & Symptom.SLOW for repair in repairs):
        return unmended  # its method is the mistake, so each copy would be as slow
    if _leaves_a_certain_mistake(repairs, suspected):
        return unmended  # any other edit could only work round it
    search = RepairSearch(repairs, trial, screen, lab)
    source = evidence.solution.source

    after = None
    for _ in range(MOST_FULL_CHECKS):
        copy = _needed(_best_trusted(search, evidence, suspected), search)
        if not copy:
            return unmended
        mended, passes = applied(source, edits_of(copy)), search.symptom(copy) is None
        if passes and not lab.wants_fix:
            break
        after = lab.check(mended)
        if not passes or after.counterexample is None:
            break
        screen.add(case_of(after.counterexample))  # it slipped through the screen
        search.run([copy], [case_of(after.counterexample)])

    named = {repair: _name(repair, copy, search, evidence, suspected) for repair in copy}
    order = sorted(copy, key=lambda r: _when_met(r, copy, search, evidence))
    mistakes = _merged([named[repair] for repair in order])
    changes = changes_between(source, mended)
    if after is not None and after.counterexample:
        line = after.where.line if after.where else None
        lines = [line_before(line, changes)] if line else []
        left = _left_over(after, lines, evidence, mistakes)
        if evidence.failed in search.screen.failures(search.results(copy)):  # so it is met first
            mistakes.insert(0, replace(left, fact=None, hint=left.hint if left.id else None))
        else:
            mistakes.append(left)
    return Findings(
        mistakes, Fix(mended, "", bool(after), source, changes, rows_of(source, changes))
    )


def _needs_no_search(evidence: Evidence, code: Code) -> bool:
    """An exit, an unknown name or a print that crashes shows its own line. Edits would hide it."""
    outcome = evidence.outcome
    if outcome.returned or outcome.exhausted:
        return False
    prints = [statement.line for statement, _ in code.prints]
    is_in_a_print = evidence.problem.call is not None and outcome.line in prints
    return is_in_a_print or outcome.cause is Cause.EXIT or outcome.text.startswith(UNKNOWN_NAME)


def _leaves_a_certain_mistake(repairs: Iterable[Repair], suspected: Mistake | None) -> bool:
    if suspected is None or not suspected.is_certain:
        return False
    return not any(suspected in repair.mistakes for repair in repairs)


def _best_trusted(search: RepairSearch, evidence: Evidence, suspected: Mistake | None) -> Copy:
    """A few more right answers may be luck. A whole symptom that is gone is not."""
    before, is_right = search.results(()), search.screen.is_right

    def is_trusted(copy: Copy) -> bool:
        results = search.results(copy)
        if _leaves_a_certain_mistake(copy, suspected):
            return False
        if search.symptom(copy) is None:
            return True
        explains = any(suspected in each.mistakes or each.remedy.proves for each in copy)
        if suspected not in (None, CONSTANT) and not explains:
            return False  # it may only work round the mistake that the results show
        if int(search.progress(copy)) > int(search.progress(())):
            return all(_mends_much(copy[: i + 1], search) for i in range(len(copy)))
        failures = search.screen.failures(results)
        broke_one = any(case in before and is_right(case, before[case]) for case in failures)
        is_mended = evidence.failed in results and evidence.failed not in failures
        return is_mended and not broke_one and all(suspected in repair.mistakes for repair in copy)

    return max(filter(is_trusted, search.find()), key=search.progress, default=())


def _mends_much(copy: Copy, search: RepairSearch) -> bool:
    """Tell whether a copy's last repair is a named mistake's, or ended a symptom."""
    ended_one = int(search.progress(copy)) > int(search.progress(copy[:-1]))
    return ended_one or not search.results(copy) or copy[-1].remedy.proves


def _needed(copy: Copy, search: RepairSearch) -> Copy:
    """Drop each repair without which the copy comes as far, and any two that undo each other."""
    others = [without(copy, repair) for repair in copy]
    if len(copy) > 2:
        pairs = combinations([repair for repair in copy if repair.cures & Symptom.SMALL], 2)
        others += [without(without(copy, one), other) for one, other in pairs]
    search.lab.build([edits_of(other) for other in others if other])
    search.run(others, search.screen.sample)
    if search.symptom(copy) not in (Symptom.DRY, Symptom.WET):
        search.run([each for each in others if search.symptom(each) is None], search.screen.rest)
    for shorter in others:
        if shorter and search.progress(shorter) >= search.progress(copy):
            return _needed(shorter, search)
    return copy


def _when_met(
    repair: Repair, copy: Copy, search: RepairSearch, evidence: Evidence
) -> tuple[object, ...]:
    """First the mistake behind the report's own grid, then the rest by their smallest grids."""
    alone = search.results(without(copy, repair))
    failures = search.screen.failures(alone)
    gives_the_same = evidence.failed in failures and alone[evidence.failed].agrees_with(
        evidence.outcome
    )
    smallest = [(alone[case].exhausted, case.size) for case in failures[:1]]
    return evidence.failed not in failures, not gives_the_same, smallest, repair.edits


def _name(
    repair: Repair, copy: Copy, search: RepairSearch, evidence: Evidence, suspected: Mistake | None
) -> FoundMistake:
    code, blames = evidence.solution.code, repair.remedy.blames
    blamed = blames(code) if code and blames else []
    lines = blamed or lines_of(evidence.solution.source, repair.edits)
    mistake, hint = _mistake_behind(repair, copy, search, evidence, suspected)
    if hint is None:
        message = mistake.hint if mistake else repair.remedy.hint
        hint = message() if message else None
    return FoundMistake(
        mistake.id if mistake else None, lines, True, hint, reason=repair.remedy.reason()
    )


def _mistake_behind(
    repair: Repair, copy: Copy, search: RepairSearch, evidence: Evidence, suspected: Mistake | None
) -> tuple[Mistake | None, Text | None]:
    """Return the mistake, and any hint that fits better than its usual one."""
    is_only_one = len(copy) == 1 and search.symptom(copy) is None
    if suspected and (suspected in repair.mistakes or (is_only_one and not repair.remedy.proves)):
        says_more = suspected is CONSTANT and repair.remedy.hint  # than "the answer never changes"
        return suspected, says_more() if says_more else None
    if repair.cures is Symptom.WET and any(other.remedy is MOVED_START for other in copy):
        return None, None  # the puddles may have been right for the table as it lay before
    alone = search.results(without(copy, repair))
    mended = search.results(copy)
    own = [
        c
        for c in search.screen.failures(alone)
        if c in mended and search.screen.is_right(c, mended[c])
    ]
    if own:
        results = {case: got for case, got in alone.items() if not case.is_vast or case == own[0]}
        isolated = Evidence(
            problem=evidence.problem, solution=evidence.solution, failed=own[0], results=results
        )
        for mistake in MISTAKES:
            may_be = mistake in repair.mistakes or not (repair.mistakes or mistake is CONSTANT)
            if may_be and (found := mistake.find_in(isolated)):
                return mistake, found.hint
    own_hint = repair.remedy.hint() if repair.remedy.hint else None
    return (repair.mistakes[0] if repair.remedy.proves else None), own_hint


def _merged(mistakes: list[FoundMistake]) -> list[FoundMistake]:
    """Two repairs of one mistake, such as one for each border, are one entry."""
    merged: dict[object, FoundMistake] = {}
    for found in mistakes:
        first = merged.setdefault(found.id or found.hint, found)
        merged[found.id or found.hint] = replace(first, lines=sorted({*first.lines, *found.lines}))
    return list(merged.values())


def _left_over(
    after: Report, lines: list[int], evidence: Evidence, mended: list[FoundMistake]
) -> FoundMistake:
    """Tell what an ordinary check finds in the mended copy."""
    example = after.counterexample
    assert example is not None
    size = evidence.problem.notation.size(columns=example.m, rows=example.n)
    fact = words.LEFT(size=size, verdict=after.verdict.label())
    is_new = after.mistake not in [found.id for found in mended]
    hints = [note for note in after.notes if note.role is Role.HINT and after.mistake]
    if not is_new or not hints:
        return FoundMistake(None, [], hint=words.LEFT_HINT(), fact=fact)
    return FoundMistake(after.mistake, lines, hint=hints[0], fact=fact)
