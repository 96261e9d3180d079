"""What one large, dry grid shows by itself, whatever else is wrong on the small ones."""

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.examination import Examination
from puddlepath.checking.experiments.isolated import Isolated
from puddlepath.checking.experiments.patches import proposed_for
from puddlepath.checking.gathering import gather
from puddlepath.checking.mistakes.examples import PAST_THE_MODULUS
from puddlepath.checking.mistakes.float_precision import FLOAT_PRECISION
from puddlepath.checking.mistakes.no_memo import NO_MEMO
from puddlepath.checking.mistakes.no_modulus import NO_MODULUS
from puddlepath.checking.mistakes.overflow import OVERFLOW
from puddlepath.checking.mistakes.rewrites.remainders import TAKE_REMAINDERS
from puddlepath.checking.mistakes.wrong_modulus import WRONG_MODULUS
from puddlepath.checking.requests import Asks, Request
from puddlepath.checking.slowness import study_slowness
from puddlepath.checking.trial import Trial
from puddlepath.checking.verdict import Verdict
from puddlepath.problems import Case

ABOUT_SIZE = (WRONG_MODULUS, NO_MODULUS, OVERFLOW, FLOAT_PRECISION, NO_MEMO)
_CASES = [PAST_THE_MODULUS, Case(30, 30)]


def fault_of_size(examination: Examination, evidence: Evidence) -> Asks[Isolated | None]:
    """Return what is known of a failure on a large grid, if the counterexample is a small one."""
    problem, earlier = evidence.problem, examination.trial
    if not problem.call or evidence.failed not in evidence.small or evidence.outcome.exhausted:
        return None
    trial = Trial(problem, earlier.traits, dict(evidence.small), nested_empty=earlier.nested_empty)
    for case in filter(problem.is_legal, _CASES):
        outcome = yield from trial.run_alone(case)
        if outcome.exhausted:
            slow = yield from study_slowness(trial, case, examination.time_limit)
            return Isolated(
                evidence=(yield from gather(trial, slow, evidence.solution)), models=[NO_MEMO]
            )
        if trial.verdict(case) is Verdict.WRONG and outcome.number is not None:
            results = {**evidence.small, case: outcome}
            large = Evidence(
                problem=problem, solution=evidence.solution, failed=case, results=results
            )
            is_too_large = problem.modulus is not None and not 0 <= outcome.number < problem.modulus
            lines = (
                (yield from _lines_that_reduce(large, earlier.nested_empty)) if is_too_large else []
            )
            is_proven = bool(lines) and outcome.number > 0
            if is_proven or any(mistake.find_in(large) for mistake in ABOUT_SIZE):
                proven = NO_MODULUS if is_proven else None
                return Isolated(evidence=large, models=ABOUT_SIZE, proven=proven, lines=lines)
    return None


def _lines_that_reduce(large: Evidence, nested_empty: bool) -> Asks[list[int]]:
    """Return the lines of an edit that takes remainders, and with which the result is one."""
    code, case, modulus = large.solution.code, large.failed, large.problem.modulus
    patches = [p for p in proposed_for(code).patches if p.remedy is TAKE_REMAINDERS] if code else []
    if not patches or modulus is None:
        return []
    reply = yield Request([case], nested_empty=nested_empty, copies=[p.edits for p in patches])
    for patch, results in zip(patches, reply.by_copy, strict=True):
        number = results[case].number if case in results else None
        if number is not None and 0 <= number < modulus:
            return patch.lines
    return []
