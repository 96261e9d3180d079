"""Put a finished diagnosis into a Report. Nothing is decided here, or after."""

import os
from collections.abc import Sequence
from dataclasses import replace

from puddlepath.checking.examination import Depth, Examination
from puddlepath.checking.experiments.patches import proposed_for
from puddlepath.checking.fix import Fix, ListedMistake
from puddlepath.checking.mistakes.aliased_rows import warn_of_shared_rows
from puddlepath.checking.notes import Note, Role, advice, note
from puddlepath.checking.outcome import Outcome
from puddlepath.checking.report import Counterexample, Report
from puddlepath.checking.shrink import is_smallest
from puddlepath.checking.solution import Solution
from puddlepath.checking.table.where import Where
from puddlepath.checking.trial import Trial
from puddlepath.checking.verdict import Verdict
from puddlepath.messages import checking as words
from puddlepath.messages import printable
from puddlepath.messages.fixing import BROKEN_REMEDY
from puddlepath.problems import Case, Problem

LONGEST_RESULT = 60  # characters of the solution's own text that a note quotes
LONGEST_ERROR = 200
LONGEST_LINE = 120
LONGEST_PRINTED = 2000


def report_on_a_pass(examination: Examination) -> Report:
    """Return the report, with what to change before submitting."""
    solution, trial, loaded = examination.solution, examination.trial, examination.loaded
    notes = list(trial.advice)
    notes += [advice(words.PRINTS())] if trial.prints else []  # while it fails, they help
    notes += warn_of_shared_rows(solution.code) if solution.code else []
    notes += [*map(advice, list(trial.excused().values())[:1]), *loaded.notes]
    notes += [each.as_note(function_is_right=True) for each in loaded.failed_statements]
    return _report(examination, Verdict.PASS, notes)


def report_on(
    examination: Examination,
    failed: Case | None,
    verdict: Verdict,
    mistakes: list[ListedMistake],
    notes: Sequence[Note],
    where: Where | None,
    fix: Fix | None = None,
) -> Report:
    """Return the report on a failure. With no `failed` case, the function itself is right."""
    solution, trial, loaded = examination.solution, examination.trial, examination.loaded
    crash = _crash(trial.results[failed], solution) if failed else []
    notes = [*crash, *notes, *trial.advice, *loaded.notes]
    if failed:
        notes += [each.as_note(function_is_right=False) for each in loaded.failed_statements]
    if failed and solution.code and examination.depth is not Depth.VERDICT:
        errors = proposed_for(solution.code).errors
        notes += [advice(BROKEN_REMEDY(cause=error)) for error in errors[:1]]
    return replace(
        _report(examination, verdict, notes),
        mistake=mistakes[0].id,
        mistakes=[each.quoting(solution.source) for each in mistakes],
        counterexample=_counterexample(trial, failed) if failed else None,
        printed=trial.printed[failed][:LONGEST_PRINTED] if failed else "",
        where=replace(where, source=solution.source) if where else None,
        fix=fix,
    )


def report_on_a_build_error(solution: Solution, problem: Problem, notes: Sequence[Note]) -> Report:
    """Return the report on code that cannot be run. Its one mistake is where the compiler says."""
    lines = [each.line for each in notes if each.role is Role.ERROR and each.line]
    return Report(
        file=solution.file,
        language=solution.language,
        verdict=Verdict.BUILD_ERROR,
        notes=tuple(notes),
        problem=problem.id,
        mistakes=[ListedMistake(None, lines).quoting(solution.source)],
    )


def told(outcome: Outcome) -> str:
    """Return a result as a note quotes it."""
    return printable(outcome.text[:LONGEST_RESULT]) if outcome.returned else words.NO_ANSWER()


def _report(examination: Examination, verdict: Verdict, notes: Sequence[Note]) -> Report:
    solution, trial = examination.solution, examination.trial
    cases, problem = trial.cases, trial.problem.id
    return Report(
        solution.file, solution.language, verdict, notes=tuple(notes), cases=cases, problem=problem
    )


def _crash(outcome: Outcome, solution: Solution) -> list[Note]:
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


def _counterexample(trial: Trial, failed: Case) -> Counterexample:
    outcome = trial.results[failed]
    return Counterexample(
        m=failed.m,
        n=failed.n,
        puddles=failed.pairs,
        expected=trial.problem.answer(failed),
        got=outcome.text if outcome.returned else None,
        smallest=is_smallest(trial, failed),
        input=trial.problem.write(failed),
    )
