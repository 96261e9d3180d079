"""Confirm a failure, name its mistake, and write the report."""

import os
import re
from dataclasses import replace

from puddlepath.checking import clues
from puddlepath.checking.gathering import gather
from puddlepath.checking.growth import Pace
from puddlepath.checking.mistakes import MISTAKES
from puddlepath.checking.notes import Note, Role, finding, note
from puddlepath.checking.outcome import Cause, Outcome
from puddlepath.checking.report import Counterexample, Report
from puddlepath.checking.requests import Search
from puddlepath.checking.shrink import is_smallest
from puddlepath.checking.solution import Solution
from puddlepath.checking.trial import Trial
from puddlepath.checking.verdict import Verdict
from puddlepath.checking.where.locate import locate
from puddlepath.messages import Text, printable
from puddlepath.messages import checking as words
from puddlepath.problems import Case, Problem

LONGEST_RESULT = 60  # characters of the solution's own text that a note quotes
LONGEST_ERROR = 200
LONGEST_LINE = 120
LONGEST_PRINTED = 2000

_READS_A_VARIABLE = r"\b(environ|getenv|process\.env)\b"


def diagnose(trial: Trial, failed: Case, solution: Solution, time_limit: float) -> Search[Report]:
    """Return the report on a solution that has failed a case."""
    first = trial.results[failed]
    if not trial.is_confirmed(failed):
        second = yield from trial.run_alone(failed)
        if not first.agrees_with(second):
            if trial.verdict(failed) is Verdict.PASS:
                trial.results[failed] = first
            disagree = finding(words.DISAGREE(one=_told(first), two=_told(second)))
            return _report(trial, failed, solution, Verdict.UNSTABLE, [disagree])

    outcome = trial.results[failed]
    if why := _not_about_counting(outcome, solution, trial.problem):
        notes = [*_error(outcome, solution), finding(why)]
        return _report(trial, failed, solution, trial.verdict(failed), notes)

    evidence = yield from gather(trial, failed, solution)
    verdict = trial.verdict(failed)
    if evidence.growth and evidence.growth.pace is not Pace.CELLS:
        verdict = Verdict.SLOW  # a queue of routes may fill the memory first; the cure is the same

    notes = _error(evidence.outcome, solution)
    name, suspect = None, None
    for mistake in MISTAKES:
        if found := mistake.find_in(evidence):
            notes += mistake.notes(found, evidence.outcome)
            name, suspect = mistake.id, mistake.suspect
            break
    else:
        notes += map(finding, clues.describe(evidence, time_limit))
    where = yield from locate(evidence, suspect, trial.nested_empty)
    return replace(_report(trial, failed, solution, verdict, notes, name), where=where)


def _not_about_counting(outcome: Outcome, solution: Solution, problem: Problem) -> Text | None:
    """Say so, if a crash comes of the solution's surroundings. It then has no mistake to name."""
    if outcome.cause is Cause.REFUSED:
        return words.REFUSED()
    if outcome.cause is Cause.READS_INPUT and problem.call:
        return words.HINT_INPUT()
    if not outcome.returned and re.search(_READS_A_VARIABLE, solution.line(outcome.line) or ""):
        return words.NO_VARIABLES()
    return None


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
