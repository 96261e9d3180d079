"""Decide what the mistakes are and where. Only `choose` picks a name or a line."""

from dataclasses import replace
from typing import NamedTuple

from puddlepath.checking import clues, reporting
from puddlepath.checking.evidence import Evidence
from puddlepath.checking.examination import Depth, Examination
from puddlepath.checking.experiments import large_grid, obstacles
from puddlepath.checking.experiments.isolated import Isolated
from puddlepath.checking.experiments.isolation import Mended, mend
from puddlepath.checking.experiments.screen import symptom_of
from puddlepath.checking.fix import ListedMistake
from puddlepath.checking.gathering import gather
from puddlepath.checking.growth import Pace
from puddlepath.checking.hunks import line_before
from puddlepath.checking.mistakes import BY_ID
from puddlepath.checking.mistakes.constant import CONSTANT
from puddlepath.checking.mistakes.mistake import Detection, Mistake
from puddlepath.checking.mistakes.no_memo import NO_MEMO
from puddlepath.checking.mistakes.out_of_bounds import OUT_OF_BOUNDS
from puddlepath.checking.mistakes.remedy import Symptom
from puddlepath.checking.notes import Note, Role, advice, note, observation
from puddlepath.checking.outcome import Ending
from puddlepath.checking.report import Report
from puddlepath.checking.requests import Asks
from puddlepath.checking.table.inside import Inside, look_inside, with_layout_of_the_mended
from puddlepath.checking.table.showing import where_of
from puddlepath.checking.table.sightings import line_of_the_first_fault
from puddlepath.checking.table.where import Where
from puddlepath.checking.verdict import Verdict
from puddlepath.messages import checking as words
from puddlepath.messages import fixing, sources
from puddlepath.problems import Case
from puddlepath.syntax.code import ParsedCode
from puddlepath.syntax.tree import Kind


class Choice(NamedTuple):
    """A mistake's name and lines. It has a `detection` if a model gave the name."""

    mistake: Mistake | None
    detection: Detection | None
    lines: list[int]


def choose(isolated: Isolated, inside: Inside | None = None) -> Choice:
    """Models name, confirmed edits locate, and the table only narrates.

    The name is that of the first model which fits the runs of code with this mistake alone, or
    else the one that its edit proves. The lines are those of an edit that was run, or else that of
    the crash, or else that of the first wrong cell. An edit that was never run chooses neither.
    """
    lines = list(isolated.lines)
    if not lines and inside and (line := line_of_the_first_fault(inside)):
        lines = [line]
    if isolated.evidence:
        for mistake in isolated.models:
            if detection := mistake.find_in(isolated.evidence):
                return Choice(mistake, detection, lines)
    return Choice(isolated.proven, None, lines)


def diagnose(examination: Examination, failed: Case) -> Asks[Report]:
    """Return the report on a solution that has failed a case."""
    trial, solution = examination.trial, examination.solution
    if disagreement := (yield from _disagreement(examination, failed)):
        return _of_an_obstacle(examination, failed, disagreement)
    if why := clues.not_about_counting(trial.results[failed], solution, trial.problem):
        return _of_an_obstacle(examination, failed, Isolated(notes=[observation(why)]))

    evidence = yield from gather(trial, failed, solution)
    unedited = Isolated(evidence=None if solution.is_for_another_problem else evidence)
    suspected = choose(unedited)
    makes_experiments = examination.depth is not Depth.VERDICT and unedited.evidence is not None
    if makes_experiments and (obstacle := (yield from _obstacle(examination, evidence, suspected))):
        return _of_an_obstacle(examination, None if obstacle.verdict else failed, obstacle)

    inside = yield from look_inside(evidence, trial.nested_empty)
    mended = None
    if makes_experiments:
        mended, unedited = yield from _experiment(examination, inside, unedited, suspected)
    if mended:
        inside = yield from with_layout_of_the_mended(inside, mended.fix, trial.nested_empty)
    elif _may_be_for_another_problem(inside, suspected):
        unedited, suspected = Isolated(), Choice(None, None, [])  # nothing shows our problem

    mistakes = _all_mistakes(mended, evidence, inside) if mended else [_listed(unedited, inside)]
    if makes_experiments and not all(each.confirmed for each in mistakes):
        mistakes += yield from _shown_by_a_large_grid(examination, evidence, mistakes)
    if makes_experiments and (clearer := _clearer_case(examination, failed, mistakes[0])):
        yield from trial.run_alone(clearer)
        there = yield from look_inside(
            (yield from gather(trial, clearer, solution)), trial.nested_empty
        )
        if there.table and trial.verdict(clearer) is Verdict.WRONG:
            failed, evidence, inside = clearer, there.evidence, there
    if makes_experiments:
        mistakes[0] = replace(mistakes[0], lesson=_lesson_for(mistakes[0], evidence))
    shows_its_fix = mended and examination.depth is Depth.FIX and not mended.does_harm
    notes = _about_the_first(mistakes[0], suspected, evidence, examination.time_limit)
    if not mended and unedited.evidence is None and not unedited.lines:
        notes.append(advice(sources.MAY_BE_ANOTHER()))
    is_slow_method = evidence.growth and evidence.growth.pace is not Pace.CELLS
    return reporting.report_on(
        examination,
        failed,
        # A queue of routes may fill the memory before it is too slow. The cure is the same.
        Verdict.SLOW if is_slow_method else trial.verdict(failed),
        mistakes,
        notes,
        where_of(inside, mistakes[0].lines),
        mended.fix if mended and shows_its_fix else None,
    )


def diagnose_a_right_function(examination: Examination) -> Asks[Report]:
    """Return the report on a solution that got every case right. The judge may yet fail it."""
    trial, obstacle = examination.trial, None
    if trial.prints and (code := examination.solution.code):
        obstacle = yield from obstacles.too_many_prints(examination, code, trial.cases)
    if obstacle := obstacle or (yield from obstacles.stopping_statement(examination)):
        return _of_an_obstacle(examination, None, obstacle)
    return reporting.report_on_a_pass(examination)


def _may_be_for_another_problem(inside: Inside, suspected: Choice) -> bool:
    solution, code = inside.evidence.solution, inside.evidence.solution.code
    if not solution.has_its_own_names or inside.table:
        return False
    if suspected.mistake is CONSTANT:  # code that uses no argument is so for any problem
        return code is None or code.uses_an_argument
    return suspected.mistake is None


def _disagreement(examination: Examination, failed: Case) -> Asks[Isolated | None]:
    """Confirm the failure in a process of its own."""
    trial = examination.trial
    earlier = trial.results[failed]
    if trial.is_confirmed(failed) or earlier.agrees_with(
        again := (yield from trial.run_alone(failed))
    ):
        return None
    if trial.verdict(failed) is Verdict.PASS:
        trial.results[failed] = earlier
    disagree = words.DISAGREE(one=reporting.told(earlier), two=reporting.told(again))
    return Isolated(notes=[observation(disagree)], verdict=Verdict.UNSTABLE)


def _obstacle(
    examination: Examination, evidence: Evidence, suspected: Choice
) -> Asks[Isolated | None]:
    code = evidence.solution.code
    obstacle = yield from obstacles.behind_a_failure(evidence)
    is_slow = examination.trial.verdict(evidence.failed) is Verdict.SLOW
    if obstacle is None and code and is_slow and suspected.mistake is None:
        obstacle = yield from obstacles.slow_for_its_prints(examination, code)
    return obstacle


def _experiment(
    examination: Examination, inside: Inside, unedited: Isolated, suspected: Choice
) -> Asks[tuple[Mended | None, Isolated]]:
    """Return what edits have mended, and what else is known of the first mistake."""
    evidence, code = inside.evidence, inside.code
    if code is None or (suspected.detection and suspected.detection.needs_a_rewrite):
        return None, unedited
    if evidence.outcome.exhausted and symptom_of(evidence.failed) is not Symptom.LARGE:
        loop = yield from obstacles.endless_loop(examination, code, evidence.failed)
        unedited = replace(loop, evidence=evidence) if loop else unedited
        if examination.depth is not Depth.FIX:
            return (
                None,
                unedited,
            )  # most copies of an endless loop are endless, and each costs a wait
    return (yield from mend(examination, evidence, suspected.mistake, _aim(inside, code))), unedited


def _aim(inside: Inside, code: ParsedCode) -> list[int]:
    """Return the line of the crash or the first wrong cell, and the tests that let it run."""
    line = line_of_the_first_fault(inside)
    holders = [node for node in code.find(Kind.IF) if line in node.lines]
    return [line, *(holder.line for holder in holders)] if line else []


def _shown_by_a_large_grid(
    examination: Examination, evidence: Evidence, known: list[ListedMistake]
) -> Asks[list[ListedMistake]]:
    """One mistake that could not be mended must not hide another that needs no mending to show."""
    if any(each.id == mistake.id for each in known for mistake in large_grid.ABOUT_SIZE):
        return []
    large, inside = (yield from large_grid.fault_of_size(examination, evidence)), None
    if large is None:
        return []
    if large.evidence and large.evidence.growth:
        inside = yield from look_inside(large.evidence, examination.trial.nested_empty)
    found = _listed(large, inside)
    return [found] if found.id else []


def _clearer_case(examination: Examination, failed: Case, first: ListedMistake) -> Case | None:
    """Return the smallest wrong answer that shows the mistake, if the smallest of all does not."""
    trial, mistake = examination.trial, BY_ID.get(first.id or "")
    if mistake is None or mistake.is_clear_on(failed) or trial.verdict(failed) is not Verdict.WRONG:
        return None
    wrong = (case for case in trial.failures() if trial.verdict(case) is Verdict.WRONG)
    return next((c for c in wrong if c.area <= clues.TINY_AREA and mistake.is_clear_on(c)), None)


def _lesson_for(first: ListedMistake, evidence: Evidence) -> str | None:
    """Name the lesson's nearest method, if small edits are not the way to a right solution."""
    code = evidence.solution.code
    is_unmended = first.id in (None, CONSTANT.id) and not first.confirmed
    if code is None or not evidence.problem.has_table():
        return None
    if not is_unmended and first.id != NO_MEMO.id:
        return None
    if evidence.outcome.ending in (Ending.ERROR, Ending.DIED):
        return None  # the error says more than a lesson would
    if code.recursions:
        return "memo"
    return "bfs" if code.calls(*code.dialect.takes) else "bottom-up"


def _of_an_obstacle(examination: Examination, failed: Case | None, obstacle: Isolated) -> Report:
    """Report a failure that is not one of counting, so that no table is shown."""
    trial, verdict = examination.trial, obstacle.verdict
    crash = trial.results[failed].line if failed else 0
    listed = _listed(replace(obstacle, lines=[crash]) if crash and not obstacle.lines else obstacle)
    if verdict is None:
        assert failed
        verdict = trial.verdict(failed)
    where = Where(line=listed.lines[0], cell=None, table=None) if obstacle.lines else None
    return reporting.report_on(examination, failed, verdict, [listed], obstacle.notes, where)


def _listed(isolated: Isolated, inside: Inside | None = None) -> ListedMistake:
    mistake, detection, lines = choose(isolated, inside)
    title, hint = isolated.title, isolated.hint
    edit_says_more = hint and (mistake is CONSTANT or (mistake is OUT_OF_BOUNDS and title))
    if mistake and detection and not edit_says_more:
        hint = detection.hint or mistake.hint()
    elif mistake and not hint:
        hint = mistake.hint()
    where = where_of(inside, lines) if inside and not mistake and not hint else None
    if where and where.cause:
        title = where.cause.title
        hint = where.cause.hint if where.cause.line in (None, *lines) else None
    if mistake:
        title = detection.title if detection and detection.title else mistake.title()
    return ListedMistake(
        mistake.id if mistake else None,
        lines,
        isolated.confirmed,
        title=title,
        hint=hint,
        fact=isolated.fact,
        reason=isolated.reason,
    )


def _all_mistakes(mended: Mended, evidence: Evidence, inside: Inside) -> list[ListedMistake]:
    """Two patches of one mistake, such as one for each border, are one entry."""
    merged: dict[object, ListedMistake] = {}
    for listed in map(_listed, mended.mistakes):
        first = merged.setdefault(listed.id or listed.hint, listed)
        merged[listed.id or listed.hint] = replace(
            first, lines=sorted({*first.lines, *listed.lines})
        )
    mistakes, after = list(merged.values()), mended.after
    if after is None or after.counterexample is None:
        return mistakes

    # What is left is told as the check of the mended copy told it.
    left, example = after.mistakes[0], after.counterexample
    if left.title is None or left.id in merged:
        left = ListedMistake(None, [], hint=fixing.LEFT_HINT())
    left = replace(left, lines=[line_before(line, mended.fix.hunks) for line in left.lines])
    if mended.still_fails_first:
        return [left if left.title else _listed(Isolated(), inside), *mistakes]
    size = evidence.problem.notation.size(columns=example.m, rows=example.n)
    return [*mistakes, replace(left, fact=fixing.LEFT(size=size, verdict=after.verdict.label()))]


def _about_the_first(
    first: ListedMistake, suspected: Choice, evidence: Evidence, time_limit: float
) -> list[Note]:
    """A model's words are about the unedited code, so they are said only if it fits that too."""
    mistake, detection, _ = suspected
    if mistake and detection and first.id == mistake.id:
        return mistake.notes(replace(detection, hint=first.hint), evidence.outcome)
    facts = [] if first.id else clues.describe(evidence, time_limit)
    facts += [first.fact] if first.fact else []
    return [*map(observation, facts), *([note(Role.HINT, first.hint)] if first.hint else [])]
