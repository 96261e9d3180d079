"""Confirm a failure, gather the evidence, and write the report."""

import os

from puddlepath.checking import clues
from puddlepath.checking.evidence import Evidence
from puddlepath.checking.growth import Growth, measure_growth
from puddlepath.checking.mistakes import MISTAKES
from puddlepath.checking.notes import Note, Role, finding, note
from puddlepath.checking.outcome import Outcome
from puddlepath.checking.report import Counterexample, Report
from puddlepath.checking.requests import Manner, Request, Search
from puddlepath.checking.shrink import is_smallest
from puddlepath.checking.solution import Solution
from puddlepath.checking.trial import Trial
from puddlepath.checking.verdict import Verdict
from puddlepath.messages import checking as words
from puddlepath.messages import printable
from puddlepath.problems import Case

LONGEST_RESULT = 60  # characters of the solution's own text that a note quotes
LONGEST_ERROR = 200
LONGEST_LINE = 120
LONGEST_PRINTED = 2000


def diagnose(trial: Trial, failed: Case, solution: Solution, time_limit: float) -> Search[Report]:
    """Return the report on a solution that has failed a case."""
    first = trial.results[failed]
    if failed not in trial.printed:
        second = yield from trial.run_alone(failed)
        if not _agree(first, second):
            if trial.verdict(failed) is Verdict.PASS:
                trial.results[failed] = first
            disagree = finding(words.DISAGREE(one=_told(first), two=_told(second)))
            return _report(trial, failed, solution, Verdict.UNSTABLE, [disagree])

    if trial.results[failed].exhausted:
        evidence = yield from _study_slowness(trial, failed, solution, time_limit)
    else:
        evidence = yield from _study_result(trial, failed, solution)
    verdict = trial.verdict(evidence.failed)
    if evidence.growth:  # a queue of routes may fill the memory first; the cure is the same
        verdict = Verdict.SLOW

    notes = _error(evidence.outcome, solution)
    for mistake in MISTAKES:
        if mistake.is_slowness != evidence.outcome.exhausted:
            continue
        if found := mistake.detect(evidence):
            notes += mistake.notes(found)
            return _report(trial, evidence.failed, solution, verdict, notes, mistake.id)
    notes += map(finding, clues.describe(evidence, time_limit))
    return _report(trial, evidence.failed, solution, verdict, notes)


def _study_slowness(
    trial: Trial, failed: Case, solution: Solution, time_limit: float
) -> Search[Evidence]:
    growth: Growth | None = yield from measure_growth(trial, failed, time_limit)
    largest = trial.problem.suite.largest()
    if growth and failed not in largest:  # show a grid that is too much on any machine
        outcome = yield from trial.run_alone(largest[0])
        if outcome.exhausted:
            failed = largest[0]
        else:
            growth = None
    return Evidence(
        problem=trial.problem,
        solution=solution,
        failed=failed,
        results=trial.results,
        growth=growth,
    )


def _study_result(trial: Trial, failed: Case, solution: Solution) -> Search[Evidence]:
    prints_answer = False
    if len({outcome.text for case, outcome in trial.results.items() if case != failed}) == 1:
        large = trial.problem.suite.largest()[-1]  # is the result the same even there?
        yield from trial.run_alone(large)
        prints_answer = str(trial.problem.answer(large)) in trial.printed[large].split()

    cleared = None
    if solution.traits.unset_memory:
        reply = yield Request([failed], Manner.CLEARED, trial.nested_empty)
        cleared = reply.results.get(failed)

    recorded = yield Request([failed], Manner.RECORDED, trial.nested_empty)
    faithful = failed in recorded.results and _agree(
        trial.results[failed], recorded.results[failed]
    )
    return Evidence(
        problem=trial.problem,
        solution=solution,
        failed=failed,
        results={case: got for case, got in trial.results.items() if case not in trial.sampled},
        prints_answer=prints_answer,
        cleared=cleared,
        recording=recorded.recording if faithful else None,
    )


def _agree(first: Outcome, second: Outcome) -> bool:
    return (first.returned, first.number) == (second.returned, second.number)


def _told(outcome: Outcome) -> str:
    return printable(outcome.text[:LONGEST_RESULT]) if outcome.returned else words.NO_ANSWER()


def _error(outcome: Outcome, solution: Solution) -> list[Note]:
    """Write a crash as a compiler would: the place, the cause, and the line itself."""
    if outcome.returned or outcome.exhausted:
        return []
    name = printable(os.path.basename(solution.file))
    error = printable(outcome.text[:LONGEST_ERROR])
    code = solution.line(outcome.line)
    if code is None:
        return [note(Role.ERROR, f"{name}: {error}")]
    code = printable(code.strip().expandtabs(4)[:LONGEST_LINE])
    return [note(Role.ERROR, f"{name}:{outcome.line}: {error}\n    {code}", outcome.line)]


def _report(
    trial: Trial,
    failed: Case,
    solution: Solution,
    verdict: Verdict,
    notes: list[Note],
    mistake: str | None = None,
) -> Report:
    outcome = trial.results[failed]
    example = Counterexample(
        m=failed.m,
        n=failed.n,
        puddles=failed.pairs,
        expected=trial.problem.answer(failed),
        got=outcome.text if outcome.returned else None,
        smallest=is_smallest(trial, failed),
        input=trial.problem.write(failed),
    )
    return Report(
        file=solution.file,
        language=solution.language,
        verdict=verdict,
        mistake=mistake,
        counterexample=example,
        notes=(*notes, *trial.advice),
        printed=trial.printed[failed][:LONGEST_PRINTED],
    )
