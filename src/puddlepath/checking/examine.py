"""The whole check: find a failing case, make it small, and have it diagnosed."""

from dataclasses import replace

from puddlepath import progress
from puddlepath.checking.diagnose import diagnose, diagnose_a_right_function
from puddlepath.checking.examination import Depth, Examination
from puddlepath.checking.experiments.search import build_ahead
from puddlepath.checking.leftovers import run_in_sequence
from puddlepath.checking.leniency import is_spared
from puddlepath.checking.mistakes import MISTAKES
from puddlepath.checking.notes import advice
from puddlepath.checking.outcome import Ending
from puddlepath.checking.report import Report
from puddlepath.checking.requests import Asks, Manner, Request, of_a_copy
from puddlepath.checking.shrink import shrink
from puddlepath.checking.slowness import never_ends, slow_from_the_start, study_slowness
from puddlepath.checking.solution import Solution
from puddlepath.checking.trial import Trial
from puddlepath.checking.verdict import Verdict
from puddlepath.messages import checking as words
from puddlepath.problems import Case, Problem
from puddlepath.problems.problem import Parameter


def examine(
    solution: Solution, problem: Problem, time_limit: float, depth: Depth = Depth.VERDICT
) -> Asks[Report]:
    """Ask for runs of a solution until its verdict is known, and return the report."""

    def check_copy(source: str) -> Asks[Report]:
        return of_a_copy(examine(replace(solution, source=source), problem, time_limit), source)

    loaded = yield Request([], Manner.LOAD)
    if not loaded.builds:
        return Report(solution.file, solution.language, Verdict.BUILD_ERROR, problem=problem.id)
    trial = Trial(problem, solution.traits)
    examination = Examination(solution, trial, loaded, time_limit, depth, check_copy)
    failed = (yield from slow_from_the_start(trial, time_limit)) if problem.call else None
    failed = failed or (yield from _find_failure(trial))
    if failed is None:
        return (yield from diagnose_a_right_function(examination))
    if depth is not Depth.VERDICT:
        progress.announce(words.FAILS())
        yield from _start_the_builds(solution, trial, failed)
    if trial.results[failed].exhausted and not trial.earlier and trial.growth is None:
        failed = yield from study_slowness(trial, failed, time_limit)
    failed = yield from shrink(trial, failed)
    return (yield from diagnose(examination, failed))


def _start_the_builds(solution: Solution, trial: Trial, failed: Case) -> Asks[None]:
    """Have the recorder and the edited copies built while the failure is studied."""
    is_endless = trial.results[failed].exhausted and never_ends(trial.problem, failed)
    if not solution.code or is_endless:
        return
    if solution.traits.slow_builds and trial.problem.has_table():
        yield Request([], Manner.RECORDED)
    yield from build_ahead(solution.code, trial)


def _find_failure(trial: Trial) -> Asks[Case | None]:
    stages = _small_grids, _large_grids, run_in_sequence, _extra_grids
    for done, stage in enumerate(stages, start=1):
        progress.report(done, len(stages) + 1)
        yield from stage(trial)
        while failed := trial.worst():
            if not (yield from _passes_alone(trial, failed)):
                return trial.worst()  # alone, it may have failed in another way
            yield from stage(trial)  # it may have stopped at that case, so run the rest
    return None


def _passes_alone(trial: Trial, failed: Case) -> Asks[bool]:
    """Run a doubtful failure again, alone, and tell whether it now passes.

    Among thousands of cases, one may be charged for a pause of its runtime or of the machine.
    And only a run alone tells why a process died, which the judge may excuse.
    """
    if trial.is_confirmed(failed):
        return False
    ending = trial.results[failed].ending
    may_be_excused = ending is Ending.DIED and is_spared(trial.problem, failed)
    if ending is not Ending.SLOW and not may_be_excused:
        return False
    yield from trial.run_alone(failed)
    return trial.verdict(failed) is Verdict.PASS


def _small_grids(trial: Trial) -> Asks[None]:
    has_stalled = any(outcome.exhausted for outcome in trial.results.values())
    reply = yield from trial.run([] if has_stalled else trial.problem.suite.small)
    if trial.problem.call is None:  # a program has to print, and takes no list
        return
    trial.prints |= bool(reply.printed.strip())  # after a stall, the reply lacks the earlier cases
    failures = trial.failures()
    if not failures or not trial.problem.passes(Parameter.PUDDLES):
        return
    if not any(case.puddles for case in failures):
        yield from _excuse_crashes_on_an_empty_list(trial)


def _excuse_crashes_on_an_empty_list(trial: Trial) -> Asks[None]:
    """Nobody knows whether the judge passes [] or [[]] for no puddles, so code may expect either.

    Code that returns a number for [] has expected it, and is held to that number.
    """
    crashes = trial.failures()
    if any(trial.verdict(case) is not Verdict.CRASH for case in crashes):
        return
    nested = Trial(trial.problem, nested_empty=True)
    yield from nested.run(crashes)
    if nested.failures():
        return
    plain = Trial(trial.problem)
    yield from plain.run(case for case in trial.problem.suite.big_numbers if not case.puddles)
    if all(plain.verdict(case) is not Verdict.WRONG for case in plain.results):
        trial.nested_empty = True
        trial.results |= nested.results
        trial.advice.append(advice(words.NESTED_EMPTY()))


def _large_grids(trial: Trial) -> Asks[None]:
    """Try speed before big numbers, so that a slow solution runs out of time only once."""
    problem, largest = trial.problem, trial.problem.suite.largest
    too_slow = None
    for case in largest:
        outcome = yield from trial.run_alone(case)
        trial.prints |= problem.call is not None and bool(trial.printed[case].strip())
        if outcome.exhausted:
            too_slow = case
        if trial.verdict(case) is not Verdict.PASS:
            break
    if too_slow == largest[0]:
        return

    examples = [case for mistake in MISTAKES for case in mistake.examples(problem)]
    cases = [case for case in problem.suite.big_numbers + examples if case not in largest]
    if too_slow:  # only puddles slow it down, so dry grids may still show a wrong answer
        cases = [case for case in cases if not case.puddles]
    yield from trial.run(cases)


def _extra_grids(trial: Trial) -> Asks[None]:
    extra = trial.problem.suite.extra
    yield from trial.run(extra, Manner.SAMPLED)
    if any(case not in trial.results for case in extra) and not trial.failures():
        trial.advice.append(
            advice(words.SAMPLED() if trial.problem.call else words.SAMPLED_PROGRAM())
        )
