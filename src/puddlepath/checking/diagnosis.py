"""Confirm a failure, name its mistake, and write the report."""

import os
import re
from dataclasses import replace

from puddlepath.checking import clues
from puddlepath.checking.evidence import Evidence
from puddlepath.checking.fixing.edits import lines_of
from puddlepath.checking.fixing.findings import Findings, experiment
from puddlepath.checking.fixing.lab import Lab
from puddlepath.checking.gathering import gather
from puddlepath.checking.growth import Pace
from puddlepath.checking.mistakes import BY_ID, MISTAKES
from puddlepath.checking.mistakes.mistake import Finding, Mistake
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


def diagnose(
    trial: Trial, failed: Case, solution: Solution, time_limit: float, lab: Lab | None
) -> Search[Report]:
    """Return the report on a solution that has failed a case."""
    earlier = trial.results[failed]
    if not trial.is_confirmed(failed):
        again = yield from trial.run_alone(failed)
        if not earlier.agrees_with(again):
            if trial.verdict(failed) is Verdict.PASS:
                trial.results[failed] = earlier
            disagree = finding(words.DISAGREE(one=_told(earlier), two=_told(again)))
            return _report(trial, failed, solution, Verdict.UNSTABLE, [disagree])

    outcome = trial.results[failed]
    if why := _not_about_counting(outcome, solution, trial.problem):
        notes = [*_error(outcome, solution), finding(why)]
        return _report(trial, failed, solution, trial.verdict(failed), notes)

    evidence = yield from gather(trial, failed, solution)
    verdict = trial.verdict(failed)
    if evidence.growth and evidence.growth.pace is not Pace.CELLS:
        verdict = Verdict.SLOW  # a queue of routes may fill the memory first; the cure is the same

    mistake, found = _first_that_fits(evidence)
    mistakes, fix = Findings([])
    if lab and not found.needs_a_rewrite:
        try:
            mistakes, fix = experiment(evidence, mistake, trial, lab)
        except OSError:  # the verdict stands without the copies, but "no fix" would be untrue
            if lab.wants_fix:
                raise

    notes = _error(evidence.outcome, solution)
    first = mistakes[0] if mistakes else None
    if mistake and (first is None or first.id == mistake.id):
        if first and first.confirmed and first.hint != mistake.hint():
            found = replace(found, hint=first.hint)
        notes += mistake.notes(found, evidence.outcome)
    else:  # nothing fits the results, or the experiment has shown that the fit was by chance
        mistake, found = BY_ID.get(first.id or "") if first else None, Finding()
        notes += map(finding, [] if mistake else clues.describe(evidence, time_limit))
        notes += [finding(first.fact)] if first and first.fact else []
        notes += [note(Role.HINT, first.hint)] if first and first.hint else []
    lines = first.lines if first else _suspect_lines(mistake, found, solution)
    suspect = mistake.suspect if mistake else None
    where = yield from locate(
        evidence, suspect, lines, trial.nested_empty, fix if first and first.confirmed else None
    )
    report = _report(trial, failed, solution, verdict, notes, mistake.id if mistake else None)
    return replace(
        report, where=where, mistakes=mistakes, fix=fix if lab and lab.wants_fix else None
    )


def _first_that_fits(evidence: Evidence) -> tuple[Mistake | None, Finding]:
    for mistake in MISTAKES:
        if found := mistake.find_in(evidence):
            return mistake, found
    return None, Finding()


def _suspect_lines(mistake: Mistake | None, found: Finding, solution: Solution) -> list[int]:
    """Where no edit helped, the lines that the mistake's likeliest edit would change."""
    if found.line:
        return [found.line]
    if mistake is None or (code := solution.code) is None:
        return []
    proposals = (edits for remedy in mistake.remedies for edits in remedy.proposals(code))
    return lines_of(solution.source, next(proposals, ()))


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
