"""Where a judge keeps state between tests, find a case that is right only when it runs first."""

from puddlepath.checking.requests import Asks, Manner, Reply, Request
from puddlepath.checking.trial import Trial
from puddlepath.problems import Case

MOST_PAIRS = 12  # each takes a process


def run_in_sequence(trial: Trial) -> Asks[None]:
    """Run the small cases again as the judge would, and keep the first that now fails."""
    if not trial.problem.judge.keeps_state:
        return
    cases = trial.problem.suite.small
    reply = yield Request(cases, Manner.IN_SEQUENCE)
    failed = _first_failure(trial, reply)
    if failed is None:
        return
    earlier = cases[: cases.index(failed)]
    for culprit in reversed(earlier[-MOST_PAIRS:]):
        pair = yield Request([culprit, failed], Manner.IN_SEQUENCE)
        if _first_failure(trial, pair) == failed:
            earlier, reply = [culprit], pair
            break
    trial.results[failed] = reply.results[failed]
    trial.printed[failed] = ""  # the prints of several cases cannot be told apart
    trial.earlier = earlier


def _first_failure(trial: Trial, reply: Reply) -> Case | None:
    return next((case for case, got in reply.results.items() if not trial.accepts(case, got)), None)
