"""The further runs that tell one mistake from another."""

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.outcome import Outcome
from puddlepath.checking.recording import Recording
from puddlepath.checking.requests import Asks, Manner, Request
from puddlepath.checking.solution import Solution
from puddlepath.checking.trial import Trial
from puddlepath.problems import Case

MOST_RECORDED_CELLS = 10_000
NO_CHANCE_PRINT = 10**6  # a larger number among the prints is no index or size


def gather(trial: Trial, failed: Case, solution: Solution) -> Asks[Evidence]:
    """Return all that can be observed of a confirmed failure."""
    prints_answer, cleared, recording = False, None, None
    if not trial.results[failed].exhausted and not trial.earlier:
        prints_answer = yield from _prints_answer(trial, failed)
        yield from trial.run([failed.sorted()])
        code = solution.code
        if solution.traits.unset_memory and (not code or code.dialect.may_read_unset_memory(code)):
            cleared = yield from _run_cleared(trial, failed)
        if failed.area <= MOST_RECORDED_CELLS and trial.problem.has_table():  # not factorials
            recording = yield from _record(trial, failed)
    left_out = trial.sampled | trial.excused().keys()
    results = {
        case: outcome
        for case, outcome in trial.results.items()
        if case == failed or not (case in left_out or case.is_vast)
    }
    return Evidence(
        problem=trial.problem,
        solution=solution,
        failed=failed,
        results=results,
        prints_answer=prints_answer,
        cleared=cleared,
        recording=recording,
        growth=trial.growth,
        with_more_time=trial.with_more_time,
        earlier=trial.earlier,
    )


def _prints_answer(trial: Trial, failed: Case) -> Asks[bool]:
    """If the result has not changed so far, try a count that no print could show by chance."""
    if trial.problem.call is None:  # to print it is a program's very job
        return False
    if len({outcome.text for case, outcome in trial.results.items() if case != failed}) > 1:
        return False
    largest_first = reversed(trial.problem.suite.big_numbers)
    large = next(case for case in largest_first if _is_telling(trial, case))
    yield from trial.run_alone(large)
    return str(trial.problem.answer(large)) in trial.printed[large].split()


def _is_telling(trial: Trial, case: Case) -> bool:
    return case.area <= MOST_RECORDED_CELLS and trial.problem.answer(case) > NO_CHANCE_PRINT


def _run_cleared(trial: Trial, failed: Case) -> Asks[Outcome | None]:
    reply = yield Request([failed], Manner.CLEARED, trial.nested_empty)
    return reply.results.get(failed)


def _record(trial: Trial, failed: Case) -> Asks[Recording | None]:
    """Record the case. A recorded run that ends otherwise than the plain one shows nothing."""
    reply = yield Request([failed], Manner.RECORDED, trial.nested_empty)
    if failed in reply.results and reply.results[failed].agrees_with(trial.results[failed]):
        return reply.recording
    return None
