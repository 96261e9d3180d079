"""The whole check: find a failing case, make it small, and say what is wrong."""

from dataclasses import replace

from puddlepath import progress
from puddlepath.checking.diagnosis import diagnose
from puddlepath.checking.mistakes import MISTAKES
from puddlepath.checking.notes import advice
from puddlepath.checking.report import Report
from puddlepath.checking.requests import Manner, Search
from puddlepath.checking.shrink import shrink
from puddlepath.checking.solution import Solution
from puddlepath.checking.trial import Trial
from puddlepath.checking.verdict import Verdict
from puddlepath.messages import checking as words
from puddlepath.problems import Case, Problem


def examine(solution: Solution, problem: Problem, time_limit: float) -> Search[Report]:
    """Ask for runs of a solution until its verdict is known, and return the report."""
    trial = Trial(problem)
    failed = yield from _find_failure(trial)
    if failed is None:
        notes = tuple(trial.advice)
        report = Report(solution.file, solution.language, Verdict.PASS, notes=notes)
    else:
        failed = yield from shrink(trial, failed)
        report = yield from diagnose(trial, failed, solution, time_limit)
    return replace(report, problem=problem.id, cases=len(trial.results))


def _find_failure(trial: Trial) -> Search[Case | None]:
    stages = _small_grids, _large_grids, _extra_grids
    for done, stage in enumerate(stages, start=1):
        progress.report(done, len(stages) + 1)
        yield from stage(trial)
        if failed := trial.worst():
            return failed
    return None


def _small_grids(trial: Trial) -> Search[None]:
    reply = yield from trial.run(trial.problem.suite.small())
    if reply.printed.strip() and all(outcome.returned for outcome in reply.results.values()):
        trial.advice.append(advice(words.PRINTS()))
    failures = trial.failures()
    if failures and not any(case.puddles or trial.results[case].exhausted for case in failures):
        yield from _try_nested_empty(trial, failures)


def _try_nested_empty(trial: Trial, failures: list[Case]) -> Search[None]:
    """Nobody knows whether the judge passes [] or [[]] for no puddles, so accept either."""
    other = Trial(trial.problem, nested_empty=True)
    yield from other.run(failures)
    if not other.failures():
        trial.nested_empty = True
        trial.results |= other.results
        trial.advice.append(advice(words.NESTED_EMPTY()))


def _large_grids(trial: Trial) -> Search[None]:
    """Try speed before big numbers, so that a slow solution runs out of time only once."""
    problem = trial.problem
    examples = [case for mistake in MISTAKES for case in mistake.exposed_by]
    big_numbers = [*problem.suite.big_numbers(), *filter(problem.is_legal, examples)]
    for case in problem.suite.largest():
        outcome = yield from trial.run_alone(case)
        if outcome.exhausted and not case.puddles:
            return
        if trial.verdict(case) is not Verdict.PASS:
            break
    if outcome.exhausted:  # only puddles slow it down, so dry grids may still show a wrong answer
        big_numbers = [case for case in big_numbers if not case.puddles]
    yield from trial.run(big_numbers)


def _extra_grids(trial: Trial) -> Search[None]:
    extra = trial.problem.suite.extra()
    yield from trial.run(extra, Manner.SAMPLED)
    if not trial.failures() and any(case not in trial.results for case in extra):
        trial.advice.append(advice(words.SAMPLED()))
